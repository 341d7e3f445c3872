"""A stand-in for the model's server, on loopback. The real SDK talks to it."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Reply = tuple[int, dict[str, Any]]
Script = Callable[[dict[str, Any]], Reply]


def says(content: object, stop_reason: str = "end_turn") -> Reply:
    text = content if isinstance(content, str) else json.dumps(content)
    return 200, {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "stand-in",
        "content": [{"type": "text", "text": text}],
        "stop_reason": stop_reason,
        "usage": {"input_tokens": 700, "output_tokens": 50},
    }


def fails(status: int) -> Reply:
    return status, {"type": "error", "error": {"type": "api_error", "message": "No"}}


def tutors(reply: str, *cites: str) -> Script:
    """Returns a script whose model always writes `reply`, and whose judge allows everything."""

    def script(data: dict[str, Any]) -> Reply:
        if "highest_rung" in data:
            return says({"reason": "It is fine.", "rung": 0, "allowed": True})
        return says({"concern": "none", "reply": reply, "cites": cites})

    return script


class StandIn(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, reply: Script) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reply = reply
        self.requests: list[dict[str, Any]] = []
        self.headers: list[dict[str, str]] = []


class Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.headers.append(dict(self.headers))
        sent = request["messages"][0]["content"]
        parts = [sent] if isinstance(sent, str) else [block["text"] for block in sent]
        status, body = self.server.reply({k: v for p in parts for k, v in json.loads(p).items()})
        content = json.dumps(body).encode()
        with suppress(ConnectionError):  # the client may have given up
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments: Any) -> None:
        pass


@contextmanager
def stand_in(reply: Script) -> Iterator[StandIn]:
    with StandIn(reply) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
