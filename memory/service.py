"""The memory service. Each function that acts for someone takes them first, and authorizes."""

from memory.archiving import export_memory, importing_memory, require_not_erased
from memory.assessing import evaluate, remark
from memory.concepts.changing import change_concepts
from memory.concepts.exporting import export_concepts
from memory.concepts.importing import import_concepts
from memory.concepts.reading import read_concepts
from memory.consolidation.job import consolidated
from memory.correction import correct
from memory.disputes import all_open_disputes, answer_dispute, dispute, open_disputes
from memory.erasure.forgetting import forget, preview_forgetting, previewing
from memory.erasure.goals import erase_earlier_titles, erase_goal, goal_erased, preview_goal
from memory.erasure.people import erase_person, preview_person
from memory.erasure.receipts import get_erasure
from memory.erasure.retention import get_retention, schedule_expiry, set_retention
from memory.erasure.tombstones import records_forgotten
from memory.erasure.wholes import (
    erase_learner,
    erase_project,
    erase_workspace,
    preview_learner,
    preview_project,
    preview_workspace,
)
from memory.globals import set_reach
from memory.index.meanings import schedule_indexing
from memory.intake.desk import Desk, desk
from memory.intake.logging_work import log_work
from memory.intake.observing import observe, observe_batch
from memory.intake.sessions import (
    activities_under_way,
    close_idle_sessions,
    close_session,
    get_session,
    list_sessions,
    open_session,
    scratch_of,
)
from memory.judgments.wording import LEVELS, how_it_went
from memory.peers import (
    critique,
    end_showing,
    get_shown,
    held_critiques,
    list_showings,
    project_critiques,
    rule_on_critique,
    show_to_peer,
    shown_file,
    shown_to,
)
from memory.replaying import team_left
from memory.retrieval.briefing import briefing, briefing_for_upkeep, unmarked_work
from memory.retrieval.context import context
from memory.retrieval.elsewhere import global_records, linked_states, list_inferences
from memory.retrieval.glances import (
    calls_for_help,
    goal_glances,
    last_seen,
    lately,
    open_work,
    recent_mistakes,
)
from memory.retrieval.goals import goal_state, goal_states, review
from memory.retrieval.markdown import as_markdown, quoted
from memory.retrieval.periods import goal_tries, list_log, span
from memory.retrieval.records import (
    activity_records,
    get_record,
    list_records,
    record_file,
    session_records,
    trace_record,
)
from memory.retrieval.searching import search, search_workspace
from memory.safety.classifier import load as load_classifier
from memory.safety.concerns import (
    Told,
    heed,
    heeding_if_refused,
    ongoing_worry,
    still_to_send,
    take_back,
    tie_to_work,
    was_heard,
    worry_in,
)
from memory.safety.confidences import (
    choose_reader,
    closed_confidences,
    delete_confidence,
    expire_confidences,
    get_safeguarding,
    list_confidences,
    see_confidence,
    set_safeguarding,
)
from memory.safety.flags import (
    chat_paused_until,
    helplines,
    list_chats,
    open_flags,
    project_flags,
    see_flag,
)
from memory.safety.helplines import countries
from memory.safety.screen import Worry, unsorted_worry
from memory.xapi.exporting import export_statements
from memory.xapi.files import WhichActor, import_statements
from memory.xapi.mapping import change_xapi_setup, get_xapi_setup, seen_activities
from memory.xapi.receiving import receive_statements

__all__ = [
    "LEVELS",
    "Desk",
    "Told",
    "WhichActor",
    "Worry",
    "activities_under_way",
    "activity_records",
    "all_open_disputes",
    "answer_dispute",
    "as_markdown",
    "briefing",
    "briefing_for_upkeep",
    "calls_for_help",
    "change_concepts",
    "change_xapi_setup",
    "chat_paused_until",
    "choose_reader",
    "close_idle_sessions",
    "close_session",
    "closed_confidences",
    "consolidated",
    "context",
    "correct",
    "countries",
    "critique",
    "delete_confidence",
    "desk",
    "dispute",
    "end_showing",
    "erase_earlier_titles",
    "erase_goal",
    "erase_learner",
    "erase_person",
    "erase_project",
    "erase_workspace",
    "evaluate",
    "expire_confidences",
    "export_concepts",
    "export_memory",
    "export_statements",
    "forget",
    "get_erasure",
    "get_record",
    "get_retention",
    "get_safeguarding",
    "get_session",
    "get_shown",
    "get_xapi_setup",
    "global_records",
    "goal_erased",
    "goal_glances",
    "goal_state",
    "goal_states",
    "goal_tries",
    "heed",
    "heeding_if_refused",
    "held_critiques",
    "helplines",
    "how_it_went",
    "import_concepts",
    "import_statements",
    "importing_memory",
    "last_seen",
    "lately",
    "linked_states",
    "list_chats",
    "list_confidences",
    "list_inferences",
    "list_log",
    "list_records",
    "list_sessions",
    "list_showings",
    "load_classifier",
    "log_work",
    "observe",
    "observe_batch",
    "ongoing_worry",
    "open_disputes",
    "open_flags",
    "open_session",
    "open_work",
    "preview_forgetting",
    "preview_goal",
    "preview_learner",
    "preview_person",
    "preview_project",
    "preview_workspace",
    "previewing",
    "project_critiques",
    "project_flags",
    "quoted",
    "read_concepts",
    "receive_statements",
    "recent_mistakes",
    "record_file",
    "records_forgotten",
    "remark",
    "require_not_erased",
    "review",
    "rule_on_critique",
    "schedule_expiry",
    "schedule_indexing",
    "scratch_of",
    "search",
    "search_workspace",
    "see_confidence",
    "see_flag",
    "seen_activities",
    "session_records",
    "set_reach",
    "set_retention",
    "set_safeguarding",
    "show_to_peer",
    "shown_file",
    "shown_to",
    "span",
    "still_to_send",
    "take_back",
    "team_left",
    "tie_to_work",
    "trace_record",
    "unmarked_work",
    "unsorted_worry",
    "was_heard",
    "worry_in",
]
