"""What the test knows of every word, and the deck from which its actions are dealt."""

import tempfile
from collections import defaultdict
from pathlib import Path

import hypothesis
from django.conf import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
)

from learnmem import ratelimit
from learnmem.jobs.services.runner import run_due_jobs
from tests.promises.household import (
    Household,
    new_word,
    records,
    stored,
    words_in,
)

ANY = st.integers(0, 59)
MOST_PROJECTS = 4
DECK = []


def pick(choices, number):
    """Counted from the newest."""
    return choices[-1 - number % len(choices)]


def action(when=lambda self: True, times=1, **choices):
    """It has so many cards in the deck, and is played only `when` it can be."""

    def decorate(method):
        DECK.extend([method.__name__] * times)
        method.when, method.choices = when, st.fixed_dictionaries(choices)
        return method

    return decorate


def has_words(self):
    return bool(records())


class Model(RuleBasedStateMachine):
    def __init__(self, http, folder, taken):
        super().__init__()
        self.folder, self.taken = Path(tempfile.mkdtemp(dir=folder)), taken
        settings.JOURNAL = Path(settings.DATA_DIR) / f"{self.folder.name}.jsonl"
        self.home = Household(http)
        self.origin, self.author, self.kind = {}, {}, {}
        self.reaches = defaultdict(set)
        """The children to whom each word may be shown, by the first Project of each."""
        self.kept, self.forgotten, self.confided = set(), set(), set()
        self.hidden, self.shared, self.unshared, self.teams = set(), set(), set(), []
        self.ended, self.for_everyone = set(), set()
        self.rests_on = {}
        """For a guess, or a word that labels several takes, the words of those takes."""
        self.exports, self.backups, self.deck = [], [], []
        self.judged, self.rebuilt = {}, {}
        self.last = self.enrol()
        self.team_up(self.last, self.enrol())

    def teardown(self):
        self.home.api.post("/workspace/erase", name="Home")
        left = stored() & self.author.keys()
        settings.JOURNAL.unlink()
        assert not left

    @initialize(number=ANY)
    def skip_the_simplest_run(self, number):
        """Hypothesis starts with the one in which every choice is the first."""
        hypothesis.assume(number)

    @rule(data=st.data())
    def play(self, data):
        """Left to choose among rules, Hypothesis leaves most of them out of a short run."""
        if not any(getattr(self, name).when(self) for name in self.deck):
            self.deck += DECK
        playable = [name for name in self.deck if getattr(self, name).when(self)]
        name = data.draw(st.sampled_from(playable))
        self.deck.remove(name)
        self.taken[name] += 1
        ratelimit.storage.reset()
        getattr(self, name)(**data.draw(getattr(self, name).choices))
        run_due_jobs()

    def enrol(self, like=None):
        """A new child's Project, or another for the child of `like`."""
        name = {"learner_name": f"Child {len(self.origin)}"}
        project = self.home.api.project(**{"learner": like.get()["learner"]} if like else name)
        self.origin[project.id] = self.origin[like.id] if like else project.id
        self.home.team_up(project)
        return project

    def team_up(self, *members):
        self.home.team_up(*members)
        self.teams.append({each.id for each in members})

    def choose(self, number):
        self.last = pick(self.home.projects, number)
        return self.last

    def open(self, record):
        self.last = self.home.project(record.project_id)
        return self.last

    def word(self, project, kind, *, is_kept=True):
        word = new_word()
        self.author[word], self.kind[word] = project.id, kind
        self.reaches[word].add(self.origin[project.id])
        self.kept |= {word} if is_kept else set()
        return word

    def lose(self, may_go):
        """Whatever has gone must be among these, and then it must stay gone."""
        gone = self.kept - words_in([record.text for record in records()])
        assert gone <= may_go
        self.kept -= gone
        return gone

    def built_on(self, words):
        """Drafts, versions and critiques go with the work that they belong to."""
        children = {child for word in words for child in self.reaches[word]}
        kinds = {self.kind[word] for word in words} & {"sum", "poster"}
        near = {w for w in self.kept if self.kind[w] in kinds and self.reaches[w] & children}
        return words | near | {word for word, basis in self.rests_on.items() if basis & words}

    def labels_of(self, words):
        """Those that only these takes have."""
        return {
            w for w, basis in self.rests_on.items() if self.kind[w] == "label" and basis <= words
        }
