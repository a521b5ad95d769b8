"""A turn cut into sentences, and those into clauses that each speak of one subject."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from bedside.language.spoken import Mention
from bedside.scoring.checks.facts.subjects import Subject

# Longer than any real sentence. It keeps the work on a turn in proportion to its length.
MAX_SENTENCE_CHARACTERS = 800

_SENTENCE_END = re.compile(
    # A point after a lone letter or a title ends no sentence.
    r"(?:(?<![\s.][A-Za-z])(?<!\b[Dd]r)(?<!\bvs)(?<!\bInc)\.|[!?])[\"”’*)]*\s|\n"
)
_PLAIN = str.maketrans(
    {"’": "'", "–": "—", "‑": "-", "@": " ", "#": " ", "→": ":", "|": "—"} | dict.fromkeys('*_`"“”✅❌✓')
)
_OWNED = (
    "own|parent|category|child|sub|descri|defin|title|meaning|full|official|status|code|name|generic|brand|"
    "(?:active |main )?ingredient|label+er|manufacturer|maker|term|type is|tty"
)
_FIELD = r"\b(billable|valid|active|excluded|enrolled|opted out|in shortage)(?: code| status)? ?[:?—-] ?"
_EXPANSIONS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        # A recogniser may leave out every apostrophe.
        (r"n't\b", " not"),
        (r"\b(is|are|was|were|do|does|did|has|have|would|should|could)nt\b", r"\1 not"),
        (
            r"\b(you|they)(d|ll|re|ve)\b|"
            r"\b(i)(m|ve|(?:d|ll)(?= (?:use|go|say|assign|code|need|check|look)))\b",
            r"\1\3'\2\4",
        ),
        (rf"\b(that|there|what|she|he|here|(?<=that )one|it(?!s (?:{_OWNED})))s\b", r"\1's"),
        (rf"§'s (?={_OWNED})", "§ its "),
        (r"(\b(?:it|that|there|what|who|one|code|he|she|here)|§)'s\b", r"\1 is"),
        (rf"{_FIELD}(?:yes|true)\b", r"; it is \1"),
        (rf"{_FIELD}(?:no|false)\b(?!\s\w)", r"; it is not \1"),
        (
            r"(?:the )?billable (?:flag|status|indicator) (?:for|of|on) § is (?:false|no)\b",
            "§ is not billable",
        ),
        (r"\b(?:billing )?status: ", "it is "),
        (r"[-=]>", ":"),
        (r"'re\b", " are"),
        (r"'m\b", " am"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"'ve\b", " have"),
        (r"\b(?:um+|uh+|er|erm|hmm+)\b,?", ""),
        (r"\bi ?c ?d[- ]?(?:10|ten)(?:[- ]?c ?m)?\b", "icd"),
        (r"\b([nfo]) ([dpi]) ([ciag])\b", r"\1\2\3"),
        (r"\s+", " "),
        (r"§ (?:that|it) is\b", "§ is"),
        (r"(?<=\bis )(?:considered|(?:listed|flagged|marked|treated|regarded|showing) as) ", ""),
    )
]
_NEW_CLAUSE = (
    r"(?:it|that|this|they|he|she|you|i|we|there|its|is|are|was|has|can|needs|requires|does|will|yes|use|"
    r"what|who|please|no (?:\w+ ){1,2}(?:is|are)|the \w+ (?:is|was|has|will)|"
    r"the (?:code|diagnosis|parent|description|provider|label+er)|not(?! intractable| elsewhere))\b"
)
_CLAUSE_END = re.compile(
    rf";|,? (?:but|while|whereas|because|since(?! \w+ \d| \d)|so|though|although|however)\b,?|,? (?=which\b)|"
    rf",? (?=(?:instead of|rather than|unlike|as opposed to|if|unless|(?<!used )(?<!for )when|whether)\b)|"
    rf"(?:,? and|,|:| ?—| -|\.\.\.|…) ?(?=\b{_NEW_CLAUSE})"
)
# Where nothing is punctuated, a new subject and verb begin a clause, unless the word before leads into them.
_LEADS_IN = (
    "that if whether when unless because so and but as what where why how which think believe say said know "
    "assume sure like means mean meaning shows see code one something anything all everything thing is"
).split()
_RUNS_ON = re.compile(
    "".join(rf"(?<!\b{word})" for word in _LEADS_IN)
    + r" (?=(?:it|that(?: one| code)?|they|he|she|you|i|we|there)"
    r" (?:is|are|was|will|would|can|do|does|needs?|has|have|should|want|means|covers|just)\b|"
    r"(?:can|do|should) (?:i|we)\b|(?:what|who) |"
    r"(?<!it )(?<!that )(?:is|does) (?:it|that|this|there|she|he) \w)"
)
_BARE_NO = re.compile(r"^no (?=§ (?!short)|(?:the|that|this) )")
_BILLABLE_COLUMN = re.compile(r"\|[ *]{0,4}billable[?* ]{0,5}\|", re.IGNORECASE)
_YES_OR_NO_CELL = re.compile(r"—\s{0,4}(yes|no)\s{0,9}(?=—)", re.IGNORECASE)
_PUNCTUATED = re.compile(r"[.,;:?!] ")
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
    start, runs_on = 0, text.islower() and not _PUNCTUATED.search(text)
    has_column = _BILLABLE_COLUMN.search(text)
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
        marked = "§".join(pieces)
        if plain := _plain(_YES_OR_NO_CELL.sub(r"billable: \1", marked) if has_column else marked):
            plain = _BARE_NO.sub("no, ", _RUNS_ON.sub(", ", plain)) if runs_on else plain
            yield Sentence(text[start:position].strip(), plain, list(_clauses(plain, subjects)))
        start = position


def _plain(text: str) -> str:
    text = text.lower()
    for pattern, words in _EXPANSIONS:
        text = pattern.sub(words, text)
    return text.strip(" -•—;")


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
