"""Request templates: JSON values with {{placeholders}}."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import AfterValidator, JsonValue

from bedside.errors import suggest

NAMES = ("message", "messages", "sessionId", "variables")
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)((?:\.[\w-]+|\[\d{1,9}\])*)\s*\}\}")


def placeholders(template: JsonValue) -> set[str]:
    return {match[1] for match in _PLACEHOLDER.finditer(json.dumps(template))}


def blanks(template: JsonValue, values: Mapping[str, Any]) -> list[str]:
    """The placeholders that have no value, each as its path: `facts.name`."""
    found = _PLACEHOLDER.finditer(json.dumps(template))
    return [match[1] + match[2] for match in found if _value(match, values) in (None, "")]


def check_placeholders(template: Any, names: Sequence[str] = NAMES) -> Any:
    for name in sorted(placeholders(template) - set(names)):
        raise ValueError(f"uses the unknown placeholder {{{{{name}}}}}. {suggest(name, names)}")
    return template


Template = Annotated[dict[str, JsonValue], AfterValidator(check_placeholders)]
TextTemplate = Annotated[str, AfterValidator(check_placeholders)]


def fill(template: Any, values: Mapping[str, Any]) -> Any:
    """Values are put into the parsed template in one pass, so no text can change its structure.

    A string that is only a placeholder becomes the value itself, whatever its type.
    """
    if isinstance(template, dict):
        return {key: fill(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [fill(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return _value(whole, values)
    return fill_text(template, values)


def fill_text(template: str, values: Mapping[str, Any], escape: Callable[[str], str] = str) -> str:
    def as_text(match: re.Match[str]) -> str:
        value = _value(match, values)
        return escape("" if value is None else value if isinstance(value, str) else json.dumps(value))

    return _PLACEHOLDER.sub(as_text, template)


def fill_url(template: str, values: Mapping[str, Any]) -> str:
    """A value stays within its part of the path or the query."""

    def escape(text: str) -> str:
        # A client takes "." and "..", escaped or not, for steps in the path.
        return quote(text, safe="") if text.strip(".") else "_" * len(text)

    return fill_text(template, values, escape)


def _value(match: re.Match[str], values: Mapping[str, Any]) -> Any:
    value = values[match[1]]
    for step in re.findall(r"[\w-]+", match[2]):
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        value = value.get(step) if isinstance(value, dict) else None
    return value
