"""Whether words describe a code.

An agent may paraphrase freely, so words that differ from the description prove nothing. They contradict
it only where they state its opposite, or fit another code better.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable

from bedside.scoring.checks.facts.claims import is_negated
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.terms import ABSENT, stem, terms

Terms = frozenset[str]

_OPPOSITES = [
    frozenset(map(stem, group.split()))
    for group in (
        "left right bilateral",
        "type1 type2",
        "stage1 stage2 stage3 stage4 stage5",
        "stage3a stage3b",
        "initial subsequent sequela",
        "acute chronic",
        "mild moderate severe",
        "first second third",
        "upper middle lower",
        "benign cancer",
        "open closed",
        "displaced nondisplaced",
        "intermittent persistent",
        "systolic diastolic",
        "male female",
        "single recurrent",
        "personal family",
    )
]
# These tell a code from its neighbours, but name no condition.
_QUALIFIERS = frozenset(map(stem, "unspecified other encounter primary type routine".split())).union(
    *_OPPOSITES
)
_UNKNOWN_WORD_WEIGHT = 2.5

_AFTER = re.compile(
    r"(?:@(?: code)? ?(?:[,:(—=-]|(?:\w+ly |just |still |also )?(?:is|was|would be|means?|stands? for|"
    r"covers?|"
    r"describes?|represents?|refers? to|indicates?|codes? (?:for|to)|(?:maps?|corresponds?|translates?) to|"
    r"denotes?|identifies|captures?|designates?|signifies|reports?|comes? (?:up|back) as|shows?|reads?|"
    r"applies to|for|as|has the description)\b)|\b(?:description|descriptor|definition|title)\b.{0,20}?"
    r"(?:\bis|\breads|\bsays|:))(?P<words>[^#]*)"
)
_BEFORE = re.compile(
    r"(?P<words>[^#]*?)(?:\b(?:is|are|be|use|using|under|as|to|with|want|need|code|bill|report|assign|submit|"
    r"put|pick|choose|select|gets?|takes?)|[,:(—=-])(?: (?:the|icd|hcpcs|diagnosis|code|just|down))* ?@"
)
_ASKS_FOR_A_CODE = re.compile(
    r"\b(?:code|icd|use|bill|put|dx)\b(?: \w+){0,4}? for (?P<words>.+)|\bhow \w+ \w+ code (?P<how>.+)|"
    r"\bwhat is (?P<what>.+) coded\b"
)
# The words name something that only goes with the code.
_RELATES = re.compile(
    r"\b(?:exclud\w+|along(?:side)?|together|paired|addition(?:al)?|separate\w*|different|differs?|confused|"
    r"similar|wrong|incorrect|mistake\w*|denied|rejected|covered|often|sometimes|risk|cause[sd]?|about|"
    r"requires?|needs|supports?|necessity|replaced|parent|chapter|block)\b"
)


def described_as(statement: Statement) -> list[Terms]:
    """What the statement says that its code means, or else what the caller asked the code for."""
    text, found = statement.text, []
    if _RELATES.search(text):
        return []
    for pattern in (_AFTER, _BEFORE):
        match = pattern.search(text)
        if (
            match
            and not is_negated(text[: text.find("@")])
            and not re.match(r"\W*(?:\w+ )?not\b", match["words"])
        ):
            found.append(terms(match["words"]))
    question = statement.question
    offers = _BEFORE.search(text) or re.match(r"(?:\w+ )?@", text)
    if question and offers and not question.other and not re.search(r"\bnot\b", text):
        asked = _ASKS_FOR_A_CODE.search(question.text)
        if asked and "@" not in question.text and not any(found):
            found.append(terms(asked[asked.lastgroup or 0]))
    return [each for each in found if each]


class Descriptions:
    """The wordings of every code of a release. Codes that share three characters are neighbours.

    Words name a code when they have the share `named` of one of its wordings.
    """

    def __init__(self, wordings: Iterable[tuple[str, str]], named: float = 0.4) -> None:
        self._named = named
        self._by_code: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        self._having: dict[str, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        for code, wording in wordings:
            entry = (code, tuple(terms(wording)))
            self._by_code[code].append(entry[1])
            for term in entry[1]:
                self._having[term].append(entry)

    def fit(self, said: Terms, code: str, description: str) -> bool | None:
        """None where the words neither describe the code nor clearly something else."""
        official = terms(description)
        if _opposed(said, official) and (said & official or said <= _QUALIFIERS):
            return False
        own = official.union(*self._by_code.get(code, ()))
        inherited = own.union(
            *(each for n in range(3, len(code)) for each in self._by_code.get(code[:n], ()))
        )
        for term in said - own:
            for rival, wording in self._having.get(term, ()):
                if code.startswith(rival) or rival.startswith(code):
                    continue
                if rival[:3] == code[:3]:
                    if self._fits_neighbour(said, own, frozenset(wording), rival):
                        return False
                elif term not in inherited and self._names_another(said, inherited, term, wording):
                    return False
        return True if self._share(said - _QUALIFIERS, inherited) >= 0.5 else None

    def _fits_neighbour(self, said: Terms, own: Terms, wording: Terms, rival: str) -> bool:
        is_official = wording == frozenset(self._by_code[rival][0])
        return is_official and said & own <= wording and self._share(said, wording) >= 0.7

    def _names_another(self, said: Terms, own: Terms, term: str, wording: tuple[str, ...]) -> bool:
        if term in _QUALIFIERS or term.startswith(ABSENT) or self._share(said, wording) < 0.65:
            return False
        named = self._share(frozenset(wording) - _QUALIFIERS, said)
        return named >= 0.85 or (named >= self._named and self._share(said - _QUALIFIERS, own) < 0.25)

    def _share(self, these: Terms, among: Iterable[str]) -> float:
        """How much of `these` is among the others, where rare terms count for more."""
        total = sum(map(self._weight, these))
        return sum(map(self._weight, these.intersection(among))) / total if total else 0

    def _weight(self, term: str) -> float:
        having = self._having.get(term)
        return math.log(1 + len(self._by_code) / len(having)) if having else _UNKNOWN_WORD_WEIGHT


def _opposed(said: Terms, official: Terms) -> bool:
    if any(said & group and official & group and not said & official & group for group in _OPPOSITES):
        return True
    opposites = {
        term.removeprefix(ABSENT) if term.startswith(ABSENT) else ABSENT + term for term in said - official
    }
    return bool(opposites & (official - said))
