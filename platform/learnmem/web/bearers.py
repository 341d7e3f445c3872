"""The ways in which a REST request carries its token."""

from django.http import HttpRequest
from ninja.security import HttpBasicAuth, HttpBearer

from learnmem.tokens.issuing import authenticate
from learnmem.workspaces.principal import Principal


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Principal:
        return authenticate(token.strip())


class Basic(HttpBasicAuth):
    """For xAPI senders, most of which offer nothing else. The username is ignored."""

    def authenticate(self, request: HttpRequest, username: str, password: str) -> Principal:
        return authenticate((password or username).strip())


BASIC_OR_BEARER = (Bearer(), Basic())
