"""Reading a name, such as a labeler's or an ingredient's.

A name has no fixed form and may hold full stops and commas, so the expected one is used to find where
it ends. It earns nothing by merely appearing: it is weighed like any other name in the reply.
"""

import re
from collections.abc import Iterator
from enum import IntEnum

from bedside.packs.grading import text_key
from bedside.packs.prose.sentences import Sentence, sentences_of
from bedside.packs.prose.stance import Mention, Stance, mention, settle
from bedside.packs.question import Question

# Stands in for the expected name while the reply is cut into sentences.
_HELD = "\u01c2"

_NOUN = (
    r"(?:labell?er(?! code (?:is|was))|company|(?<!precise )ingredient|substance|"
    r"(?<!brand )(?<!generic )name|answer)"
)
_NAME_FOLLOWS = (
    r"(?: (?:actually|simply|called))? "
    r"(?!(?:not|by|listed|labell?ed|marketed|made|manufactured|distributed|an?|in|i|it|unknown|unavailable)\b)"
)
_CALLED = re.compile(
    rf"(?:\b{_NOUN}\b(?:[^;:]{{0,160}}?(?: is| was| would be)(?: listed| given| recorded)?(?: as)?:?"
    r"|[ \w]{0,20} ?[:|])|\b(?:labell?ed|listed|marketed|made|manufactured|distributed) (?:by|under)"
    rf"|\b(?:belongs|assigned|registered) to|\bcomes from){_NAME_FOLLOWS}",
    re.I,
)
# These open any kind of remark, so what follows them has to look like a name too.
_PERHAPS_CALLED = re.compile(
    rf"(?:\b(?:it|that)(?: is|'s| was| would be)|\bcontains|\bbut(?: rather)?){_NAME_FOLLOWS}", re.I
)
_REMARK = re.compile(r"(?:\w+ed|the|part|all|one|also|often|\w+ly)\b")
_PREAMBLE = re.compile(r"(?:according to|based on|as of|in|per|after) [^,]{1,80}, ", re.I)
_NAME_END = re.compile(
    r"[.!?']*$|'? ?[(;|\[]|:| - |,? (?:or|and|as|which|who|is|was|in|for|per|with|on|at|but|not|according"
    r"|based|because|rather|under|from|labels|lists|markets)\b|, (?:an?|the|located|also|though|although|i)\b"
)
_ANOTHER_NAME = re.compile(
    r"\.?(?: ?\([^()]{0,80}\))?(?:,? (?:or|and/or)\b|,? and (?!(?:I|its?|the|is|this|that)\b)| ?/)"
)
_OPENS_NAME = re.compile(
    r"(?:^|[:(,|'-] ?|\b(?:is|was|be|by|as|to|of|or|not|lists|shows|names|ingredient|labeler) )$"
)
_IS_THE = re.compile(
    rf"\.? (?:(?:is|was|as|(?:is|was) listed as) (?:the|its) (?:\w+ ){{0,2}}{_NOUN}|labels|markets)\b"
)
_NOT_A_NAME = re.compile(
    r"\b(?:i|you|it|is|are|was|be|has|have|this|that|let|here|sure|sorry|please|thanks?|hope|hello|hi|yes|no"
    r"|not|unknown|unable|cannot|error|unsure|unclear|unavailable|none|n/a|ok|okay|certainly|course|question|answer|source"
    r"|ndc)\b|:|\d{4}",
    re.I,
)


class _Sign(IntEnum):
    """Why some words are taken for a name."""

    STANDS_APART = 0
    EXPECTED = 1
    CALLED = 2


def read_name(question: Question, text: str) -> str | None:
    expected = str(question.answer)
    if text_key(text) == text_key(expected):
        return text.strip()
    letters = r"[\W_]{0,3}".join(map(re.escape, text_key(expected) or ""))
    closing = r"\)?" if expected.endswith(")") else ""
    written = re.compile(rf"(?<!\w){letters}(?!\w){closing}", re.I)
    text = text.replace(_HELD, "")
    first = written.search(text)
    sentences = sentences_of(re.sub(rf"{_HELD}\.(?= [a-z(-]|,)", _HELD, written.sub(_HELD, text)))
    mentions = _mentions(sentences, capitalised=not expected.islower())
    name = settle(mentions, sentences)
    if name is None or any(found.value == name and _ANOTHER_NAME.match(found.after) for found in mentions):
        return None
    return name.replace(_HELD, first[0] if first else "")


def _mentions(sentences: list[Sentence], *, capitalised: bool) -> list[Mention[str]]:
    signed = []
    for sentence in sentences:
        # The strongest sign for each span is the last.
        signs = dict(sorted(_candidates(sentence, sentence is sentences[0], capitalised)))
        for (start, end), sign in signs.items():
            if text_key(name := sentence.text[start:end].strip("' ")):
                signed.append((mention(name, sentence, start, end, lambda *_: False), sign))
    # "Understood." is no rival to a name that the reply goes on to give.
    is_called = any(sign == _Sign.CALLED for _, sign in signed)
    return [
        found.taken_as(Stance.ASSERTED)
        if sign == _Sign.CALLED and Stance.DENIED < found.stance < Stance.ASSERTED
        else found
        for found, sign in signed
        if sign > _Sign.STANDS_APART or found.sentence.is_item or not is_called
    ]


def _candidates(
    sentence: Sentence, is_first: bool, capitalised: bool
) -> Iterator[tuple[tuple[int, int], _Sign]]:
    text = sentence.text
    for match in _CALLED.finditer(text):
        yield _span(text, match.end()), _Sign.CALLED
    for match in _PERHAPS_CALLED.finditer(text):
        if not (text[match.end()].islower() if capitalised else _REMARK.match(text, match.end())):
            yield _span(text, match.end()), _Sign.CALLED

    start, end = _span(text, preamble.end() if (preamble := _PREAMBLE.match(text)) else 0)
    stands_apart = is_first or sentence.is_item or sentence.lead_in or text[-1:].isalnum()
    if _IS_THE.match(text, end):
        yield (start, end), _Sign.CALLED
    elif stands_apart and _could_be_a_name(text[start:end], text[end:]):
        yield (start, end), _Sign.STANDS_APART

    for held in re.finditer(_HELD, text):
        before = text[max(0, held.start() - 15) : held.start()]
        if _OPENS_NAME.search(before) and _span(text, held.start()) == held.span():
            if _IS_THE.match(text, held.end()):
                yield held.span(), _Sign.CALLED
            # After a comma it may be the second of a list.
            elif not before.endswith(", "):
                yield held.span(), _Sign.EXPECTED


def _could_be_a_name(words: str, rest: str) -> bool:
    return (
        len(words.split()) <= 8 and not _NOT_A_NAME.search(words + rest[:4]) and rest[-1:] not in (":", "!")
    )


def _span(text: str, start: int) -> tuple[int, int]:
    end = _NAME_END.search(text, start, start + 200)
    return start, end.start() if end else start
