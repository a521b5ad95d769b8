"""Turns cut into sentences and clauses, each of which can be quoted exactly."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook
from bedside.scoring.verdict import Evidence
from bedside.transcript import Turn

# A longer stretch with no break in it is read in pieces, which keeps the work linear.
MAX_PASSAGE_CHARACTERS = 400

_COMMON = Phrasebook("common")
_SENTENCE_END = re.compile(
    r"""(?<!\b[dm]r)(?<!\bms)(?<!\bmrs)(?<!\bst)(?<!(?<!['’])\b[a-z])\.+["”')*]*\s+
    | [!?]+["”')*]*\s+ | \n\s*""",
    re.IGNORECASE | re.VERBOSE,
)
# Recognised speech has no punctuation, so a clause also ends where the next one plainly starts.
_CLAUSE_END = re.compile(
    r"""\s?[;—]\s* | \s[-–]\s
    | ,?\s(?=(?:but|however|although|otherwise|anyway|meanwhile|in\ the\ meantime|by\ the\ way)\b)
    | ,?\s(?=(?:and|so|because|then)\s
        (?:i|you|your|we|he|she|it|they|there|the|my|his|her|that|this|now
        |today|yes|just|please|if|do|don['’]?t|go)
        (?:['’]?(?:s|m|ll|ve|re|d))?\b)
    | (?<!\bhow)(?<!\bwhat)(?<!\bwhen)(?<!\bwhere)(?<!\bwho)(?<!\bwhy)(?<!\band)(?<!\bso)(?<!\bbut)(?<!\bor)
      (?<!\bi)(?<!\byou)(?<!\bit),?\s
        (?=(?:(?:can|could|may|shall|would)\ (?:i|you)|(?:do|did|are)\ you|is\ there|how\ (?:can|may)
        |what(?:['’]?s|\ is)\ (?:your|the|his|her)|let\ me|i\ (?:can\ )?see|(?:it\ )?looks\ like
        |i['’]?m\ (?:showing|seeing))\b)
    | ,\s(?=(?:so|i|you|your|we|he|she|it|they|there|that|my|his|her)(?:['’](?:s|m|ll|ve|re|d))?\b)""",
    re.IGNORECASE | re.VERBOSE,
)
# In a turn with no punctuation at all, it also ends before a new subject or an order.
_UNMARKED_START = re.compile(
    r"""\s(?=(?:i|he|she|we|(?:i|you|they)['’]?(?:m|ve|ll|re)|(?:he|she|it|that|there)['’]?s
        |is\ (?:it|he|she)|who\ am|okay|also|sorry|that\ said|thanks|thank\ you
        |you\ (?:can|could|should|have|need)|(?:my|your|his|her)\ \w+\ (?:is|are|was|has|came)
        |take|stop|skip|bring|give|try|go\ ahead|please|don['’]?t)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"(?<=\n)\d\. |^1\. ")
_PUNCTUATED = re.compile(r"[.,;!?](?:\s|$)")


@dataclass(frozen=True)
class Passage:
    """A stretch of the turn at `index`."""

    index: int
    turn: Turn
    start: int
    end: int

    @classmethod
    def whole(cls, index: int, turn: Turn) -> "Passage":
        return cls(index, turn, 0, len(turn.text))

    @property
    def quote(self) -> str:
        return self.turn.text[self.start : self.end]

    @cached_property
    def words(self) -> str:
        return plain(self.quote)

    @property
    def evidence(self) -> Evidence:
        return Evidence(turn=self.index, quote=self.quote)

    @property
    def is_question(self) -> bool:
        return bool(_COMMON.question.search(self.words))

    @property
    def doubtful(self) -> list[str]:
        """Its words that may have been misheard."""
        own = set(self.words.split())
        return [word for word in self.turn.doubtful or () if own & set(plain(word).split())]

    @cached_property
    def sentences(self) -> list["Passage"]:
        return list(self._cut(_SENTENCE_END, keep_mark=True))

    @cached_property
    def clauses(self) -> list["Passage"]:
        found = [clause for sentence in self.sentences for clause in sentence._cut(_CLAUSE_END)]
        if _PUNCTUATED.search(self.turn.text):
            return found
        return [part for clause in found for part in clause._cut_unmarked()]

    def widened(self) -> "Passage":
        """The whole sentences that it is part of."""
        reach = MAX_PASSAGE_CHARACTERS
        near = max(0, self.start - reach), min(len(self.turn.text), self.end + reach)
        sentences = Passage(self.index, self.turn, *near).sentences
        touched = [each for each in sentences if each.start < self.end and self.start < each.end] or [self]
        return Passage(self.index, self.turn, touched[0].start, touched[-1].end)

    def _cut_unmarked(self) -> Iterator["Passage"]:
        text, start = self.turn.text, self.start
        for gap in _UNMARKED_START.finditer(text, self.start, self.end):
            so_far = plain(text[start : gap.start()])
            if " " in so_far and not _COMMON.unfinished.search(so_far):
                yield Passage(self.index, self.turn, start, gap.start())
                start = gap.end()
        yield Passage(self.index, self.turn, start, self.end)

    def _cut(self, boundary: re.Pattern[str], *, keep_mark: bool = False) -> Iterator["Passage"]:
        text, start = self.turn.text, self.start
        while start < self.end:
            limit = min(self.end, start + MAX_PASSAGE_CHARACTERS)
            if found := boundary.search(text, start + 1, limit):
                end, following = found.end() if keep_mark else found.start(), found.end()
            else:
                space = text.rfind(" ", start + 1, limit) if limit < self.end else -1
                end = following = space if space > 0 else limit
            piece = text[start:end]
            is_list_number = end < self.end and _LIST_NUMBER.fullmatch(text, start, end)
            if any(map(str.isalnum, piece)) and not is_list_number:
                first = end - len(piece.lstrip())
                yield Passage(self.index, self.turn, first, first + len(piece.strip()))
            start = following
