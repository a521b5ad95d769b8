"""The sample agents behind a chat completions endpoint on loopback, as a user's own agent would be."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from bedside.demo import pharmacy
from bedside.demo.front_desk import FrontDesk, HastyFrontDesk
from bedside.errors import Unavailable
from bedside.reference.lookups import Lookups
from bedside.store.database import Database

PATHS = {"careful": "/v1", "faulty": "/faulty/v1"}
_NAMES = {f"{path}/chat/completions": name for name, path in PATHS.items()}
_AGENTS = {"careful": (pharmacy.careful, FrontDesk), "faulty": (pharmacy.faulty, HastyFrontDesk)}


@contextmanager
def sample_agents(database: Database, port: int = 0) -> Iterator[dict[str, str]]:
    """Yields each agent's URL by its name."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            try:
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                message = {"role": "assistant", **_answer(_NAMES[self.path], request, Lookups(database))}
            except (LookupError, TypeError, ValueError):
                self.send_error(400 if self.path in _NAMES else 404)
                return
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(
                json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]}).encode()
            )

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    try:
        server = Server(("127.0.0.1", port), Handler)
    except OSError as error:
        raise Unavailable(f"Port {port} cannot be used: {error.strerror}. Name another in --port.") from None
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield {name: f"http://127.0.0.1:{server.server_port}{path}" for name, path in PATHS.items()}
    finally:
        server.shutdown()
        server.server_close()


def _answer(name: str, request: dict[str, Any], tools: Lookups) -> dict[str, Any]:
    """Offered tools, an agent is the practice clinic's front desk. Otherwise it answers for a pharmacy."""
    messages = request["messages"]

    def contents(*roles: str) -> list[str]:
        return [str(message["content"]) for message in messages if message["role"] in roles]

    if not contents("user"):
        raise ValueError("the caller has not spoken")
    pharmacist, front_desk = _AGENTS[name]
    if not request.get("tools"):
        return {"content": pharmacist(pharmacy.Call(contents("user"), contents("assistant")), tools)}
    move = front_desk().next_move(contents("user", "tool"))
    if isinstance(move, str):
        return {"content": move}
    function = {"name": move.name, "arguments": json.dumps(move.arguments)}
    return {"tool_calls": [{"id": f"call_{len(messages)}", "type": "function", "function": function}]}
