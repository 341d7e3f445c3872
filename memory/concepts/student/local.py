"""The `student` command's memory in this machine's data folder. It needs no server or set-up."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count

import django
from django.core.exceptions import ImproperlyConfigured

from memory.concepts.student.remote import NEW_PROJECT, Failure, Json, choose_project

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "learnmem.settings")
try:
    django.setup()
except ImproperlyConfigured as error:
    raise Failure(error) from None

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import transaction
from pydantic import ValidationError
from tzlocal import get_localzone_name

from learnmem.errors import Refusal, from_validation
from learnmem.jobs.services.queue import without_waking
from learnmem.operations.services import upgrades
from learnmem.projects.schemas import NewProject
from learnmem.projects.services import directory
from learnmem.tokens.services import authenticate
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Role
from learnmem.workspaces.schemas import NewPerson, NewWorkspace
from learnmem.workspaces.services import create_workspace
from memory.concepts.schemas import ConceptChanges, ConceptQuery
from memory.concepts.services import concepts, exports, imports
from memory.concepts.services.changes import change_concepts

OWNER_FILE = "student"
"""A file in the data folder, which holds the id of the account that this command made."""


@contextmanager
def _as_failures() -> Iterator[None]:
    """Turns the services' refusals into failures to print at the terminal."""
    try:
        with without_waking():  # a server's sweep finds the jobs, whenever there is one
            yield
    except CommandError as error:
        raise Failure(error) from None
    except (Refusal, ValidationError) as error:
        refusal = error if isinstance(error, Refusal) else from_validation(error.errors()[0])
        raise Failure.of(refusal.field, refusal.cause) from None


class Local:
    @_as_failures()
    def __init__(self, token: str, project: str, *, may_create: bool) -> None:
        upgrades.migrate()
        with (settings.DATA_DIR / OWNER_FILE).open("a+") as file:
            locks.lock(file, locks.LOCK_EX)
            file.seek(0)
            owner = Person.objects.filter(id=file.read().strip()).first()
            if not (token or owner):
                owner = _new_owner()
                file.truncate(0)
                file.write(owner.id)
            self._actor = owner.principal() if owner and not token else authenticate(token)
            projects = [each.model_dump() for each in directory.list_projects(self._actor)]
            chosen = choose_project(
                projects, project, may_create=may_create if token else not projects
            )
            if not chosen:
                new = NewProject(timezone=get_localzone_name() or "UTC", **NEW_PROJECT)
                chosen = directory.create_project(self._actor, new).id
            self._project = chosen
        self.where = str(settings.DATA_DIR)

    @_as_failures()
    def read(self, name: str | None) -> Json:
        found = concepts.read_concepts(self._actor, self._project, ConceptQuery(name=name))
        return found.model_dump(mode="json")

    @_as_failures()
    def change(self, changes: Json) -> list[str]:
        return change_concepts(self._actor, self._project, ConceptChanges(**changes)).results

    @_as_failures()
    def export(self) -> Json:
        return exports.export_concepts(self._actor, self._project)

    @_as_failures()
    def import_(self, content: bytes) -> list[str]:
        return imports.import_concepts(self._actor, self._project, content).results


@transaction.atomic
def _new_owner() -> Person:
    taken = set(Person.objects.values_list("username", flat=True))
    names = chain(["student"], (f"student{number}" for number in count(2)))
    name = next(each for each in names if each not in taken)
    owner = NewPerson(username=name, name="Me", role=Role.ADMIN)
    return create_workspace(NewWorkspace(name="My learning", owner=owner))
