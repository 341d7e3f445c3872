"""What the teaching service takes and returns. REST and OpenAPI are derived from these."""

from teaching.shapes.activities import (
    ActivityInfo,
    Assignment,
    NewActivity,
    Previewed,
    StepInfo,
    Template,
    TemplateInfo,
    TrialAnswer,
)
from teaching.shapes.learning import (
    Answer,
    Answered,
    Helped,
    MilestoneProgress,
    NewSession,
    Next,
    OnStep,
    Progress,
    Purpose,
    Signalled,
    Turn,
)
from teaching.shapes.plans import AnswerKey, Hint, Milestone, Plan, Step, Variant

__all__ = [
    "ActivityInfo",
    "Answer",
    "AnswerKey",
    "Answered",
    "Assignment",
    "Helped",
    "Hint",
    "Milestone",
    "MilestoneProgress",
    "NewActivity",
    "NewSession",
    "Next",
    "OnStep",
    "Plan",
    "Previewed",
    "Progress",
    "Purpose",
    "Signalled",
    "Step",
    "StepInfo",
    "Template",
    "TemplateInfo",
    "TrialAnswer",
    "Turn",
    "Variant",
]
