"""Writing the audit trail."""

from collections.abc import Collection
from enum import StrEnum

from django.db.models import Q

from learnmem.audit import journal
from learnmem.audit.models import Act
from learnmem.schemas import JsonObject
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
    ERASED_LEARNER = "erased_learner"
    ERASED_GOAL = "erased_goal"
    ERASED_TITLES = "erased_titles"
    CHANGED_SIGN_IN = "changed_sign_in"
    LEFT_CLASS = "left_class"
    LEFT_TEAM = "left_team"
    ARCHIVED_CLASS = "archived_class"
    SET_SAFEGUARDING = "set_safeguarding"
    DOWNLOADED_BACKUP = "downloaded_backup"
    CONFIDED = "confided"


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
        Action.ERASED_LEARNER,
        Action.ERASED_GOAL,
        Action.ERASED_TITLES,
        Action.LEFT_CLASS,
        Action.LEFT_TEAM,
        Action.ARCHIVED_CLASS,
    }
)
"""What a restored backup must not undo. Nor may it undo any other act that has an `effect`."""


def record_act(
    actor: Principal | str,
    action: Action,
    project_id: str | None = None,
    targets: Collection[str] = (),
    count: int | None = None,
    effect: JsonObject | None = None,
) -> None:
    """Call this in the act's transaction. `actor` is the workspace's id if no person acted."""
    act = Act(action=action, project_id=project_id, targets=list(targets), count=count)
    act.effect = effect
    if isinstance(actor, Principal):
        act.workspace_id, act.person_id = actor.workspace_id, actor.person_id
        act.token_id = actor.scope.token_id if actor.scope else None
    else:
        act.workspace_id = actor
    act.save()
    if action in JOURNALED or effect is not None:
        # Before the commit: a crash in between then errs towards deleting.
        journal.append(journal.JournalLine.model_validate(act, from_attributes=True))


def journaled() -> list[journal.JournalLine]:
    """The journal's lines, as far as this database has had them."""
    acts = Act.objects.filter(Q(action__in=JOURNALED) | Q(effect__isnull=False))
    return [journal.JournalLine(**act) for act in acts.values(*journal.JournalLine.model_fields)]
