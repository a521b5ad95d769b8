"""A form that arrives twice, as after a double click, is carried out once."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from fastapi import Response
from starlette.datastructures import FormData

REMEMBERED_SECONDS = 10


class Answered(Exception):
    """Ends a request with that page."""

    def __init__(self, page: Response) -> None:
        self.page = page


@dataclass
class Sending:
    answer: Response | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Repeats:
    def __init__(self) -> None:
        self._recent: dict[bytes, Sending] = {}

    @asynccontextmanager
    async def once(self, sender: str, form: FormData) -> AsyncIterator[Sending]:
        """Each showing of a form has its own `once`. A repeat waits for the first, and gets its answer."""
        if "once" not in form:
            yield Sending()
            return
        values = [
            each if isinstance(each, str) else (each.filename, each.size) for _, each in form.multi_items()
        ]
        key = hashlib.sha256(ascii((sender, list(form), values)).encode()).digest()
        sending = self._recent.setdefault(key, Sending())
        try:
            async with sending.turn:
                if sending.answer:
                    raise Answered(sending.answer)
                yield sending
        finally:
            asyncio.get_running_loop().call_later(REMEMBERED_SECONDS, self._recent.pop, key, None)
