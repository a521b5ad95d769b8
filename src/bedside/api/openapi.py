"""The parts of the OpenAPI document that FastAPI cannot infer from the routes."""

from typing import Any

from pydantic.json_schema import models_json_schema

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
