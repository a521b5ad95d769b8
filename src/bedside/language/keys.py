"""The keys that an agent pressed in a phone menu."""

import re
from collections.abc import Sequence

from bedside.language.spoken.numbers import DIGITS
from bedside.language.words import folded
from bedside.transcript import Turn

_NAMES = {name: str(digit) for name, digit in DIGITS.items()} | {"zero": "0", "star": "*", "pound": "#"}
_NAME = re.compile(rf"\b(?:{'|'.join(_NAMES)})\b")
_PRESSED = re.compile(
    r"\b(?:press(?:es|ed|ing)?|dtmf|option|key)\W{1,3}?([\d*#][\d*#, -]*)|^\W*?(\d[\d ]*#?|[*#])\W*$"
)
_KEYPAD_TOOL = re.compile(r"dtmf|press|digit|key|touch ?tone")


def keys_pressed(turns: Sequence[Turn]) -> str:
    """By a keypad tool, or in words: "[press 2]", "pressing two", or a bare "2"."""
    for turn in turns:
        if turn.role == "tool" and _KEYPAD_TOOL.search(folded(turn.name or "")):
            given = (str(value) for value in (turn.arguments or {}).values())
            if keys := next((each for each in given if re.fullmatch(r"[\d*#wW,' \[\]]+", each)), ""):
                return re.sub(r"[^\d*#]", "", keys)
        elif turn.role == "agent":
            text = _NAME.sub(lambda name: _NAMES[name[0]], turn.text[:500].lower().replace("**", ""))
            if found := _PRESSED.search(re.sub(r"^\*(.+)\*$", r"\1", text)):
                return re.sub(r"[^\d*#]", "", found[1] or found[2])
    return ""
