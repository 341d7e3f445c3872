"""Writing the audit trail."""

from collections.abc import Collection
from enum import StrEnum

from learnmem.audit import journal
from learnmem.audit.models import Act
from learnmem.workspaces.principal import Principal


class Action(StrEnum):
    CORRECTED = "corrected"
    REJECTED = "rejected"
    FORGOT_RECORDS = "forgot_records"
    FORGOT_SESSION = "forgot_session"
    EXPIRED = "expired"
    ERASED_PROJECT = "erased_project"
    ERASED_PERSON = "erased_person"
    ERASED_ACCOUNT = "erased_account"
    ERASED_WORKSPACE = "erased_workspace"
    EXPORTED = "exported"
    IMPORTED = "imported"
    VOUCHED = "vouched"
    SHARED = "shared"
    UNSHARED = "unshared"
    ISSUED_TOKEN = "issued_token"  # noqa: S105
    REVOKED_TOKEN = "revoked_token"  # noqa: S105
    LINKED = "linked"
    UNLINKED = "unlinked"
    MADE_GLOBAL = "made_global"
    MADE_LOCAL = "made_local"
    GAVE_CONSENT = "gave_consent"
    WITHDREW_CONSENT = "withdrew_consent"
    SET_RETENTION = "set_retention"
    SHOWED_WORK = "showed_work"
    ENDED_SHOWING = "ended_showing"
    RESET_CARD = "reset_card"
    RENEWED_CODE = "renewed_code"
    INVITED = "invited"
    WITHDREW_INVITATION = "withdrew_invitation"
    MADE_RESET_LINK = "made_reset_link"


JOURNALED = frozenset(
    {
        Action.FORGOT_RECORDS,
        Action.FORGOT_SESSION,
        Action.EXPIRED,
        Action.ERASED_PROJECT,
        Action.ERASED_PERSON,
        Action.ERASED_ACCOUNT,
        Action.ERASED_WORKSPACE,
        Action.UNSHARED,
        Action.REVOKED_TOKEN,
        Action.UNLINKED,
        Action.MADE_LOCAL,
        Action.WITHDREW_CONSENT,
        Action.ENDED_SHOWING,
        Action.RESET_CARD,
        Action.RENEWED_CODE,
        Action.WITHDREW_INVITATION,
    }
)
"""What a restored backup must not undo."""


def note(
    actor: Principal | str,
    action: Action,
    project_id: str | None = None,
    targets: Collection[str] = (),
    count: int | None = None,
) -> None:
    """Call this in the act's transaction. `actor` is the workspace's id if no person acted."""
    act = Act(action=action, project_id=project_id, targets=list(targets), count=count)
    if isinstance(actor, Principal):
        act.workspace_id, act.person_id = actor.workspace_id, actor.person_id
        act.token_id = actor.scope.token_id if actor.scope else None
    else:
        act.workspace_id = actor
    act.save()
    if action in JOURNALED:
        # Before the commit: a crash in between then errs towards deleting.
        journal.append(journal.JournalLine.model_validate(act, from_attributes=True))


def journaled() -> list[journal.JournalLine]:
    """The journal's lines, as far as this database has had them."""
    acts = Act.objects.filter(action__in=JOURNALED).values(*journal.JournalLine.model_fields)
    return [journal.JournalLine(**act) for act in acts]


def was_erased(workspace_id: str, project_id: str) -> bool:
    acts = Act.objects.filter(workspace=workspace_id, project_id=project_id)
    return acts.filter(action=Action.ERASED_PROJECT).exists()
