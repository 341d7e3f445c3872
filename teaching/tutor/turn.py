"""One turn. The message is saved first, the model runs outside any lock, and the help is recorded
before it is shown.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from learnmem.language_model.usage import may_use_model
from learnmem.projects.kinds import Mode
from learnmem.workspaces.principal import Principal
from memory import service as memory
from memory.shapes import RecordInfo, TurnDetails
from memory.vocabulary import Audience, Kind, Signal, Status
from teaching.learning.answering import answer_seen
from teaching.learning.moves import Seen, make_move
from teaching.learning.sitting import Sitting
from teaching.rules.guesses import guess_in
from teaching.rules.intents import Intent, classify, says_dont_know
from teaching.rules.ladder import CONCEPT
from teaching.rules.tutoring import FIXED, Decision, Move
from teaching.shapes import Message, OnStep, Replied
from teaching.tutor import caring
from teaching.tutor.authored import Authored, authored_reply, verdict
from teaching.tutor.brief import Brief, brief_for, usable
from teaching.tutor.materials import Retrieved, retrieve
from teaching.tutor.situation import LEARNER, TUTOR, Situation
from teaching.tutor.writing import Written, write

Watcher = Callable[[Situation, Brief, Written], None]


def message(
    actor: Principal, project_id: str, session_id: str, sent: Message, watch: Watcher | None = None
) -> Replied:
    """`watch` is shown each turn that the model took part in, for an audit."""
    worry = memory.worry_in(actor, project_id, sent.text)
    with (
        memory.heeding_if_refused(actor, project_id, worry, memory.Told(sent.key, sent.text)),
        memory.desk(actor, project_id, session_id) as desk,
    ):
        said = desk.recall(sent.key, sent, "message")
        if said is None and (worry := worry or _ongoing(desk, sent)):
            return _care(desk, sent, worry)
        said = said or _hear(desk, sent)
        if done := _already_replied(desk, sent, said):
            return done
        before = _situation(desk, sent, said)
    retrieved, brief, written = _materials(before), None, Written()
    if may_use_model(desk.access.project) and before.decision.move not in FIXED:
        brief = brief_for(actor, before, retrieved)
        written = write(before, brief)
        if watch:
            watch(before, brief, written)
    with memory.desk(actor, project_id, session_id) as desk:
        said = desk.recall(sent.key, sent, "message") or said
        if done := _already_replied(desk, sent, said):
            return done
        if written.sees_distress:
            return _care(desk, sent, memory.unsorted_worry(sent.text), said)
        now = _situation(desk, sent, said)
        rests_on = brief.rests_on if brief and written.text else []
        if now.decision != before.decision or not desk.all_stand(rests_on):
            setbacks = (*written.setbacks, "overtaken") if written.text else written.setbacks
            written, rests_on = replace(written, text=None, setbacks=setbacks), []
        authored = authored_reply(now, retrieved if now.decision.rung >= CONCEPT else [])
        return _replied(desk, now, _reply(now, written, authored, rests_on))


def _ongoing(desk: memory.Desk, sent: Message) -> memory.Worry | None:
    question = Sitting(desk).task(sent.step).question
    guess = guess_in(sent.text, question.key, question.prompt).text
    return caring.ongoing(
        desk, sent.text, is_on_subject=guess is not None and len(sent.text.split()) < 4
    )


def _care(
    desk: memory.Desk, sent: Message, worry: memory.Worry, said: RecordInfo | None = None
) -> Replied:
    """`said` is the message, if it was saved before a model saw the distress in it."""
    if said and worry.is_private:
        memory.take_back(desk.access, said.id)
    cared = caring.care_for(
        desk,
        worry,
        sent.key,
        sent.text,
        sent.step,
        lambda: said or _say(Sitting(desk), sent, Intent.DISTRESS),
    )
    reply = Replied(
        record=cared.id,
        status=Status.ACTIVE,
        text=cared.care.text,
        intent=Intent.DISTRESS,
        move=Move.CARE,
    )
    if cared.said:
        situation = _situation(desk, sent, cared.said)
        details = TurnDetails(rung=0, ceiling=situation.decision.ceiling)
        fields = {"kind": Kind.MESSAGE, "text": reply.text, "move": Move.CARE, "cites": [cared.id]}
        reply = _replied(desk, situation, _save(situation, "reply", details, **fields))
    return reply.model_copy(update={"concern": True, "care": cared.care})


def _hear(desk: memory.Desk, sent: Message) -> RecordInfo:
    """Save the message, with the attempt or the "I don't know" that it holds."""
    sitting = Sitting(desk)
    task = sitting.task(sent.step)
    question = task.question
    guess = guess_in(sent.text, question.key, question.prompt).text
    intent = classify(sent.text, holds_a_guess=guess is not None)
    caring.admit(desk)
    sitting.require_current(task, sent)
    within, made = OnStep(key=desk.key_within(sent.key), step=sent.step), []
    if not desk.paused_until():
        if intent is Intent.ATTEMPT and guess:
            made.append(make_move(desk, within, "guess", lambda *_: answer_seen(task, guess)))
        elif says_dont_know(sent.text):
            seen = Seen({"kind": Kind.SELF_REPORT}, Signal.DONT_KNOW)
            made.append(make_move(desk, within, "dont_know", lambda *_: seen))
    said = _say(sitting, sent, intent, made)
    if intent is Intent.ABUSIVE:
        caring.pause(desk, said)
    return said


def _say(
    sitting: Sitting, sent: Message, intent: Intent, made: Sequence[RecordInfo] = ()
) -> RecordInfo:
    desk, task = sitting.desk, sitting.task(sent.step)
    opening = sitting.opening_of(task)
    mode = sent.mode or desk.access.project.tutor_mode or (opening and opening.mode)
    fields = {"text": sent.text, "speaker": LEARNER, "move": intent, "mode": mode or Mode.SOCRATIC}
    seen_said = sitting.observation(
        task, sent.key, kind=Kind.MESSAGE, cites=[each.id for each in made], **fields
    )
    return desk.record(seen_said, sent, "message", activity=task.family.outline.id, step=task.id)


def _situation(desk: memory.Desk, sent: Message, said: RecordInfo) -> Situation:
    sitting = Sitting(desk)
    situation = Situation(sitting, sitting.task(sent.step), said)
    _read_under_the_lock = situation.decision, situation.dialogue
    return situation


def _materials(situation: Situation) -> list[Retrieved]:
    if situation.decision.rung < CONCEPT:
        return []
    family, asked = situation.task.family, "" if situation.attempt else situation.text[:500]
    found = retrieve(family.outline.plan, family.milestone, asked, situation.question.prompt)
    return usable(situation, found)


def _follow_up(said: RecordInfo, what: str) -> OnStep:
    return OnStep(key=f"{what} after {said.id}", step=said.step or "-")


def _already_replied(desk: memory.Desk, sent: Message, said: RecordInfo) -> Replied | None:
    if said.status is Status.FORGOTTEN:
        return Replied(record=said.id, status=said.status)
    request = _follow_up(said, "reply")
    reply = desk.recall(request.key, request, "reply")
    return _replied(desk, _situation(desk, sent, said), reply) if reply else None


def _save(
    situation: Situation, what: str, turn: TurnDetails | None, **fields: object
) -> RecordInfo:
    sitting, task, question = situation.sitting, situation.task, situation.question
    request = _follow_up(situation.said, what)
    about = {"item": question.item, "question": question.prompt, "setting": question.setting}
    seen = sitting.observation(
        task, request.key, speaker=TUTOR, mode=situation.mode, **about, **fields
    )
    activity = task.family.outline.id
    return sitting.desk.record(seen, request, what, activity=activity, step=task.id, turn=turn)


def _reply(
    situation: Situation, written: Written, authored: Authored, rests_on: list[str]
) -> RecordInfo:
    """The help is a record of its own, so that it still counts if the words are forgotten."""
    decision, said = situation.decision, situation.said
    if not written.text and authored.rung is not None:
        decision = Decision(
            Move.POINT if authored.rung else Move.ENCOURAGE, authored.rung, decision.ceiling
        )
    cites = [said.id, *rests_on]
    if decision.rung:
        hint = None if written.text else authored.hint
        fields = {"kind": Kind.HELP, "rung": decision.rung, "move": decision.move, "text": hint}
        cites.append(_save(situation, "help", None, **fields).id)
    details = TurnDetails(
        rung=decision.rung,
        ceiling=decision.ceiling,
        setbacks=list(written.setbacks),
        reason=written.reason if written.text else "",
    )
    words = [verdict(situation), written.text or authored.text]
    return _save(
        situation,
        "reply",
        details,
        kind=Kind.MESSAGE,
        text=" ".join(filter(None, words)),
        move=decision.move,
        evaluator=written.author if written.text else None,
        cites=cites,
    )


def _replied(desk: memory.Desk, situation: Situation, reply: RecordInfo) -> Replied:
    if reply.turn is None:
        return Replied(record=reply.id, status=reply.status)
    return Replied(
        record=reply.id,
        status=reply.status,
        rung=reply.turn.rung,
        ceiling=reply.turn.ceiling,
        text=(reply.text or "") if reply.audience is Audience.EVERYONE else "",
        outcome=situation.attempt.outcome if situation.attempt else None,
        intent=situation.said.move,
        move=reply.move,
        concern=reply.move == Move.CARE,
        paused_until=desk.paused_until(),
    )
