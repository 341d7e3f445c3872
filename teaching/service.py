"""The teaching service. Each function takes the acting principal first, and authorizes."""

from teaching.activities.assigning import (
    assign,
    assign_to_class,
    create_activity,
    make_team,
    remove_activity,
    split_into_teams,
    start_project,
    update_activity,
    withdraw_from_class,
)
from teaching.activities.library import export_template, get_template, list_templates
from teaching.activities.reading import activity_file, get_activity, list_activities, list_teams
from teaching.assessment.marks import mark_work
from teaching.assessment.queue import get_work, marking_queue
from teaching.assessment.suggesting import suggest_mark
from teaching.authoring.drafts import (
    add_file,
    change_draft,
    check_draft,
    check_draft_step,
    delete_draft,
    draft_file,
    export_draft,
    get_draft,
    list_drafts,
    preview_draft,
    preview_draft_answer,
)
from teaching.authoring.publishing import preview_publishing, publish
from teaching.authoring.starting import import_template, start_draft
from teaching.authoring.suggestions import suggest
from teaching.classroom.enrolling import enrol, import_roster, pupils_in
from teaching.classroom.grid import class_grid
from teaching.learning.answering import preview_answer
from teaching.learning.moves import hint, reveal
from teaching.learning.screening import answer, signal
from teaching.learning.showing import next_step
from teaching.learning.sitting import continue_activity, open_session
from teaching.mentor.agents import check_command, mentor_prompt
from teaching.mentor.turn import ask_mentor, confirm_mentor, get_mentor_chat
from teaching.reports.overview import overview
from teaching.reports.portfolio import portfolio, projects_of_the_same_child
from teaching.reports.sheets import export_grid, export_log, list_log
from teaching.review.proposals import decide, list_proposals, projects_with_a_proposal
from teaching.review.schedule import next_agenda, review_plan
from teaching.steps.progress import list_progress
from teaching.teach_back.turn import get_teach_back, teach
from teaching.transfer.projects import export_project, import_project
from teaching.tutor.transcripts import transcript
from teaching.tutor.turn import message

__all__ = [
    "activity_file",
    "add_file",
    "answer",
    "ask_mentor",
    "assign",
    "assign_to_class",
    "change_draft",
    "check_command",
    "check_draft",
    "check_draft_step",
    "class_grid",
    "confirm_mentor",
    "continue_activity",
    "create_activity",
    "decide",
    "delete_draft",
    "draft_file",
    "enrol",
    "export_draft",
    "export_grid",
    "export_log",
    "export_project",
    "export_template",
    "get_activity",
    "get_draft",
    "get_mentor_chat",
    "get_teach_back",
    "get_template",
    "get_work",
    "hint",
    "import_project",
    "import_roster",
    "import_template",
    "list_activities",
    "list_drafts",
    "list_log",
    "list_progress",
    "list_proposals",
    "list_teams",
    "list_templates",
    "make_team",
    "mark_work",
    "marking_queue",
    "mentor_prompt",
    "message",
    "next_agenda",
    "next_step",
    "open_session",
    "overview",
    "portfolio",
    "preview_answer",
    "preview_draft",
    "preview_draft_answer",
    "preview_publishing",
    "projects_of_the_same_child",
    "projects_with_a_proposal",
    "publish",
    "pupils_in",
    "remove_activity",
    "reveal",
    "review_plan",
    "signal",
    "split_into_teams",
    "start_draft",
    "start_project",
    "suggest",
    "suggest_mark",
    "teach",
    "transcript",
    "update_activity",
    "withdraw_from_class",
]
