"""Dates as people and spreadsheets spell them."""

import re
from datetime import date, datetime
from typing import Annotated

from dateutil import parser
from pydantic import BeforeValidator

from bedside.errors import BadInput

_STARTS_WITH_YEAR = re.compile(r"\s*\d{4}")
# Two defaults that share no part reveal a date with a part missing.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))


def possible_dates(text: str) -> list[date]:
    """Every whole date that the text can mean: two for 03/04/2026, month first; none if it is no date."""
    readings: list[date] = []
    for day_first in (False,) if _STARTS_WITH_YEAR.match(text) else (False, True):
        try:
            one, other = (
                parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
                for default in _DEFAULTS
            )
        except (ValueError, OverflowError):
            continue
        if one == other and one not in readings:
            readings.append(one)
    return readings


def parse_date(text: str) -> date:
    """The one date that the text means. An ambiguous spelling is refused rather than guessed."""
    readings = possible_dates(text)
    if not readings:
        raise BadInput(f'"{text[:40]}" is not a date. Write it as YYYY-MM-DD.')
    if len(readings) > 1:
        raise BadInput(f'"{text}" could be {readings[0]} or {readings[1]}. Write it as YYYY-MM-DD.')
    return readings[0]


def _as_day(written: object) -> date:
    if len(readings := possible_dates(str(written)[:100])) != 1:
        raise ValueError("must be one date. Write it as YYYY-MM-DD")
    return readings[0]


# For a record's field.
Day = Annotated[date, BeforeValidator(_as_day)]
