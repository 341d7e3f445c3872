"""An adult making, reading and resetting children's sign-in cards."""

from collections.abc import Collection, Iterator, Mapping, Set
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from learnmem.audit.trail import Action, note
from learnmem.children.entering import name_on, projects_behind
from learnmem.children.models import Card, Door, new_code
from learnmem.children.secret import FAILURES_TO_LOCK, secret_of
from learnmem.children.shapes import (
    CardInfo,
    CardReset,
    Cards,
    NewCards,
    OfClass,
    RosterKeys,
    Style,
)
from learnmem.errors import NotFound
from learnmem.names import by_name
from learnmem.projects import classes
from learnmem.projects.access import visible_projects
from learnmem.projects.learners import whose
from learnmem.projects.models import Project, Share
from learnmem.projects.shapes import NewShare
from learnmem.projects.sharing import share_project
from learnmem.rows import new_id
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Grant, Principal, Role

TO_HOLD_A_CARD = frozenset({Grant.MANAGE, Grant.LEARN})
"""Whoever reads a card can act as the child, so they must already be able to."""


def list_cards(actor: Principal, of: OfClass) -> Cards:
    door, managed = _door(actor, of), _managed(actor, of)
    behind = projects_behind(door) if door else {}
    cards = list(door.card_set.filter(person__in=behind).select_related("person")) if door else []
    opened = {project.id for card in cards for project in behind[card.person_id]}
    infos = [
        _info(card, behind[card.person_id])
        for card in cards
        if _all_in(behind[card.person_id], managed)
    ]
    return Cards(
        code=door.code if door and infos else None,
        cards=sorted(infos, key=lambda card: by_name(card.name)),
        without=[project for project in managed if project not in opened],
    )


@transaction.atomic
def make_cards(actor: Principal, new: NewCards) -> Cards:
    """A Project that has a learner keeps them. Any other gets an account with no password."""
    managed = _managed(actor, new)
    if unknown := set(new.projects or ()) - managed.keys():
        raise NotFound(_("You manage no Project %s there.") % min(unknown), "projects")
    door, _is_new = Door.objects.select_for_update().get_or_create(
        workspace_id=actor.workspace_id, school_class_id=new.school_class
    )
    behind, child_of = projects_behind(door), whose(managed.values())
    owners = {project.id: person for person, own in behind.items() for project in own}
    held = {p.id: person for person, own in behind.items() for p in own if _all_in(own, managed)}
    for project in (p for p in managed.values() if new.projects is None or p.id in new.projects):
        if project.id not in owners:
            same = (held[each] for each in held if child_of[each].is_also(child_of[project.id]))
            owners[project.id] = held[project.id] = next(same, None) or _new_child(project)
            share_project(actor, project.id, NewShare(person=owners[project.id]))
        door.card_set.get_or_create(person_id=owners[project.id], defaults={"style": new.style})
    return list_cards(actor, new)


def add_to_card(actor: Principal, project_id: str) -> bool:
    """If the same child has a card outside any class, it opens this Project too."""
    child_of = whose(_managed(actor, OfClass()).values())
    carded = (
        child_of[each] for card in list_cards(actor, OfClass()).cards for each in card.projects
    )
    if has_one := project_id in child_of and any(map(child_of[project_id].is_also, carded)):
        make_cards(actor, NewCards(projects=[project_id]))
    return has_one


@transaction.atomic
def reset_card(actor: Principal, card_id: str, reset: CardReset) -> CardInfo:
    """It gets a new secret and is unlocked, and the child is signed out everywhere."""
    actor.require_adult()
    card = Card.objects.filter(id=card_id, door__workspace=actor.workspace_id).first()
    own = projects_behind(card.door).get(card.person_id, []) if card else []
    held = visible_projects(actor, id__in=[project.id for project in own])
    if not card or not own or sum(a.grants >= TO_HOLD_A_CARD for a in held) < len(own):
        raise NotFound(_("You have no such card."), "card")
    card.salt, card.failures, card.style = new_id(), 0, reset.style or card.style
    card.save()
    note(actor, Action.RESET_CARD, own[0].id, [card.id])
    return _info(card, own)


@transaction.atomic
def renew_code(actor: Principal, of: OfClass) -> Cards:
    """For a code that has got out. Every device must then be given the new one."""
    if not list_cards(actor, of).cards or (door := _door(actor, of)) is None:
        raise NotFound(_("You have no cards there yet."), "school_class")
    door.code = new_code()
    door.save()
    note(actor, Action.RENEWED_CODE, targets=[door.id])
    return list_cards(actor, of)


def locked_out(actor: Principal) -> set[str]:
    """The Projects that the actor manages, whose learner's card is locked."""
    locked = Card.objects.filter(
        door__workspace=actor.workspace_id, failures__gte=FAILURES_TO_LOCK
    ).values("person")
    shared = Share.objects.filter(person__in=locked).values("project")
    return {
        access.project.id
        for access in visible_projects(actor, id__in=shared)
        if access.grants >= TO_HOLD_A_CARD
    }


def roster_keys(class_id: str) -> dict[str, RosterKeys]:
    """By Project, for a service that has authorized."""
    held = Card.objects.filter(
        door__school_class=class_id, person__share__project__school_class=class_id
    ).values("roster_id", "roster_username", project=F("person__share__project"))
    return {row["project"]: RosterKeys(**row) for row in held}


def keep_roster_keys(class_id: str, keys: Mapping[str, RosterKeys]) -> None:
    for project, known in keys.items():
        if given := known.model_dump(exclude_defaults=True):
            own = Card.objects.filter(door__school_class=class_id, person__share__project=project)
            own.update(**given)


def revoke(ids: Collection[str]) -> None:
    """Reset these cards or codes again, on a restored database."""
    Card.objects.filter(id__in=ids).update(salt=new_id())
    for door in Door.objects.filter(id__in=ids):
        door.code = new_code()
        door.save()


def after_losing_grants(
    actor: Principal, project: Project, had: Set[str], has: Set[str], **signal: Any
) -> None:
    """They may remember the secret, which would let them in as the child."""
    if had >= TO_HOLD_A_CARD and not has >= TO_HOLD_A_CARD:
        known = Card.objects.filter(
            person__share__project=project, door__school_class=project.school_class_id
        )
        if ids := list(known.values_list("id", flat=True)):
            revoke(ids)
            note(actor, Action.RESET_CARD, project.id, ids)


@contextmanager
def tidying_accounts(project: Project) -> Iterator[None]:
    """An account that was made for a card holds a child's name, so it goes with their last Project.

    It is locked first, or two Projects deleted at once would each leave it to the other.
    """
    own = Person.objects.filter(has_card_only=True, share__project=project).order_by("id")
    ids = [person.id for person in own.select_for_update(no_key=True, of=["self"])]
    yield
    Person.objects.filter(id__in=ids, share=None).delete()


def _all_in(projects: Collection[Project], managed: Collection[str]) -> bool:
    return all(project.id in managed for project in projects)


def _new_child(project: Project) -> str:
    child = Person(
        workspace_id=project.workspace_id,
        username=f"card-{new_id()}",
        name=project.learner_name or project.title,
        role=Role.LEARNER,
        has_card_only=True,
    )
    child.set_unusable_password()
    child.save()
    return child.id


def _door(actor: Principal, of: OfClass) -> Door | None:
    return Door.objects.filter(workspace=actor.workspace_id, school_class=of.school_class).first()


def _managed(actor: Principal, of: OfClass) -> dict[str, Project]:
    actor.require_adult()
    group = classes.find_class(actor, of.school_class) if of.school_class else None
    accesses = visible_projects(actor, school_class=group, has_left_class=False)
    return {a.project.id: a.project for a in accesses if a.grants >= TO_HOLD_A_CARD}


def _info(card: Card, projects: list[Project]) -> CardInfo:
    return CardInfo(
        id=card.id,
        name=name_on(card, projects),
        projects=[project.id for project in projects],
        style=Style(card.style),
        secret=secret_of(card),
        is_locked=card.failures >= FAILURES_TO_LOCK,
    )
