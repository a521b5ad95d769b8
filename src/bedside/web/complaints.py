"""Why a form was refused, handed out to the fields that it is about."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from bedside.errors import BedsideError
from bedside.running.mistakes import Mistake, Refused

_LABELS = {
    "url": "URL",
    "apiKey": "API key",
    "isEnabled": "Enabled",
    "maxTurns": "Most turns in a call",
}


class Remark(Mistake):
    """A mistake that is already put in whole sentences."""

    def sentence(self, data: Any, whole: str) -> str:
        return self.complaint


def label_of(key: str) -> str:
    return _LABELS.get(key) or re.sub(r"(?=[A-Z])", " ", key).capitalize()


def refusal(found: Sequence[Mistake], status: int) -> Refused:
    refused = Refused(found, None, "")
    refused.http_status = status
    return refused


@contextmanager
def beside(name: str, kind: type[BedsideError] = BedsideError) -> Iterator[None]:
    """An error of that kind is about the field, or the group of fields, of that name."""
    try:
        yield
    except kind as error:
        if not isinstance(error, Refused):
            raise refusal([Remark((name,), str(error))], error.http_status) from None
        found = [replace(each, about=(name, *each.about)) for each in error.found]
        raise Refused(found, {name: error.data}, error.whole) from None


class Complaints:
    """Each is given out once, so what no field has taken can be shown above the form."""

    def __init__(self, error: BedsideError | None) -> None:
        self._left: Sequence[Mistake] = [Remark((), str(error))] if error else []
        self._data, self._whole = None, ""
        if isinstance(error, Refused):
            self._left, self._data, self._whole = error.found, error.data, error.whole
        self.fields_marked = 0

    def about(self, name: str, label: str) -> list[str]:
        """A field is named by its place, as in "noise.level". A group's mistake goes to its first field."""
        place = tuple(name.split("."))
        own = [
            each
            for each in self._left
            if each.location and each.location[: len(place)] == place[: len(each.location)]
        ]
        self._left = [each for each in self._left if each not in own]
        self.fields_marked += bool(own)
        return [_tidied(self._worded(each, len(place), label)) for each in own]

    def rest(self) -> list[str]:
        left, self._left = self._left, []
        return [_tidied(each.sentence(self._data, self._whole)) for each in left]

    def _worded(self, mistake: Mistake, depth: int, label: str) -> str:
        if len(mistake.about) < depth and not isinstance(mistake, Remark):
            if len(mistake.location) == depth and mistake.complaint.startswith("has no "):
                return f"{label} is empty. {mistake.complaint.partition('. ')[2]}"
            labelled = re.sub(r"`(\w+)`", lambda key: label_of(key[1]), mistake.complaint)
            return Mistake((), labelled).sentence(None, self._whole)
        inside = mistake.about[depth:]
        if inside and isinstance(inside[0], int):
            label, inside = f"item {inside[0] + 1} of {label}", inside[1:]
        return replace(mistake, about=inside).sentence(None, label)


def _tidied(sentence: str) -> str:
    plain = sentence.replace("`", "").strip()
    return plain[:1].upper() + plain[1:]
