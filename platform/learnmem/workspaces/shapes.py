"""What the workspace service takes and returns."""

from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field

from learnmem.shapes import Input, Name, Shape
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Role


def _username(text: str) -> str:
    username = Person.normalize_username(text)
    if not 0 < len(username) <= 150 or not all(c.isalnum() or c in "@.+-_" for c in username):
        raise ValueError(_("Use up to 150 letters, digits and @ . + - _, with no spaces."))
    return username


class NewPerson(Input):
    username: Annotated[str, AfterValidator(_username)]
    name: Name
    role: Role
    password: str | None = Field(None, max_length=200)
    """Without one, the person cannot sign in yet."""


class NewWorkspace(Input):
    name: Name
    owner: NewPerson


class PersonInfo(Shape):
    id: str
    username: str
    name: str
    role: Role


class Me(Shape):
    person: PersonInfo
    workspace: str
    workspace_name: str
    is_sample: bool
