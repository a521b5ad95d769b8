"""One piece of a call's text while it is being redacted."""

import re
import unicodedata
from bisect import bisect_right, insort
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import cast

from bedside.language.spoken.in_words import NUMBER_WORDS
from bedside.language.spoken.words import Words
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.topics import CUE, Topic, topic_of_field
from bedside.production.redaction.vocabulary import GRAMMAR
from bedside.transcript import Role

# Stands in `rest` for each character that has been dealt with.
SETTLED = "§"
# How many characters after its cue a value may come, and how many turns after its question.
_REACH = 70
_TURNS_IN_REACH = 12
_TURNS_OF_AN_ASIDE = 2
# An agent reads back at once. The rest of a long reply is about other things.
_READ_BACK = 160
# A label that starts a field in plain text: "- City: ", "&last=", "<dob>".
_LABEL = re.compile(r"(?:^|[\n|;&?(<])[ \t*•-]{0,8}([A-Za-z][\w /]{0,24})\**(?::(?![/\d])|=|>)")
_LABELLED: tuple[Topic, ...] = ("birth", "address", "id", "email")
_PARAGRAPH = re.compile(r"[^:\s][ \t]{0,8}\n[ \t]{0,8}\n")
_CAPITAL_INSIDE = re.compile(r"[a-z][,:]? [A-Z][a-z]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_INTRODUCTION = re.compile(r"(?i)\bmy (?:\w+ )?$")
_GOES_ON = re.compile(r"(?i)\b(?:repeat|again|rest of|go on|go ahead|continue|slow\w*|ready|catch|next)\b")


class Excerpt:
    """A turn, or a value from a tool call or metadata, whose `field` says what its name promises."""

    def __init__(self, text: str, speaker: Role | None = None, field: Topic | None = None) -> None:
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
        # Some recognisers write all in capitals, which then say nothing. Such a turn is read in lower case.
        self._is_capitals = bool(speaker) and " " in text and text.isupper() and text.lower().upper() == text
        self.text = text = text.lower() if self._is_capitals else text
        self.speaker = speaker
        self.field = field
        self.asked: frozenset[Topic] = frozenset([field] if field else [])
        # Whether it is the very next turn after the question.
        self.answers = False
        self._cues = [
            (match.end(), cast(Topic, match.lastgroup)) for match in CUE.finditer(text.replace("_", " "))
        ]
        # No cue reaches past these.
        self._breaks = [match.end() for match in _PARAGRAPH.finditer(text)]
        # Where the value of a field such as "Next of kin:" starts.
        self.people_at: set[int] = set()
        for match in _LABEL.finditer(text):
            topic = topic_of_field(match[1])
            if topic == "name":
                self.people_at.add(match.end() + text.startswith(" ", match.end()))
            insort(self._breaks, match.start(1))
            if topic in _LABELLED and not CUE.search(match[1].replace("_", " ")):
                self.add_cue(match.end(), topic)
        # Whoever wrote it gives names their capitals. A phone gives one to any sentence.
        self.has_capitals = bool(_CAPITAL_INSIDE.search(text)) or (speaker == "agent" and text[:1].isupper())
        self._characters = list(text)
        self._edits: list[tuple[int, int, Callable[[], str]]] = []

    def rest(self) -> str:
        """The text that no finder has claimed yet, at its own positions."""
        return "".join(self._characters)

    def keep(self, start: int, end: int) -> None:
        self._characters[start:end] = SETTLED * (end - start)

    def replace(self, start: int, end: int, invent: Callable[[], str]) -> None:
        """`invent` runs only when the whole call has been read, since later turns bear on the value."""
        if SETTLED not in self._characters[start:end] or SETTLED in self.text[start:end]:
            self.keep(start, end)
            self._edits.append((start, end, invent))

    def rewrite(self, start: int, end: int, text: str) -> None:
        self.replace(start, end, lambda: text)

    def replaced(self) -> list[str]:
        return [self.text[start:end] for start, end, _ in self._edits]

    def redacted(self) -> str:
        parts, position = [], 0
        for start, end, invent in sorted(self._edits, key=itemgetter(0)):
            parts += [self.text[position:start], invent()]
            position = max(position, end)
        text = "".join([*parts, self.text[position:]])
        return text.upper() if self._is_capitals else text

    def add_cue(self, position: int, topic: Topic) -> None:
        insort(self._cues, (position, topic), key=itemgetter(0))

    def cue_before(self, position: int) -> tuple[Topic, str] | None:
        """The nearest cue in reach, with the text between it and the position."""
        index = bisect_right(self._cues, position, key=itemgetter(0))
        if not index or position - self._cues[index - 1][0] > _REACH:
            return None
        end, topic = self._cues[index - 1]
        if bisect_right(self._breaks, end) < bisect_right(self._breaks, position):
            return None
        return topic, self.text[end:position]

    def topics_at(self, position: int) -> frozenset[Topic]:
        cue = self.cue_before(position)
        if cue is None and self.speaker == "agent" and position > _READ_BACK:
            return frozenset()
        if cue is None or self.field:
            return self.asked
        # "Name's Ann Lee, 3/4/54" may go on to answer the rest of the question.
        return self.asked | {cue[0]} if cue[0] in ("name", "email") else frozenset([cue[0]])

    def topics(self) -> frozenset[Topic]:
        return frozenset(topic for _, topic in self._cues)

    def raised(self) -> frozenset[Topic]:
        """What the next turns may be answering. "My name is Ava" asks for nobody's name."""
        return frozenset(
            topic
            for end, topic in self._cues
            if topic != "name"
            or not _INTRODUCTION.search(self.text[max(0, end - 20) : max(0, end - 4)])
            or len(self.text) - end < 8
        )


def content_words(text: str) -> int:
    words = Words(text)
    keys = (key_of(words[index].text) for index in range(len(words)) if not words[index].is_digits)
    return sum(len(key) > 1 and key not in GRAMMAR for key in keys)


def _has_number(text: str) -> bool:
    words = Words(text)
    return sum(2 * words[at].is_digits + (words[at].text in NUMBER_WORDS) for at in range(len(words))) > 1


def link_questions(turns: Sequence[Excerpt]) -> None:
    """Tells each turn what was last asked.

    A question stays open through "mm-hm" and half an answer, and one for a number through "why do you ask?".
    """
    open_topics: frozenset[Topic] = frozenset()
    age, is_owed = 0, False
    for turn in turns:
        turn.asked, turn.answers = open_topics, age == 0
        age += 1
        content = content_words(turn.text)
        is_owed = is_owed and not (turn.speaker == "caller" and _has_number(turn.text))
        if raised := turn.raised():
            # "Can you spell that?" and "the last digits again?" are still about the same thing.
            follows_up = content <= 3 and raised <= {"name", "id"} and age <= 3
            unanswered = turn.speaker == "caller" and age == 1 and content <= 3
            open_topics, age = raised | (open_topics if follows_up or unanswered else frozenset()), 0
            is_owed = turn.speaker == "agent" and not raised.isdisjoint(("birth", "id", "phone"))
        elif is_owed and age <= _TURNS_OF_AN_ASIDE:
            open_topics -= {"name", "address"} if content > 3 else set()
        elif age > _TURNS_IN_REACH or content > (8 if _GOES_ON.search(turn.text) else 3):
            open_topics = frozenset()
