"""The JSON Schema of suite files, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core.core_schema import DictSchema

from bedside.calling.lines import LINES
from bedside.record import Record
from bedside.registry import Registry
from bedside.scoring.checks import CHECKS
from bedside.suite import Suite


class _AsTyped(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def dict_schema(self, schema: DictSchema) -> JsonSchemaValue:
        """An editor reads `member_id: 123` as a number, where Bedside keeps the text."""
        described = super().dict_schema(schema)
        if described.get("additionalProperties") == {"type": "string"}:
            described["additionalProperties"] = {"type": ["string", "number", "boolean", "array"]}
        return described


def suite_schema() -> dict[str, Any]:
    models: list[type[Record]] = [Suite]
    models += [LINES[name] for name in LINES.names()]
    models += [CHECKS[name] for name in CHECKS.names()]
    references, document = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)], schema_generator=_AsTyped
    )
    definitions = document["$defs"]

    def add_options(holder: dict[str, Any], chooser: str, registry: Registry[Any]) -> None:
        """The options of the chosen line or check stand beside the holder's own fields."""
        del holder["additionalProperties"]
        holder["properties"][chooser] = {"enum": list(registry.names())}
        holder["unevaluatedProperties"] = False
        holder["allOf"] = []
        for name in registry.names():
            reference = references[registry[name], "validation"]
            definitions[reference["$ref"].rpartition("/")[2]].pop("additionalProperties", None)
            chosen = {"properties": {chooser: {"const": name}}, "required": [chooser]}
            holder["allOf"].append({"if": chosen, "then": reference})

    add_options(definitions["SuiteAgent"], "type", LINES)
    add_options(definitions["Criterion"], "check", CHECKS)
    # The options of a check in a local file are known only to that file.
    criterion, local = definitions["Criterion"], {"type": "string", "pattern": ":"}
    criterion["properties"]["check"] = {"anyOf": [criterion["properties"]["check"], local]}
    is_local = {"properties": {"check": local}, "required": ["check"]}
    criterion["allOf"].append({"if": is_local, "then": {"additionalProperties": True}})
    return {"$schema": _AsTyped.schema_dialect, **definitions.pop("Suite"), "$defs": definitions}
