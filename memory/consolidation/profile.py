"""The top layer: a few lines on the learner. Line N repeats the Nth record that it cites."""

from django.db.models import Q

from memory.consolidation.findings import Finding
from memory.consolidation.summaries import shortened
from memory.consolidation.vetoes import subject_of
from memory.records.lookup import active
from memory.vocabulary import OPEN_STAGES, Audience, Kind, Theme, Topic

LINE_LENGTH = 240
LASTING = (Topic.INSTRUCTION, Topic.CONSTRAINT, Topic.PREFERENCE, Topic.INTEREST)
PARTS = (
    (Q(kind=Kind.NOTE, topic__in=LASTING), 3),
    (Q(theme=Theme.GOAL), 5),
    (Q(kind=Kind.INFERENCE, stage__in=OPEN_STAGES, subject__isnull=False), 4),
)
"""What it draws on, and how many of the newest of each."""


def profile(project_id: str) -> list[Finding]:
    """The learner may read it, so nothing for adults only goes in."""
    records = active(project_id, Audience.EVERYONE).exclude(text=None).exclude(text="")
    newest_first = records.order_by("-occurred_at", "-first_seq")
    basis = [record for part, most in PARTS for record in newest_first.filter(part)[:most]]
    firsts = [(r.text or "").partition("\n")[0] if r.theme == Theme.GOAL else r.text for r in basis]
    lines = [shortened(first or "", LINE_LENGTH) or "…" for first in firsts]
    return [Finding(subject_of(Theme.PROFILE), "\n".join(lines), basis, goals=[])] if basis else []
