"""REST operations for correcting records."""

from learnmem.web.rest.operations import ApiRequest, Reply, operation
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.corrections import services
from memory.corrections.schemas import Correction
from memory.intake.schemas import Receipt


@operation(needs(Grant.CORRECT), status=(201, 200))
def correct(request: ApiRequest, project: str, body: Correction) -> Reply[Receipt]:
    """Correct or end a record, or reject an inference."""
    receipt = services.correct(request.auth, project, body)
    return Reply(201 if receipt.is_new else 200, receipt)
