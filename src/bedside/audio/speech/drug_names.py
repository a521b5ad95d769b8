"""The names of medicines: which there are, and how the common ones are said."""

from functools import cache
from importlib.resources import files


@cache
def respellings() -> dict[str, str]:
    """Every name as it is written. A common one has its sound, as in "ly-SIN-oh-pril"."""
    text = (files("bedside.audio.speech") / "drug_names.txt").read_text(encoding="utf-8")
    entries = (entry for line in text.splitlines() if line[0] != "#" for entry in line.split())
    return dict(entry.partition("=")[::2] for entry in entries)


@cache
def _by_lower_case() -> dict[str, str]:
    return {name.lower(): name for name in respellings()}


def drug_named(word: str) -> str | None:
    """The name as it is written, if the word is one."""
    return _by_lower_case().get(word.lower())
