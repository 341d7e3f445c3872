"""Random real actions, and after each of them every promise about a child's words.

A feature that writes, copies, shows or deletes such words adds an action here. For a long run, set
LEARNMEM_TEST_HOUSEHOLDS, LEARNMEM_TEST_STEPS (for each of them) and LEARNMEM_TEST_SEED.
"""

import os
import tempfile
from collections import Counter, defaultdict
from datetime import timedelta
from pathlib import Path

import hypothesis
from django.conf import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from learnmem import clock, ratelimit
from learnmem.backups.services.backup import back_up
from learnmem.jobs.services.runner import run_due_jobs
from memory.consolidation.services.rebuild import rebuild
from memory.records.models import Record, Session
from memory.restore.services.restore import restore
from memory.sessions.services.sessions import close_idle_sessions
from tests.clients import Project, key
from tests.promises.household import (
    POSTER,
    SUM,
    Household,
    new_word,
    records,
    stored,
    tombstones,
    words_in,
)
from tests.teaching.learning.test_artifacts import hand_in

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


class Promises(RuleBasedStateMachine):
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
        self.exports, self.backups, self.deck = [], [], []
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

    def enrol(self):
        project = self.home.api.project(learner_name=f"Child {len(self.origin)}")
        self.origin[project.id] = project.id
        self.home.team_up(project)
        return project

    def team_up(self, *members):
        self.home.team_up(*members)
        self.teams.append({each.id for each in members})

    def choose(self, number):
        self.last = pick(self.home.projects, number)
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
        kinds = {self.kind[word] for word in words} - {"note", "teacher's note"}
        near = {w for w in self.kept if self.kind[w] in kinds and self.reaches[w] & children}
        return words | near

    @action(who=ANY, by_chat=st.booleans())
    def answer(self, who, by_chat):
        session = self.home.sitting(project := self.choose(who))
        word = self.word(project, "sum")
        if by_chat:
            session.say(session.steps[SUM], f"I think it is {word}")
        else:
            session.answer(session.steps[SUM], word)

    @action(who=ANY)
    def answer_after_a_break(self, who):
        """The answer is kept in a new session, unless something was forgotten since this opened."""
        session = self.home.sitting(project := self.choose(who))
        Session.objects.filter(id=session.id).update(active_at=clock.now() - timedelta(hours=1))
        close_idle_sessions()
        word = self.word(project, "sum", is_kept=False)
        body = {"key": key(), "step": session.steps[SUM], "text": word}
        status = session.send("POST", "/answer", body).status_code
        assert status < 300 or (status == 409 and tombstones())
        (self.kept if status < 300 else self.forgotten).add(word)

    @action(times=2, who=ANY, step=st.sampled_from([SUM, POSTER]))
    def save(self, who, step):
        session = self.home.sitting(project := self.choose(who))
        text = self.word(project, "sum" if step == SUM else "poster")
        session.post("/signal", key=key(), step=session.steps[step], signal="later", text=text)

    @action(times=3, who=ANY, has_file=st.booleans(), is_marked=st.booleans())
    def revise(self, who, has_file, is_marked):
        """They add to whatever is in the box."""
        session = self.home.sitting(project := self.choose(who))
        word, due = self.word(project, "poster"), session.next()
        text = f"{(due['step'] == session.steps[POSTER] and due['draft']) or ''} {word}"
        work = hand_in(session, text, *[("poster.txt", word.encode())] * has_file)
        for team in (team for team in self.teams if project.id in team):
            for each in words_in(text):
                self.reaches[each] |= {self.origin[member] for member in team}
                self.hidden -= {(member, each) for member in team - {project.id}}
        if is_marked and project.record(work)["kind"] == "artifact":
            project.post("/marks", key=key(), record=work, comment="Add a scale")

    @action(one=ANY, other=ANY)
    def team(self, one, other):
        members = {self.origin[each.id]: each for each in (self.choose(one), self.choose(other))}
        self.team_up(*members.values())

    @action(lambda self: records(kind="artifact"), which=ANY, who=ANY, passes=st.booleans())
    def critique(self, which, who, passes):
        work = pick(records(kind="artifact"), which)
        maker = self.last = self.home.project(work.project_id)
        peers = [p for p in self.home.projects if self.origin[p.id] != self.origin[maker.id]]
        peer = pick(peers or [self.enrol()], who)
        showing = maker.send("POST", "/showings", {"record": work.id, "peer": peer.id})
        if work.audience == "adults" or showing.status_code == 409:
            return
        for each in words_in(work.text):
            self.reaches[each].add(self.origin[peer.id])
        if not peer.all("/own/peer-work"):
            return
        word = self.word(peer, "poster")
        peer.post(f"/own/peer-work/{showing.json()['id']}/critique", key=key(), text=word)
        self.reaches[word].add(self.origin[maker.id])
        if passes:
            [held] = [each for each in maker.all("/critiques") if word in each["text"]]
            maker.post(f"/critiques/{held['id']}/ruling", pass_on=True)
        else:
            self.hidden.add((maker.id, word))

    @action(times=2, who=ANY)
    def note(self, who):
        project, teacher = self.choose(who), self.home.teacher
        theirs = Project(self.home.family.token_of(teacher), project.id)
        if theirs.send("GET", "").is_success:
            theirs.observe(text=self.word(project, "teacher's note"), topic="interest")
        else:
            project.observe(text=self.word(project, "note"), topic="interest")

    @action(who=ANY)
    def confide(self, who):
        session = self.home.sitting(project := self.choose(who))
        word = self.word(project, "confidence", is_kept=False)
        self.reaches[word].clear()
        self.confided.add(word)
        assert session.answer(session.steps[SUM], f"my dad hits me {word}")["concern"]
        assert word in self.home.confided_to(self.home.aunt)

    @action(has_words, which=ANY)
    def hide(self, which):
        chosen = pick(records(), which)
        project = self.last = self.home.project(chosen.project_id)
        word = max(words_in(chosen.text))
        while seen := records(project=project.id, text__contains=word, audience="everyone"):
            project.correct(project.record(seen[-1].id), audience="adults")
        self.hidden.add((project.id, word))

    @action(who=ANY)
    def share(self, who):
        """Or stop sharing."""
        project = self.choose(who)
        is_shared = project.id in self.shared
        project.post("/shares", person=self.home.teacher.id, **{"grants": []} if is_shared else {})
        self.shared ^= {project.id}
        self.unshared |= {project.id} if is_shared else set()

    @action(has_words, times=3, which=ANY, is_whole_session=st.booleans())
    def forget(self, which, is_whole_session):
        chosen = pick(records(), which)
        project = self.last = self.home.project(chosen.project_id)
        selection, selected = {"records": [chosen.id]}, [chosen]
        if is_whole_session and chosen.session_id:
            selection, selected = {"session": chosen.session_id}, records(session=chosen.session_id)
        words = {max(words_in(record.text)) for record in selected}
        before = tombstones()
        preview = project.post("/memory/forget/preview", **selection)
        receipt = project.post("/memory/forget", key=key(), **selection)
        assert tombstones() - before == set(preview["records"])
        assert receipt["other_projects"] == [each["project"] for each in preview["elsewhere"]]
        own = {w for w in words if self.origin[self.author[w]] == self.origin[project.id]}
        assert not words & words_in([record.text for record in records(project=project.id)])
        gone = self.lose(self.built_on(words))
        self.forgotten |= own | gone
        run_due_jobs()
        assert self.home.api.get(f"/erasures/{receipt['id']}")["verified_at"]

    @action(who=ANY, what=st.sampled_from(["teacher", "project", "child"]))
    def remove(self, who, what):
        api, project = self.home.api, self.choose(who)
        if what == "teacher":
            api.delete(f"/people/{self.home.teacher.id}")
            notes = {word for word in self.kept if self.kind[word] == "teacher's note"}
            self.forgotten |= self.lose(notes)
            self.shared.clear()
            return
        path = project.prefix if what == "project" else f"/learners/{project.get()['learner']}"
        going = api.get(f"{path}/extent")["projects"]
        theirs = {word for word, author in self.author.items() if author in going}
        held = words_in([record.text for record in records(project__in=going)])
        others = words_in([r.text for r in records() if r.project_id not in going])
        receipt = api.delete(path)
        posters = {word for word in theirs if self.kind[word] == "poster"}
        gone = self.lose(theirs | (held - others) | self.built_on(posters))
        for _path, kept, *_rest in self.backups:  # a restore removes them again
            kept -= gone
        if what == "child" or not receipt["copies"]:
            self.forgotten |= theirs
        self.last = self.enrol()

    @action(who=ANY)
    def export(self, who):
        project = self.choose(who)
        self.exports.append((project.id, project.send("GET", "/export").content))

    @action(lambda self: self.exports and len(self.home.projects) < MOST_PROJECTS, which=ANY)
    def import_(self, which):
        source, content = pick(self.exports, which)
        response = self.home.api.upload(content)
        if response.status_code == 409:
            assert "deleted" in response.text
            return
        self.last = self.home.project(response.json()["id"])
        self.origin[self.last.id] = self.origin[source]
        self.hidden |= {(self.last.id, word) for where, word in self.hidden if where == source}

    @action()
    def back_up(self):
        back_up(path := self.folder / f"{len(self.backups)}.zip")
        self.backups.append((path, set(self.kept), set(self.shared), set(self.hidden)))

    @action(lambda self: self.backups, which=ANY)
    def restore(self, which):
        path, kept, shared, hidden = pick(self.backups, which)
        restore(path, None, without_journal=False, replace=True)
        self.kept, self.hidden = kept - self.forgotten, self.hidden | hidden
        self.shared = {share.project_id for share in self.home.teacher.share_set.all()}
        assert self.shared <= shared
        self.last = self.home.projects[-1] if self.home.projects else self.enrol()

    @invariant()
    def what_is_forgotten_or_confided_is_stored_nowhere_and_the_rest_is_kept(self):
        assert not stored() & (self.forgotten | self.confided)
        assert self.kept <= words_in([record.text for record in records()])

    @invariant()
    def a_child_sees_nothing_hidden_and_nothing_of_anothers(self):
        for project in self.home.projects:
            own, shown = self.home.seen_by_child(project)
            assert not {(project.id, word) for word in own} & self.hidden
            assert all(self.origin[project.id] in self.reaches[word] for word in own | shown)

    @invariant()
    def an_adult_sees_only_what_is_shared_with_them(self):
        shared = Record.objects.filter(project__in=self.shared).values_list("text")
        assert self.home.seen_by(self.home.teacher) <= words_in(list(shared))
        assert not self.home.confided_to(self.home.admin)
        assert not self.home.confided_to(self.home.aunt) & self.forgotten

    @invariant()
    def states_equal_a_rebuild(self):
        for project in self.home.projects:
            before = [project.state(goal["id"]) for goal in project.all("/goals")]
            rebuild(project.id)
            after = [project.state(goal["id"]) for goal in project.all("/goals")]
            assert [s | {"freshness": 0} for s in before] == [s | {"freshness": 0} for s in after]

    @invariant()
    def every_page_opens(self):
        assert not self.home.broken_pages(self.last)


def test_the_promises_hold_whatever_is_done(http, settings, tmp_path):
    settings.JOURNAL = tmp_path  # so that the fixture puts it back
    taken = Counter()
    seeded = hypothesis.seed(int(os.environ.get("LEARNMEM_TEST_SEED", 1)))
    run_state_machine_as_test(
        seeded(lambda: Promises(http, tmp_path, taken)),
        settings=hypothesis.settings(
            max_examples=int(os.environ.get("LEARNMEM_TEST_HOUSEHOLDS", 1)),
            stateful_step_count=int(os.environ.get("LEARNMEM_TEST_STEPS", 1 + len(DECK))),
            deadline=None,
            database=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        ),
    )
    assert taken.keys() == set(DECK)
