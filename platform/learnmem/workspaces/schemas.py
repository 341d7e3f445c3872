"""What the workspace service takes and returns."""

from typing import Annotated

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field

from learnmem.schemas import Input, Name, Shape
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Role


def _username(text: str) -> str:
    username = Person.normalize_username(text)
    if not 0 < len(username) <= 150 or not all(c.isalnum() or c in "@.+-_" for c in username):
        raise ValueError(_("Use up to 150 letters, digits and @ . + - _, with no spaces."))
    return username


def _email(text: str) -> str:
    address = Person.normalize_username(text)
    try:
        if address:
            validate_email(address)
    except ValidationError:
        raise ValueError(_("Give an e-mail address, or leave it empty.")) from None
    return address


Email = Annotated[str, Field(max_length=200), AfterValidator(_email)]


class NewPerson(Input):
    username: Annotated[str, AfterValidator(_username)]
    name: Name
    role: Role
    password: str | None = Field(None, max_length=200)
    """Without one, the person cannot sign in yet."""
    email: Email = ""
    """For password links and safety alerts, if the server has a mail server."""


class NewWorkspace(Input):
    name: Name
    owner: NewPerson


class PersonInfo(Shape):
    id: str
    username: str
    name: str
    role: Role
    has_card_only: bool
    """A child whose account was made for a sign-in card. Deleted with their last Project."""


class Me(Shape):
    person: PersonInfo
    workspace: str
    workspace_name: str
    is_sample: bool
    retention_days: int | None
    """How long the workspace keeps records. Null means for ever."""
