"""REST operations for saving records."""

from typing import Annotated, Any

from pydantic import Discriminator, RootModel, Tag

from learnmem.web.rest.operations import ApiRequest, Reply, operation
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.intake.schemas import Receipt, Receipts
from memory.intake.services import observations
from memory.records.schemas import Batch, Observation


class OneOrMany(RootModel[Any]):
    root: Annotated[
        Annotated[Observation, Tag("[one]")] | Annotated[Batch, Tag("[many]")],
        Discriminator(lambda body: "[many]" if "observations" in body else "[one]"),
    ]


@operation(needs(Grant.OBSERVE), status=(201, 200), hot=True)
def observe(request: ApiRequest, project: str, body: OneOrMany) -> Reply[Receipt | Receipts]:
    """Submit an observation, or a batch of up to 500.

    It is a report unless the token holds `attest`. The reply is 201 if anything was saved, and 200
    if every key was saved before.
    """
    if isinstance(body.root, Batch):
        batch = observations.observe_batch(request.auth, project, body.root)
        return Reply(201 if any(receipt.is_new for receipt in batch.receipts) else 200, batch)
    receipt = observations.observe(request.auth, project, body.root)
    return Reply(201 if receipt.is_new else 200, receipt)
