"""The pages, as an application of their own beside the API."""

import logging
from http import HTTPStatus
from pkgutil import resolve_name
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from bedside.api.envelopes import request_id
from bedside.errors import BedsideError, RateLimited
from bedside.store.outages import OUTAGES
from bedside.web.pages import GROUPS
from bedside.web.rendering import STATIC
from bedside.web.repeats import Answered, Repeats
from bedside.web.visit import ROOT, NotSignedIn, html, without_host

log = logging.getLogger(__name__)


def add_pages(api: FastAPI) -> None:
    pages = FastAPI(
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    pages.state.server, pages.state.repeats = api.state.server, Repeats()
    for kind in (
        Answered,
        NotSignedIn,
        BedsideError,
        RequestValidationError,
        HTTPException,
        *OUTAGES,
        Exception,
    ):
        pages.add_exception_handler(kind, _answer)
    pages.mount("/static", StaticFiles(directory=STATIC))
    for group in GROUPS:
        pages.include_router(resolve_name(f"bedside.web.pages.{group}:router"))
    api.mount(ROOT, pages)
    api.add_route("/", lambda request: RedirectResponse(f"{ROOT}/"), include_in_schema=False)


def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, Answered):
        return error.page
    if isinstance(error, NotSignedIn):
        return _to_sign_in(request)
    status, message = _explained(error)
    page = html("error.html", status, visit=None, title=HTTPStatus(status).phrase, message=message)
    if isinstance(error, RateLimited):
        page.headers["Retry-After"] = str(error.retry_after)
    return page


def _explained(error: Exception) -> tuple[int, str]:
    if isinstance(error, BedsideError):
        return error.http_status, str(error)
    if isinstance(error, HTTPException):
        return error.status_code, "There is no such page." if error.status_code == 404 else error.detail
    if isinstance(error, RequestValidationError):
        return 400, f"The address has no usable value for {error.errors()[0]['loc'][-1]}."
    if isinstance(error, OUTAGES):
        return 503, "The database cannot be reached. Try again shortly."
    log.error("%s failed", request_id.get())
    return 500, f"Bedside failed. Its log has the cause, under {request_id.get()}."


def _to_sign_in(request: Request) -> Response:
    """From there, the visitor returns to the page that they wanted, or else to the one that they were on."""
    is_in_background = "hx-request" in request.headers
    is_page = request.method == "GET" and not is_in_background
    wanted = str(request.url) if is_page else request.headers.get("referer", "")
    query = {"next": without_host(wanted)} | ({} if is_page else {"ended": "true"})
    address = f"{ROOT}/sign-in?{urlencode(query)}"
    if is_in_background:
        return Response(headers={"HX-Redirect": address})
    return RedirectResponse(address, 303)
