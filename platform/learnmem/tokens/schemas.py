"""What the token service takes and returns."""

from datetime import datetime

from pydantic import Field, StrictBool, StrictInt

from learnmem.schemas import Id, Input, Name, Shape
from learnmem.workspaces.principal import Grant


class NewToken(Input):
    name: Name
    projects: list[Id] = Field([], max_length=500)
    all_projects: StrictBool = False
    """In place of `projects`: every Project that the issuer manages, now or later."""
    grants: list[Grant] = Field(min_length=1, max_length=20)
    expires_in_days: StrictInt = Field(365, ge=1, le=3650)


class TokenInfo(Shape):
    id: str
    name: str
    projects: list[str]
    all_projects: bool
    grants: list[Grant]
    created_at: datetime
    expires_at: datetime


class IssuedToken(TokenInfo):
    token: str
    """The secret. It is shown this once."""
