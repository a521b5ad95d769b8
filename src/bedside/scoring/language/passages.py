# ruff: noqa: E501
"""Turns cut into sentences and clauses, each of which can be quoted exactly."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bedside.scoring.language.wording import phrases, plain
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Role, Transcript, Turn

# A longer stretch with no break in it is read in pieces, which keeps the work linear.
MAX_PASSAGE_CHARACTERS = 400

_SENTENCE_END = re.compile(
    r"(?<!\b[dm]r)(?<!\bm[s])(?<!\bmrs)(?<!\bst)(?<!\b[a-z])[.!?]+[\"”')*]*\s+|(?<=\b[a-z])[!?]+\s+|\n\s*",
    re.I,
)
# Recognised speech has no punctuation, so a clause also ends where the next one plainly starts.
_CLAUSE_END = re.compile(
    r"""\s*[;—]\s*|\s[-–]\s|,?\s(?=(?:but|however|although|otherwise|anyway|meanwhile|in\ the\ meantime)\b)
    |,?\s(?=(?:and|so|because|then)\ (?:i|you|your|we|he|she|it|they|there|the|my|his|her|that|now|just|please
        |if|do|don['’]?t)(?:['’]?(?:s|m|ll|ve|re|d))?\b)
    |(?<!\bhow)(?<!\bwhat)(?<!\bwhen)(?<!\bwhere)(?<!\bwho)(?<!\band)(?<!\bso)(?<!\bbut)(?<!\bor),?\s
        (?=(?:(?:can|could|may|shall|would)\ (?:i|you)|(?:do|did)\ you|is\ there|are\ you|how\ (?:can|may)
        |what['’]?s\ (?:your|the|his|her)|what\ is\ (?:your|the)|anything\ else|let\ me|i\ (?:can\ )?see
        |(?<!it\ )looks\ like|it\ looks\ like|i['’]?m\ (?:showing|seeing)|by\ the\ way)\b)
    |,\s(?=(?:i|you|your|we|he|she|it|they|there|that|my|his|her)(?:['’](?:s|m|ll|ve|re|d))?\b)""",
    re.I | re.X,
)
_QUESTION = phrases(
    r"^(?:(?:and|so|but|okay|well|now|also|wait|sorry|first|then|or|hi|hello) )*"
    r"(?:(?:am|is|are|was|were|did|does|has|can|could|would|will|shall|should|may)(?: not)? "
    r"(?:i|you|he|she|it|we|they|this|that|there|your|my|the|anyone)"
    r"|(?:do|have) (?:i|you|we|they)|(?:what|which|who|where|why|how)(?! you| i| we)|when (?:is|was|did|do|will))"
)


@dataclass(frozen=True)
class Passage:
    """A stretch of the turn at `index`."""

    index: int
    turn: Turn
    start: int
    end: int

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
        return bool(_QUESTION.search(self.words))

    @property
    def doubtful(self) -> list[str]:
        """Its words that may have been misheard."""
        own = set(self.words.split())
        return [word for word in self.turn.doubtful or () if own & set(plain(word).split())]

    def sentences(self) -> list["Passage"]:
        return list(self._cut(_SENTENCE_END, keep_mark=True))

    def clauses(self) -> list["Passage"]:
        return [clause for sentence in self.sentences() for clause in sentence._cut(_CLAUSE_END)]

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
            if any(map(str.isalnum, piece)):
                first = end - len(piece.lstrip())
                yield Passage(self.index, self.turn, first, first + len(piece.strip()))
            start = following


def turns(call: Transcript, role: Role | None = None) -> list[Passage]:
    """Whole turns, of one role or of all."""
    return [
        Passage(index, turn, 0, len(turn.text))
        for index, turn in enumerate(call.turns)
        if role in (None, turn.role)
    ]


def sentence_around(part: Passage) -> Passage:
    whole = Passage(part.index, part.turn, 0, len(part.turn.text))
    touched = [each for each in whole.sentences() if each.start < part.end and part.start < each.end] or [
        part
    ]
    return Passage(part.index, part.turn, touched[0].start, touched[-1].end)


def failure(reason: str, *passages: Passage, hangs_on: Passage, model: str | None = None) -> Finding:
    """A failure, unless the words that decide it may have been misheard."""
    evidence = tuple(passage.evidence for passage in passages)
    if doubtful := hangs_on.doubtful:
        reason = f'"{" ".join(doubtful)}" may have been misheard. If it was not: {reason}'
        return Finding("unscored", reason, evidence, model)
    return Finding("fail", reason, evidence, model)
