"""Form fields made from a record's schema, so that a new option of a line or a check needs no new page."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeVar

import yaml

from bedside.errors import BadInput
from bedside.reading.yaml_document import parse_yaml
from bedside.record import Record
from bedside.running.mistakes import Mistakes, validated
from bedside.web.visit import Visit

Model = TypeVar("Model", bound=Record)
Kind = Literal["text", "prose", "secret", "flag", "choice", "yaml"]

_LONGEST_LINE = 4_000
_LABELS = {"url": "URL", "apiKey": "API key", "isEnabled": "Enabled", "maxTurns": "Most turns in a call"}


@dataclass(frozen=True)
class Field:
    key: str
    # In the form, where several records may have the same key.
    name: str
    label: str
    kind: Kind
    help: str
    required: bool
    default: Any
    choices: tuple[str, ...]

    def written(self, value: Any) -> str:
        if self.kind == "flag":
            return "on" * bool(value)
        if value is None or value in ({}, []):
            return ""
        if self.kind == "yaml":
            return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=_LONGEST_LINE).strip()
        return f"{value:g}" if isinstance(value, float) and value.is_integer() else str(value)

    def read(self, typed: str) -> Any:
        """None where the field was left as its default."""
        if self.kind == "flag":
            return None if bool(typed) == self.default else bool(typed)
        return parse_yaml(typed, self.label).value if self.kind == "yaml" else typed or None


@cache
def fields_of(model: type[Record], prefix: str = "") -> dict[str, Field]:
    schema = model.model_json_schema()
    return {
        key: _field(key, prefix, described, key in schema.get("required", ()))
        for key, described in schema["properties"].items()
    }


def as_typed(fields: Iterable[Field], values: Mapping[str, Any]) -> dict[str, str]:
    """What the form shows for stored values."""
    shows_default = ("flag", "choice")
    return {
        each.name: each.written(values.get(each.key, each.default if each.kind in shows_default else None))
        for each in fields
    }


def read_fields(fields: Iterable[Field], visit: Visit) -> dict[str, Any]:
    values = {each.key: each.read(visit.typed(each.name)) for each in fields}
    return {key: value for key, value in values.items() if value is not None}


def checked(model: type[Model], values: Mapping[str, Any], whole: str) -> Model:
    try:
        return validated(model, values)
    except Mistakes as mistakes:
        sentences = (mistake.sentence(values, whole) for mistake in mistakes.found[:5])
        raise BadInput(" ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)) from None


def _field(key: str, prefix: str, described: dict[str, Any], required: bool) -> Field:
    shape = described.get("anyOf", [described])[0]
    return Field(
        key=key,
        name=prefix + key,
        label=_LABELS.get(key) or re.sub(r"(?=[A-Z])", " ", key).capitalize(),
        kind=_kind(shape),
        help=described.get("description", "").replace("`", ""),
        required=required,
        default=described.get("default"),
        choices=tuple(map(str, shape.get("enum", ()))),
    )


def _kind(shape: dict[str, Any]) -> Kind:
    if "enum" in shape:
        return "choice"
    if shape.get("format") == "password":
        return "secret"
    if shape.get("type") == "boolean":
        return "flag"
    if shape.get("type") in ("string", "number", "integer"):
        return "prose" if shape.get("maxLength", 0) > _LONGEST_LINE else "text"
    return "yaml"
