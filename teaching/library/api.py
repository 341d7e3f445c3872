"""REST operations for templates."""

from django.http import HttpResponse

from learnmem.schemas import Listing, Paging
from learnmem.web.files import YAML, download
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who
from teaching.library import services
from teaching.library.schemas.templates import TemplateInfo


@operation(Who.MEMBER)
def list_templates(request: ApiRequest, paging: Query[Paging]) -> Listing[TemplateInfo]:
    """List the templates."""
    return listing(request, services.list_templates(request.auth), paging)


@operation(Who.MEMBER)
def get_template(request: ApiRequest, template: str) -> TemplateInfo:
    """Read a template's outline."""
    return services.get_template(request.auth, template)


@operation(Who.ADULT, file=YAML)
def export_template(request: ApiRequest, template: str) -> HttpResponse:
    """Export a template as YAML, keys included."""
    return download(services.export_template(request.auth, template), f"{template}.yaml", YAML)
