"""Saving what a person or a program says happened."""

from collections.abc import Callable
from contextlib import nullcontext

from learnmem.databases.plain_sql import select
from learnmem.errors import inside
from learnmem.projects.services.access import Access, lock_project
from learnmem.schemas import Input
from learnmem.workspaces.principal import Grant, Principal
from memory.intake.schemas import Receipt, Receipts
from memory.intake.services.drafter import Drafter
from memory.intake.services.endings import Endings
from memory.intake.services.receipts import receipts_for
from memory.intake.services.writer import writer_for
from memory.records.models import Record
from memory.records.schemas import Batch, Observation
from memory.records.services import keys


def observe(actor: Principal, project_id: str, observation: Observation) -> Receipt:
    return _save(actor, project_id, [observation], in_batch=False)[0]


def observe_batch(actor: Principal, project_id: str, batch: Batch) -> Receipts:
    """Saves the whole batch or none of it. A batch may repeat keys that are already saved."""
    return Receipts(receipts=_save(actor, project_id, batch.observations, in_batch=True))


def save_once(
    access: Access,
    key: str,
    request: Input,
    action: str,
    draft: Callable[[keys.SealedRequest], Record],
) -> Callable[[], Receipt]:
    """Appends the record that `draft` makes, unless this is a retry. The caller holds the lock.

    Returns a function that makes the receipt, to be called once the lock is released.
    """
    with writer_for(access.project) as writer:
        sealed = keys.seal(writer.ledger, access, key, request, action)
        saved = keys.already_saved(writer.ledger, sealed)
        record = saved or writer.append(draft(sealed))
    return lambda: receipts_for(access, writer, [record], [] if saved else [record.id])[0]


def _save(
    actor: Principal, project_id: str, observations: list[Observation], *, in_batch: bool
) -> list[Receipt]:
    with lock_project(actor, project_id, Grant.OBSERVE) as access:
        drafter = Drafter(access)
        records, new = [], set()
        with writer_for(access.project) as writer:
            endings = Endings(access, writer)
            digests = [keys.key_digest(writer.ledger, access, each.key) for each in observations]
            known = {r.key: r for r in select(Record, project_id=project_id, key=digests)}
            for index, given in enumerate(observations):
                with inside(f"observations[{index}]") if in_batch else nullcontext():
                    moment = drafter.in_utc(given.occurred_at)
                    observation = given.model_copy(update={"occurred_at": moment})
                    sealed = keys.seal(writer.ledger, access, observation.key, observation)
                    if sealed.key in known:
                        sealed.check_same(known[sealed.key].fingerprint)
                    else:
                        known[sealed.key] = writer.append(drafter.draft(observation, sealed))
                        new.add(known[sealed.key].id)
                        endings.apply(observation, known[sealed.key])
                    records.append(known[sealed.key])
            endings.finish()
            if not in_batch:  # a batch's goals were read a few at a time, so they are out of order
                writer.last_goals = drafter.named_goals
    return receipts_for(access, writer, records, new)
