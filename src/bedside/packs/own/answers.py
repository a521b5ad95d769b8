"""From a cell, as a person or a spreadsheet wrote it, to a question's answer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from bedside.language.answers.cells import has_figure, implied_unit, sole_figure
from bedside.packs.own.definition import TableTemplate
from bedside.packs.question import Answer, AnswerType, Unit, members_of

_UNITS: dict[str, Unit] = {"$": "$", "%": "%"}
_NO_ANSWER = frozenset(["", "-", "--", "–", "—", "n/a", "na", "n.a.", "#n/a", "null", "nan"])
_FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "✔", "required", "covered"), True),
    **dict.fromkeys(("no", "n", "false", "0", "none", "not required", "not covered"), False),
}
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d{1,3}(?:\.\d{3})+|\d+),(\d{1,2})(?![\d,.])")
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’](?=\d{3}\b)")
_THOUSANDS_OR_DECIMALS = re.compile(r"(?<![\d,.])[1-9]\d{0,2}([,.])\d{3}(?![\d,.])")
# Each changes what the number means: "<25", "25+", "(25)", "25-", "1.2E+15".
_OTHER_MEANING = re.compile(r"[<>≤≥~±]|\d\+|^\$? ?\(.*\)$|\d-$|\d[eE][+-]?\d")
_SPREADSHEET_ERROR = re.compile(r"#(?:#+|[A-Z/0]{3,5}[!?])")


class Unreadable(Exception):
    """Its message continues a sentence about the cell."""


@dataclass(frozen=True)
class Cell:
    type: AnswerType
    answer: Answer
    unit: Unit | None = None


class AnswerColumn:
    """Its cells are read together, since one shows how another writes its decimals or its unit."""

    def __init__(self, template: TableTemplate, heading: str, cells: Iterable[str]) -> None:
        self._type, self._wording = template.type, f"{template.question} {heading}"
        text = "\n".join(cells)
        self._has_decimal_commas = bool(_DECIMAL_COMMA.search(text))
        # The signs in the cells, or else in the heading, say more than the question's words do.
        signs, implied = set("$%€£") & set(text) or set("$%€£") & set(heading), implied_unit(self._wording)
        self._unit = _UNITS.get("".join(signs)) if signs else implied
        self._has_both_units = "%" in text and "%" not in heading and "$" in (*signs, implied)

    def read(self, cell: str) -> Cell | None:
        """None for a cell that gives no answer. Raises `Unreadable`."""
        if cell.casefold() in _NO_ANSWER:
            return None
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise Unreadable("is a spreadsheet's error. Mend it")
        if self._type == "number":
            return self._number(cell)
        if self._type == "boolean":
            if (flag := _FLAGS.get(cell.casefold().rstrip(".*"))) is None:
                raise Unreadable("is neither a yes nor a no. Change it, or give the template `type: text`")
            return Cell("boolean", flag)
        if not any(map(str.isalnum, cell)):
            raise Unreadable("has no letter or digit. Write it in words, or leave it empty")
        return Cell(self._type, members_of(cell) if self._type == "set" else cell)

    def _number(self, cell: str) -> Cell:
        """A cost that is more than a number, such as "20% after deductible", is asked for as text."""
        written = self._in_us_notation(cell)
        figure = None if _OTHER_MEANING.search(written) else sole_figure(written, self._wording)
        if cell.casefold() == "none" and self._unit:
            return Cell("number", 0, self._unit)
        if figure is None or not isinstance(figure.value, Decimal):
            if (
                has_figure(written)
                and not re.search(r"\d[^\W\d]", written)
                and not _OTHER_MEANING.search(cell)
            ):
                return Cell("text", written)
            raise Unreadable("is not an amount. Change it, or give the template `type: text`")
        unit = _UNITS.get(figure.kind, self._unit)
        if figure.kind == "number" and unit == "%" and 0 < figure.value < 1:
            raise Unreadable(f"could mean {figure.value}% or {float(figure.value * 100):g}%. Add the % sign")
        if figure.kind == "number" and figure.value and self._has_both_units:
            raise Unreadable("could be dollars or a percentage. Add $ or %")
        number = figure.value
        return Cell("number", int(number) if number == int(number) else float(number), unit)

    def _in_us_notation(self, cell: str) -> str:
        cell = _SPACED_THOUSANDS.sub("", cell)
        if unclear := _THOUSANDS_OR_DECIMALS.search(cell):
            is_money = self._unit == "$" or bool(set("$€£") & set(cell))
            if self._has_decimal_commas or (unclear[1] == "." and is_money):
                whole = re.sub(r"\D", "", unclear[0])
                raise Unreadable(f"could have thousands or decimals. Write {whole}, or fewer decimals")
        return _DECIMAL_COMMA.sub(lambda number: f"{number[1].replace('.', '')}.{number[2]}", cell)
