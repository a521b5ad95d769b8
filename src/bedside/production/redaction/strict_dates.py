"""What strict redaction does to time: dates move by one secret number of weeks, and ages stop at 90."""

import datetime as dt
import re
from collections.abc import Sequence
from random import Random

from bedside.language import spoken
from bedside.language.spoken import SpokenDate, in_words
from bedside.language.spoken.dates import MONTHS
from bedside.production.redaction.aliases import in_case_of
from bedside.production.redaction.birth_dates import OLDEST, written_like
from bedside.production.redaction.excerpt import Excerpt, content_words

# Whole weeks keep each date's weekday, and these always change its month.
_WEEKS = (5, 47)
_MID_MONTH = 15
_ALSO_WORDS = ("may", "april", "june", "jan", "mar", "august")
_MONTH = re.compile(
    r"(?i)(?P<lead>\b(?:in|since|until|till|by|from|through|last|next|this|early|late|mid|of|during|for)"
    rf"[ -])?\b(?P<month>{'|'.join(MONTHS)})\b(?!['’])(?:\.?,? (?:of )?(?P<year>(?:19|20)\d\d|'\d\d)\b)?"
)
_WITHOUT_YEAR = re.compile(
    r"(?i)\b(?:on|by|since|until|from|due|dated?|\w+day),? ([01]?\d)/([0-3]?\d)\b"
    r"(?![/-]| (?:of|tab|pill|tsp|cup|mg))"
)
_MONTH_IN_FIGURES = re.compile(r"(?<![\w/-])(?:([01]?\d)/(20\d\d)|(20\d\d)-([01]\d))(?![\w/-])")
_EPOCH = re.compile(r"1[5-9]\d{8}(?=(?:\d{3}|\.\d+)?$)")
_PACKED = re.compile(r"20\d\d[01]\d[0-3]\d(?=$|T\d)")
_AGE_BEFORE = re.compile(
    r"(?i)(?:\baged?(?: is| of|:)?|\bturn(?:s|ed|ing)?|\b(?:i'm|i am|s?he's|s?he is|who's|who is|"
    r"(?:mom|dad|mother|father|wife|husband|grand\w+|patient) is|'ll be|will be))"
    r"(?: (?:now|almost|about|nearly|only|just))? $"
)
_AGE_AFTER = re.compile(
    r"(?i)[ -]?(?:y(?:ea)?rs?\.?[ -](?:old|of age)|y/?\.?o\b|yo[mf]\b|(?:st|nd|rd|th) birthday)"
)
_MEASURED = re.compile(r"(?i) ?(?:%|percent|pounds|lbs|kilo|kg|degrees|over|days|dollars|miles|minutes)")
_ASKS_AGE = re.compile(r"(?i)\bhow old\b|\bage\b")
_LONGEST_LIFE = 125


class DateShift:
    def __init__(self, random: Random, today: dt.date) -> None:
        self._shift = dt.timedelta(weeks=random.randint(*_WEEKS))
        self._today = today
        self._by_day: dict[int, dt.date] = {}

    def move(self, excerpt: Excerpt, said: spoken.Mention[SpokenDate]) -> None:
        moved = self._moved(said.value)
        self._by_day.setdefault(said.value.day, moved)
        year = said.value.year and (moved.year if said.value.year > 99 else moved.year % 100)
        text = written_like(said.quote, said.value, SpokenDate(moved.month, moved.day, year))
        excerpt.rewrite(said.start, said.end, text)

    def move_parts(self, excerpts: Sequence[Excerpt]) -> None:
        """What is left once whole dates have moved: a month, a day, or a time as a program writes it."""
        for excerpt in excerpts:
            self._move_figures(excerpt)
            for match in _MONTH.finditer(excerpt.rest()):
                # "This may hurt", and "for April", who is a daughter.
                lead = (match["lead"] or "").lower().strip(" -")
                is_doubtful = (
                    lead in ("for", "this", "of", "by", "from") and match["month"].lower() in _ALSO_WORDS
                )
                if match["year"] or (lead and not is_doubtful):
                    self._move_month(excerpt, match)
            for said in spoken.days(excerpt.rest()):
                day = said.value.day
                moved = (self._by_day.get(day) or self._moved(SpokenDate(self._today.month, day))).day
                ordinal = _in_digits(moved) if any(map(str.isdigit, said.quote)) else in_words.ordinal(moved)
                excerpt.rewrite(
                    said.start,
                    said.end,
                    said.quote[:4] + ordinal if said.quote[:4].lower() == "the " else ordinal,
                )

    def _move_month(self, excerpt: Excerpt, match: re.Match[str]) -> None:
        year = int(match["year"].lstrip("'")) if match["year"] else None
        moved = self._moved(SpokenDate(MONTHS[match["month"].lower()], _MID_MONTH, year))
        name = in_case_of(match["month"], in_words.month(moved.month))
        excerpt.rewrite(match.start("month"), match.end(), f"{name} {moved.year}" if year else name)

    def _move_figures(self, excerpt: Excerpt) -> None:
        text = excerpt.rest()
        for match in _WITHOUT_YEAR.finditer(text):
            if 1 <= int(match[1]) <= 12:
                moved = self._moved(SpokenDate(int(match[1]), int(match[2])))
                excerpt.rewrite(match.start(1), match.end(2), f"{moved.month}/{moved.day}")
        for match in _MONTH_IN_FIGURES.finditer(text):
            if 1 <= (month := int(match[1] or match[4])) <= 12:
                moved = self._moved(SpokenDate(month, _MID_MONTH, int(match[2] or match[3])))
                excerpt.rewrite(*match.span(), f"{moved:%m/%Y}" if match[1] else f"{moved:%Y-%m}")
        if excerpt.field == "other" and (epoch := _EPOCH.match(text)):
            excerpt.rewrite(*epoch.span(), str(int(epoch[0]) - round(self._shift.total_seconds())))
        elif excerpt.field == "other" and (packed := _PACKED.match(text)) and 1 <= int(text[4:6]) <= 12:
            moved = self._moved(SpokenDate(int(text[4:6]), int(text[6:8]), int(text[:4])))
            excerpt.rewrite(*packed.span(), f"{moved:%Y%m%d}")

    def _moved(self, date: SpokenDate) -> dt.date:
        """Without a year, it is the one nearest to the call."""
        years = [self._today.year + step for step in (0, 1, -1)]
        if date.year is not None:
            years = [date.year if date.year > 99 else 2000 + date.year]
        days = [dt.date(year, date.month, 1) + dt.timedelta(days=date.day - 1) for year in years]
        return min(days, key=lambda day: abs(day - self._today)) - self._shift


def _in_digits(day: int) -> str:
    return f"{day}{in_words.ordinal(day)[-2:]}"


def cap_ages(excerpts: Sequence[Excerpt]) -> None:
    is_asked = False
    for excerpt in excerpts:
        text = excerpt.rest()
        is_age = excerpt.field == "age" or (is_asked and content_words(text) <= 1)
        for said in spoken.numbers(text):
            before = text[max(0, said.start - 40) : said.start].replace("’", "'")
            is_told = (is_age or _AGE_BEFORE.search(before)) and not _MEASURED.match(text, said.end)
            if OLDEST < said.value <= _LONGEST_LIFE and (is_told or _AGE_AFTER.match(text, said.end)):
                excerpt.rewrite(
                    said.start, said.end, str(OLDEST) if said.quote[0].isdigit() else in_words.pair(OLDEST)
                )
        if excerpt.speaker:
            is_asked = bool(_ASKS_AGE.search(text))
