"""What a file of routes is built from: its router, its workspace and its paging."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any, cast

from fastapi import APIRouter, Depends, Query, Request, Response, Security, params
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer

from bedside.api.bodies import MAX_BODY_BYTES, BoundedRequest, Parse, parse_json
from bedside.api.state import ThisServer, server_of
from bedside.errors import NotFound, Unauthorized
from bedside.service.keys.operations import Caller, authenticate
from bedside.service.keys.scopes import KeyScope
from bedside.service.paging import DEFAULT_PAGE_SIZE, MAX_PAGE, MAX_PAGE_SIZE, Page
from bedside.service.workspaces.scope import Workspace

# Where the caller is kept in the ASGI scope. No request from outside can set it.
CALLER = "bedside.caller"

_bearer = HTTPBearer(auto_error=False, scheme_name="key", description="From `bedside keys create`.")


def keyed_router(
    prefix: str, tag: str, *, max_body_bytes: int = MAX_BODY_BYTES, parse: Parse = parse_json
) -> APIRouter:
    """Its routes check the key and its rate before they read the body."""

    class KeyedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()
            takes_json = bool(self.body_field) and _is_json(self.body_field)

            async def admit_and_handle(request: Request) -> Response:
                if CALLER not in request.scope:
                    request.scope[CALLER] = await _admit(request)
                if "\0" in request.scope["path"]:
                    raise NotFound("No id holds a NUL character (%00).")
                # A search takes any text, but PostgreSQL takes no NUL.
                request.scope["query_string"] = request.scope["query_string"].replace(b"%00", b"%20")
                bounded = BoundedRequest(request.scope, request.receive)
                await bounded.read(max_body_bytes, parse if takes_json else None)
                return await handle(bounded)

            return admit_and_handle

    return APIRouter(prefix=prefix, tags=[tag], route_class=KeyedRoute, dependencies=[Security(_bearer)])


def _is_json(body_field: Any) -> bool:
    return cast(params.Body, body_field.field_info).media_type == "application/json"


async def _admit(request: Request) -> Caller:
    credentials = await _bearer(request)
    if credentials is None:
        raise Unauthorized('Send a key as "Authorization: Bearer KEY". `bedside keys create` makes one.')
    server = await server_of(request)
    caller = await run_in_threadpool(authenticate, server.database, credentials.credentials)
    server.rate_limit.admit(str(caller.key_id))
    return caller


async def _caller(request: Request) -> Caller:
    return cast(Caller, request.scope[CALLER])


ThisCaller = Annotated[Caller, Depends(_caller)]


def needs(scope: KeyScope, *, metered: bool = False) -> Any:
    """`workspace: Annotated[Workspace, needs("evals")]`. A metered request counts as a look-up."""

    async def workspace(caller: ThisCaller, server: ThisServer) -> Workspace:
        caller.require(scope)
        if metered and caller.key_id:
            server.meter.count(caller.key_id)
        return caller.workspace

    return Depends(workspace)


ReadsEvals = Annotated[Workspace, needs("evals:read")]
WritesEvals = Annotated[Workspace, needs("evals")]


async def _page(
    page: Annotated[int | None, Query(ge=1, le=MAX_PAGE, description="From 1.")] = None,
    size: Annotated[
        int | None,
        Query(alias="pageSize", ge=1, le=MAX_PAGE_SIZE, description="Without it or `page`, the whole list."),
    ] = None,
) -> Page:
    return Page(page or 1, size or (DEFAULT_PAGE_SIZE if page else None))


Paging = Annotated[Page, Depends(_page)]
