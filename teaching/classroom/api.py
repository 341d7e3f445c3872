"""REST operations for a class's pupils and its grid."""

from django.http import HttpResponse

from learnmem.files.media import Upload
from learnmem.files.sheets import AsSheet
from learnmem.web.files import file_response
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.parameters import Form, Query
from learnmem.web.rules import Who
from teaching.classroom.schemas import Enrolment, Grid, NewPupils, RosterOptions
from teaching.classroom.services import enrolment, grid


@operation(Who.ADULT)
def enrol(request: ApiRequest, school_class: str, body: NewPupils) -> Enrolment:
    """Add pupils. Each gets a Project, a sign-in card and all that the class was assigned.

    Nobody is added twice, and nobody at all if a row has an error. Use `preview` to see each row.
    """
    return enrolment.enrol(request.auth, school_class, body)


@operation(Who.ADULT)
def import_roster(
    request: ApiRequest, school_class: str, file: Upload, options: Form[RosterOptions]
) -> Enrolment:
    """Add pupils from a CSV, an xlsx or a OneRoster zip, in the same way."""
    return enrolment.import_roster(request.auth, school_class, file.content, options)


@operation(Who.ADULT)
def class_grid(request: ApiRequest, school_class: str) -> Grid:
    """Read the pupils by their goals, with the mistakes that several share."""
    return grid.class_grid(request.auth, school_class)


@operation(Who.ADULT, file="*/*")
def export_grid(request: ApiRequest, school_class: str, query: Query[AsSheet]) -> HttpResponse:
    """Download the grid as CSV or xlsx."""
    return file_response(request, grid.export_grid(request.auth, school_class, query))
