"""The base of everything that is read from or written to camelCase JSON and YAML."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel


class Record(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        extra="forbid",
        defer_build=True,
    )

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def as_choice(value: object) -> object:
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


# For a Literal of snake_case words: "Edge case" is read as "edge_case".
AnyCase = BeforeValidator(as_choice)


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return ", ".join(str(_as_text(item)) for item in value)
    return value


Facts = dict[str, Annotated[str, BeforeValidator(_as_text)]]


def optional(**options: Any) -> Any:
    """A field that is left out of the JSON while it has no value."""
    return Field(default=None, exclude_if=lambda value: value is None, **options)
