"""The limit on a token's requests, which REST shares with MCP."""

from typing import Any

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from learnmem.tokens.services import count_request
from learnmem.workspaces.principal import Principal


class TokenThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        """Past the limit, this raises a refusal that names the limit and the wait."""
        if isinstance(request.auth, Principal):
            count_request(request.auth)
        return True
