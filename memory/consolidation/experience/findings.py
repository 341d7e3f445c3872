"""Words what followed each method, as a finding with its counts."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from learnmem.methods import Method, method_key
from learnmem.projects.schemas import GoalInfo
from learnmem.projects.services.goals import goals_of
from learnmem.text.labels import label_in
from learnmem.vocabulary import Assistance, Audience, Level, Stage, Theme
from memory.consolidation.experience.material import help_at
from memory.consolidation.experience.rules import Trial, trials_by_method
from memory.consolidation.rules.beliefs import Belief
from memory.consolidation.services.findings import Finding
from memory.consolidation.services.vetoes import subject_of, vetoes_of
from memory.judgments.sentences import LEVELS
from memory.judgments.services.past import tallies_at
from memory.records.measures import named_item
from memory.records.models import Ledger, Record
from memory.records.schemas import Experience

FEWEST_TRIALS, MOST_TRIALS = 2, 40
"""One trial is no experience. Of many, the latest are counted, so that all can be cited."""
MOST_NAMED = 3
PLAIN_SUBJECTS = {method_key(each): each for each in (Assistance.HINT, Assistance.WORKED_EXAMPLE)}
"""Stored vetoes name these two as they are. Any other name is a user's words, and is sealed."""


def experiences(project_id: str, ledger: Ledger, goals: Collection[str]) -> list[Finding]:
    known, vetoes, findings = goals_of(project_id), vetoes_of(project_id), []
    for goal in goals:
        given, records = help_at(project_id, goal, known, ledger.latest_seq)
        for key, trials in trials_by_method(goal, given).items():
            name = PLAIN_SUBJECTS.get(key) or ledger.seal("method", key)[:16]
            subject = subject_of(Theme.TEACHING, goal, name)
            vetoed_to = vetoes[subject].seq if subject in vetoes else 0
            counted = [t for t in trials if records[t.attempt.id].first_seq > vetoed_to]
            if len(counted) >= FEWEST_TRIALS and key != method_key(Method.ANSWER):
                findings.append(_finding(subject, known[goal], counted[-MOST_TRIALS:], records))
    return findings


def _finding(
    subject: str, goal: GoalInfo, trials: Sequence[Trial], records: Mapping[str, Record]
) -> Finding:
    basis = [records[each] for each in dict.fromkeys(i for t in trials for i in _grounds(t))]
    alongside = [records[other.event.id] for trial in trials for other in trial.alongside]
    items = (named_item(t.attempt.item, records[t.attempt.id].step) for t in trials)
    method = trials[0].help.method
    experience = Experience(
        tried=len(trials),
        right=sum(trial.was_right for trial in trials),
        with_other_methods=sum(bool(trial.alongside) for trial in trials),
        reported=sum(not trial.attempt.observed for trial in trials),
        items=_commonest(items),
        slips=_commonest(trial.slip for trial in trials),
        level=_level_before(basis[0].project_id, goal, trials[0]),
    )
    stage = Stage.HYPOTHESIS if len(trials) == FEWEST_TRIALS else Stage.CONFIRMED
    return Finding(
        subject,
        " ".join(_sentences(goal.title, method, experience)),
        basis,
        goals=[goal.id],
        belief=Belief(stage, trials[0].began_at, ()),
        private=any(record.audience == Audience.ADULTS for record in alongside),
        also_read=alongside,
        fields={"method": method, "experience": experience.model_dump(mode="json")},
    )


def _level_before(project_id: str, goal: GoalInfo, trial: Trial) -> Level:
    """Returns the learner's own view of it, from reports if the try was a reported one."""
    before = trial.began_at - timedelta.resolution
    then = tallies_at(project_id, Audience.EVERYONE, [goal.id], before, with_later_marks=True)
    return then.standing(goal.id).tally(trial.attempt.observed).level


def _grounds(trial: Trial) -> Iterator[str]:
    if trial.slip and trial.help.before:
        yield trial.help.before.id
    yield from (trial.help.event.id, trial.attempt.id, *trial.verdict.marks)


def _commonest(names: Iterable[str | None]) -> list[str]:
    counts = Counter(name for name in names if name and not label_in(name))
    return [name for name, _count in counts.most_common(MOST_NAMED)]


def _sentences(goal: str, method: str, experience: Experience) -> Iterator[str]:
    yield ngettext(
        "In “%(goal)s”, after “%(method)s”, the next try was right %(right)d time of %(tried)d.",
        "In “%(goal)s”, after “%(method)s”, the next try was right %(right)d times of %(tried)d.",
        experience.right,
    ) % {"goal": goal, "method": method, "right": experience.right, "tried": experience.tried}
    if experience.tried == MOST_TRIALS:
        yield _("These are the latest tries.")
    if experience.items:
        yield _("Tried most on: %s.") % ", ".join(experience.items)
    if experience.slips:
        yield _("What had gone wrong just before: %s.") % "; ".join(experience.slips)
    if experience.level not in (None, Level.UNKNOWN):
        yield _("The goal stood at “%s” before the first of these.") % LEVELS[experience.level]
    if shared := experience.with_other_methods:
        yield _("In %d of these, another method came before the same try.") % shared
    if experience.reported:
        yield _("%(some)d of the %(all)d results came from reports.") % {
            "some": experience.reported,
            "all": experience.tried,
        }
