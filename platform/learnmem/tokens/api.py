"""REST operations for tokens."""

from learnmem.schemas import Listing, Paging
from learnmem.tokens import services
from learnmem.tokens.schemas import IssuedToken, NewToken, TokenInfo
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who


@operation(Who.MANAGER)
def list_tokens(request: ApiRequest, paging: Query[Paging]) -> Listing[TokenInfo]:
    """List the tokens that you manage."""
    return listing(request, services.list_tokens(request.auth), paging)


@operation(Who.MANAGER, status=201)
def issue_token(request: ApiRequest, body: NewToken) -> IssuedToken:
    """Issue a token.

    It holds no more than you do, and ends when your own token expires or is revoked.
    """
    return services.issue_token(request.auth, body)


@operation(Who.MANAGER)
def get_token(request: ApiRequest, token: str) -> TokenInfo:
    """Read a token, without its secret."""
    return services.get_token(request.auth, token)


@operation(Who.MANAGER, status=204)
def revoke_token(request: ApiRequest, token: str) -> None:
    """Revoke a token, and those that were issued with it."""
    services.revoke_token(request.auth, token)
