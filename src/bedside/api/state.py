"""What all the requests to one app share."""

from dataclasses import dataclass
from typing import Annotated, cast

from fastapi import Depends, Request

from bedside.service.deployment import Deployment
from bedside.service.keys.usage import LookupMeter, RateLimit
from bedside.settings import Settings
from bedside.store.database import Database


@dataclass(frozen=True)
class Server:
    settings: Settings
    database: Database
    rate_limit: RateLimit
    meter: LookupMeter
    deployment: Deployment


async def server_of(request: Request) -> Server:
    return cast(Server, request.app.state.server)


ThisServer = Annotated[Server, Depends(server_of)]
