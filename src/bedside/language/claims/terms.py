"""A description as a set of terms, alike whether a coder, a patient or the code list words it."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import permutations

from bedside.language.english import is_function_word, stem
from bedside.language.negation import lacking
from bedside.language.phrasebook import Phrasebook
from bedside.language.words import folded

Terms = frozenset[str]

ABSENT = "no-"

_book = Phrasebook("code_claims")
_NUMBERED = re.compile(r"\b(type|stage|grade|class) ?(\d[ab]?|one|two|three|four|five|i{1,3}|iv|v)\b")
_NUMERALS = dict(zip("one two three four five i ii iii iv v".split(), "1234512345", strict=True))
_LONGEST_WORDING = 5


@cache
def _same_meanings() -> dict[str, str]:
    lines = (files(__package__) / "same_meanings.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(": ") for line in lines if not line.startswith("#"))
    return {wording: term for term, wordings in entries for wording in wordings.split(", ")}


def terms(text: str) -> Terms:
    """ "Type II diabetes, uncomplicated" gives type2, diabet and no-complic."""
    text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().replace("'s", "")
    found = set()
    for part in map(folded, re.split(r"[,;()\[\]]", _book.not_medical.sub("", text))):
        words = _reworded(_NUMBERED.sub(lambda each: each[1] + _NUMERALS.get(each[2], each[2]), part).split())
        absent = lacking(" ".join(words))
        found |= {ABSENT + term if word in absent else term for word in words if (term := _term(word))}
    return frozenset(found)


def _reworded(words: list[str]) -> list[str]:
    same, result = _same_meanings(), []
    while words:
        sizes = range(min(_LONGEST_WORDING, len(words)), 1, -1)
        size = next((each for each in sizes if " ".join(words[:each]) in same), 1)
        result += same.get(" ".join(words[:size]), words[0]).split()
        words = words[size:]
    return result


@lru_cache(maxsize=50_000)
def _term(word: str) -> str:
    is_empty = (is_function_word(word) and word not in ("back", "right")) or _book.uninformative.match(word)
    # Snowball leaves a Latin ending, which parts "anemia" from "anemic".
    return "" if is_empty or len(word) < 2 else re.sub(r"(?<=[a-z]{4})(?:i?a|(?<=r)i)$", "", stem(word))


_OPPOSITES = [
    terms(group)
    for group in (
        "left right bilateral, type1 type2, stage1 stage2 stage3 stage4 stage5, stage3a stage3b, "
        "class1 class2 class3, initial subsequent sequela, acute chronic, mild moderate severe, "
        "first second third, upper middle lower, benign cancer, open closed, displaced nondisplaced, "
        "intermittent persistent, systolic diastolic, male female, adult child newborn, single recurrent, "
        "personal family, anterior posterior, medial lateral, mitral aortic tricuspid, "
        "cervical thoracic lumbar, unilateral bilateral"
    ).split(", ")
]
VAGUE = terms("unspecified")
# These tell a code from its neighbours, but name no condition.
QUALIFIERS = VAGUE.union(terms("other encounter primary secondary type routine"), *_OPPOSITES)


def are_opposed(said: Terms, official: Terms) -> bool:
    """As left is to right, "with" to "without", and "hyper" to "hypo"."""
    # "Stage 1 through stage 4" rules out no stage between.
    if any(said & each and len(official & each) == 1 and not said & official & each for each in _OPPOSITES):
        return True
    unshared = said - official
    opposites = {term.removeprefix(ABSENT) if term.startswith(ABSENT) else ABSENT + term for term in unshared}
    opposites |= {term.replace(a, b) for term in unshared for a, b in permutations(("hyper", "hypo"))}
    return bool(opposites & (official - said))
