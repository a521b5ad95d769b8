"""Reading a pack's file. Every mistake is reported with its line."""

from pathlib import Path

from bedside.errors import BadInput
from bedside.packs.own.definition import PackFile
from bedside.reading.text import read_text
from bedside.reading.yaml_document import parse_yaml
from bedside.running.mistakes import Mistakes, validated

MAX_MEGABYTES = 1
_MISTAKES_SHOWN = 10


def read_pack_file(path: Path) -> PackFile:
    # Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    text = read_text(path, max_megabytes=MAX_MEGABYTES).replace("\N{NO-BREAK SPACE}", " ")
    document = parse_yaml(text, str(path))
    if not isinstance(document.value, dict):
        raise BadInput(f"{path} is not a pack's file, which has a name, a table, a key and templates.")
    try:
        return validated(PackFile, document.value)
    except Mistakes as mistakes:
        lines = (
            f"{path}, line {document.line_of(each.location)}: {each.sentence(document.value, 'the pack')}"
            for each in mistakes.found[:_MISTAKES_SHOWN]
        )
        raise BadInput("\n".join(lines)) from None
