"""The `student` command's memory on a server, over REST, and what the local one shares with it."""

import json
import secrets
from http.client import HTTPException
from typing import Any, Protocol
from urllib import error, parse, request

TITLE = "Learning to code"
"""The title of the Project that `init` makes."""
NEW_PROJECT = {"title": TITLE, "tutor_mode": "mentor"}
Json = dict[str, Any]


class Failure(Exception):
    """An error whose text is printed for the person at the terminal."""

    @classmethod
    def of(cls, field: str, cause: str) -> "Failure":
        """Words a refusal, without the request's field paths, which mean nothing at a terminal."""
        name = field.rpartition(".")[2] if field.startswith("changes") else field
        return cls(cause if name in ("", "name", "concept", "project") else f"{name}: {cause}")


class Memory(Protocol):
    where: str

    def read(self, name: str | None) -> Json: ...
    def change(self, changes: Json) -> list[str]: ...
    def export(self) -> Json: ...
    def import_(self, content: bytes) -> list[str]: ...


def choose_project(projects: list[Json], wanted: str, *, may_create: bool) -> str | None:
    """Returns the id of the Project to use, or None if one is to be made."""
    name = (wanted or TITLE).casefold()
    found = [each for each in projects if name in (each["id"], each["title"].casefold())]
    if not found and not wanted and len(projects) == 1:  # a token for one Project uses that one
        found = [] if may_create and "manage" in projects[0]["grants"] else projects
    if len(found) == 1:
        return str(found[0]["id"])
    if may_create and not found and not wanted:
        return None
    listed = "; ".join(f"{each['id']} ({each['title']})" for each in found or projects[:20])
    raise Failure(
        f"Run `learnmem student init`, or give --project. This token reaches: {listed or 'none'}."
    )


class NoRedirect(request.HTTPRedirectHandler):
    """Refuses redirects, so that the token is sent to no other server."""

    def redirect_request(self, *arguments: Any) -> None:
        return None


class Remote:
    def __init__(self, url: str, token: str, project: str, *, may_create: bool) -> None:
        if not url.startswith(("http://", "https://")):
            raise Failure("The server's address must start with http:// or https://.")
        if not token or not (token.isascii() and token.isprintable()):
            raise Failure("Set LEARNMEM_TOKEN. The Connected apps page makes a token.")
        self._root, self._token = url.rstrip("/").removesuffix("/api/v1"), token
        projects, more = [], "/projects"
        while more:
            page = self._send(more)
            projects += page["results"]
            more = (page["next"] or "").partition("/api/v1")[2]
        chosen = choose_project(projects, project, may_create=may_create)
        chosen = chosen or self._send("/projects", json.dumps(NEW_PROJECT).encode())["id"]
        self._path, self.where = f"/projects/{chosen}/concepts", f"{self._root}/projects/{chosen}"

    def read(self, name: str | None) -> Json:
        query = parse.urlencode({"name": name}, errors="replace") if name is not None else ""
        return self._send(f"{self._path}?{query}")

    def change(self, changes: Json) -> list[str]:
        return list(self._send(self._path, json.dumps(changes).encode())["results"])

    def export(self) -> Json:
        return self._send(f"{self._path}/export")

    def import_(self, content: bytes) -> list[str]:
        boundary = secrets.token_hex(16)
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="f"\r\n\r\n'
        body = head.encode() + content + f"\r\n--{boundary}--\r\n".encode()
        reply = self._send(
            f"{self._path}/import", body, f"multipart/form-data; boundary={boundary}"
        )
        return list(reply["results"])

    def _send(self, path: str, body: bytes | None = None, kind: str = "application/json") -> Json:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": kind}
        try:
            asked = request.Request(f"{self._root}/api/v1{path}", body, headers)  # noqa: S310
            with request.build_opener(NoRedirect).open(asked, timeout=60) as reply:
                return dict(json.load(reply))
        except error.HTTPError as refusal:
            if refusal.headers.get("Content-Type") != "application/problem+json":
                raise Failure(f"{self._root} answered {refusal.code} {refusal.reason}.") from None
            problem = json.load(refusal)
            first = next(iter(problem["errors"]), {"field": "", "detail": problem["detail"]})
            raise Failure.of(first["field"], first["detail"]) from None
        except (OSError, HTTPException, ValueError) as failure:
            cause = getattr(failure, "reason", failure)
            raise Failure(f"{self._root} gave no usable reply: {cause}") from None
