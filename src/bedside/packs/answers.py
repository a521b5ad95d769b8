"""A file of answers: JSON, JSON Lines, or a table with an id and an answer column."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from bedside.errors import BadInput
from bedside.reading.files import Source
from bedside.reading.json_records import json_values
from bedside.reading.tables import NoHeader, read_table
from bedside.reading.text import decode, read_bytes

MAX_MEGABYTES = 50

_COLUMNS = {"id": ["id", "question id", "qid"], "answer": ["answer", "given", "response", "output"]}
_SHAPES = 'Write {"question id": answer, ...}, or one {"id": ..., "answer": ...} for each question.'

# The line, the question's id, and its answer.
_Entry = tuple[int, str, Any]


def read_answers(path: Path) -> dict[str, Any]:
    source = Source.of_bytes(data := read_bytes(path, max_megabytes=MAX_MEGABYTES), str(path))
    text = "" if source.is_workbook else decode(data, str(path))
    if not source.is_workbook and not text.strip():
        raise BadInput(f"{path} is empty. {_SHAPES}")
    is_json = path.suffix.lower() in (".json", ".jsonl") or text.lstrip().startswith(("{", "["))
    entries = _json_entries(text, path) if is_json else _table_entries(source)
    answers: dict[str, Any] = {}
    for line, name, answer in entries:
        try:
            # Gives null for the NaN that pandas writes into an empty cell.
            name, answer = from_json(to_json([name, answer], inf_nan_mode="null"))
        except ValueError:
            raise BadInput(
                f"{path}, line {line}: an answer is no text, number, boolean or flat list."
            ) from None
        if answers.get(name) is None:
            answers[name] = answer
        elif answer is not None and answers[name] != answer:
            raise BadInput(f'{path}, line {line}: "{name[:80]}" has a second, different answer. Keep one.')
    return answers


def _json_entries(text: str, path: Path) -> Iterator[_Entry]:
    for line, value in json_values(text, str(path)):
        if isinstance(value, dict) and "id" not in value:
            # The route's body, or the result of an earlier `pack run` or `pack grade`.
            value = value.get("answers", value.get("results", value))
        for record in value if isinstance(value, list) else [value]:
            if not isinstance(record, dict):
                raise BadInput(f"{path}, line {line}: these are not answers. {_SHAPES}")
            name, answer = (_field(record, column) for column in _COLUMNS)
            if name is None and answer is None:
                yield from ((line, key.strip(), given) for key, given in record.items())
            elif name is None or answer is None or not isinstance(record[name], str):
                raise BadInput(f"{path}, line {line}: a record lacks its id or its answer. {_SHAPES}")
            else:
                yield line, record[name].strip(), record[answer]


def _field(record: dict[str, Any], column: str) -> str | None:
    keys = {key.strip().lower().replace("_", " "): key for key in record}
    return next((keys[heading] for heading in _COLUMNS[column] if heading in keys), None)


def _table_entries(source: Source) -> Iterator[_Entry]:
    try:
        table = read_table(source, _COLUMNS, required=("id", "answer"))
    except NoHeader as error:
        raise BadInput(f"{error} Start it with the line: id,answer") from None
    for name, answer in table:
        if answer and not name:
            raise table.error("this answer has no id.")
        if name:
            yield table.line, name, answer or None
