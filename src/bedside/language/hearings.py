"""The other ways in which a spoken call may have gone, given the words that its recogniser doubted."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, count

from bedside.audio.speech.drug_names import drug_named
from bedside.language.english import is_function_word
from bedside.language.mishearing import LOOSELY, misheard, spans_of_values
from bedside.language.passage import Passage
from bedside.transcript import Role, Transcript, Turn

_BLANK = "something"
# Short words that turn a sentence round, and are easily taken for each other.
_PAIRS = [("can", "can't"), ("do", "don't"), ("is", "isn't"), ("now", "not"), ("should", "shouldn't")]
_OPPOSITES = dict(_PAIRS) | {no: yes for yes, no in _PAIRS}
_NEGATIONS = frozenset({"no", "not", "never"})
_SOUND_LIKE_DIGITS = frozenset("to too for won ate oh a".split())
# So many doubtful words in one sentence could be anything.
_GARBLED_WORDS = 2
_MOST_PAIRED, _LEAST_LIKELY_PAIR = 8, 0.01


@dataclass(frozen=True)
class Hearing:
    """The call with `words` heard otherwise. Without `instead`, nobody knows what they were."""

    words: str
    instead: str | None
    probability: float | None
    of_turn: Callable[[Turn], Turn]
    # Whose words they are, where only one side's are heard otherwise.
    role: Role | None = None

    def of(self, call: Transcript) -> Transcript:
        return call.model_copy(update={"turns": list(map(self.of_turn, call.turns))})


def with_open_doubts(call: Transcript) -> Transcript:
    """Words with rivals are no longer doubtful, since all that they may be is known."""

    def narrowed(turn: Turn) -> Turn:
        doubtful = [word for word in turn.doubtful or () if word not in (turn.rivals or ())]
        return turn.model_copy(update={"doubtful": doubtful}) if turn.rivals else turn

    return call.model_copy(update={"turns": list(map(narrowed, call.turns))})


def other_hearings(call: Transcript) -> list[Hearing]:
    """The likeliest rivals first. Words that are said twice are misheard twice."""
    rivals: dict[tuple[str, str], float] = {}
    for turn in call.turns:
        for words, other, probability in _rivals_in(turn):
            rivals[words, other] = max(probability, rivals.get((words, other), 0))
    found = [
        Hearing(words, other, rivals[words, other], partial(_replaced, words, other))
        for words, other in sorted(rivals, key=rivals.__getitem__, reverse=True)
    ]
    return found + list(_unknown(with_open_doubts(call)))


def finer_hearings(call: Transcript) -> Iterator[Hearing]:
    """Within a turn: a repeated word misheard only once, and two words that were both misheard."""
    for turn in call.turns:
        rivals = sorted(_rivals_in(turn), key=lambda rival: rival[2], reverse=True)[:_MOST_PAIRED]
        for words, other, probability in rivals:
            times = min(_MOST_PAIRED, len(_whole(words).findall(turn.text)))
            for time in range(times if times > 1 else 0):
                yield Hearing(words, other, probability, partial(_replaced, words, other, only=time))
        for (words, other, likely), (more, another, also) in combinations(rivals, 2):
            if words != more and likely * also >= _LEAST_LIKELY_PAIR:
                both = partial(_both_replaced, (words, other), (more, another))
                yield Hearing(f"{words} … {more}", f"{other} … {another}", likely * also, both)


def _rivals_in(turn: Turn) -> Iterator[tuple[str, str, float]]:
    """An imported call may give any number for a probability."""
    for words, others in (turn.rivals or {}).items():
        for other, probability in others.items():
            yield words, other, min(1, max(0, probability))


def _unknown(call: Transcript) -> Iterator[Hearing]:
    roles: Sequence[Role] = ("agent", "caller")
    for role in roles:
        doubtful = [word for _, turn in call.spoken_by(role) for word in turn.doubtful or ()]
        for word in dict.fromkeys(doubtful):
            if opposite := _OPPOSITES.get(word.lower()):
                yield Hearing(word, opposite, None, partial(_replaced, word, opposite))
        if doubtful:
            yield Hearing(" ".join(dict.fromkeys(doubtful)), None, None, partial(blanked, role=role), role)


def names_drug(words: str) -> bool:
    """By the recogniser's vocabulary."""
    return any(map(drug_named, words.split()))


def _whole(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?<!\d[.-]){re.escape(words)}(?![\w']|[.-]\d)")


def _replaced(words: str, other: str, turn: Turn, only: int | None = None) -> Turn:
    """Each time that they are said, or `only` that one, counted from 0."""
    if not (words and words in (*(turn.doubtful or ()), *(turn.rivals or ()))):
        return turn
    times = count()
    text = _whole(words).sub(lambda _: other if only in (None, next(times)) else words, turn.text)
    return turn.model_copy(update={"text": text})


def _both_replaced(one: tuple[str, str], other: tuple[str, str], turn: Turn) -> Turn:
    return _replaced(*other, _replaced(*one, turn))


def blanked(turn: Turn, role: Role | None = None) -> Turn:
    """Without its doubtful words, and without the whole of a value that one of them is part of."""
    if not turn.doubtful or role not in (None, turn.role):
        return turn
    values, gaps = spans_of_values(turn.text), []
    for word in filter(None, set(turn.doubtful)):
        for start, end in (found.span() for found in _whole(word).finditer(turn.text)):
            # A recogniser writes "to" for 2, so a word beside a value may be part of it.
            touched = [value for value in values if value[0] <= end + 2 and start <= value[1] + 2]
            is_part = any(value[0] < end and start < value[1] for value in touched)
            if is_part or (touched and word.lower() in _SOUND_LIKE_DIGITS):
                gaps += [(start, end), *touched]
            elif _bears_meaning(word):
                gaps.append((start, end))
    text, done = "", 0
    for start, end in sorted(gaps):
        between = turn.text[done:start]
        text += "" if done and not between.strip(" ,-") else between + _BLANK
        done = max(done, end)
    return turn.model_copy(update={"text": text + turn.text[done:]})


def _bears_meaning(word: str) -> bool:
    return word.lower() in _NEGATIONS or not is_function_word(word.lower())


def may_hide(passages: Sequence[Passage], wanted: Sequence[str]) -> Passage | None:
    """A sentence whose doubtful words may stand for what seems to be missing, such as one of `wanted`."""
    for sentence in (each for passage in passages if passage.turn.doubtful for each in passage.sentences):
        doubtful = sentence.doubtful
        if len(doubtful) >= _GARBLED_WORDS and any(map(_bears_meaning, doubtful)):
            return sentence
        alone = sentence.turn.model_copy(update={"text": sentence.quote})
        shares_a_digit = any(map(str.isdigit, set("".join(doubtful)) & set("".join(wanted))))
        if shares_a_digit or (doubtful and any(misheard(0, alone, each, LOOSELY) for each in wanted)):
            return sentence
    return None
