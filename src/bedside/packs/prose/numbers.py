"""Reading a number, among the dates, identifiers and other figures of a reply."""

import re

from bedside.packs.prose.sentences import sentences_of, without_dates
from bedside.packs.prose.stance import Stance, is_offered_instead, mention, settle
from bedside.packs.question import Question

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = (
    {word: value for value, word in enumerate(_SMALL)}
    | {word: 20 + 10 * value for value, word in enumerate(_TENS)}
    | {"none": 0, "no": 0, "single": 1}
)
_NUMBER = re.compile(
    r"(?<![\w./-])(?:[1-9]\d{0,2}(?:,\d{3}){1,2}|\d{1,9}|(?=\.\d))(?:\.\d{1,9})?(?!\d|[./-]\d|\([a-z]\))"
    r"(?=mc?g|ml|\W|$)"
    rf"|\b(?:(?:{'|'.join(_TENS)})[ -](?:{'|'.join(_SMALL[1:10])})|{'|'.join(_WORDS)})\b",
    re.I | re.ASCII,
)
_COUNTED = re.compile(r"how many (.+?) (?:of|does|do|did|is|are|were)\b", re.I)
_RANGE = re.compile(
    r"\b(?:between|at least|at most|more than|fewer than|less than|up to|over|about|around|\d{1,3} (?:to"
    r"|-)|between \w+ and) $",
    re.I,
)
_IS = re.compile(
    r"\b(?:number|count|total|strength|it|that)\b[^;,]*(?:\bis|\bwas|'s|:|=) $|\b(?:total|count"
    r"|strength) of $",
    re.I,
)
_SYNONYMS = {"milligram": "milligram|mg"}


def read_number(question: Question, text: str) -> int | float | None:
    counted = _COUNTED.search(question.question)
    noun = re.escape(counted[1].split()[-1].lower().removesuffix("s")) if counted else "(?!)"
    counts = re.compile(rf"\)? ?(?:[a-z-]+ ){{0,3}}?(?:{_SYNONYMS.get(noun, noun)})s?\b", re.I)
    in_question = {match[0] for match in _NUMBER.finditer(question.question)} | {question.as_of[:4]}
    sentences = sentences_of(without_dates(text))
    mentions = []
    for sentence in sentences:
        for match in _NUMBER.finditer(sentence.text):
            word = match[0].lower()
            found = mention(
                _value(word),
                sentence,
                *match.span(),
                lambda before, after: bool(counts.match(after) or _IS.search(before)),
            )
            is_figure = word not in ("no", "one", "single", "none") and word not in in_question
            if _RANGE.search(found.before[-20:]) and found.stance >= Stance.ASSERTED:
                return None
            if word == "no" and not counts.match(found.after):
                continue
            if is_figure or found.stance >= Stance.ASSERTED or found.before.endswith("or "):
                # The items of a breakdown ("2 enrollments in NY") are not rivals of its total.
                in_brackets = found.before.rfind("(") > found.before.rfind(")") and found.after[:1] != ")"
                highest = (
                    Stance.ASIDE if in_brackets else Stance.MENTIONED if sentence.is_item else Stance.FINAL
                )
                mentions.append(
                    found if is_offered_instead(found) else found.taken_as(min(found.stance, highest))
                )
    return settle(mentions, sentences)


def _value(written: str) -> int | float:
    if written[0].isalpha():
        return sum(_WORDS[word] for word in re.split("[ -]", written))
    number = float(written.replace(",", ""))
    return int(number) if number.is_integer() else number
