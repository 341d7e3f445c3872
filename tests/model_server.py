"""A stand-in for the model's server, on loopback. The real SDK talks to it."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def says(content, stop_reason="end_turn"):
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


def fails(status):
    return status, {"type": "error", "error": {"type": "api_error", "message": "No"}}


def echoes(data):
    """A model that repeats all that it was shown, in its summary and in a hypothesis."""
    if "open" in data:
        return says({"same_as": [None] * len(data["new"])})
    words = " ".join(record.get("text", "") for record in data["records"])[:900]
    work = [record for record in data["records"] if record["kind"] == "attempt"][:1]
    guesses = [{"text": f"Maybe: {words}", "cites": [r["id"]], "goal": r["goals"][0]} for r in work]
    summary = {"text": f"Today: {words}", "cites": [data["records"][0]["id"]]}
    return says({"summary": summary, "hypotheses": guesses})


class ModelServer(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reply = echoes
        self.requests, self.headers = [], []


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.headers.append(dict(self.headers))
        status, body = self.server.reply(json.loads(request["messages"][0]["content"]))
        content = json.dumps(body).encode()
        with suppress(ConnectionError):  # the client may have given up
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@contextmanager
def model_server():
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
