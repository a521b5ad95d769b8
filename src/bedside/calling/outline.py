"""The shape of a reply that could not be read, and a guess at where its words are. No value is shown."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from bedside.calling.events import Event

MAX_EVENTS = 500

_MAX_DEPTH = 8
_MAX_ITEMS = 50
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,39}")
_KIND = re.compile(r"[A-Za-z][A-Za-z_.:-]{0,59}")
_SPEECH = frozenset(
    "reply text content message messages msg answer response output delta token chunk result speech "
    "utterance completion say".split()
)
# Nothing under a field, or in a kind of event, that has one of these words in its name is speech.
_ASIDES = frozenset(
    "error errors reason reasoning thinking thought thoughts tool tools arguments args sources citations "
    "debug metadata suggestions buttons intent progress typing user".split()
)
_LABELS = frozenset("id type event role status state model name detail timestamp time at url".split())


def searchable(event: Event) -> Any:
    """What a path is applied to. A server-sent event's name is its field `event`."""
    if not event.name:
        return event.data
    return {"event": event.name} | (event.data if isinstance(event.data, dict) else {"data": event.text})


def outline(events: Sequence[Event]) -> str:
    """Such as "It has: answer, meta.sources[].title." """
    paths = dict.fromkeys(path for event in events for path, _ in _leaves(searchable(event)))
    if list(paths) == ["@"]:
        return "It is HTML or XML." if is_markup(events[0].text) else "It is plain text."
    return f"It has: {', '.join(paths)[:300]}." if paths else "It is empty."


def likely_path(events: Sequence[Event], said: str) -> str | None:
    """The path to the text that looks most like an answer to what was `said`."""
    texts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for event in events:
        for path, value in _leaves(searchable(event)):
            if isinstance(value, str):
                texts[path, _condition(event)].append(value)
    weights = {place: _weight(*place, found, said) for place, found in texts.items()}
    if not any(weights.values()):
        return None
    path, condition = max(weights, key=weights.__getitem__)
    is_shared_with_asides = any(other == path and not weight for (other, _), weight in weights.items())
    if said in texts[path, condition]:
        # A list that holds the caller's words is the history, whose last item is the answer.
        path = path.replace("[]", "[-1]")
    return f"{condition} && {path}" if condition and is_shared_with_asides else path


def _weight(path: str, condition: str, found: list[str], said: str) -> int:
    """A field's name counts most, then having several words, then length and the number of pieces."""
    text = "".join(each for each in found if each != said)
    names, kind = _words_of(path), _words_of(condition.partition("==")[2])
    is_label = _LABELS.intersection(names[-1:]) or "status" in kind
    if is_label or _ASIDES.intersection(names + kind) or is_markup(text) or not any(map(str.isalpha, text)):
        return 0
    signs = 2 * (not names or names[-1] in _SPEECH) + (" " in text.strip())
    return signs and 1_000 * signs + min(len(text), 500) + min(len(found), 400)


def _words_of(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _condition(event: Event) -> str:
    """What tells this kind of event from the others."""
    fields = searchable(event)
    for name in ("role", "sender", "event", "type"):
        if (
            isinstance(fields, dict)
            and not event.is_whole_body
            and _KIND.fullmatch(str(fields.get(name) or ""))
        ):
            return f"{name} == '{fields[name]}'"
    return ""


def is_markup(text: str) -> bool:
    return text.lstrip()[:9].lower().startswith(("<!doctype", "<html", "<?xml", "<response"))


def _leaves(value: Any, path: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    if depth < _MAX_DEPTH and value and isinstance(value, dict):
        for key in list(value)[:_MAX_ITEMS]:
            name = key if _NAME.fullmatch(key) else json.dumps(key[:40])
            yield from _leaves(value[key], f"{path}.{name}" if path else name, depth + 1)
    elif depth < _MAX_DEPTH and value and isinstance(value, list):
        for item in value[-_MAX_ITEMS:]:
            yield from _leaves(item, f"{path}[]", depth + 1)
    elif path or value:
        yield path or "@", value
