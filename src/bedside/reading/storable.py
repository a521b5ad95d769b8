"""Someone else's JSON, made fit to store."""

import math
from typing import Any

from bedside.errors import TooLarge

MAX_NESTING = 40


def storable(value: Any, depth: int = 0) -> Any:
    """JSON can carry NUL, NaN and half a surrogate pair. Databases cannot."""
    if depth > MAX_NESTING:
        raise TooLarge(f"It is nested more than {MAX_NESTING} levels deep.")
    if isinstance(value, str):
        return value.replace("\0", "").encode(errors="replace").decode()
    if isinstance(value, list):
        return [storable(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {storable(name): storable(item, depth + 1) for name, item in value.items()}
    return None if isinstance(value, float) and not math.isfinite(value) else value
