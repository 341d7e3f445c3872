"""`learnmem workspace`: create a workspace, a token or a password link, with no sign-in."""

import json
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.urls import reverse
from pydantic import ValidationError

from learnmem.accounts.services.credentials import issue_operators_link
from learnmem.errors import Refusal, from_validation
from learnmem.operations.services import upgrades
from learnmem.tokens.schemas import NewToken
from learnmem.tokens.services import issue_token
from learnmem.workspaces import services
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Role
from learnmem.workspaces.schemas import NewPerson, NewWorkspace


class Command(BaseCommand):
    help = "Create a workspace, or give one of its people a new token or password link."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        create = actions.add_parser("create", help="create a workspace and print its admin's token")
        create.add_argument("name")
        create.add_argument("--owner", required=True, metavar="USERNAME")
        token = actions.add_parser("token", help="print a new token with all that an adult holds")
        token.add_argument("username")
        for action in (create, token):
            action.add_argument("--json", action="store_true")
        link = actions.add_parser("link", help="print a one-time link that sets a password")
        link.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> None:
        upgrades.migrate()
        try:
            with transaction.atomic():
                output = self._run(options)
        except ValidationError as error:
            raise CommandError(str(from_validation(error.errors()[0]))) from error
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
        self.stdout.write(output)

    def _run(self, options: dict[str, Any]) -> str:
        if options["action"] == "create":
            owner = NewPerson(username=options["owner"], name=options["owner"], role=Role.ADMIN)
            person = services.create_workspace(NewWorkspace(name=options["name"], owner=owner))
        else:
            person = _find(options["username"])
        if options["action"] == "link":
            path = reverse("one_time_link", args=[issue_operators_link(person)])
            base = settings.PUBLIC_URL or "http://127.0.0.1:8000"
            return (
                "Open this within a day, changing the address if your server has another. "
                f"It works once:\n{base}{path}"
            )
        new = NewToken(
            name=f"{person.name[:180]}’s token", all_projects=True, grants=sorted(Role.ADMIN.preset)
        )
        issued = issue_token(person.principal(), new)
        if options["json"]:
            return json.dumps({"workspace": person.workspace_id, "token": issued.token})
        return (
            f"Workspace: {person.workspace_id}\n"
            f"Token:     {issued.token}\n"
            f"The token is shown this once, and expires on {issued.expires_at:%Y-%m-%d}."
        )


def _find(username: str) -> Person:
    person = Person.objects.filter(username=Person.normalize_username(username)).first()
    if person is None:
        raise CommandError(f"Nobody has the username {username}.")
    return person
