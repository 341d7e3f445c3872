"""Refuses a request that its operation's rule does not allow, before its input is read."""

from typing import Any

from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from learnmem.web import rules
from learnmem.workspaces.principal import Principal


class FollowsRule(BasePermission):
    """Raises the refusal that the service would: 404 for a Project out of reach, otherwise 403.

    Checking a Project costs a query, which the service repeats. A `hot` operation skips it here.
    Its view checks the rule only if the input is bad, since the service is then never called.
    """

    def has_permission(self, request: Request, view: Any) -> bool:
        if not isinstance(request.auth, Principal):
            return False
        if not view.operation.hot:
            rules.check(view.operation.rule, request.auth, view.kwargs)
        return True
