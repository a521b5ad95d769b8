"""Named lists of phrases, kept in phrases/*.yaml and matched against whole words of `plain` text.

Each line of a list is a regular expression, and an indented line continues the one above. Besides,
`<name>` stands for another list, of the same file or of common.yaml, and `~3` for up to three words.
"""

import re
from functools import cache
from importlib.resources import files

import yaml


@cache
def _lists(file: str) -> dict[str, str]:
    text = (files("bedside.language") / "phrases" / f"{file}.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


class Phrasebook:
    """`book.refusal` is the pattern of the list "refusal". It is compiled when first used."""

    def __init__(self, file: str) -> None:
        self._file = file

    def __getattr__(self, name: str) -> re.Pattern[str]:
        if name.startswith("_"):
            raise AttributeError(name)
        pattern = re.compile(rf"(?<![^ ]){self._source(name)}(?![^ '])")
        setattr(self, name, pattern)
        return pattern

    def _source(self, name: str) -> str:
        lists = _lists("common") | _lists(self._file)
        source = re.sub(r"\n +", " ", lists[name].strip()).replace("\n", "|")
        source = source.replace(" | ", "|")
        source = re.sub(r"\((?!\?)", "(?:", source)
        source = re.sub(r"~(\d+) ", r"(?:[^ ]+ ){0,\1}?", source)
        return "(?:" + re.sub(r"<(\w+)>", lambda other: self._source(other[1]), source) + ")"
