"""A turn cut into sentences, and those into clauses that each speak of one subject."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from bedside.scoring.checks.facts.subjects import Subject
from bedside.spoken import Mention

# Longer than any real sentence. It keeps the work on a turn in proportion to its length.
MAX_SENTENCE_CHARACTERS = 800

_SENTENCE_END = re.compile(
    # A point after a lone letter or a title ends no sentence.
    r"(?:(?<![\s.][A-Za-z])(?<!\b[Dd]r)(?<!\bvs)(?<!\bInc)\.|[!?])[\"”’*)]*\s|\n"
)
_PLAIN = str.maketrans({"’": "'", "–": "—", "‑": "-", "@": " ", "#": " "} | dict.fromkeys('*_`"“”'))
_EXPANSIONS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"n't\b", " not"),
        (r"(\b(?:it|that|there|what|who|one|code|he|she|here)|§)'s\b", r"\1 is"),
        (r"'re\b", " are"),
        (r"'m\b", " am"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"'ve\b", " have"),
        (r"\b(?:um+|uh+|er|erm|hmm+)\b,?", ""),
        (r"\bicd[- ]?(?:10|ten)(?:[- ]?cm)?\b", "icd"),
        (r"\s+", " "),
        (r"§ (?:that|it) is\b", "§ is"),
    )
]
_NEW_CLAUSE = (
    r"(?:it|that|this|they|he|she|you|i|we|there|its|is|are|was|has|can|needs|requires|does|will|yes|use|"
    r"please|the (?:code|diagnosis|parent|description|provider|label+er)|not(?! intractable| elsewhere))\b"
)
_CLAUSE_END = re.compile(
    rf";|,? (?:but|while|whereas|because|since(?! \w+ \d| \d)|so|though|although|however)\b,?|,? (?=which\b)|"
    rf",? (?=(?:instead of|rather than|unlike|as opposed to|if|unless|(?<!used )(?<!for )when|whether)\b)|"
    rf"(?:,? and|,|:| ?—| -|\.\.\.|…) ?(?=\b{_NEW_CLAUSE})"
)
_BETWEEN_SUBJECTS = (re.compile(r",? (?:and|or|then)\b(?!.* and\b)"), re.compile(r"[,—:(](?!.*[,—])"))
_LIST = re.compile(r"§(?:(?:,|,? (?:and|or|nor)) §)*,? (?:and|or|nor) §")
_FOR = re.compile(r"^(?:\w+,? )?for ")
_APPOSITION = re.compile(r" ?[,(:—]")


@dataclass(frozen=True)
class Clause:
    """In `text`, "@" stands for each of `subjects` in turn, and "#" for `other`."""

    text: str
    subjects: tuple[Subject, ...] = ()
    other: Subject | None = None


@dataclass(frozen=True)
class Sentence:
    quote: str
    text: str
    clauses: list[Clause]


def sentences(text: str, mentions: list[Mention[Subject]]) -> Iterator[Sentence]:
    pending = mentions[::-1]
    start = 0
    while start < len(text):
        limit = min(start + MAX_SENTENCE_CHARACTERS, len(text))
        pieces, subjects, position = [], [], start
        while True:
            stop = max(position, min(pending[-1].start, limit) if pending else limit)
            end = _SENTENCE_END.search(text, position, stop)
            pieces.append(text[position : end.end() if end else stop].translate(_PLAIN).replace("§", " "))
            position = end.end() if end else stop
            if end or stop >= limit:
                break
            subjects.append(pending[-1].value)
            position = pending.pop().end
        if plain := _plain("§".join(pieces)):
            yield Sentence(text[start:position].strip(), plain, list(_clauses(plain, subjects)))
        start = position


def _plain(text: str) -> str:
    text = text.lower()
    for pattern, words in _EXPANSIONS:
        text = pattern.sub(words, text)
    return text.strip(" -•")


def _clauses(text: str, subjects: list[Subject]) -> Iterator[Clause]:
    remaining = iter(subjects)
    for whole in _with_their_openings(_CLAUSE_END.split(text)):
        for part in _one_subject_each(_listed(whole)):
            part = part.strip(" ,.!?—:")
            if (first := re.search("§+", part)) is None:
                if part:
                    yield Clause(part)
                continue
            own = [next(remaining) for _ in range(part.count("§"))]
            others = own[len(first[0]) :]
            marked = f"{part[: first.start()]}@{re.sub('§+', '#', part[first.end() :])}"
            yield Clause(marked, tuple(own[: len(first[0])]), others[0] if others else None)


def _with_their_openings(clauses: list[str]) -> list[str]:
    """Joins again what only a comma parted: "for asthma, use §", "asthma, unspecified, is §"."""
    joined: list[str] = []
    for clause in clauses:
        opening = joined[-1].strip() if joined else "§"
        if "§" in clause and "§" not in opening and (_FOR.search(opening) or clause.startswith("is ")):
            joined[-1] = f"{opening}, {clause}"
        else:
            joined.append(clause)
    return joined


def _listed(text: str) -> str:
    """Subjects that share what is said of them are drawn together: "§ and § are both billable"."""

    def together(match: re.Match[str]) -> str:
        # "For asthma use § and § for diabetes" is no list.
        has_verb_before = re.search(r"\b(?:is|use|be)\b", text[: match.start()])
        goes_on = re.match(r" (?:is|for)\b", text[match.end() :])
        return match[0] if has_verb_before and goes_on else "§" * match[0].count("§")

    return _LIST.sub(together, text)


def _one_subject_each(text: str) -> Iterator[str]:
    start = 0
    for before, after in pairwise(re.finditer("§+", text)):
        between = text[before.end() : after.start()]
        # In "§, low back pain, falls under §" the commas only set off the description.
        if _APPOSITION.match(between) and re.search(r"[,)—] ?(?:is|falls|sits|rolls|belongs|was)\b", between):
            continue
        if cut := next(filter(None, (each.search(between) for each in _BETWEEN_SUBJECTS)), None):
            yield text[start : before.end() + cut.start()]
            start = before.end() + cut.end()
    yield text[start:]
