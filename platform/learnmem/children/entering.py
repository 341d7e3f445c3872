"""A child signing in, and who they then act as."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from django.db.models import F, QuerySet
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from limits import parse

from learnmem import ratelimit
from learnmem.children.models import Card, Door
from learnmem.children.secret import FAILURES_TO_LOCK, secret_of
from learnmem.children.shapes import Child, Doorway
from learnmem.errors import Conflict, Invalid, NotFound, TooMany
from learnmem.names import by_name
from learnmem.projects.models import Project, Share
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Principal, Role, Scope

TRIES_PER_CARD = parse("5 per 5 minutes")
WRONG_CODES_PER_ADDRESS = parse("60 per 5 minutes")  # a whole class may mistype at once


def doorway(code: str, address: str) -> Doorway:
    door = _find_door(code, address)
    opened = projects_behind(door)
    children = [
        Child(card=card.id, name=name_on(card, opened[card.person_id]), style=card.style)
        for card in door.card_set.filter(person__in=opened).select_related("person")
    ]
    return Doorway(
        code=door.code,
        name=(door.school_class or door.workspace).name,
        children=sorted(children, key=lambda child: by_name(child.name)),
    )


def check_card(code: str, card_id: str, given: Sequence[str], address: str) -> tuple[Person, str]:
    """The child, and a ticket for `principal_of`."""
    cards = _find_door(code, address).card_set.filter(id=card_id)
    if (card := cards.first()) is None:
        raise NotFound(_("That name is not here any more. Ask your grown-up."))
    try:
        ratelimit.spend(TRIES_PER_CARD, "card", card.id, card.salt)
    except TooMany as error:
        cause = _("That was a lot of tries. Wait five minutes, or ask your grown-up.")
        raise TooMany(cause, error.retry_after) from error
    # Counted before it is checked, so that guesses sent in parallel cannot outrun the limit.
    if not cards.filter(failures__lt=FAILURES_TO_LOCK).update(failures=F("failures") + 1):
        raise Conflict(_("There were too many wrong tries. Ask your grown-up for a new card."))
    typed = unicodedata.normalize("NFKC", " ".join(given))
    if not constant_time_compare(typed, " ".join(secret_of(card))):
        raise Invalid(_("That is not quite it. Look at your card, and try again."))
    cards.update(failures=0)
    ratelimit.clear(TRIES_PER_CARD, "card", card.id, card.salt)
    return card.person, f"{card.id} {card.salt}"


def principal_of(person: Person, ticket: str) -> Principal | None:
    """None once the card is reset or its class archived.

    A card opens only what is behind its own door, since the adults there can read its secret.
    """
    card_id, _space, salt = ticket.partition(" ")
    door = _open_doors().filter(card__id=card_id, card__salt=salt, card__person=person).first()
    if door is None:
        return None
    projects = _shares(door).filter(person=person).values_list("project", flat=True)
    return person.principal(Scope(Role.LEARNER.preset, frozenset(projects)))


def projects_behind(door: Door) -> dict[str, list[Project]]:
    """By the learner whose they are."""
    found = defaultdict(list)
    for share in _shares(door).select_related("project").order_by("project__created_at"):
        found[share.person_id].append(share.project)
    return dict(found)


def name_on(card: Card, projects: Sequence[Project]) -> str:
    return projects[0].learner_name or card.person.name


def _shares(door: Door) -> QuerySet[Share]:
    return Share.objects.filter(
        project__workspace=door.workspace_id,
        project__school_class=door.school_class_id,
        project__has_left_class=False,
        person__role=Role.LEARNER,
    )


def _open_doors() -> QuerySet[Door]:
    return Door.objects.filter(school_class__archived_at=None)


def _find_door(code: str, address: str) -> Door:
    ratelimit.check(WRONG_CODES_PER_ADDRESS, "code", address)
    code = re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", code).upper())
    if (door := _open_doors().filter(code=code).first()) is None:
        ratelimit.spend(WRONG_CODES_PER_ADDRESS, "code", address)
        raise NotFound(_("We do not know that code. Check it, or ask your grown-up."), "code")
    return door
