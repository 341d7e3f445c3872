"""A turn with the mentor. The talk lives in the session's scratch, and goes when that closes."""

import hashlib
from functools import partial

from django.utils.translation import gettext as _

from learnmem.errors import Conflict, Invalid, NotFound, inside
from learnmem.language_model.usage import may_use_model
from learnmem.projects.access import open_project
from learnmem.projects.kinds import Mode
from learnmem.shapes import MAX_TEXT
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from memory.rules.terms import sought
from memory.shapes import (
    Closing,
    ConceptChanges,
    ConceptQuery,
    Concepts,
    ConceptsChanged,
    Observation,
    RecordInfo,
)
from memory.vocabulary import Kind
from teaching.mentor.authored import authored_line, authored_updates, from_memory
from teaching.mentor.inquiry import Inquiry, Phase
from teaching.mentor.writing import Written, write
from teaching.rules.intents import Intent
from teaching.rules.investigation import is_pasted
from teaching.rules.ladder import LEADING
from teaching.rules.tutoring import Move
from teaching.shapes import MentorChat, MentorLine, MentorMessage, OnStep
from teaching.tutor import caring

STEP = "mentor"
MOST_LINES = 100


def get_mentor_chat(actor: Principal, project_id: str, session_id: str) -> MentorChat:
    kept = MentorChat.model_validate(memory.scratch_of(actor, project_id, session_id) or {})
    return kept.model_copy(update={"paused_until": memory.chat_paused_until(actor, project_id)})


def ask_mentor(
    actor: Principal, project_id: str, session_id: str, sent: MentorMessage
) -> MentorChat:
    open_project(actor, project_id, Grant.LEARN)
    worry, words = _worry_in(actor, project_id, sent)
    with (
        memory.heeding_if_refused(actor, project_id, worry, memory.Told(sent.key, words)),
        memory.desk(actor, project_id, session_id) as desk,
    ):
        chat, said = _kept(desk), _as_line(sent)
        if _is_retry(desk, chat, said, sent):
            return chat.model_copy(update={"concern": worry is not None})
        is_on_subject = bool(sent.output or sent.finish or "`" in sent.text)
        if worry := worry or caring.ongoing(desk, said.text, is_on_subject=is_on_subject):
            return _care(desk, chat, sent, worry, words)
        if caring.is_abusive(desk, said.text):
            kept = _keep(desk, sent, Intent.ABUSIVE, said.text)
            return _answer(desk, chat, kept, Move.PAUSE, caring.pause(desk, kept))
        before = _inquiry(desk, chat, sent)
    written = write(project_id, before) if may_use_model(desk.access.project) else Written()
    with memory.desk(actor, project_id, session_id) as desk:
        if _is_retry(desk, chat := _kept(desk), said, sent):
            return chat
        if written.sees_distress:
            return _care(desk, chat, sent, memory.unsorted_worry(words), words)
        desk.require_open()
        now = _inquiry(desk, chat, sent.model_copy(update={"concept": before.chat.concept}))
        is_unchanged = (now.chat, now.memory.concepts) == (before.chat, before.memory.concepts)
        return _reply(desk, now, written if is_unchanged else Written())


def confirm_mentor(
    actor: Principal, project_id: str, session_id: str, confirmed: ConceptChanges
) -> ConceptsChanged:
    """Saves what the learner agreed to, which may be nothing, and closes the session."""
    open_project(actor, project_id, Grant.LEARN)
    memory.get_session(actor, project_id, session_id)
    saved = memory.change_concepts(actor, project_id, confirmed, session_id)
    memory.close_session(actor, project_id, session_id, Closing())
    return saved


def _kept(desk: memory.Desk) -> MentorChat:
    return MentorChat.model_validate(desk.scratch or {})


def _as_line(sent: MentorMessage) -> MentorLine:
    """Output is often pasted into the message's own box."""
    text, output = sent.text.strip(), sent.output.rstrip()
    if not output and is_pasted(text):
        text, output = "", text
    if not (text or output or sent.finish):
        raise Invalid(_("Type a message, or paste what the command printed."), "text")
    key = hashlib.sha256(sent.key.encode()).hexdigest()[:20]
    return MentorLine(key=key, speaker="learner", text=text, output=output)


def _is_retry(desk: memory.Desk, chat: MentorChat, said: MentorLine, sent: MentorMessage) -> bool:
    earlier = next((line for line in chat.lines if line.key == said.key), said)
    if earlier != said:
        raise Conflict(_("This key was already used for something else."), "key")
    return earlier is not said or desk.recall(sent.key, sent, "mentor") is not None


def _inquiry(desk: memory.Desk, chat: MentorChat, sent: MentorMessage) -> Inquiry:
    if len(chat.lines) >= MOST_LINES and not sent.finish:
        raise Conflict(_("This session is full. Finish it, and start another."), "session")
    with inside("concept"):
        remembered = _remembered(desk, chat.concept or sent.concept or _named_in(desk, sent.text))
    name = next((each.name for each in remembered.concepts), chat.concept or sent.concept)
    chat = MentorChat(concept=name, lines=[*chat.lines, _as_line(sent)])
    return Inquiry(chat, remembered, sent.finish)


def _read(desk: memory.Desk, name: str | None = None) -> Concepts:
    access = desk.access
    return memory.read_concepts(
        access.actor, access.project.id, ConceptQuery(name=name), as_learner=True
    )


def _remembered(desk: memory.Desk, name: str) -> Concepts:
    """Only someone who may add a concept can start on a new one."""
    try:
        return _read(desk, name)
    except NotFound as refusal:
        if Grant.AUTHOR not in desk.access.grants:
            raise NotFound(refusal.cause) from None
        return _read(desk).model_copy(update={"concepts": [], "misconceptions": []})


def _named_in(desk: memory.Desk, text: str) -> str:
    words = set(sought(text[:2000]))
    shared = {c.name: len(words & set(sought(c.name))) for c in _read(desk).concepts}
    if not any(shared.values()):
        raise Invalid(_("Say which concept this is about."))
    return max(shared, key=lambda name: shared[name])


def _reply(desk: memory.Desk, inquiry: Inquiry, written: Written) -> MentorChat:
    line, chat = written.line or authored_line(inquiry), inquiry.chat
    if not any(each.speaker == "mentor" for each in chat.lines):
        line = line.model_copy(update={"text": f"{from_memory(inquiry)}\n{line.text}"})
        goals = [concept.goal for concept in inquiry.memory.concepts]
        text = _("Looked through some code with the mentor.")
        _record(
            desk, f"help in {desk.session_id}", kind=Kind.HELP, rung=LEADING, goals=goals, text=text
        )
    proposed = (
        written.updates or authored_updates(inquiry) if inquiry.step is Phase.PROPOSE else None
    )
    chat = MentorChat(concept=chat.concept, lines=[*chat.lines, line], proposed=proposed)
    desk.save_scratch(chat.model_dump(mode="json", exclude={"concern", "care"}))
    return chat


def _record(desk: memory.Desk, key: str, **fields: object) -> None:
    request = OnStep(key=key, step=STEP)
    if not desk.recall(key, request, "mentor"):
        seen = Observation.model_validate({"key": key, "mode": Mode.MENTOR, **fields})
        desk.record(seen, request, "mentor", activity=None, step=STEP)


def _worry_in(
    actor: Principal, project_id: str, sent: MentorMessage
) -> tuple[memory.Worry | None, str]:
    """With the words that raised it. Of what was pasted, only a line of prose is read, or kept."""
    said = _as_line(sent)
    loose = [line for line in said.output.splitlines() if not is_pasted(line)]
    worrying = "\n".join(
        text
        for text in (said.text, sent.concept or "", *loose)
        if memory.worry_in(actor, project_id, text, by_meaning=len(loose) <= 3 or text is said.text)
    )[:MAX_TEXT]
    return (
        (memory.worry_in(actor, project_id, worrying), worrying) if worrying else (None, said.text)
    )


def _care(
    desk: memory.Desk, chat: MentorChat, sent: MentorMessage, worry: memory.Worry, words: str
) -> MentorChat:
    save = partial(_keep, desk, sent, Intent.DISTRESS, words)
    cared = caring.care_for(desk, worry, sent.key, words, STEP, save)
    replied = _answer(desk, chat, cared.said, Move.CARE, cared.care.text)
    return replied.model_copy(update={"concern": True, "care": cared.care})


def _keep(desk: memory.Desk, sent: MentorMessage, intent: Intent, text: str) -> RecordInfo:
    """Only such a message is kept, for the adults. It stays out of what a model is sent."""
    fields = {"kind": Kind.MESSAGE, "mode": Mode.MENTOR, "speaker": "learner", "move": intent}
    seen = Observation.model_validate({"key": sent.key, "text": text, **fields})
    return desk.record(seen, sent, "mentor", activity=None, step=STEP)


def _answer(
    desk: memory.Desk, chat: MentorChat, said: RecordInfo | None, move: Move, text: str
) -> MentorChat:
    if said:
        fields = {"kind": Kind.MESSAGE, "speaker": "tutor", "move": move, "text": text}
        _record(desk, f"reply after {said.id}", cites=[said.id], **fields)
    lines = [*chat.lines, MentorLine(speaker="mentor", text=text)]
    return chat.model_copy(update={"lines": lines, "paused_until": desk.paused_until()})
