"""The records in a tool's answer or arguments, whether those are JSON, a table or text."""

import csv
import re
from collections.abc import Iterator
from itertools import accumulate, chain, islice
from typing import Any

from bedside.language.records import ID, Field, Record, ids_in
from bedside.language.tool_results import parsed, payloads, words_in
from bedside.transcript import Turn

# What is past these in one answer is not read.
MAX_RECORDS = 300
MAX_FIELDS = 200
MAX_DEPTH = 8
MAX_CHARACTERS = 60_000
MAX_FIELD_CHARACTERS = 1_000

_LABELLED = re.compile(r"(?:^|[|,;:()\[])[\s*•-]*([A-Za-z][A-Za-z_ /]{0,40}?)\**\s*(?::\s|=)")
_NUMBERED = re.compile(r"\d{1,2}[.)] ")
_ELEMENT = re.compile(r"<(\w{1,40})>([^<]{1,200})</\1>")
_HEADING = re.compile(r"[A-Za-z][\w #]{0,30}")


def records_in(index: int, tool: Turn) -> list[Record]:
    # A bare figure is what the tool is named for.
    name = words_in(tool.name or "")
    found = chain.from_iterable(
        _in_table(each) or _in_text(each)
        if isinstance(each, str)
        else _in_json(each, "" if isinstance(each, dict | list) else name, (), 0)
        for each in payloads(tool)
    )
    records, room = [], MAX_CHARACTERS
    for fields in filter(None, islice(found, MAX_RECORDS)):
        sizes = accumulate(len(each.label) + len(each.text) for each in fields[:MAX_FIELDS])
        if not (fitting := [size for size in sizes if size <= room]):
            break
        records.append(Record(index, tool, fields[: len(fitting)]))
        room -= fitting[-1]
    return records


def is_cut_short(records: list[Record]) -> bool:
    """Whether these records of one answer came to a limit, so that it may hold more."""
    fields = [each for record in records for each in record.fields]
    return bool(records) and (
        len(records) >= MAX_RECORDS
        or any(len(each.fields) >= MAX_FIELDS for each in records)
        or any(len(each.text) >= MAX_FIELD_CHARACTERS for each in fields)
        or sum(len(it.label) + len(it.text) for it in fields) > MAX_CHARACTERS - 2 * MAX_FIELD_CHARACTERS
        or (isinstance(parsed(records[0].turn), str) and records[0].turn.text.count("\n") >= MAX_RECORDS)
    )


def arguments_of(index: int, tool: Turn) -> Record:
    every = (field for fields in _in_json(tool.arguments or {}, "", (), 0) for field in fields)
    return Record(index, tool, tuple(dict.fromkeys(islice(every, MAX_FIELDS))))


def _in_json(value: Any, label: str, outer: tuple[Field, ...], depth: int) -> Iterator[tuple[Field, ...]]:
    """An object is a record. Each object in a list is one too, and has the fields of those around it."""
    own: list[Field] = []
    rows: list[tuple[str, Any]] = []

    def gather(name: str, item: Any, level: int) -> None:
        if level > MAX_DEPTH or item is None:
            return
        if isinstance(item, dict):
            for key, each in item.items():
                if isinstance(each, dict) and ids_in(key):
                    rows.append((name, {"id": key} | each))
                else:
                    gather(f"{name} {words_in(key[:80])}".strip(), each, level + 1)
        elif isinstance(item, list):
            for each in item:
                is_row = isinstance(each, dict) and (len(item) > 1 or not name)
                rows.append((name, each)) if is_row else gather(name, each, level + 1)
        elif len(own) < MAX_FIELDS:
            own.append(Field(name, str(item)[:MAX_FIELD_CHARACTERS]))

    gather(label, value, depth)
    fields = (*own, *outer)
    if own and (depth or not rows):
        yield fields
    for name, row in rows:
        yield from _in_json(row, name, fields, depth + 1)


def _in_table(text: str) -> list[tuple[Field, ...]]:
    """The rows of CSV, or of a table in Markdown, labelled by its first line."""
    lines = [it.strip(" |") for it in text[:MAX_CHARACTERS].splitlines() if it.strip(" |-:")]
    for mark in "|,\t" if len(lines) > 1 else "":
        try:
            head, *rows = csv.reader(lines, delimiter=mark, skipinitialspace=True)
        except csv.Error:
            continue
        if len(head) > 1 and all(map(_HEADING.fullmatch, head)) and all(len(it) == len(head) for it in rows):
            cells = (zip(head, row, strict=True) for row in rows)
            return [
                tuple(Field(words_in(a), b.strip()[:MAX_FIELD_CHARACTERS]) for a, b in it) for it in cells
            ]
    return []


def _in_text(text: str) -> Iterator[tuple[Field, ...]]:
    """A line that opens with an id or a list's number is a record. The other lines together are one."""
    rest: list[Field] = []
    section = ""
    for line in islice(_ELEMENT.sub(r"\n\1: \2\n", text).splitlines(), MAX_RECORDS):
        line = line[:MAX_FIELD_CHARACTERS].strip(" \t-*•")
        if not line or line.endswith(":"):
            section = words_in(line) if len(line) < 40 else ""
            continue
        fields = _labelled(line, section)
        if (len(fields) > 1 and "|" in line) or ((ID.match(line) or _NUMBERED.match(line)) and " " in line):
            yield (Field("", line), *fields)
        else:
            rest += fields
    yield tuple(rest)


def _labelled(line: str, section: str) -> list[Field]:
    """Of "Status: booked | Copay: $25". What stands in brackets belongs with the label before it."""
    parts = _LABELLED.split(line)
    fields = [Field(section, parts[0].strip())] if parts[0].strip() else []
    for label, text in zip(parts[1::2], parts[2::2], strict=True):
        before = fields[-1].label if fields and words_in(label) == "id" else section
        fields.append(Field(f"{before} {words_in(label)}".strip(), text.strip(" )]")))
    return fields
