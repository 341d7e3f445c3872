"""MCP over streamable HTTP, with REST's tokens. It keeps no session, so any process can answer."""

from contextlib import AbstractAsyncContextManager

from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.utils.translation import gettext as _
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from learnmem.errors import Forbidden, Invalid, Refusal, Unauthenticated
from learnmem.mcp.server import authenticate_call, in_thread, server_for
from learnmem.web.problems import refused
from learnmem.workspaces.principal import Principal

PATHS = ("/mcp", "/mcp/")


class Endpoint:
    def __init__(self) -> None:
        self._transport = StreamableHTTPSessionManager(
            server_for(lambda context: context.request.scope["actor"]),  # type: ignore[union-attr]
            json_response=True,
            stateless=True,
            max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        )

    def running(self) -> AbstractAsyncContextManager[None]:
        return self._transport.run()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            actor = await in_thread(lambda: _authenticate(Headers(scope=scope)))
        except Refusal as refusal:
            reply = refused(refusal)
            await Response(reply.content, reply.status_code, reply.headers)(scope, receive, send)
        else:
            await self._transport.handle_request({**scope, "actor": actor}, receive, send)


def _authenticate(headers: Headers) -> Principal:
    def is_ours(host: str) -> bool:
        return validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)

    if not is_ours(headers.get("host", "")):
        raise Invalid(_("This server does not go by that name. Add it to LEARNMEM_ALLOWED_HOSTS."))
    if "origin" in headers and not is_ours(headers["origin"].partition("://")[2]):
        raise Forbidden(_("A page on another site cannot use this endpoint."))
    scheme, _space, secret = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthenticated(_("Send the header Authorization: Bearer TOKEN."))
    return authenticate_call(secret.strip())
