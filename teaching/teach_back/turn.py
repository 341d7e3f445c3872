"""The learner's moves in a teach-back. A model runs outside the lock, and a turn is saved whole."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from learnmem.errors import Conflict, Invalid
from learnmem.projects.kinds import Mode
from learnmem.shapes import MAX_TEXT
from learnmem.workspaces.principal import Principal
from memory import service as memory
from memory.shapes import RecordInfo
from memory.vocabulary import Kind, Signal
from teaching.learning.answering import answer_seen
from teaching.learning.moves import make_move
from teaching.learning.sitting import Sitting
from teaching.rules.intents import Intent
from teaching.rules.ladder import CONCEPT
from teaching.rules.teach_back import Said, pattern_in
from teaching.rules.tutoring import Move
from teaching.shapes import OfStep, OnStep, Teach, TeachBack
from teaching.teach_back import thinking, wording
from teaching.teach_back.lesson import CHOSE, HELPER, LEARNER, NOTED, QUIZ, ROBOT, Lesson, detail
from teaching.teach_back.replying import NEW, Planned, plan_reply
from teaching.teach_back.thinking import Reflection
from teaching.tutor import caring


def get_teach_back(actor: Principal, project_id: str, session_id: str, of: OfStep) -> TeachBack:
    with memory.desk(actor, project_id, session_id) as desk:
        return Lesson.of(Sitting(desk), of.step).shown()


def teach(actor: Principal, project_id: str, session_id: str, sent: Teach) -> TeachBack:
    worry = memory.worry_in(actor, project_id, sent.text)
    with (
        memory.heeding_if_refused(actor, project_id, worry, memory.Told(sent.key, sent.text)),
        memory.desk(actor, project_id, session_id) as desk,
    ):
        lesson = Lesson.of(Sitting(desk), sent.step)
        if earlier := desk.recall(sent.key, sent, "teach"):
            return lesson.shown().model_copy(update={"concern": earlier.move == Intent.DISTRESS})
        if worry:
            return _care(lesson, sent, worry)
        if sent.action != "say":
            _require_open(lesson)
            {"choose": _choose, "quiz": _quiz, "finish": _finish}[sent.action](lesson, sent)
            return _again(lesson).shown()
        if stopped := _stopped(lesson, sent):
            return stopped
    reflection = thinking.reflect(lesson, sent.text)
    planned = plan_reply(lesson, sent.text, reflection)
    worded = (
        None
        if reflection.sees_distress
        else thinking.respond(lesson, planned.reply, planned.draws_on, sent.text)
    )
    with memory.desk(actor, project_id, session_id) as desk:
        now = Lesson.of(Sitting(desk), sent.step)
        if desk.recall(sent.key, sent, "teach"):
            return now.shown()
        if reflection.sees_distress:
            return _care(now, sent, memory.unsorted_worry(sent.text))
        _require_open(now)
        if now.records != lesson.records or now.robot != lesson.robot:  # it moved on meanwhile
            reflection, worded = thinking.reflect_by_rules(now, sent.text), None
            planned = plan_reply(now, sent.text, reflection)
        _save_turn(now, sent, reflection, planned, worded)
        return _again(now).shown()


def _stopped(lesson: Lesson, sent: Teach) -> TeachBack | None:
    """The reply to a message that the robot is not to learn from."""
    desk = lesson.sitting.desk
    if not sent.text.strip():
        raise Invalid(_("Type your message first."), "text")
    is_on_subject = any(note.stands for note in thinking.reflect_by_rules(lesson, sent.text).notes)
    if worry := caring.ongoing(desk, sent.text, is_on_subject=is_on_subject):
        return _care(lesson, sent, worry)
    if caring.is_abusive(desk, sent.text):
        said = _save(lesson, sent, speaker=LEARNER, move=Intent.ABUSIVE, text=sent.text)
        _reply(lesson, sent, said, Move.PAUSE, caring.pause(desk, said))
        return _again(lesson).shown()
    _require_open(lesson)
    if lesson.advice:
        raise Conflict(_("Pick a way forward first."), "option")
    return None


def _again(lesson: Lesson) -> Lesson:
    return Lesson.of(Sitting(lesson.sitting.desk), lesson.task.id)


def _require_open(lesson: Lesson) -> None:
    lesson.sitting.desk.require_open()
    if not lesson.task.status.is_open:
        raise Conflict(_("This lesson has been handed in."), "step")


def _save(
    lesson: Lesson, sent: Teach, part: str = "", signal: Signal | None = None, **fields: object
) -> RecordInfo:
    """The request's own record, or a named `part` that follows from it."""
    desk, task = lesson.sitting.desk, lesson.task
    key = desk.key_within(f"{part} {sent.key}") if part else sent.key
    fields = {"kind": Kind.MESSAGE, "mode": Mode.TEACH_BACK, **fields}
    seen = lesson.sitting.observation(task, key, **fields)
    request = OnStep(key=key, step=task.id) if part else sent
    return desk.record(
        seen, request, "teach", activity=task.family.outline.id, step=task.id, signal=signal
    )


def _care(lesson: Lesson, sent: Teach, worry: memory.Worry) -> TeachBack:
    save = partial(_save, lesson, sent, speaker=LEARNER, move=Intent.DISTRESS, text=sent.text)
    cared = caring.care_for(lesson.sitting.desk, worry, sent.key, sent.text, sent.step, save)
    if cared.said:
        _reply(lesson, sent, cared.said, Move.CARE, cared.care.text)
    return _again(lesson).shown().model_copy(update={"concern": True, "care": cared.care})


def _reply(lesson: Lesson, sent: Teach, said: RecordInfo, move: Move, text: str) -> None:
    _save(lesson, sent, "reply", speaker=ROBOT, move=move, text=text, cites=[said.id])


def _save_turn(
    lesson: Lesson,
    sent: Teach,
    reflection: Reflection,
    planned: Planned,
    worded: tuple[str, str] | None,
) -> None:
    explains = (
        bool(reflection.notes)
        or (planned.said is Said.REASON)
        or (lesson.is_asked_why and reflection.has_example)
    )
    details = {
        "explains": explains,
        "has_reason": planned.said is Said.REASON,
        "has_example": reflection.has_example,
    }
    said = _save(lesson, sent, speaker=LEARNER, move=planned.said, text=sent.text, details=details)
    for number, note in enumerate(reflection.notes):
        read: dict[str, object] = {"is_method": note.is_method, "asked": note.asked or lesson.asked}
        read |= {"stands": {s.question: s.answer for s in note.stands}} if reflection.author else {}
        fields = {
            "text": note.text,
            "details": read,
            "evaluator": reflection.author,
            "cites": [said.id],
        }
        _save(lesson, sent, f"note {number}", None, speaker=ROBOT, move=NOTED, **fields)
    if planned.rung:
        _help(_again(lesson), sent, planned.rung, planned.reply, planned.question)
    words, author = worded or (wording.heard(planned.reply, planned.draws_on), None)
    _save(
        lesson,
        sent,
        "reply",
        speaker=ROBOT,
        move=planned.reply,
        text=f"{words} {planned.question}".strip(),
        details={"asked": planned.asked},
        evaluator=author,
        cites=[said.id, *(n.record for n in planned.draws_on if n.record not in (None, NEW))],
    )
    advised = max((r.seq for r in lesson.records if r.speaker == HELPER), default=0)
    kinds = [
        r.move or "" for r in (*lesson.talk, said) if r.move in tuple(Said) and r.seq > advised
    ]
    if pattern := pattern_in(kinds):
        _save(
            lesson, sent, "advice", speaker=HELPER, move=pattern, text=str(wording.ADVICE[pattern])
        )


def _help(lesson: Lesson, sent: Teach, rung: int, move: str, text: str) -> None:
    """What they explained before any help is saved first, so that it can be told apart."""
    is_first = not any((record.rung or 0) >= CONCEPT for record in lesson.task.records)
    if (
        rung >= CONCEPT
        and is_first
        and not lesson.task.work
        and (explained := _explanation(lesson))
    ):
        _save(lesson, sent, "unprompted", Signal.UNPROMPTED, **explained)
    _save(lesson, sent, "help", kind=Kind.HELP, rung=rung, move=move, text=text, speaker=ROBOT)


def _explanation(lesson: Lesson) -> dict[str, object] | None:
    """Each message is quoted whole, so that forgetting it takes this along."""
    told = [each for each in lesson.talk if each.speaker == LEARNER and detail(each, "explains")]
    while sum(len(each.text or "") + 3 for each in told) > MAX_TEXT:
        told.pop(0)
    text = "\n".join(f"• {(each.text or '').strip()}" for each in told)
    return (
        answer_seen(lesson.task, text).fields | {"cites": [each.id for each in told[-500:]]}
        if told
        else None
    )


def _choose(lesson: Lesson, sent: Teach) -> None:
    if not lesson.advice:
        raise Conflict(_("There is nothing to choose now."), "option")
    if sent.option is None or sent.option >= len(lesson.advice.options):
        raise Invalid(_("Pick one of the ways forward."), "option")
    _save(lesson, sent, speaker=LEARNER, move=CHOSE, text=lesson.advice.options[sent.option])


def _quiz(lesson: Lesson, sent: Teach, part: str = "") -> None:
    """The score is a line of chat, with no outcome. Seeing it before handing in is help."""
    if not part:
        if lesson.task.most_help < CONCEPT:
            raise Conflict(_("Here the quiz comes once you have finished teaching."), "action")
        _help(lesson, sent, CONCEPT, QUIZ, _("Saw how the robot did in its quiz."))
    taken = lesson.quiz()
    score = {"right": sum(answer.is_right for answer, _note in taken), "all": len(taken)}
    text = _("I got %(right)d out of %(all)d in my quiz.") % score
    cites = [note.record for _answer, note in taken if note and note.record]
    _save(lesson, sent, part, speaker=ROBOT, move=QUIZ, text=text, cites=cites)


def _finish(lesson: Lesson, sent: Teach) -> None:
    if not (explained := _explanation(lesson)):
        raise Invalid(_("Teach the robot something first, or choose “Come back later”."), "action")
    seen = replace(answer_seen(lesson.task, "-"), fields=explained | {"mode": Mode.TEACH_BACK})
    make_move(lesson.sitting.desk, sent, "teach", lambda *_: seen)
    _quiz(lesson, sent, "quiz")
