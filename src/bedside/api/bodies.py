"""Reading a request's body within limits."""

import codecs
import math
from typing import Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from bedside.errors import BadInput, TooLarge

MAX_BODY_BYTES = 10 * 2**20
MAX_NESTING = 64


class BoundedRequest(Request):
    """A request whose body has been read and, where the route takes JSON, parsed."""

    async def read(self, max_bytes: int, *, as_json: bool) -> None:
        refusal = TooLarge(f"The body is over {max_bytes / 2**20:g} MiB. Send it in smaller parts.")
        declared = self.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > max_bytes:
            raise refusal
        body = bytearray()
        try:
            async for chunk in self.stream():
                body += chunk
                if len(body) > max_bytes:
                    raise refusal
        except ClientDisconnect:
            raise BadInput("The connection closed before the body had arrived.") from None
        self._body = bytes(body)
        if as_json and body:
            if not self.headers.get("content-type", "").partition(";")[0].strip().lower().endswith("json"):
                raise BadInput('Send the body as JSON, with the header "Content-Type: application/json".')
            self._json = await run_in_threadpool(parse_json, self._body)


def parse_json(body: bytes) -> Any:
    """Refuses what a database or an answer could not hold: NUL, half a surrogate pair, infinity."""
    try:
        document = from_json(body.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise BadInput(f"The body is not valid JSON in UTF-8: {error}.") from None
    level = [document]
    for _ in range(MAX_NESTING + 1):
        level = [child for value in level for child in _checked_children(value)]
    if level:
        raise BadInput(f"The body is nested over {MAX_NESTING} levels deep. Flatten it.")
    return document


def _checked_children(value: object) -> list[Any]:
    if isinstance(value, str) and "\0" in value:
        raise BadInput("The body holds a NUL character (\\u0000). Remove it.")
    if isinstance(value, float) and math.isinf(value):
        raise BadInput("The body holds a number that is too large.")
    if isinstance(value, dict):
        return [*value, *value.values()]
    return value if isinstance(value, list) else []
