"""Reading a name, such as a labeler's or an ingredient's.

A name has no fixed form and may hold full stops and commas, so the expected one is used to find where
it ends. It earns nothing by merely appearing: it is weighed like any other name in the reply.
"""

import re

from bedside.packs.grading import text_key
from bedside.packs.prose.sentences import Sentence, sentences_of
from bedside.packs.prose.stance import Mention, Stance, mention, settle
from bedside.packs.question import Question

# Stands in for the expected name while the reply is cut into sentences.
_HELD = "\u01c2"

_NOUN = r"(?:labell?er|company|ingredient|substance|name|answer)"
_INTRODUCED = re.compile(
    rf"(?:\b{_NOUN}\b(?:[^;:]{{0,160}}?(?: is| was| would be)(?: listed| given| recorded)?(?: as)?:?"
    rf"|[ \w]{{0,20}} ?[:|])"
    r"|\b(?:it|that)(?: is|'s| was)|\b(?:labell?ed|listed|marketed) (?:by|under)|\bbelongs to|\bcomes from"
    r"|\bcontains"
    r"|\bbut(?: rather)?)(?: (?:actually|simply|called))? (?!(?:not|by|listed|labell?ed|marketed|an?|in|i"
    r"|it)\b)",
    re.I,
)
_PREAMBLE = re.compile(r"(?:according to|based on|as of|in|per|after) [^,]{1,80}, ", re.I)
_NAME_END = re.compile(
    r"[.!?']*$|'? ?[(;|\[]|:| - |,? (?:or|and|as|which|who|is|was|in|for|per|with|on|at|but|not|according"
    r"|based|because|rather|under|from|labels|lists|markets)\b|, (?:an?|the|located|also|though|although|i)\b"
)
_ANOTHER_NAME = re.compile(r"\.?(?: ?\([^()]{0,80}\))?(?:,? (?:or|and/or)\b|,? and (?!it|the|is|this)| ?/)")
_OPENS_NAME = re.compile(
    r"(?:^|[:(,|'-] ?|\b(?:is|was|be|by|as|to|of|or|not|lists|shows|names|ingredient|labeler) )$"
)
_IS_THE = re.compile(
    rf"\.? (?:(?:is|was) (?:listed as )?(?:the|its) (?:\w+ ){{0,2}}{_NOUN}|labels|markets)\b"
)
_NOT_A_NAME = re.compile(
    r"\b(?:i|you|it|is|are|was|be|has|have|this|that|let|here|sure|sorry|please|thanks?|hope|hello|hi|yes|no"
    r"|not|unknown|unsure|unclear|unavailable|none|n/a|ok|okay|certainly|course|question|answer|source"
    r"|ndc)\b|:|\d{4}",
    re.I,
)


def read_name(question: Question, text: str) -> str | None:
    expected = str(question.answer)
    if text_key(text) == text_key(expected):
        return text.strip()
    letters = r"[\W_]{0,3}".join(map(re.escape, text_key(expected) or ""))
    closing = r"\)?" if expected.endswith(")") else ""
    written = re.compile(rf"(?<!\w){letters}(?!\w){closing}", re.I)
    text = text.replace(_HELD, "")
    first = written.search(text)
    as_written = first[0] if first else ""
    sentences = sentences_of(re.sub(rf"{_HELD}\.(?= [a-z(-]|,)", _HELD, written.sub(_HELD, text)))
    mentions = [found for sentence in sentences for found in _names(sentence, sentence is sentences[0])]
    name = settle(mentions, sentences)
    if name is None or any(found.value == name and _ANOTHER_NAME.match(found.after) for found in mentions):
        return None
    return name.replace(_HELD, as_written)


def _names(sentence: Sentence, is_first: bool) -> list[Mention[str]]:
    text = sentence.text
    spans = {_span(text, match.end()): True for match in _INTRODUCED.finditer(text)}
    start, end = _span(text, preamble.end() if (preamble := _PREAMBLE.match(text)) else 0)
    stands_apart = is_first or sentence.is_item or bool(sentence.lead_in)
    if _IS_THE.match(text, end):
        spans[start, end] = True
    elif stands_apart and _could_be_a_name(text[start:end], text[end:]):
        spans.setdefault((start, end), False)
    for held in re.finditer(_HELD, text):
        if _OPENS_NAME.search(text[max(0, held.start() - 15) : held.start()]) and (
            _span(text, held.start()) == held.span()
        ):
            # After a comma it may be the second of a list, unless the sentence goes on to say what it is.
            says_so = bool(_IS_THE.match(text, held.end()))
            if says_so or not text[: held.start()].endswith(", "):
                spans[held.span()] = says_so or spans.get(held.span(), False)
    names = []
    for (start, end), introduced in sorted(spans.items()):
        if text_key(text[start:end]):
            found = mention(text[start:end].strip("' "), sentence, start, end, lambda *_: False)
            is_plain = Stance.DENIED < found.stance < Stance.ASSERTED
            names.append(found.taken_as(Stance.ASSERTED) if introduced and is_plain else found)
    return names


def _could_be_a_name(words: str, rest: str) -> bool:
    return (
        len(words.split()) <= 8 and not _NOT_A_NAME.search(words + rest[:4]) and rest[-1:] not in (":", "!")
    )


def _span(text: str, start: int) -> tuple[int, int]:
    end = _NAME_END.search(text, start, start + 200)
    return start, end.start() if end else start
