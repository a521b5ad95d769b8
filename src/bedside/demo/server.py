"""The sample agents behind a chat completions endpoint on loopback, as a user's own agent would be."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from bedside.demo import pharmacy
from bedside.errors import Unavailable
from bedside.store.database import Database

Agent = Callable[[pharmacy.Call, Database], str]

PATHS = {"careful": "/v1", "faulty": "/faulty/v1"}
_AGENTS: dict[str, Agent] = {
    f"{PATHS['careful']}/chat/completions": pharmacy.careful,
    f"{PATHS['faulty']}/chat/completions": pharmacy.faulty,
}


@contextmanager
def sample_agents(database: Database, port: int = 0) -> Iterator[dict[str, str]]:
    """Yields each agent's URL by its name."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            try:
                agent = _AGENTS[self.path]
                call = _call_in(self.rfile.read(int(self.headers["Content-Length"])))
            except (LookupError, TypeError, ValueError):
                self.send_error(400 if self.path in _AGENTS else 404)
                return
            message = {"role": "assistant", "content": agent(call, database)}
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


def _call_in(body: bytes) -> pharmacy.Call:
    messages = json.loads(body)["messages"]
    caller, agent = (
        [str(message["content"]) for message in messages if message["role"] == role]
        for role in ("user", "assistant")
    )
    if not caller:
        raise ValueError("the caller has not spoken")
    return pharmacy.Call(caller, agent)
