"""Passwords, which may be any word at all. A PIN is a figure."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from bedside.language.spoken.in_words import NUMBER_WORDS
from bedside.production.redaction.aliases import Aliases
from bedside.production.redaction.excerpt import Excerpt
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.vocabulary import GRAMMAR

_SECRET = r"pass ?(?:word|phrase|code)|security (?:answer|word)|secret word"
_GIVEN = re.compile(
    rf"(?i)\b(?:{_SECRET})(?: (?:for|to|on) (?:\w+ ){{0,2}}?\w+)?"
    r"(?:'s| is| was| will be| should be| to|:|(?= \S*\d))[ ,:]+"
    r"(?:(?:uh|um|now|just|still|it's),? )*"
)
_ASKED = re.compile(
    rf"(?i)\b(?:what|give|tell|say|enter|provide|confirm|spell|have|and)\b[^.?!]{{0,40}}(?:{_SECRET})"
)
_ANSWER = re.compile(r"(?i)(?:(?:yes|yeah|sure|ok|okay|uh|um|it's|it is|that's)\b[ ,.]*)*")
_CHUNK = re.compile(r"[\"'“]?(\S{1,100}?)([\"'”]?[.,?]?)(?:\s+|$)")
# What is said of a password, rather than being one.
_DESCRIBES = re.compile(
    r"(?i)[a-z]+(?:ed|ing)|wrong|incorrect|invalid|correct|right|weak|case|valid|good|reset|sent|forgot\w*|"
    r"log|sign|access|continue|something|long|short|different|secure|private|ready|set|lost|sorry"
)
_MOST_WORDS = 12
_MOST_PASSWORDS = 20


def hide_passwords(excerpts: Sequence[Excerpt], aliases: Aliases) -> None:
    found, is_asked = [], False
    for excerpt in excerpts:
        starts = [match.end() for match in _GIVEN.finditer(excerpt.text)]
        if is_asked and excerpt.speaker == "caller" and (answer := _ANSWER.match(excerpt.text)):
            starts.append(answer.end())
        spans = [(0, len(excerpt.text))] if excerpt.field == "password" else []
        for start, end in spans or (span for at in starts for span in _said_at(excerpt.text, at)):
            if start < end:
                found.append(excerpt.text[start:end])
                excerpt.replace(start, end, partial(aliases.of, f"password {key_of(found[-1])}"))
        if excerpt.speaker:
            is_asked = excerpt.speaker == "agent" and bool(_ASKED.search(excerpt.text[-200:]))
    for password in [each for each in dict.fromkeys(found) if 3 < len(each) < 200][:_MOST_PASSWORDS]:
        for excerpt in excerpts:
            for match in re.finditer(rf"(?i)(?<!\w){re.escape(password)}(?!\w)", excerpt.rest()):
                excerpt.replace(*match.span(), partial(aliases.of, f"password {key_of(password)}"))


def _said_at(text: str, start: int) -> Iterator[tuple[int, int]]:
    """Up to the end of its phrase, since it may be dictated: "blue sky four two"."""
    chunks: list[re.Match[str]] = []
    while len(chunks) < _MOST_WORDS and (chunk := _CHUNK.match(text, chunks[-1].end() if chunks else start)):
        key = key_of(chunk[1])
        is_letter = len(key) == 1 and (bool(chunks) or key not in "ai")
        if (key in GRAMMAR and key not in NUMBER_WORDS and not is_letter) or (
            not chunks and _DESCRIBES.fullmatch(key)
        ):
            break
        chunks.append(chunk)
        if chunk[2]:
            break
    if chunks:
        yield chunks[0].start(1), chunks[-1].end(1)
