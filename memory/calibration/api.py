"""The REST operation that checks the levels against what happened next."""

from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rules import Who
from memory.calibration.schemas import Calibration
from memory.calibration.services import calibration_of


@operation(Who.ADMIN)
def calibration(request: ApiRequest) -> Calibration:
    """How often each level came true in this workspace, and how well the estimate foretold."""
    return calibration_of(request.auth)
