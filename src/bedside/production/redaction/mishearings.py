"""A name that a recogniser wrote as other words: "thanks, lock shmee"."""

import re
from collections.abc import Iterator, Sequence

from jellyfish import jaro_winkler_similarity, metaphone

from bedside.production.redaction import name_cues as cues
from bedside.production.redaction.tokens import Token, Tokens
from bedside.production.redaction.vocabulary import GRAMMAR

_MOST_WORDS = 3
_MOST_NAMES = 30
# Many words share fewer consonants than this, so their spelling must be close as well.
_TELLING_SOUNDS = 4
_CLOSELY, _LOOSELY = 0.9, 0.82
_READS_BACK = re.compile(r"\b(?:was that|is that|did you say|i heard|i have|i got|under) $")


def misheard(texts: Sequence[Tokens], names: Sequence[str]) -> Iterator[Token]:
    """Words that sound like one of the call's names, where a name is due."""
    names = [name for name in names if len(name) > 2][:_MOST_NAMES]
    for tokens in (each for each in texts if each.excerpt.speaker and names):
        is_read_back = "name" in tokens.excerpt.asked and tokens.excerpt.speaker == "agent"
        for index in range(len(tokens.all)):
            for run in _runs(tokens, index) if _is_due(tokens, index) else ():
                said = "".join(token.key for token in run)
                if any(_sounds_like(said, name, is_read_back, len(run)) for name in names):
                    yield from run


def _sounds_like(said: str, name: str, is_read_back: bool, words: int) -> bool:
    """Straight after a name was given, either its sound or its spelling is enough."""
    sound, likeness = metaphone(said), jaro_winkler_similarity(said, name)
    if sound == metaphone(name):
        return len(sound) >= (2 if is_read_back else _TELLING_SOUNDS) or likeness >= _CLOSELY
    return is_read_back and words == 1 and likeness >= _LOOSELY


def _runs(tokens: Tokens, index: int) -> Iterator[list[Token]]:
    for stop in range(index + 1, min(index + _MOST_WORDS, len(tokens.all)) + 1):
        run = tokens.all[index:stop]
        if run[-1].is_harmless or (len(run) > 1 and not run[-1].goes_on):
            return
        if not (run[0].is_name or run[0].key in GRAMMAR or run[-1].key in GRAMMAR):
            yield run


def _is_due(tokens: Tokens, index: int) -> bool:
    """As the first or the second word of a name."""
    starts = (index, index - 1) if tokens[index].goes_on else (index,)
    return (tokens[index].goes_on and tokens[index - 1].is_name) or any(
        cue.search(tokens.before(start))
        for start in starts
        for cue in (cues.SURELY_PERSON_NEXT, cues.TITLE, _READS_BACK)
    )
