"""REST operations for teaching the robot."""

from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from teaching.teach_back.schemas import OfStep, Teach, TeachBack
from teaching.teach_back.services import turns


@operation(needs(Grant.LEARN))
def get_teach_back(request: ApiRequest, project: str, session: str, of: Query[OfStep]) -> TeachBack:
    """See a step's robot: what it knows, the talk so far, and the objective under way."""
    return turns.get_teach_back(request.auth, project, session, of)


@operation(needs(Grant.LEARN))
def teach(request: ApiRequest, project: str, session: str, body: Teach) -> TeachBack:
    """Teach the robot, answer the teaching helper, give the robot its quiz, or finish."""
    return turns.teach(request.auth, project, session, body)
