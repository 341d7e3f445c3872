"""Replacing the secrets and codes that someone knew, and doing so again after a restore."""

from collections.abc import Collection, Set
from typing import Any

from learnmem.audit.services import Action, record_act
from learnmem.cipher import seal, unseal
from learnmem.learners.models import AdultsCode, Browser, Card, Door, new_code
from learnmem.learners.services.sign_in import projects_behind
from learnmem.projects.models import Project, Share
from learnmem.rows import new_id
from learnmem.schemas import JsonObject
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Grant, Principal, Role

TO_HOLD_A_CARD = frozenset({Grant.MANAGE, Grant.LEARN})
"""Whoever reads a card can act as the child, so they must already be able to."""


def reset(actor: Principal, cards: Collection[Card], project_id: str | None = None) -> None:
    for card in cards:
        card.salt = new_id()
        card.save()
    Browser.objects.filter(card__in=cards).delete()
    if cards:
        effect = {card.id: [card.salt, card.style] for card in cards}
        record_act(actor, Action.RESET_CARD, project_id, effect, effect=effect)


def renew(actor: Principal, way_in: Door | AdultsCode) -> None:
    """A door's new code ends every adult's own as well."""
    _set_code(way_in, new_code())
    record_act(actor, Action.RENEWED_CODE, targets=[way_in.id], effect={"code": seal(way_in.code)})


def redo_reset(ids: Collection[str], effect: JsonObject) -> None:
    """The cards that were printed since go on working, if the journal says what they were."""
    for card in Card.objects.filter(id__in=ids):
        card.salt, card.style = effect.get(card.id, (new_id(), card.style))
        card.save()
    Browser.objects.filter(card__in=ids).delete()


def redo_renewal(ids: Collection[str], effect: JsonObject) -> None:
    for table in (Door, AdultsCode):
        for way_in in table.objects.filter(id__in=ids):
            _set_code(way_in, unseal(effect.get("code", "")) or new_code())


def after_losing_grants(
    actor: Principal, project: Project, had: Set[str], has: Set[str], **signal: Any
) -> None:
    """They may remember the secret, which would let them in as the child."""
    if had >= TO_HOLD_A_CARD and not has >= TO_HOLD_A_CARD:
        known = Card.objects.filter(
            person__share__project=project, door__school_class=project.school_class_id
        )
        reset(actor, list(known), project.id)


def revoke_known_to(actor: Principal, leaver: Person) -> list[str]:
    """Every card and code that they could read. Returns the Projects whose cards changed."""
    doors = Door.objects.filter(workspace=leaver.workspace_id)
    shares = Share.objects.filter(person=leaver)
    held = {share.project_id for share in shares if TO_HOLD_A_CARD.issubset(share.grants)}
    is_admin = leaver.role == Role.ADMIN
    taught = set(doors.filter(school_class__teacher=leaver).values_list("id", flat=True))
    to_reprint: set[str] = set()
    for door in doors:
        behind = projects_behind(door)
        known = [c for c, own in behind.items() if is_admin or any(p.id in held for p in own)]
        cards = list(door.card_set.filter(person__in=known))
        reset(actor, cards)
        # Outside a class they have a code of their own, but release 0.1.0 showed them the door's.
        if is_admin or door.id in taught or (cards and not door.school_class_id):
            renew(actor, door)
            cards = list(door.card_set.filter(person__in=behind))
        to_reprint |= {project.id for card in cards for project in behind[card.person_id]}
    return sorted(to_reprint)


def _set_code(way_in: Door | AdultsCode, code: str) -> None:
    way_in.code = code
    way_in.save()
    if isinstance(way_in, Door):
        way_in.adultscode_set.all().delete()
