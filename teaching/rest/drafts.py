"""REST routes for drafts, and for publishing them."""

from django.http import HttpResponse

from learnmem.files.media import Upload
from learnmem.shapes import Listing, Paging
from learnmem.web.files import YAML, download, served
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Form, Query
from learnmem.web.rules import Who
from teaching import service
from teaching.shapes import (
    ActivityInfo,
    DraftChanges,
    DraftInfo,
    DraftReport,
    DraftSummary,
    Effects,
    ForProject,
    NewDraft,
    NewMaterial,
    Previewed,
    Publish,
    Suggestion,
    TrialAnswer,
)


@operation(Who.MEMBER)
def list_drafts(request: Call, paging: Query[Paging]) -> Listing[DraftSummary]:
    """List the drafts that you may edit."""
    return listing(request, service.list_drafts(request.auth), paging)


@operation(Who.AUTHOR, status=201)
def start_draft(request: Call, body: NewDraft) -> DraftInfo:
    """Start a draft: blank, as a copy, or written by the language model.

    `about` also takes `read`, and the Project's consent.
    """
    return service.start_draft(request.auth, body)


@operation(Who.AUTHOR, status=201)
def import_template(request: Call, file: Upload, body: Form[ForProject]) -> DraftInfo:
    """Import a YAML template as a draft."""
    return service.import_template(request.auth, file.content, body.project)


@operation(Who.AUTHOR)
def get_draft(request: Call, draft: str) -> DraftInfo:
    """Read a draft."""
    return service.get_draft(request.auth, draft)


@operation(Who.AUTHOR)
def change_draft(request: Call, draft: str, body: DraftChanges) -> DraftInfo:
    """Replace a draft's content. No learner sees it until it is published."""
    return service.change_draft(request.auth, draft, body)


@operation(Who.AUTHOR, status=204)
def delete_draft(request: Call, draft: str) -> None:
    """Delete a draft, and its template. Activities that were made from it stay."""
    service.delete_draft(request.auth, draft)


@operation(Who.AUTHOR, status=201)
def add_file(request: Call, draft: str, file: Upload, body: Form[NewMaterial]) -> DraftInfo:
    """Add a PDF, photo or recording to a milestone's materials."""
    return service.add_file(request.auth, draft, body, file)


@operation(Who.AUTHOR, file="*/*")
def draft_file(request: Call, draft: str, handout: str) -> HttpResponse:
    """Download one of a draft's materials."""
    return served(request, service.draft_file(request.auth, draft, handout))


@operation(Who.AUTHOR, file=YAML)
def export_draft(request: Call, draft: str) -> HttpResponse:
    """Export a draft as a YAML template."""
    return download(service.export_draft(request.auth, draft), f"{draft}.yaml", YAML)


@operation(Who.AUTHOR)
def check_draft(request: Call, draft: str) -> DraftReport:
    """What stops a draft from being published, and what to be warned of."""
    return service.check_draft(request.auth, draft)


@operation(Who.AUTHOR)
def suggest(request: Call, draft: str, query: Query[ForProject]) -> Listing[Suggestion]:
    """What a learner's memory suggests for a draft. It also takes `read` on their Project."""
    return Listing(results=service.suggest(request.auth, draft, query.project))


@operation(Who.AUTHOR)
def preview_draft(request: Call, draft: str) -> ActivityInfo:
    """The draft as an activity, with each step's first question."""
    return service.preview_draft(request.auth, draft)


@operation(Who.AUTHOR)
def preview_draft_answer(request: Call, draft: str, body: TrialAnswer) -> Previewed:
    """Try an answer to one of its steps. Nothing is recorded."""
    return service.preview_draft_answer(request.auth, draft, body)


@operation(Who.AUTHOR)
def preview_publishing(request: Call, draft: str) -> Effects:
    """What publishing with `remark` would do. Nothing changes."""
    return service.preview_publishing(request.auth, draft)


@operation(Who.AUTHOR)
def publish(request: Call, draft: str, body: Publish) -> Effects:
    """Publish a version.

    Work under way stays as it is. `remark` reaches the Projects on which you also hold `read` and
    `correct`.
    """
    return service.publish(request.auth, draft, body)
