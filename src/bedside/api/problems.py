"""Failures as answers, in the convention of the path that was asked for."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy.exc import IntegrityError
from starlette.exceptions import HTTPException

from bedside.api.envelopes import Meta, request_id
from bedside.errors import BadInput, BedsideError, Conflict, RateLimited, Unauthorized, Unavailable
from bedside.service.failures import describe_failure
from bedside.store.outages import OUTAGES

PROBLEM_JSON = "application/problem+json"
_FAULTS_SHOWN = 5

log = logging.getLogger(__name__)


class Problem(BaseModel):
    """An error under /v1 (RFC 9457)."""

    type: str
    title: str
    status: int
    detail: str
    request_id: str


class Error(BaseModel):
    code: str
    message: str


class ErrorReply(BaseModel):
    """An error under /api/v1."""

    error: Error
    meta: Meta


def uses_problems(path: str) -> bool:
    return not path.startswith("/api/")


def answer_failures(app: FastAPI) -> None:
    for kind in (BedsideError, RequestValidationError, HTTPException, IntegrityError, *OUTAGES, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        error = BadInput(" ".join(_sentence(fault) for fault in error.errors()[:_FAULTS_SHOWN]))
    elif isinstance(error, OUTAGES):
        log.warning("%s: the database failed: %s", request_id.get(), describe_failure(error))
        error = Unavailable("The database cannot be reached. Try again shortly.")
    elif isinstance(error, IntegrityError):
        log.warning("%s: the database refused a change: %s", request_id.get(), describe_failure(error))
        error = Conflict("Another request changed or deleted what this one needs. Try again.")

    if isinstance(error, BedsideError):
        return _response(request, error.http_status, error.code, str(error), _headers(error))
    if isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        code = BadInput.code if status == 400 else status.phrase.lower().replace(" ", "-")
        message = f"{error.detail}. /openapi.json lists the routes and what they take."
        return _response(request, status, code, message, error.headers)
    log.error("%s failed: %s", request_id.get(), describe_failure(error))
    return _response(request, 500, "internal-error", "Bedside failed. Its log has the cause, by request id.")


def _sentence(fault: Mapping[str, Any]) -> str:
    """Names the field but never repeats its value, which may be a secret."""
    place, *path = fault["loc"]
    field = ".".join(str(part)[:64] for part in path) or f"The {place}"
    if fault["type"] == "missing":
        return f"{field} is required."
    if fault["type"] == "extra_forbidden":
        return f"{field} is not a field of this request."
    return f"{field}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}."


def _headers(error: BedsideError) -> dict[str, str]:
    if isinstance(error, RateLimited):
        return {"Retry-After": str(error.retry_after)}
    return {"WWW-Authenticate": "Bearer"} if isinstance(error, Unauthorized) else {}


def _response(
    request: Request, status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    message = message.encode(errors="replace").decode()
    if not uses_problems(request.scope["path"]):
        reply = ErrorReply(error=Error(code=code, message=message), meta=Meta())
        return JSONResponse(reply.model_dump(by_alias=True), status, headers)
    title = HTTPStatus(status).phrase
    problem = Problem(type=code, title=title, status=status, detail=message, request_id=request_id.get())
    return JSONResponse(problem.model_dump(), status, headers, PROBLEM_JSON)
