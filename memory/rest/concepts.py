"""REST routes for concepts: a learner's own reports on their goals."""

from ninja import File, Query, UploadedFile

from learnmem.shapes import JsonObject
from learnmem.web.files import uploaded
from learnmem.web.rest import Call, route
from learnmem.web.rules import needs, needs_any
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import ConceptChanges, ConceptQuery, Concepts, ConceptsChanged

CONCEPTS = "/projects/{project}/concepts"
TO_SEE = needs_any(Grant.READ, Grant.LEARN)


@route("GET", CONCEPTS, TO_SEE)
def read_concepts(request: Call, project: str, query: Query[ConceptQuery]) -> Concepts:
    """Read the goals as concepts: what the learner says of each, beside what evidence supports."""
    return service.read_concepts(request.auth, project, query)


@route("POST", CONCEPTS, needs_any(Grant.OBSERVE, Grant.LEARN))
def change_concepts(request: Call, project: str, body: ConceptChanges) -> ConceptsChanged:
    """Save the learner's own reports, all or none. Adding a new concept also takes `author`."""
    return service.change_concepts(request.auth, project, body)


@route("GET", f"{CONCEPTS}/export", TO_SEE)
def export_concepts(request: Call, project: str) -> JsonObject:
    """Export the reports as a file for student.py."""
    return service.export_concepts(request.auth, project)


@route("POST", f"{CONCEPTS}/import", needs(Grant.OBSERVE, Grant.AUTHOR))
def import_concepts(request: Call, project: str, file: File[UploadedFile]) -> ConceptsChanged:
    """Import a file of student.py's, whole or not at all."""
    return service.import_concepts(request.auth, project, uploaded(file))
