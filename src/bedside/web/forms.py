"""Form fields made from a record's schema, so that a new option of a line or a check needs no new page."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from typing import Any, Literal, TypeVar
from urllib.parse import parse_qsl

import yaml

from bedside.errors import BadInput
from bedside.reading.yaml_document import Location, parse_yaml
from bedside.record import Record
from bedside.running.mistakes import Mistake, Mistakes, Refused, validated
from bedside.web.complaints import Remark, label_of, refusal
from bedside.web.rendering import fingerprint
from bedside.web.visit import Visit

Model = TypeVar("Model", bound=Record)
Kind = Literal["text", "prose", "secret", "flag", "choice", "yaml"]

_LONGEST_LINE = 4_000
_LONGEST_QUOTE = 300
_JSON_SCALAR = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{1,17})?|true|false", re.ASCII)
# YAML takes these for comments, anchors, tags and aliases, and would drop the "#4" of "Apt #4".
# While a field is parsed, noncharacters stand in for them.
_SIGNS, _STAND_INS = "#&!*", "\ufdd0\ufdd1\ufdd2\ufdd3"
_HIDE_SIGNS, _SHOW_SIGNS = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)


@dataclass(frozen=True)
class Unreadable:
    """Stands for a field's value, so that `checked` reports it together with the other mistakes."""

    cause: str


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
    # As the schema names it. None where any value will do.
    type: str | None

    def written(self, value: Any) -> str:
        if self.kind == "flag":
            return "on" if value else ""
        if self.type and value in (None, {}, []):
            return ""
        if self.kind == "yaml":
            text = yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=_LONGEST_LINE)
            return text.removesuffix("\n...\n").strip()
        if isinstance(value, bool):
            return json.dumps(value)
        return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()

    def read(self, typed: str) -> Any:
        if self.kind == "flag":
            return bool(typed)
        if self.kind == "yaml":
            return _from_yaml(typed, self.label)
        return json.loads(typed) if self.type != "string" and _JSON_SCALAR.fullmatch(typed) else typed

    def is_unset(self, typed: str) -> bool:
        return bool(typed) == self.default if self.kind == "flag" else not typed


@cache
def fields_of(model: type[Record], prefix: str = "") -> dict[str, Field]:
    schema = model.model_json_schema()
    return {
        key: _field(key, prefix, described, key in schema.get("required", ()))
        for key, described in schema["properties"].items()
    }


def as_typed(fields: Iterable[Field], values: Mapping[str, Any]) -> dict[str, str]:
    """What the form shows for stored values."""
    shown = {}
    for each in fields:
        has_value = each.key in values or each.kind in ("flag", "choice")
        shown[each.name] = each.written(values.get(each.key, each.default)) if has_value else ""
    return shown


def read_fields(
    fields: Iterable[Field], visit: Visit, stored: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """A field that was left as shown keeps its `stored` value exactly, which its text may not give back."""
    values = {}
    for each in fields:
        if not each.is_unset(typed := visit.typed(each.name)):
            if stored and each.key in stored and typed == each.written(stored[each.key]):
                values[each.key] = stored[each.key]
            else:
                values[each.key] = each.read(typed)
    return values


def mistakes_in(model: type[Record], values: Mapping[str, Any], at: Location = ()) -> list[Mistake]:
    unreadable = list(unreadable_in(values, at))
    try:
        validated(model, values, at)
    except Mistakes as mistakes:
        said = {each.location for each in unreadable}
        return [*unreadable, *(each for each in mistakes.found if each.location not in said)]
    return unreadable


def checked(model: type[Model], values: Mapping[str, Any], whole: str, also: Iterable[Mistake] = ()) -> Model:
    """Raises `Refused` with every mistake, including those that the caller `also` found."""
    if found := [*mistakes_in(model, values), *also]:
        raise Refused(found, values, whole)
    return model.model_validate(values)


def refuse_if_overtaken(visit: Visit, stored: Mapping[str, str]) -> None:
    """Compares what the form showed with what it would show by now. Call it while holding the row's lock."""
    seen = dict(parse_qsl(visit.typed("seen")))
    changed = {
        name for name, text in stored.items() if seen.get(name, fingerprint(text)) != fingerprint(text)
    }
    differing = [name for name in stored if name in changed and visit.typed(name) != stored[name]]
    if not differing:
        return
    visit.overtaken = {name for name in differing if fingerprint(visit.typed(name)) == seen[name]}
    news = (
        "Someone else saved this while you were editing it, so your changes are not saved yet. "
        "The form shows theirs together with yours. Check it, and save again."
    )
    clashes = (
        Remark(tuple(name.split(".")), f"Someone else has changed this to “{stored[name][:_LONGEST_QUOTE]}”.")
        for name in differing
        if name not in visit.overtaken
    )
    raise refusal([Remark((), news), *clashes], HTTPStatus.CONFLICT)


def _from_yaml(typed: str, label: str) -> Any:
    """Only a whole line that starts with "# " is a comment."""
    lines = (
        line if line.lstrip().startswith("# ") else line.translate(_HIDE_SIGNS) for line in typed.split("\n")
    )
    try:
        value = parse_yaml("\n".join(lines), label).value
    except BadInput as error:
        return Unreadable(str(error).translate(_SHOW_SIGNS))
    return json.loads(json.dumps(value, ensure_ascii=False).translate(_SHOW_SIGNS))


def unreadable_in(values: Mapping[str, Any], at: Location) -> Iterator[Mistake]:
    for key, value in values.items():
        if isinstance(value, Unreadable):
            yield Remark((*at, key), value.cause)
        elif isinstance(value, dict):
            yield from unreadable_in(value, (*at, key))


def _field(key: str, prefix: str, described: dict[str, Any], required: bool) -> Field:
    shape, default = described.get("anyOf", [described])[0], described.get("default")
    choices = tuple(map(str, shape.get("enum", ())))
    # A box has no third state for "either".
    if shape.get("type") == "boolean" and default is None:
        choices = ("true", "false")
    takes_anything = shape.get("$ref", "").endswith("/JsonValue")
    return Field(
        key=key,
        name=prefix + key,
        label=label_of(key),
        kind="choice" if choices else _kind(shape),
        help=described.get("description", "").replace("`", ""),
        required=required,
        default=default,
        choices=("", *choices) if choices and default is None and not required else choices,
        type=None if takes_anything else shape.get("type", "object"),
    )


def _kind(shape: dict[str, Any]) -> Kind:
    if shape.get("format") == "password":
        return "secret"
    if shape.get("type") == "boolean":
        return "flag"
    if shape.get("type") in ("string", "number", "integer"):
        return "prose" if shape.get("maxLength", 0) > _LONGEST_LINE else "text"
    return "yaml"
