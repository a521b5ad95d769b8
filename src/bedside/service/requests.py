"""What the bodies of requests share."""

from typing import Any

from pydantic import ConfigDict

from bedside.record import Record


def example(**body: Any) -> ConfigDict:
    """For `model_config`: the example that the OpenAPI document shows."""
    return ConfigDict(json_schema_extra={"examples": [body]})


def patch(**body: Any) -> ConfigDict:
    """As `example`, for a PATCH. A field that it leaves out is kept, so the schema shows no default."""

    def describe(schema: dict[str, Any]) -> None:
        schema["examples"] = [body]
        for field in schema["properties"].values():
            field.pop("default", None)

    return ConfigDict(json_schema_extra=describe)


def named_in(changes: Record) -> dict[str, Any]:
    """The JSON of the fields that a PATCH names, null ones included."""
    return changes.model_dump(mode="json", include=changes.model_fields_set)
