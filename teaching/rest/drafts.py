"""REST routes for drafts, and for publishing them."""

from django.http import HttpResponse
from ninja import File, Form, Query, UploadedFile

from learnmem.shapes import Listing, Paging
from learnmem.web.files import YAML, download, served, upload_of, uploaded
from learnmem.web.rest import Call, listing, route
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


@route("GET", "/drafts", Who.MEMBER)
def list_drafts(request: Call, paging: Query[Paging]) -> Listing[DraftSummary]:
    """List the drafts that you may edit."""
    return listing(request, service.list_drafts(request.auth), paging)


@route("POST", "/drafts", Who.AUTHOR, status=201)
def start_draft(request: Call, body: NewDraft) -> DraftInfo:
    """Start a draft: blank, as a copy, or written by the language model.

    `about` also takes `read`, and the Project's consent.
    """
    return service.start_draft(request.auth, body)


@route("POST", "/template-imports", Who.AUTHOR, status=201)
def import_template(request: Call, file: File[UploadedFile], body: Form[ForProject]) -> DraftInfo:
    """Import a YAML template as a draft."""
    return service.import_template(request.auth, uploaded(file), body.project)


@route("GET", "/drafts/{draft}", Who.AUTHOR)
def get_draft(request: Call, draft: str) -> DraftInfo:
    """Read a draft."""
    return service.get_draft(request.auth, draft)


@route("PATCH", "/drafts/{draft}", Who.AUTHOR)
def change_draft(request: Call, draft: str, body: DraftChanges) -> DraftInfo:
    """Replace a draft's content. No learner sees it until it is published."""
    return service.change_draft(request.auth, draft, body)


@route("DELETE", "/drafts/{draft}", Who.AUTHOR, status=204)
def delete_draft(request: Call, draft: str) -> None:
    """Delete a draft, and its template. Activities that were made from it stay."""
    service.delete_draft(request.auth, draft)


@route("POST", "/drafts/{draft}/files", Who.AUTHOR, status=201)
def add_file(
    request: Call, draft: str, file: File[UploadedFile], body: Form[NewMaterial]
) -> DraftInfo:
    """Add a PDF, photo or recording to a milestone's materials."""
    return service.add_file(request.auth, draft, body, upload_of(file))


@route("GET", "/drafts/{draft}/files/{handout}", Who.AUTHOR, file="*/*")
def draft_file(request: Call, draft: str, handout: str) -> HttpResponse:
    """Download one of a draft's materials."""
    return served(request, service.draft_file(request.auth, draft, handout))


@route("GET", "/drafts/{draft}/export", Who.AUTHOR, file=YAML)
def export_draft(request: Call, draft: str) -> HttpResponse:
    """Export a draft as a YAML template."""
    return download(service.export_draft(request.auth, draft), f"{draft}.yaml", YAML)


@route("GET", "/drafts/{draft}/report", Who.AUTHOR)
def check_draft(request: Call, draft: str) -> DraftReport:
    """What stops a draft from being published, and what to be warned of."""
    return service.check_draft(request.auth, draft)


@route("GET", "/drafts/{draft}/suggestions", Who.AUTHOR)
def suggest(request: Call, draft: str, query: Query[ForProject]) -> Listing[Suggestion]:
    """What a learner's memory suggests for a draft. It also takes `read` on their Project."""
    return Listing(results=service.suggest(request.auth, draft, query.project))


@route("GET", "/drafts/{draft}/preview", Who.AUTHOR)
def preview_draft(request: Call, draft: str) -> ActivityInfo:
    """The draft as an activity, with each step's first question."""
    return service.preview_draft(request.auth, draft)


@route("POST", "/drafts/{draft}/preview", Who.AUTHOR)
def preview_draft_answer(request: Call, draft: str, body: TrialAnswer) -> Previewed:
    """Try an answer to one of its steps. Nothing is recorded."""
    return service.preview_draft_answer(request.auth, draft, body)


@route("GET", "/drafts/{draft}/publish", Who.AUTHOR)
def preview_publishing(request: Call, draft: str) -> Effects:
    """What publishing with `remark` would do. Nothing changes."""
    return service.preview_publishing(request.auth, draft)


@route("POST", "/drafts/{draft}/publish", Who.AUTHOR)
def publish(request: Call, draft: str, body: Publish) -> Effects:
    """Publish a version.

    Work under way stays as it is. `remark` reaches the Projects on which you also hold `read` and
    `correct`.
    """
    return service.publish(request.auth, draft, body)
