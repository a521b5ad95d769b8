"""What a call changed in the backend, a line for each change."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from bedside.calling.matching import shown
from bedside.transcript import BackendState

MAX_CHANGES_SHOWN = 50


def changes_in(state: BackendState) -> list[str] | None:
    """None where the first state is unknown, or has another shape than the last."""
    before, after = state.before, state.after
    if not (isinstance(before, dict) and isinstance(after, dict) and before.keys() & after.keys()):
        return [] if before == after else None
    # A scenario may seed only a part of what the backend tells.
    changes = (line for key in before for line in _changes(key, before[key], after.get(key)))
    return list(islice(changes, MAX_CHANGES_SHOWN))


def _changes(path: str, before: Any, after: Any) -> Iterator[str]:
    if isinstance(before, list) and isinstance(after, list):
        old, new = _by_identity(before), _by_identity(after)
        yield from (f"{path}: removed {shown(item)}" for key, item in old.items() if key not in new)
        for key, item in new.items():
            yield from (
                _changes(f"{path}[{key}]", old[key], item) if key in old else [f"{path}: added {shown(item)}"]
            )
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _changes(f"{path}.{key}", before.get(key), after.get(key))
    elif before != after:
        yield f"{path}: {shown(before)} → {shown(after)}"


def _by_identity(items: list[Any]) -> dict[str, Any]:
    """By their ids, where they have some. A repeat is an item of its own."""
    found: dict[str, Any] = {}
    for place, item in enumerate(items):
        key = str(item["id"]) if isinstance(item, dict) and "id" in item else json.dumps(item, sort_keys=True)
        found[f"{key} {place}" if key in found else key] = item
    return found
