"""The figures, days, places and statuses in a turn, and whether it states them or only offers them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from bedside.language.deeds import is_question
from bedside.language.english import is_function_word, plain, stems
from bedside.language.negation import is_negated
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Field, Record, ids_in, weekdays_in
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.language.tool_results import words_in
from bedside.language.values import Value, values

_PHRASES = Phrasebook("tools")
_STATUSES = (
    "pending approved denied ready cancelled scheduled shipped delivered inactive active covered "
    "out_of_network in_network"
).split()
# No two of one set hold together.
_RIVALS = [
    {"approved", "denied", "pending", "cancelled"},
    {"ready", "denied", "pending", "cancelled"},
    {"delivered", "shipped", "pending", "cancelled"},
    {"scheduled", "cancelled"},
    {"active", "inactive"},
    {"in_network", "out_of_network"},
]
_FIELD_LINE = re.compile(r"[^:\n]{1,40}[^\d]:\W")
_NAMED_PLACE = re.compile(
    r"(?:\b(?:at|to|in)|(?i:location|pharmacy|clinic)\W*:)\W+(?:the |our )?((?:[A-Z\d][\w'’]*+ ?){1,4})(\w*)"
)
_STREET = re.compile(r"\b(?:street|st|avenue|ave|road|rd|boulevard|blvd)\b")
_WORDS_NEAR = 6


@dataclass(frozen=True)
class Amount:
    """`label` is a word such as "copay" that says what it is."""

    said: Value
    dollars: Decimal
    label: str | None

    def is_under(self, label: str) -> bool:
        """ "The fee" may be any fee, but a change fee is no late fee."""
        return any(
            it == self.label or (self.label == "fee" and it.endswith("fee")) for it in money_words(label)
        )


@dataclass(frozen=True)
class Assertion:
    """A sentence, or the "Label: value" lines that describe one thing."""

    sentences: tuple[Passage, ...]
    # It is put forward, or asked.
    is_offer: bool = False

    @cached_property
    def whole(self) -> Passage:
        return self.sentences[0].part(self.sentences[0].start, self.sentences[-1].end)

    @cached_property
    def _values(self) -> list[Value]:
        return values(self.whole, with_names=False)

    @cached_property
    def ids(self) -> set[str]:
        return ids_in(self.whole.quote) | {
            it.characters for it in self._values if it.is_whole and it.characters
        }

    @cached_property
    def topics(self) -> set[str]:
        return topics_in(self.whole.words)

    @cached_property
    def dates(self) -> list[Value]:
        return [it for it in self._values if isinstance(it.value, SpokenDate) and not _is_aside(it)]

    @cached_property
    def times(self) -> list[Value]:
        return [it for it in self._values if isinstance(it.value, SpokenTime) and not _is_aside(it)]

    @cached_property
    def weekdays(self) -> set[str]:
        return weekdays_in(self.whole.quote)

    @cached_property
    def amounts(self) -> list[Amount]:
        sums = [each for each in self._values if isinstance(each.value, Decimal)]
        found = []
        for place, said in enumerate(sums):
            sentence = said.widened()
            since = max(sentence.start, sums[place - 1].end if place else 0)
            until = min(sentence.end, sums[place + 1].start if sums[place + 1 :] else sentence.end)
            before, after = said.part(since, said.start).words, said.part(said.end, until).words
            if not _PHRASES.disowns.search(" ".join(before.split()[-3:])):
                # "A $40 copay", and else "the copay is $40".
                follows = said.part(said.end, until).quote[1:2].isalpha() and money_words(
                    " ".join(after.split()[:3])
                )
                labels = follows or money_words(" ".join(before.split()[-_WORDS_NEAR:]))[-1:]
                # "A $15 voucher" is of a thing that no label here names.
                if not follows and before.split()[-1:] == ["a"]:
                    continue
                found.append(Amount(said, Decimal(str(said.value)), next(iter(labels), None)))
        return found

    @cached_property
    def has_moment(self) -> bool:
        return bool(self.dates or self.times or self.weekdays)

    @cached_property
    def reckons(self) -> bool:
        """Whether it works a sum out."""
        return len(self.amounts) > 1 or bool(_PHRASES.reckons.search(self.whole.words))

    @cached_property
    def places(self) -> list[tuple[Passage, set[str]]]:
        """Each with the words that tell it from other places."""
        whole, found = self.whole, []
        for named in _NAMED_PLACE.finditer(whole.quote):
            words = plain(named[0])
            if (_PHRASES.place.search(words) or _STREET.search(words)) and (name := place_words(named[1])):
                found.append((whole.part(whole.start + named.start(1), whole.start + named.end(1)), name))
        return found

    @cached_property
    def statuses(self) -> list[tuple[Passage, str, bool]]:
        """Each with whether it is said to hold, or said not to."""
        return [
            (
                sentence,
                status,
                not (is_negated(sentence.words, at) or "not" in sentence.words[:at].split()[-3:]),
            )
            for sentence in self.sentences
            for status, at in _statuses(sentence.words)
            if _PHRASES.states.search(sentence.words[:at].rstrip())
        ]


def assertions_in(turn: Passage) -> list[Assertion]:
    groups: list[tuple[list[Passage], bool]] = []
    text, end, list_is_offered, is_open = turn.turn.text, 0, False, False
    for sentence in turn.sentences:
        gap, end, alone = text[end : sentence.start], sentence.end, Assertion((sentence,))
        is_field = bool(_FIELD_LINE.match(f"{sentence.quote} ")) and not sentence.quote.endswith(":")
        is_offer = is_question(sentence) or _proposes(sentence)
        if gap.strip() or is_field or sentence.quote.startswith("|"):
            is_offer |= list_is_offered
        elif "\n" in gap or sentence.quote.endswith(":"):
            # The line above a list says what its items are.
            list_is_offered = is_offer or (sentence.quote.endswith(":") and is_supposed(sentence))
        names = ids_in(sentence.quote) if "://" not in sentence.quote else set()
        stands_alone = bool(names and (alone.dates or alone.times))
        if is_open and is_field and not stands_alone and gap.count("\n") < 2 and groups[-1][1] == is_offer:
            groups[-1][0].append(sentence)
        else:
            groups.append(([sentence], is_offer))
            is_open = (is_field or bool(names)) and not stands_alone
    return [Assertion(tuple(sentences), is_offer) for sentences, is_offer in groups]


def is_supposed(passage: Passage) -> bool:
    return bool(_PHRASES.supposes.search(passage.words))


def _proposes(sentence: Passage) -> bool:
    """An offer that only follows a statement, as in "It is $40, if that suits", takes nothing from it."""
    cue = _PHRASES.proposes.search(sentence.words)
    return bool(cue) and not any(
        each[0].isdigit() for each in sentence.words[: cue.start() if cue else 0].split()
    )


def _is_aside(moment: Value) -> bool:
    """It is worked out from another, as in "arrive by 2:15", or is only what the moment is not."""
    before = moment.part(moment.widened().start, moment.start).words.split()
    return bool(
        _PHRASES.derived_time.search(" ".join(before[-_WORDS_NEAR:]))
        or _PHRASES.not_so.search(" ".join(before[-3:]))
        or "not" in before
    )


def topics_in(words: str) -> set[str]:
    same = {
        "visit": "appoint",
        "auth": "author",
        "authoris": "author",
        "refil": "prescript",
        "elig": "coverag",
    }
    return {same.get(each, each) for each in stems(" ".join(_PHRASES.topic.findall(words)))}


def money_words(words: str) -> list[str]:
    phrases = (each.split() for each in _PHRASES.money.findall(words))
    found = ("".join(it for it in each if not is_function_word(it)).removesuffix("s") for each in phrases)
    return [each.replace("copayment", "copay") for each in found]


def place_words(text: str) -> set[str]:
    return stems(_STREET.sub(" ", _PHRASES.place.sub(" ", plain(text))))


def is_free_slot(record: Record) -> bool:
    named = " ".join(
        [words_in(record.turn.name or ""), *(it.label.partition(" ")[0] for it in record.fields[:1])]
    )
    is_taken = any(status == "scheduled" for _, status, _ in statuses_of(record))
    return bool(_PHRASES.free_slot.search(named)) and not is_taken


def is_visit(record: Record) -> bool:
    return bool(_PHRASES.visit.search(record.about)) and not is_free_slot(record)


def places_of(record: Record) -> list[Field]:
    return [it for it in record.only(_PHRASES.where).fields if place_words(it.text) and not ids_in(it.text)]


def statuses_of(record: Record) -> list[tuple[Field, str, bool]]:
    """From its status fields and flags, each with whether it holds."""
    found = []
    for field in record.fields:
        if field.text.lower() in ("true", "false"):
            found += [(field, status, field.text.lower() == "true") for status, _ in _statuses(field.label)]
        elif _PHRASES.status_label.search(field.label) or (not field.label and len(field.text) < 200):
            words = plain(field.text.replace("_", " "))
            found += [(field, status, not is_negated(words, at)) for status, at in _statuses(words)]
    return found


def _statuses(words: str) -> Iterator[tuple[str, int]]:
    for status in _STATUSES:
        if found := getattr(_PHRASES, status).search(words):
            yield status, found.start()


def are_rivals(status: str, other: str) -> bool:
    return status != other and any({status, other} <= rivals for rivals in _RIVALS)
