"""REST operations for concepts: a learner's own reports on their goals."""

from learnmem.files.media import Upload
from learnmem.schemas import JsonObject
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs, needs_any
from learnmem.workspaces.principal import Grant
from memory.concepts.schemas import ConceptChanges, ConceptQuery, Concepts, ConceptsChanged
from memory.concepts.services import changes, concepts, exports, imports

TO_SEE = needs_any(Grant.READ, Grant.LEARN)


@operation(TO_SEE)
def read_concepts(request: ApiRequest, project: str, query: Query[ConceptQuery]) -> Concepts:
    """Read the goals as concepts: what the learner says of each, beside what evidence supports."""
    return concepts.read_concepts(request.auth, project, query)


@operation(needs_any(Grant.OBSERVE, Grant.LEARN))
def change_concepts(request: ApiRequest, project: str, body: ConceptChanges) -> ConceptsChanged:
    """Save the learner's own reports, all or none. Adding a new concept also takes `author`."""
    return changes.change_concepts(request.auth, project, body)


@operation(TO_SEE)
def export_concepts(request: ApiRequest, project: str) -> JsonObject:
    """Export the reports as a file for student.py."""
    return exports.export_concepts(request.auth, project)


@operation(needs(Grant.OBSERVE, Grant.AUTHOR))
def import_concepts(request: ApiRequest, project: str, file: Upload) -> ConceptsChanged:
    """Import a file of student.py's, whole or not at all."""
    return imports.import_concepts(request.auth, project, file.content)
