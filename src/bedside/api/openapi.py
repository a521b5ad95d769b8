"""The parts of the OpenAPI document that FastAPI cannot infer from the routes."""

from typing import Any

from pydantic.json_schema import models_json_schema

from bedside.api.examples import ANSWERS
from bedside.api.problems import PROBLEM_JSON, ErrorReply, Problem, uses_problems

_SCHEMAS = "#/components/schemas/"
_FAILURES = {
    "400": "The request is malformed. The message names the field.",
    "401": "The key is missing, unknown or revoked.",
    "403": "The key lacks the scope, or the workspace the plan.",
    "404": "There is no such thing in this workspace.",
    "409": "The request does not fit the present state.",
    "413": "The body is too large.",
    "429": "Too many requests. Wait for Retry-After seconds.",
    "503": "Something that the request needs is missing or down.",
}


def with_failures(document: dict[str, Any]) -> dict[str, Any]:
    """Replaces FastAPI's 422, which is never sent, with the errors of each route's convention."""
    schemas = document["components"]["schemas"]
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    _, errors = models_json_schema(
        [(Problem, "serialization"), (ErrorReply, "serialization")], ref_template=_SCHEMAS + "{model}"
    )
    schemas.update(errors["$defs"])
    for path, operations in document["paths"].items():
        media_type, name = (
            (PROBLEM_JSON, "Problem") if uses_problems(path) else ("application/json", "ErrorReply")
        )
        content = {media_type: {"schema": {"$ref": _SCHEMAS + name}}}
        for operation in operations.values():
            operation["responses"].pop("422", None)
            for status in _FAILURES if "security" in operation else ["503"]:
                operation["responses"][status] = {"description": _FAILURES[status], "content": content}
    return document


def with_examples(document: dict[str, Any]) -> dict[str, Any]:
    """Puts the example of each request's model, and those in `ANSWERS`, where viewers look for them."""
    schemas = document["components"]["schemas"]
    for operation in (each for operations in document["paths"].values() for each in operations.values()):
        for content in operation.get("requestBody", {}).get("content", {}).values():
            for choice in content["schema"].get("anyOf", [content["schema"]]):
                model = schemas.get(choice.get("$ref", "").removeprefix(_SCHEMAS), choice)
                if model.get("examples"):
                    content.setdefault("example", model["examples"][0])
        if answer := ANSWERS.get(operation["operationId"]):
            success = operation["responses"][min(operation["responses"])]
            success["content"]["application/json"]["example"] = {
                "data": answer,
                "meta": {"requestId": "req_7f3a"},
            }
    return document
