"""The ways in which a REST request carries its token. `request.auth` is the token's Principal."""

from typing import Any

from rest_framework.authentication import BaseAuthentication, BasicAuthentication
from rest_framework.request import Request

from learnmem.tokens.services import authenticate


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        scheme, _space, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        actor = authenticate(secret.strip())
        return actor, actor


class BasicTokenAuthentication(BasicAuthentication):
    """For xAPI senders, most of which offer nothing else. The token is the password.

    If the password is empty, the token is the username.
    """

    def authenticate_credentials(
        self, userid: str, password: str, request: Request | None = None
    ) -> tuple[Any, Any]:
        actor = authenticate((password or userid).strip())
        return actor, actor
