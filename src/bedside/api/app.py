"""The application that `bedside serve` serves."""

import asyncio
import warnings
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pkgutil import resolve_name
from typing import Any

from fastapi import FastAPI
from pydantic.warnings import UnsupportedFieldAttributeWarning
from sqlalchemy import select

from bedside import __version__
from bedside.api.bodies import Lingering
from bedside.api.envelopes import RequestIds
from bedside.api.openapi import with_examples, with_failures
from bedside.api.problems import answer_failures
from bedside.api.routes import ROUTERS
from bedside.api.state import Server, ThisServer
from bedside.service.deployment import Deployment
from bedside.service.keys.usage import LookupMeter, RateLimit
from bedside.service.runs.abandoned import end_abandoned
from bedside.service.settings import ServiceSettings
from bedside.settings import Settings
from bedside.store.database import Database, DiskFull
from bedside.store.outages import OUTAGES

METER_SAVE_SECONDS = 2


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return with_examples(with_failures(super().openapi()))


def create_app(
    settings: Settings, database: Database, *, on_loopback: bool = True, routers: Sequence[str] = ROUTERS
) -> FastAPI:
    """The app only records the work that it accepts. A worker does it, in this process or another."""
    # FastAPI causes this warning and hides it, but misses models that are built on first use, as ours are.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    app = App(
        title="Bedside",
        summary="Examines healthcare AI agents, chat and voice.",
        version=__version__,
        # FastAPI's documentation pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
        lifespan=_saving_the_meter,
    )
    end_abandoned(database, settings)
    rate_limit = RateLimit(ServiceSettings.load().requests_per_minute)
    deployment = Deployment.of(settings, on_loopback=on_loopback)
    app.state.server = Server(settings, database, rate_limit, LookupMeter(database), deployment)
    app.add_middleware(RequestIds)
    app.add_middleware(Lingering)
    answer_failures(app)
    app.get("/healthz", tags=["Service"])(health)
    for router in routers:
        app.include_router(resolve_name(router))
    return app


def health(server: ThisServer) -> dict[str, str]:
    """Answers 200 while the database does."""
    with server.database.read() as session:
        session.execute(select(1))
    return {"status": "ok", "version": __version__}


@asynccontextmanager
async def _saving_the_meter(app: FastAPI) -> AsyncIterator[None]:
    async def save() -> None:
        # While the database is down or full, the counts stay in memory.
        with suppress(*OUTAGES, DiskFull):
            await asyncio.to_thread(app.state.server.meter.save)

    async def keep_saving() -> None:
        while True:
            await asyncio.sleep(METER_SAVE_SECONDS)
            await save()

    saving = asyncio.create_task(keep_saving())
    yield
    saving.cancel()
    await save()
