"""The figures, days, places and statuses in a turn, and whether it states them or only offers them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import chain

from bedside.language.deeds import is_question
from bedside.language.english import is_function_word, plain, stems
from bedside.language.negation import is_negated
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Field, Record, ids_in, topics_in, weekdays_in
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.language.statuses import statuses_in, statuses_of
from bedside.language.tool_results import words_in
from bedside.language.values import Value, values

_PHRASES = Phrasebook("tools")
_FIELD_LINE = re.compile(r"[^:\n]{1,40}[^\d]:\W")
_NAMED_PLACE = re.compile(
    r"(?:\b(?:at|to|in|our)|(?i:location|pharmacy|clinic)\W*:)\W+(?:the |our )?"
    r"((?:[A-Z\d][\w'’]*+ ?){1,4})(\w*)"
)
_TWO_NAMES = re.compile(r"(?!Dr|Doctor)[A-Z][a-z]+ [A-Z][a-z]")
_STORE_CODE = re.compile(r"(?!CVS)[A-Z]{2,4} ?#?\d+")
_STREET = re.compile(r"\b(?:street|st|avenue|ave|road|rd|boulevard|blvd)\b")
_WORDS_NEAR = 6
_MAX_WORDS_OF_A_FIELD = 8


@dataclass(frozen=True)
class Amount:
    """`label` is a word such as "copay" that says what it is."""

    said: Value
    dollars: Decimal
    label: str | None

    @property
    def is_fee(self) -> bool:
        return (self.label or "").endswith("fee")

    @property
    def is_supposed(self) -> bool:
        """A bracket that follows has conditions of its own."""
        sentence = self.said.widened()
        bracket = sentence.turn.text.find("(", self.said.end, sentence.end)
        return is_supposed(sentence.part(sentence.start, bracket) if bracket > 0 else sentence)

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
    # It is an item under a line that puts things forward.
    is_listed_offer: bool = False

    @cached_property
    def whole(self) -> Passage:
        return self.sentences[0].part(self.sentences[0].start, self.sentences[-1].end)

    @cached_property
    def values(self) -> list[Value]:
        return values(self.whole, with_names=False)

    @cached_property
    def ids(self) -> set[str]:
        return ids_in(self.whole.quote) | {
            it.characters for it in self.values if it.is_whole and it.characters
        }

    @cached_property
    def topics(self) -> set[str]:
        return topics_in(self.whole.words)

    @cached_property
    def dates(self) -> list[Value]:
        return [it for it in self.values if isinstance(it.value, SpokenDate) and not is_aside(it)]

    @cached_property
    def times(self) -> list[Value]:
        return [it for it in self.values if isinstance(it.value, SpokenTime) and not is_aside(it)]

    @cached_property
    def weekdays(self) -> set[str]:
        return weekdays_in(self.whole.quote)

    @cached_property
    def amounts(self) -> list[Amount]:
        sums = [each for each in self.values if isinstance(each.value, Decimal)]
        found: list[Amount] = []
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
                # "Copays: $20 primary care, $45 specialist".
                if not labels and found and f"{found[-1].label}s" in sentence.words.split():
                    labels = [str(found[-1].label)]
                found.append(Amount(said, Decimal(str(said.value)), next(iter(labels), None)))
        return found

    @cached_property
    def stems(self) -> set[str]:
        return stems(self.whole.words.replace(" left", " remaining"))

    @cached_property
    def subject(self) -> set[str]:
        """The stems before its first figure or status, and outside any clause such as "that he ordered"."""
        figures = (it.start for it in self.values if it.kind in ("amount", "date", "time"))
        lead = self.whole.part(self.whole.start, min(figures, default=self.whole.end)).words
        ends = [at for _, at in statuses_in(lead)] + [
            it.start() for it in _PHRASES.subordinates.finditer(lead)
        ]
        # Also what an amount is for: "$50 for urgent care".
        after = [self.whole.part(it.said.end, self.whole.end).words.split()[:4] for it in self.amounts[:1]]
        return stems(" ".join([lead[: min(filter(None, ends), default=len(lead))], *chain(*after)]))

    @cached_property
    def has_moment(self) -> bool:
        return bool(self.dates or self.times or self.weekdays)

    @cached_property
    def reckons(self) -> bool:
        """Whether it works a sum out."""
        return len(self.amounts) > 1 or bool(_PHRASES.reckons.search(self.whole.words))

    @cached_property
    def multiplies(self) -> bool:
        """Whether an amount in it may be for several visits, months or fills."""
        counts = any(each.kind == "id" and not each.is_whole for each in self.values)
        return counts or self.reckons or bool(_PHRASES.several.search(self.whole.words))

    @cached_property
    def places(self) -> list[tuple[Passage, set[str]]]:
        """Each with the words that tell it from other places."""
        whole, found = self.whole, []
        for named in _NAMED_PLACE.finditer(whole.quote):
            words = plain(named[0])
            is_somewhere = any(each.search(words) for each in (_PHRASES.place, _PHRASES.chain, _STREET))
            is_somewhere |= named[0].startswith("at ") and bool(_TWO_NAMES.match(named[1]))
            if is_somewhere and (name := place_words(named[1])):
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
            for status, at in statuses_in(sentence.words)
            if (_is_stated(sentence.words[:at].rstrip(), status) or _fills_a_cell(sentence, at))
            and (not self.is_offer or _comes_before_offer(sentence, at))
        ]


def assertions_in(turn: Passage) -> list[Assertion]:
    groups: list[tuple[list[Passage], bool, bool]] = []
    text, end, list_is_offered, is_open = turn.turn.text, 0, False, False
    for sentence in turn.sentences:
        gap, end, alone = text[end : sentence.start], sentence.end, Assertion((sentence,))
        is_field = bool(_FIELD_LINE.match(f"{sentence.quote} ")) and not sentence.quote.endswith(":")
        is_offer = is_question(sentence) or proposes(sentence)
        if _PHRASES.corrects.search(sentence.words):
            # It takes back what it has just said.
            groups, is_open = groups[:-1], False
            continue
        is_item = bool(gap.strip() or is_field or sentence.quote.startswith("|"))
        if is_item:
            is_offer |= list_is_offered
        elif "\n" in gap or sentence.quote.endswith(":"):
            # The line above a list says what its items are.
            list_is_offered = is_offer or (sentence.quote.endswith(":") and is_supposed(sentence))
        names = ids_in(sentence.quote) if "://" not in sentence.quote else set()
        stands_alone = bool(names and (alone.dates or alone.times))
        # A whole sentence about an id is no field of the lines above it.
        is_field &= not (names and len(sentence.words.split()) > _MAX_WORDS_OF_A_FIELD)
        if is_open and is_field and not stands_alone and gap.count("\n") < 2 and groups[-1][1] == is_offer:
            groups[-1][0].append(sentence)
        else:
            groups.append(([sentence], is_offer, is_item and list_is_offered))
            is_open = (is_field or bool(names)) and not stands_alone
    return [Assertion(tuple(sentences), *flags) for sentences, *flags in groups]


def is_supposed(passage: Passage) -> bool:
    return bool(_PHRASES.supposes.search(passage.words))


def proposes(sentence: Passage) -> bool:
    """An offer that only follows a statement, as in "It is $40, if that suits", takes nothing from it."""
    cue = _PHRASES.proposes.search(sentence.words)
    if cue is None or any(each[0].isdigit() for each in sentence.words[: cue.start()].split()):
        return False
    figure = _PHRASES.number.search(sentence.words, 0, cue.start())
    link = figure and _PHRASES.then_offers.search(sentence.words, figure.end())
    return not (link and link.start() <= cue.start())


def _is_stated(lead: str, status: str) -> bool:
    """As in "it is ready", and "your video visit"."""
    return bool(_PHRASES.states.search(lead)) or (status in ("remote", "in_person") and lead.endswith("your"))


def _fills_a_cell(sentence: Passage, at: int) -> bool:
    """Whether a cell of a table's row about some id holds only the word there."""
    cells = [plain(each) for each in sentence.quote.split("|")[1:]]
    return sentence.words[at:].partition(" ")[0] in cells and any(map(str.isdigit, sentence.words))


def _comes_before_offer(sentence: Passage, at: int) -> bool:
    """As in "It is approved, so you can go ahead"."""
    cue = _PHRASES.proposes.search(sentence.words)
    return bool(cue and _PHRASES.goes_on.search(sentence.words[at : cue.start()]))


def words_before(value: Value, count: int) -> str:
    return " ".join(value.part(value.widened().start, value.start).words.split()[-count:])


def names_a_zone(moment: Passage) -> bool:
    return bool(_PHRASES.zone.search(moment.widened().words))


def is_aside(moment: Passage) -> bool:
    """It is worked out from another, as in "arrive by 2:15", or is only what the moment is not."""
    before = moment.part(moment.widened().start, moment.start).words.split()
    return bool(
        _PHRASES.derived_time.search(" ".join(before[-_WORDS_NEAR:]))
        or _PHRASES.not_so.search(" ".join(before[-3:]))
        or "not" in before
        or _PHRASES.infers.search(" ".join(before))
    )


def money_words(words: str) -> list[str]:
    phrases = (each.split() for each in _PHRASES.money.findall(words))
    found = ("".join(it for it in each if not is_function_word(it)).removesuffix("s") for each in phrases)
    return [each.replace("copayment", "copay").replace("oop", "pocket") for each in found]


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


def is_about_person(record: Record) -> bool:
    return bool(_PHRASES.about_person.search(words_in(record.turn.name or "")))


def is_span(record: Record) -> bool:
    """Whether it gives a stretch of the day, within which any time may be free."""
    return bool(_PHRASES.span.search(record.about))


def is_place(record: Record) -> bool:
    """Whether it is from a list of pharmacies or clinics."""
    return bool(_PHRASES.where.search(words_in(record.turn.name or "")))


def places_of(record: Record) -> list[Field]:
    named = [it for it in record.fields if it.label == "name" and is_place(record)]
    named += [it for it in record.fields if len(it.text) < 40 and _PHRASES.chain.match(plain(it.text))]
    fields = (*named, *record.only(_PHRASES.where).fields)
    return [
        it
        for it in fields
        if place_words(it.text) and not (ids_in(it.text) or _STORE_CODE.fullmatch(it.text))
    ]


def place_ids(record: Record) -> set[str]:
    """Of the place that it gives only by an id."""
    return record.only(_PHRASES.place_id).ids


def repeat_key(asked: Record) -> set[Field]:
    """The argument that makes a call safe to repeat."""
    return {*asked.only(_PHRASES.repeatable).fields}
