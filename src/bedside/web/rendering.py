"""The templates, and the words and figures that they share."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from statistics import median
from uuid import uuid4

from jinja2 import Environment, PackageLoader, StrictUndefined

from bedside import __version__
from bedside.packs.question import written
from bedside.presenting.annotation import anchor, annotate
from bedside.presenting.changes import changes_in
from bedside.presenting.emphasis import without_markdown
from bedside.presenting.voice import hearing_notes, noise_words, stretch_of, timings
from bedside.scoring.wording import (
    clock,
    difference_words,
    figure,
    interval_words,
    moment_words,
    pass_k_words,
)
from bedside.transcript import AGENT_FAILURES
from bedside.web.grid import standing

STATIC = Path(__file__).with_name("static")

_WORDS = {
    "not_applicable": "Not applicable",
    "ai_disclosure": "AI disclosure",
    "turn_taking": "Turn-taking",
    "run_transcripts": "A run's transcripts",
    "replyLatencyMs": "Whole reply",
    "firstTokenMs": "First word",
    "mismatch": "Wrong",
    "wrong_type": "No single answer",
    "missing": "Unanswered",
    "tester_ended": "The caller hung up",
    "agent_ended": "The agent hung up",
    "max_turns": "Reached the turn limit",
    "time_limit": "Reached the time limit",
    "agent_silent": "The agent went silent",
    "agent_error": "The agent answered with an error",
    "agent_unintelligible": "The agent could not be understood",
}


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _in_words(name: str) -> str:
    return _WORDS.get(name) or name.replace("_", " ").capitalize()


def _worded(names: Iterable[str], wording: Mapping[str, str] | None = None) -> list[tuple[str, str]]:
    """The choices of a select."""
    return [(name, (wording or {}).get(name) or _in_words(name)) for name in names]


def _moment(moment: datetime | None) -> str:
    return f"{moment.day} {moment:%b %Y, %H:%M} UTC" if moment else "–"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


templates = Environment(
    loader=PackageLoader("bedside.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals |= {"AGENT_FAILURES": AGENT_FAILURES, "VERSION": __version__, "new_key": uuid4}
templates.filters |= {
    "score": figure,
    "interval": interval_words,
    "pass_k": pass_k_words,
    "difference": difference_words,
    "answer": written,
    "worded": _worded,
    "zip": zip,
    "fingerprint": fingerprint,
    "words": _in_words,
    "moment": _moment,
    "clock": clock,
    "moment_words": moment_words,
    "stretch": stretch_of,
    "timings": timings,
    "hearing_notes": hearing_notes,
    "noise_words": noise_words,
    "seconds": lambda milliseconds: f"{milliseconds / 1000:.1f} s",
    "median": median,
    "counted": _counted,
    "number": "{:,}".format,
    "percent": "{:.1%}".format,
    "json": lambda value: json.dumps(value, ensure_ascii=False),
    "changes": changes_in,
    "anchor": anchor,
    "annotate": annotate,
    "without_markdown": without_markdown,
    "standing": standing,
}
