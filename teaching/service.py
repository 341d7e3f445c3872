"""The teaching service. Each function takes the acting principal first, and authorizes."""

from teaching.activities.authoring import (
    assign,
    assign_to_class,
    create_activity,
    get_activity,
    list_activities,
    start_project,
)
from teaching.activities.library import get_template, list_templates
from teaching.learning.moves import answer, hint, preview_answer, reveal, signal
from teaching.learning.progress import list_progress
from teaching.learning.sitting import continue_activity, next_step, open_session
from teaching.transfer.projects import export_project, import_project

__all__ = [
    "answer",
    "assign",
    "assign_to_class",
    "continue_activity",
    "create_activity",
    "export_project",
    "get_activity",
    "get_template",
    "hint",
    "import_project",
    "list_activities",
    "list_progress",
    "list_templates",
    "next_step",
    "open_session",
    "preview_answer",
    "reveal",
    "signal",
    "start_project",
]
