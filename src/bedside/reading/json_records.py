"""JSON as people hand it over: one value, or one value after another (JSON Lines)."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bedside.errors import BadInput, TooLarge

_NOT_SPACE = re.compile(r"\S")


def json_values(text: str, source: str) -> Iterator[tuple[int, Any]]:
    """Each top-level value, with the line on which it starts."""
    decoder = json.JSONDecoder()
    position = counted_to = 0
    line = 1
    while start := _NOT_SPACE.search(text, position):
        line += text.count("\n", counted_to, start.start())
        counted_to = start.start()
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise BadInput(
                f"{source}, line {error.lineno}, column {error.colno}: this is not valid JSON ({error.msg})."
            ) from None
        except (RecursionError, ValueError):
            raise TooLarge(f"{source}, line {line}: a value is too long or nested too deeply.") from None
        yield line, value
