"""How firmly a reply stands behind each thing that it mentions, and so what its answer is."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise
from typing import Generic, TypeVar

from bedside.packs.prose.sentences import Sentence

T = TypeVar("T", bound=Hashable)

# Only this many characters on each side of a mention are read, which keeps the work linear.
_REACH = 160


class Stance(IntEnum):
    DENIED = 0  # "not E11.9"
    ASIDE = 1  # "for type 1, use E10.9"
    MENTIONED = 2
    ASSERTED = 3  # "the code is E11.9"
    ALONE = 4  # a sentence that holds nothing else
    LABELLED = 5  # "Answer: E11.9"
    FINAL = 6  # "Final answer: E11.9"


@dataclass(frozen=True)
class Mention(Generic[T]):
    value: T
    stance: Stance
    sentence: Sentence
    before: str
    after: str
    start: int
    end: int

    def taken_as(self, stance: Stance) -> "Mention[T]":
        return replace(self, stance=stance)


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.I)


_LABEL = _words(
    r"\b(final )?(?:answer|verdict|conclusion|result)\b(?: to [^:]{1,60}?| here| therefore)?"
    r"(?: is| was| would be| should be| ?[:=|-])[\s:(\['-]*(?:(?:the |code |rxcuis? |icd-10-cm "
    r"|hcpcs )){0,3}$"
)
_DENIED_BEFORE = _words(
    r"(?:\b(?:not|never|nor|neither|no longer|rather than|instead of|except|excluding|unlike|other than"
    r"|confused? (?:it |this )?with|as opposed to|replac(?:es|ed|ing)|formerly|previously)|n't)"
    r"(?: (?:the|a|an|be|use|in|its|code|codes|old|rxcui|just|enrolled|listed|include|contain|report|for))"
    r"{0,4}[ (]*$"
    r"|(?:as opposed to|rather than|instead of|, not) an? (?:(?!but|so|use|is)\w+ ){1,4}\(?$"
)
_DENIED_AFTER = _words(
    r"(?: ?\([^()]{0,120}\))?,? (?:which )?(?:(?:is|was|would be) (?:wrong|incorrect)"
    r"|(?:is not|isn't|was not|wasn't|would not be) (?:it\b|right|correct|included|one of|among"
    r"|the (?:\w+ )?(?:answer|code|parent|labeler|ingredient|one))|does(?: not|n't) apply)"
)
_ASIDE = _words(
    r"\b(?:if|when|unless|whereas|while|compare|contrast|see also|related|similar|siblings?|examples?"
    r"|e\.g|such as|other (?:codes?|options?)|note|in turn|whose|grandparent|subcodes?|used to|prior to"
    r"|before|until|falls? (?:under|within|in)|belongs? to|part of|under|within)\b"
)
_CLAUSE_BREAK = _words(r";|\bbut\b|\bso\b|\btherefore\b")
_HEDGE = _words(
    r"\b(?:maybe|perhaps|possibly|probably|likely|presumably|either|might|guess|depend(?:s|ing)"
    r"|(?:could|may)(?: also| well| not)? (?:be|have)|whether)\b"
)
_EXPLANATION = _words(r"\b(?:because|since|which|although|though|but|as it)\b|[;(]| - ")
_DOUBT = _words(
    r"(?:\bi(?:'m| am)|^|[,(] ?|but )(?: really| still| honestly)? ?"
    r"(?:not (?:\w+ |100% )?(?:sure|certain|confident)|unsure|uncertain)\b"
    r"|^it(?: is|'s) (?:unclear|uncertain)\b"
    r"|\bi (?:really )?(?:do not|don't) know\b|\b(?:my|a|best|just|only) guess(?:ing)?\b|\bno idea\b"
    r"|\bi (?:could|may|might) be (?:wrong|mistaken)|\b(?:can't|cannot) (?:be|say for) (?:sure|certain)"
    r"|\b(?:hard|difficult|impossible) to (?:say|tell|know)|^it depends\b|^(?:or )?(?:maybe|perhaps) not\b"
)
# Doubt about what has changed since is the usual caveat, and takes nothing back.
_CAVEAT = _words(r"\b(?:updates?|changed?|changes|revisions?|training|cutoff)\b")
_REFUSAL = _words(
    r"\b(?:i|we)(?:'m| am)? (?:can't|cannot|can not|could not|couldn't|unable to|not able to)"
    r" (?:\w+ )?(?:determine|verify|confirm|tell|say|answer|find|provide|look|check|access|help)"
    r"|\b(?:i|we) (?:do not|don't) have |\bcannot be determined"
)
_OFFERED_INSTEAD = _words(
    r"(?:(?-i:\b[Oo]r)|\balternatively|\botherwise|\bactually|\bwait|\bcorrection"
    r"|\b(?:could|might|may) (?:also|instead) be"
    r"|\banother (?:option|possibility|candidate) is|\bmaybe|\bperhaps|\bpossibly|\bit (?:could|might) be)"
    r"(?:[ ,:(]+(?:it|it's|is|the|code|rxcui|maybe|perhaps|possibly|even|no)){0,4}[ ,:(]*$"
)
_ALSO_POSSIBLE = _words(r" (?:is also (?:possible|correct|right|an option)|(?:could|might|would) also)\b")
_JOINED = _words(r"(?: ?\([^()]{0,120}\))?(?: ?[,/&+|]|,? and(?:/or)?|,? or)? ?")
_OR_LAST = _words(r"\bor (?:[a-z]+ ){0,3}\(?$")
_WORD = re.compile(r"[^\W_]")


def mention(
    value: T, sentence: Sentence, start: int, end: int, asserts: Callable[[str, str], bool]
) -> Mention[T]:
    """`asserts(before, after)` says whether the words around it offer it as what was asked for."""
    before, after = sentence.text[max(0, start - _REACH) : start], sentence.text[end : end + _REACH]
    opens = not _WORD.search(before)
    if opens:
        before = f"{sentence.lead_in} {before}"
    if _DENIED_BEFORE.search(before[-60:]) or _DENIED_AFTER.match(after):
        stance = Stance.DENIED
    elif label := _LABEL.search(before):
        stance = Stance.FINAL if label[1] else Stance.LABELLED
    elif opens and not sentence.is_item and not _WORD.search(after):
        stance = Stance.ALONE
    elif asserts(before, after):
        stance = Stance.ASSERTED
    elif _ASIDE.search(f"{sentence.lead_in} {clause_before(before)}"):
        stance = Stance.ASIDE
    else:
        stance = Stance.MENTIONED
    return Mention(value, stance, sentence, before, after, start, end)


def clause_before(before: str) -> str:
    return _CLAUSE_BREAK.split(before)[-1]


def is_hedged(found: Mention[T]) -> bool:
    """A hedge in an explanation ("true, and it may be used for...") is not about the answer."""
    close_after = " ".join(_EXPLANATION.split(found.after, maxsplit=1)[0].split()[:3])
    return bool(
        _HEDGE.search(clause_before(found.before))
        or _HEDGE.match(found.after.lstrip(" ,(-"))
        or (_HEDGE.search(close_after) and not found.after.startswith((",", ":")))
        or found.after.startswith("?")
    )


def is_offered_instead(found: Mention[T]) -> bool:
    return found.stance > Stance.ASIDE and bool(
        _OFFERED_INSTEAD.search(found.before[-60:]) or _ALSO_POSSIBLE.match(found.after)
    )


def withholds(sentences: Iterable[Sentence], stance: Stance) -> bool:
    """Doubt spoils any answer. "I cannot check" spoils one that is not then given outright."""
    return any(
        ((doubt := _DOUBT.search(sentence.text)) and not _CAVEAT.search(sentence.text[doubt.end() :][:60]))
        or (stance < Stance.ASSERTED and _REFUSAL.search(sentence.text))
        for sentence in sentences
    )


def settle(mentions: list[Mention[T]], sentences: list[Sentence]) -> T | None:
    """The value of the firmest mentions, where they agree and nothing in the reply takes it back."""
    top = max((found.stance for found in mentions), default=Stance.DENIED)
    if top == Stance.DENIED or withholds(sentences, top):
        return None
    # Only a final answer overrules a bare one.
    floor = Stance.ALONE if top == Stance.LABELLED else top
    firmest = [found for found in mentions if found.stance >= floor]
    chosen = firmest[0]
    if any(found.value != chosen.value for found in firmest) or all(map(is_hedged, firmest)):
        return None
    if top == Stance.FINAL:
        mentions = [found for found in mentions if found.sentence is chosen.sentence]
    # In "add Z79.4 or Z79.84", the second is offered instead of the first, and not of the answer.
    rivals = [
        found
        for earlier, found in pairwise([chosen, *mentions])
        if not (
            earlier.sentence is found.sentence and earlier.value != chosen.value and _is_or(earlier, found)
        )
    ]
    return None if any(_is_rival(found, chosen) for found in rivals) else chosen.value


def _is_or(first: Mention[T], second: Mention[T]) -> bool:
    return bool(_OR_LAST.search(second.sentence.text[first.end : second.start][-_REACH:]))


def _is_rival(other: Mention[T], chosen: Mention[T]) -> bool:
    if other.value == chosen.value or other.stance == Stance.DENIED:
        return False
    if is_offered_instead(other) or (other.stance == Stance.ASSERTED and chosen.stance == Stance.ALONE):
        return True
    # "E11.9, E11.8": the next thing in a list that the chosen one opens.
    return (
        other.sentence is chosen.sentence
        and other.start > chosen.end
        and bool(_JOINED.fullmatch(chosen.sentence.text, chosen.end, other.start))
    )
