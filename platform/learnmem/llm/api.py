"""REST operations for the language model."""

from learnmem.llm.schemas import Usage
from learnmem.llm.services import usage_today
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant


@operation(needs(Grant.MANAGE))
def model_usage(request: ApiRequest, project: str) -> Usage:
    """What the Project has spent on the language model today."""
    return usage_today(request.auth, project)
