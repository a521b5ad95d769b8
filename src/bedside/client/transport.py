"""Requests, their retries and their errors."""

import time
from collections.abc import Mapping
from typing import Any, Generic, NotRequired, TypedDict, TypeVar
from urllib.parse import quote

import httpx2
from pydantic.alias_generators import to_camel

from bedside.errors import BedsideError
from bedside.retries import Retries

T = TypeVar("T")

RETRIES = 4


class Answer(TypedDict, Generic[T]):
    data: T
    meta: NotRequired[dict[str, str]]


class Deleted(TypedDict):
    deleted: bool


class Paging(TypedDict, total=False):
    """With neither, the answer is the whole list."""

    page: int
    page_size: int


def camel_case(arguments: Mapping[str, object]) -> dict[str, object]:
    return {to_camel(name): value for name, value in arguments.items()}


class ApiError(BedsideError):
    """The server refused a request or, where `status` is None, could not be reached."""

    def __init__(self, message: str, code: str, status: int | None = None, request_id: str | None = None):
        super().__init__(message)
        self.code = code
        self.status = status
        self.request_id = request_id


class Part:
    """The routes of one resource, such as `Bedside().runs`."""

    def __init__(self, http: httpx2.Client) -> None:
        self._http = http

    def _request(self, method: str, path: str, *ids: str, **options: Any) -> Any:
        """The answer's JSON. Each `{}` of the path takes an id; `params` that are None are left out."""
        return self._send(method, path, *ids, **options).json()

    def _send(self, method: str, path: str, *ids: str, **options: Any) -> httpx2.Response:
        url = path.format(*(quote(each, safe="") for each in ids))
        options["params"] = {
            name: value for name, value in options.get("params", {}).items() if value is not None
        }
        # Any other request may have been carried out although its answer was lost.
        repeatable = method == "GET" or "Idempotency-Key" in options.get("headers", {})
        retries = Retries(RETRIES)
        while True:
            try:
                response = self._http.request(method, url, **options)
            except httpx2.TransportError as error:
                may_repeat = repeatable or isinstance(error, httpx2.ConnectError)
                if not may_repeat or (pause := retries.next_pause()) is None:
                    message = (
                        f"{self._http.base_url} cannot be reached ({error}). Is `bedside serve` running?"
                    )
                    raise ApiError(message, "unreachable") from error
            else:
                if response.is_success:
                    return response
                status = response.status_code
                may_repeat = status == 429 or (repeatable and status in (502, 503, 504))
                if not may_repeat or (pause := retries.next_pause(response.headers)) is None:
                    raise _refusal(response)
            time.sleep(pause)


def _refusal(response: httpx2.Response) -> ApiError:
    try:
        body = response.json()
        code, message = (
            (body["error"]["code"], body["error"]["message"])
            if "error" in body
            else (body["type"], body["detail"])
        )
    except (ValueError, KeyError, TypeError):
        code, message = (
            "unexpected-answer",
            f"The server answered {response.status_code}, but not as Bedside does.",
        )
    return ApiError(message, code, response.status_code, response.headers.get("X-Request-Id"))
