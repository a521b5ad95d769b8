"""`bedside serve`."""

import socket
import sys
from contextlib import nullcontext, suppress
from ipaddress import ip_address
from typing import Annotated

import typer

from bedside.cli.worker import as_a_service
from bedside.errors import Unavailable
from bedside.presenting.console import notices
from bedside.settings import Settings


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    host: Annotated[str, typer.Option(help="0.0.0.0 serves other machines too.")] = "127.0.0.1",
    worker: Annotated[bool, typer.Option(help="Without it, `bedside worker` places the calls.")] = True,
) -> None:
    """Serve the API and the pages, and place the calls of its runs."""
    import uvicorn

    from bedside.api.app import create_app
    from bedside.cli.pack_builds import build_first_versions
    from bedside.service.jobs.worker import working
    from bedside.service.sessions.operations import has_any_key
    from bedside.store.database import Database
    from bedside.web.app import add_pages

    settings = Settings.load()
    database = Database(settings)
    # Tried before the slow part, but opened only after it, so that no client waits on a silent port.
    with _listen(host, port) as trial:
        on_loopback = ip_address(trial.getsockname()[0]).is_loopback
    build_first_versions(database)
    app = create_app(settings, database, on_loopback=on_loopback)
    add_pages(app)
    # No access log: addresses hold search words, which may name a patient.
    config = uvicorn.Config(app, access_log=False, log_config=None, timeout_graceful_shutdown=5)
    as_a_service()
    # A request needs the interpreter many times, and by default waits 5 ms for a busy worker each time.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt), working(settings, database) if worker else nullcontext():
        listener = _listen(host, port)
        port = listener.getsockname()[1]
        notices.print(f"Bedside is serving at http://{f'[{host}]' if ':' in host else host}:{port}")
        if not has_any_key(database):
            notices.print(
                'To sign in there, or to call the API, make a key: bedside keys create --name "Your name"'
            )
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise Unavailable(
            f"Bedside cannot listen on {host}, port {port}: {error.strerror}. Change --host or --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
