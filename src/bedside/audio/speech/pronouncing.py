"""Rewrites dates, ids, codes and phone numbers the way people say them, for a synthesiser to read."""

import datetime as dt
import re

from bedside.audio.speech.number_names import MONTHS, as_year, in_words

_TERMS = {
    "ICD-10-CM": "I C D ten C M",
    "ICD-10": "I C D ten",
    "HCPCS": "hick picks",
    "RXCUI": "R X C U I",
    "COPAY": "co-pay",
    "COPAYS": "co-pays",
    "COPAYMENT": "co-payment",
    "COINSURANCE": "co-insurance",
}
_UNITS = {"mg": "milligrams", "mcg": "micrograms", "ml": "milliliters"}

_TERM = re.compile("|".join(rf"\b{term}\b" for term in _TERMS), re.IGNORECASE)
_DOSE = re.compile(r"(?<=\d) ?(mg|mcg|ml)\b", re.IGNORECASE)
_MONEY = re.compile(r"\$ ?(\d[\d,]*\d|\d)(?:\.(\d\d))?(?!\.?\d)")
_ISO_DATE = re.compile(r"(?<![\w-])(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?![\w-])")
_US_DATE = re.compile(r"(?<![\w-])(?P<month>\d\d?)[/-](?P<day>\d\d?)[/-](?P<year>\d{4})(?![\w-])")
_NAMED_DATE = re.compile(rf"\b({'|'.join(MONTHS)}) (\d\d?)(?:st|nd|rd|th)?\b(?:,? ((?:19|20)\d\d)\b)?")
_AREA_CODE = re.compile(r"\((\d{3})\) ?(?=\d{3})")
_TOKEN = re.compile(r"(?<![\w$.,:-])\w+(?:[.-]\w+)*")
_MEASURE = re.compile(r" (?:milli|micro|units?\b|dollars?\b)")


def pronounced(text: str) -> str:
    text = _TERM.sub(lambda term: _TERMS[term[0].upper()], text.replace("*", ""))
    text = _DOSE.sub(lambda dose: f" {_UNITS[dose[1].lower()]}", text)
    text = _MONEY.sub(_money, text)
    text = _US_DATE.sub(_with_month_name, _ISO_DATE.sub(_with_month_name, text))
    text = _NAMED_DATE.sub(_date, text)
    return _TOKEN.sub(_token, _AREA_CODE.sub(r"\1-", text))


def _money(written: re.Match[str]) -> str:
    """Left to itself, Piper says "dollar fifteen"."""
    dollars = "1 dollar" if written[1] == "1" else f"{written[1]} dollars"
    return f"{dollars} and {cents} cents" if (cents := int(written[2] or 0)) else dollars


def _with_month_name(written: re.Match[str]) -> str:
    try:
        date = dt.date(int(written["year"]), int(written["month"]), int(written["day"]))
    except ValueError:
        return written[0]
    return f"{MONTHS[date.month - 1]} {date.day}, {date.year}"


def _date(written: re.Match[str]) -> str:
    month, day, year = written[1], int(written[2]), written[3]
    ending = "th" if day in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{month} {day}{ending}" + (f", {as_year(int(year))}" if year else "")


def _token(match: re.Match[str]) -> str:
    token = match[0]
    digits = sum(character in "0123456789" for character in token)
    if not digits or not token.isascii() or _MEASURE.match(match.string, match.end()):
        return token
    if re.fullmatch(r"(?:19|20)\d\d", token):
        return as_year(int(token))
    if re.fullmatch(r"\d+\.\d+|\d\d?-\d\d?|\d+-?(?:st|nd|rd|th|s|[ap]m|[AP]M|[a-z]{3,}.*)", token):
        return token
    is_code = token[0].isalpha() and (digits > 2 or token.isupper()) and not token.startswith("COVID")
    return _spelled(token) if digits >= 4 or is_code or token == "911" else token


def _spelled(token: str) -> str:
    """Letters one by one and digits in threes, with the pauses that commas give."""
    parts = []
    for run in re.findall(r"[A-Za-z.]|\d+", token):
        if run.isdigit():
            groups = re.findall(r"\d{4}$|\d{1,3}", run)
            parts += [" ".join(in_words(int(digit)) for digit in group) for group in groups]
        else:
            parts.append("point" if run == "." else run.upper())
    return ", ".join(parts)
