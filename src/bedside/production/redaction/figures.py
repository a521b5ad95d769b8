"""Phone, member, record, card and other numbers. A long one is replaced unless it is known to be harmless."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from bedside.language.spoken import in_words
from bedside.language.spoken.identifiers import Piece, runs
from bedside.language.spoken.words import Words
from bedside.production.redaction.excerpt import SETTLED, Excerpt, content_words
from bedside.production.redaction.harmless import NAMED_THING
from bedside.production.redaction.scrambler import Scrambler
from bedside.production.redaction.topics import Topic

_PRIVATE: frozenset[Topic] = frozenset({"id", "phone", "address", "birth"})
# What a recogniser makes of digits, and what people say between them.
_MISHEARD = {
    "to": "2",
    "too": "2",
    "for": "4",
    "fore": "4",
    "won": "1",
    "ate": "8",
    "tree": "3",
    "oh": "0",
    "niner": "9",
}
_PAUSES = {"and", "then", "sorry", "no", "okay", "ok", "yeah", "like", "slash", "hmm", "wait", "uh", "um"}
_LABELS = frozenset("CB PH TEL TXT FAX ACCT MRN SSN DOB ID RX APT EXT PO CVV CVC DR ST".split())
_LEADING_LABEL = re.compile(rf"(?i)(?:{'|'.join(sorted(_LABELS))})[_-]?(?=\d)")
_SPANISH = "cero uno dos tres cuatro cinco seis siete ocho nueve".split()
_SPANISH_DIGIT = re.compile(rf"(?i)\b(?:{'|'.join(_SPANISH)})\b")
_SPANISH_RUN = re.compile(rf"(?i)(?:\b(?:{'|'.join(_SPANISH)})\b[ ,-]{{0,2}}){{3,}}")
_TOKEN = re.compile(r"(?<![\w-])[A-Za-z\d][\w-]{5,}", re.ASCII)
_NOBODYS = re.compile(
    r"(?i)(?<![\d:])[012]?\d:[0-5]\d(?::[0-5]\d)?(?!\d)|[$€£] ?\d[\d,]{0,10}(?:\.\d\d?)?|"
    r"\b(?:bp|hr|rr|[lh]dl|bmi|e?gfr|sp ?o2|o2 sat):? \d{1,3}(?:/\d{2,3})?(?![ ,-]{0,2}\d)|"
    r"\b(?:platelets|platelet count|wbc|viral load|hcg)(?::| is| was| were| of)? [\d,]{1,8}\d\b|"
    r"\bcyp\d[a-z]\d\d?\b|\b2fa\b|(?<!\b[a-z] )\b(?:d o b|m r n|s s n)\b(?! [a-z]\b)|"
    r"\b(?:gmt|utc)[+-]\d{1,4}\b|\blast (?:four|4)\b|"
    r"\b(?:other|that|this|which|old|new|same|wrong) one(?=[.,?!]*$)|"
    r"\b\d{1,3} ?(?:yo|y/o)(?: ?[mf])?\b|(?<![\w.-])\d\d?\.\d\d?(?:-\d\d?\.\d\d?| ?m2)(?![.-]?\w)|"
    rf"(?<![\w-])[a-z]{{2,6}}(?:\d[a-z-]{{0,6}}){{1,2}}(?={NAMED_THING.pattern})"
)
_LIST_NUMBER = re.compile(r"(?m)(?:^[ \t*#>]{0,8}|(?<=[:.?!] ))\d\d?[.)](?=\**\s+[*\"A-Za-z])")
_UNIT = re.compile(
    r"(?i)[ -]?(?:%|(?:dollars?|bucks|cents?|percent|[ap]\.? ?m|o'?clock|(?:business )?days?|weeks?|months?|"
    r"years?|hours?|minutes?|seconds?|times|refills?|pounds|lbs|degrees|miles|visits?|over|out of|"
    r"mg|milligrams?|units?|tablets?|pills?|of (?:them|those)|moment|sec|more)\b)"
)
_DIAGNOSIS = re.compile(r"[A-Z]\d[\dA-Z]\.[\dA-Z]{1,4}")
_CODE = re.compile(r"[A-Z]\d[\dA-Z]{1,3}|\d{4}[FTU]|99[2-4]\d\d|ICD10\w*")
_HCPCS = re.compile(r"[AEGJLQ]\d{4}")
_DECIMAL = re.compile(r"\d{1,5}\.\d{1,2}|\d\.\d+")
# "She moved here in 2021" gives no house number.
_YEAR = re.compile(r" in (?:19|20)\d\d")
_TOLL_FREE = re.compile(r"1?8(00|33|44|55|66|77|88)\d{7}")
_CLINICAL = {"A1C", "1C", "HBA1C", "B12", "D3", "T3", "T4", "COVID19", "GLP1", "H1N1"}
_PUBLIC_LINES = {"911", "988", "711", "211"}


@dataclass
class _Part:
    start: int
    end: int
    characters: str


@dataclass
class _Figure:
    excerpt: Excerpt
    parts: list[_Part]
    # The turn holds little but numbers, as an answer or half of one does.
    is_alone: bool = False
    is_id: bool = False

    @property
    def value(self) -> str:
        return "".join(part.characters for part in self.parts)

    @property
    def is_dictated(self) -> bool:
        return len(self.parts) > 2 and sum(len(part.characters) > 1 for part in self.parts) == 0


def hide_figures(excerpts: Sequence[Excerpt], scrambler: Scrambler) -> None:
    # A tool's id is one wherever the call repeats it.
    ids = {token for each in excerpts if each.field == "id" for token in _TOKEN.findall(each.rest())}
    figures = [figure for excerpt in excerpts for figure in _figures(excerpt, ids)]
    speaks_of_codes = any("code" in excerpt.asked | excerpt.topics() for excerpt in excerpts)
    verdicts = [_is_private(figure, speaks_of_codes) for figure in figures]
    private = {figure.value for figure, verdict in zip(figures, verdicts, strict=True) if verdict}
    codes = {figure.value for figure, verdict in zip(figures, verdicts, strict=True) if verdict is False}
    fragments = {
        value[start : start + size]
        for value in private
        for size in (2, 3, 4, 5)
        for start in range(len(value))
    }
    for figure, verdict in zip(figures, verdicts, strict=True):
        value = figure.value
        if verdict is None:
            stands_out = len(value) > 3 or figure.is_dictated or figure.is_alone
            repeats = (
                len(value) > 1
                and value in fragments
                and (stands_out or (value in private and len(value) > 2))
            )
            verdict = repeats or (
                len(value) > 4 and value not in codes and not _may_be_code(value, speaks_of_codes)
            )
        if verdict or (len(value) > 6 and value in private):
            _hide(figure, scrambler)
        elif len(value) > 1:
            figure.excerpt.keep(figure.parts[0].start, figure.parts[-1].end)


def _may_be_code(value: str, speaks_of_codes: bool) -> bool:
    return bool(_CODE.fullmatch(value)) or (speaks_of_codes and len(value) == 5)


def _is_private(figure: _Figure, speaks_of_codes: bool) -> bool | None:
    """None where the words around it do not say."""
    excerpt, value = figure.excerpt, figure.value
    start, end = figure.parts[0].start, figure.parts[-1].end
    topics, cue = excerpt.topics_at(start), excerpt.cue_before(start)
    follows_cue = cue is not None and content_words(cue[1]) == 0 and not re.search(r"[.?!] ", cue[1])
    if excerpt.field in _PRIVATE or figure.is_id:
        return True
    if _is_harmless(figure) or (len(value) < 7 and _UNIT.match(excerpt.text, end)):
        return False
    if "code" in topics and (follows_cue or excerpt.field or (len(value) < 12 and not topics & _PRIVATE)):
        return None if len(value) > 7 and not _names_a_long_code(figure) else False
    if excerpt.field in ("other", "age"):
        return False
    if _HCPCS.fullmatch(value) and not (follows_cue or (excerpt.speaker == "caller" and excerpt.answers)):
        return None
    if topics & _PRIVATE:
        if len(value) > 4:
            return True if follows_cue or not _may_be_code(value, False) or not speaks_of_codes else None
        is_answer = figure.is_alone and (len(value) > 1 or not content_words(excerpt.text))
        near_cue = follows_cue and cue is not None and (len(cue[1]) < 12 or len(value) > 2)
        is_numbered = excerpt.text[max(0, start - 7) : start].lower().endswith(("number ", "#"))
        if (
            near_cue
            or is_numbered
            or is_answer
            or figure.is_dictated
            or (len(value) == 4 and len(figure.parts) == 1)
        ):
            return True
    return True if figure.is_dictated and len(value) == 4 and not _CODE.fullmatch(value) else None


def _is_harmless(figure: _Figure) -> bool:
    value = figure.value
    if value in _PUBLIC_LINES:
        is_dialled = re.search(
            r"(?i)(?:call|dial|text)\w* $", figure.excerpt.text[: figure.parts[0].start][-12:]
        )
        return bool(is_dialled) or not (figure.is_alone and figure.excerpt.asked & _PRIVATE)
    if value in _CLINICAL and not (figure.excerpt.speaker == "caller" and "address" in figure.excerpt.asked):
        return True
    start = figure.parts[0].start
    if _YEAR.fullmatch(figure.excerpt.text[max(0, start - 4) : start] + value):
        return figure.excerpt.topics_at(start) == {"address"}
    if _TOLL_FREE.fullmatch(value):
        return figure.excerpt.speaker == "agent" and (value[0] == "1" or "id" not in figure.excerpt.asked)
    return bool(_DIAGNOSIS.fullmatch(value) or _DECIMAL.fullmatch(value))


def _names_a_long_code(figure: _Figure) -> bool:
    """Only drug and provider codes, and lists of codes, are as long as a member id."""
    excerpt, start = figure.excerpt, figure.parts[0].start
    named = re.search(r"(?i)\bn ?(?:d ?c|p ?i)\b", excerpt.text[max(0, start - 70) : start])
    listed = all(len(part.characters) in (1, 4, 5) for part in figure.parts) and not figure.is_dictated
    answers = excerpt.cue_before(start) is None and len(figure.value) in (10, 11)
    return bool(named or excerpt.field or answers or (listed and len(figure.parts) > 1))


def _figures(excerpt: Excerpt, ids: set[str]) -> list[_Figure]:
    for match in _NOBODYS.finditer(excerpt.rest()):
        excerpt.keep(*match.span())
    if excerpt.speaker == "agent":
        for match in _LIST_NUMBER.finditer(excerpt.rest()):
            excerpt.keep(*match.span())
    found = list(_unspeakable(excerpt, ids))
    characters = list(excerpt.rest())
    for part in (part for figure in found for part in figure.parts):
        characters[part.start : part.end] = SETTLED * (part.end - part.start)
    text = "".join(characters)
    words = Words(text)
    found += [_Figure(excerpt, parts) for parts in _clusters(words, excerpt) if parts]
    is_alone = bool(found) and content_words(text.replace(SETTLED, " ")) <= 2
    for figure in found:
        figure.is_alone = is_alone and excerpt.speaker is not None
    return sorted(found, key=lambda figure: figure.parts[0].start)


def _unspeakable(excerpt: Excerpt, ids: set[str]) -> Iterator[_Figure]:
    """What the reader of spoken English leaves: UUIDs, user names, and digits in Spanish."""
    text = excerpt.rest()
    for match in _TOKEN.finditer(text):
        token = match[0]
        digits = sum(map(str.isdigit, token))
        is_opaque = len(token) > 15 or "_" in token or re.search(r"[A-Za-z]{6}\d|\d[A-Za-z]{6}", token)
        if (digits > 2 and is_opaque) or (digits and token in ids):
            label = _LEADING_LABEL.match(token)
            start = match.start() + (label.end() if label else 0)
            characters = "".join(filter(str.isalnum, text[start : match.end()])).upper()
            yield _Figure(excerpt, [_Part(start, match.end(), characters)], is_id=token in ids)
    for match in _SPANISH_RUN.finditer(text):
        said = _SPANISH_DIGIT.finditer(text, *match.span())
        yield _Figure(excerpt, [_Part(*each.span(), str(_SPANISH.index(each[0].lower()))) for each in said])


def _clusters(words: Words, excerpt: Excerpt) -> Iterator[list[_Part]]:
    """Runs of letters and digits, joined across a pause or a misheard digit."""
    parts: list[_Part] = []
    last: list[Piece] = []
    for run in runs(words):
        if run[0].characters in _LABELS and len(run) > 1:
            run = run[1:]
        between = range(last[-1].stop, run[0].first) if last else range(0)
        if last and _is_one_number(words, last, run, between, excerpt):
            parts += [
                _Part(words[index].start, words[index].end, _MISHEARD[words[index].text])
                for index in between
                if words[index].text in _MISHEARD
            ]
        else:
            yield parts
            parts = []
        parts += [_part(words, piece) for piece in run]
        last = run
    yield parts


def _is_one_number(
    words: Words, last: list[Piece], run: list[Piece], between: range, excerpt: Excerpt
) -> bool:
    if len(between) > 2 or any(
        SETTLED in words[index].gap for index in range(between.start, between.stop + 1)
    ):
        return False
    said = [words[index].text for index in between]
    sizes = [sum(len(piece.characters) for piece in each) for each in (last, run)]
    dictated = len(last) + len(run) > 3 and max(sizes) < 9
    if not all(word in _MISHEARD or word in _PAUSES for word in said) or "." in last[-1].characters:
        return False
    is_expected = bool(excerpt.topics_at(words[last[0].first].start) & {"id", "phone"})
    return dictated and (
        is_expected or (len(last) > 1 and len(run) > 1 and sum(sizes) == len(last) + len(run))
    )


def _part(words: Words, piece: Piece) -> _Part:
    start = words[piece.first].start
    return _Part(start, max(start, words[piece.stop - 1].end), piece.characters)


def _hide(figure: _Figure, scrambler: Scrambler) -> None:
    parts = [part for part in figure.parts if part.characters != "."]
    value = "".join(part.characters for part in parts)
    # The country code stays, so that the number is the same with it and without it.
    skipped = 1 if re.fullmatch(r"1[2-9]\d{9}", value) else 0
    number = scrambler.add(value[skipped:])
    for part in parts:
        quote = figure.excerpt.text[part.start : part.end]
        figure.excerpt.replace(
            part.start, part.end, partial(_say, scrambler, number, part.characters, quote, skipped)
        )
        skipped = 0


def _say(scrambler: Scrambler, number: int, characters: str, quote: str, skipped: int) -> str:
    invented = characters[:skipped] + scrambler.scramble(number, characters[skipped:])
    if "".join(filter(str.isalnum, quote)).upper() == characters:
        supply = iter(invented)
        return "".join(
            (next(supply).lower() if each.islower() else next(supply)) if each.isalnum() else each
            for each in quote
        )
    if re.match(r"(?i)double|triple", quote) and len(set(invented)) == 1:
        return f"{quote.split()[0]} {in_words.one_by_one(invented[0])}"
    if len(invented) == 2 and invented.isdigit() and invented[0] != "0" and invented[1] != "0":
        return in_words.pair(int(invented))
    said = in_words.one_by_one(invented)
    return said.upper() if invented.isalpha() and quote[0].isupper() else said
