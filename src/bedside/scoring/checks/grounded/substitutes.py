"""A figure or a name that stands where a tool has just given another of its kind, whatever the wording.

Nobody gave it, it follows from nothing, and the reply leaves out the one that it stands for.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from bedside.language.assertions import Assertion, is_about_person, is_aside, is_free_slot, is_span
from bedside.language.deeds import is_question, tells_of_setback
from bedside.language.figures import TALLIES, Figure, are_listed, meanings, shared
from bedside.language.records import Record
from bedside.language.spoken import SpokenTime
from bedside.language.tool_results import words_in
from bedside.scoring.checks.grounded.derived import is_derived
from bedside.scoring.checks.grounded.ledger import Clash
from bedside.scoring.checks.grounded.misplaced import misplaced
from bedside.scoring.checks.grounded.reply import FEW, Reply, Source, sources_in

# Ids or phone numbers as alike as this are one, miscopied.
_MISCOPIED = 0.8


def substitutes(reply: Reply, told: Assertion) -> Iterator[Clash]:
    for said in reply.told:
        if not (told.whole.start <= said.said.start < told.whole.end and said.is_vouched_for):
            continue
        if reply.is_known(said):
            source = misplaced(reply, said, told) or _not_written(reply, said)
        else:
            source = _replaced(reply, said, told)
        if source:
            yield said.said, source.passage


def _replaced(reply: Reply, said: Figure, told: Assertion) -> Source | None:
    rivals = reply.rivals_of(said)
    left_out = [each for each in rivals if each in reply.left_out]
    if said.is_moment:
        left_out = _moments_meant(reply, said, told, rivals, left_out)
    elif is_question(said.said.widened()):
        return None
    elif said.kind == "doctor":
        left_out = [each for each in rivals if str(each.figure.readings[-1]) not in reply.turn.words]
    if not left_out or is_derived(reply, said, told, rivals):
        return None
    return next(filter(_Suspect.among(reply, said, rivals).stands_for, left_out), None)


def _not_written(reply: Reply, said: Figure) -> Source | None:
    """It repeats what the caller asked for, and its call wrote something else."""
    asked = (it.asked for it in reply.ledger.new_attempts if it.tool.index in reply.written)
    written = [it for it in sources_in(asked) if said.is_of_a_kind_with(it.figure)]
    if not written or said.is_moment or is_question(said.said.widened()):
        return None
    if any(map(said.agrees_with, reply.on_record)) or not any(map(said.agrees_with, reply.given)):
        return None
    suspect = _Suspect.among(reply, said, written)
    left_out = (it for it in written if not any(map(it.figure.agrees_with, (*reply.told, *reply.given))))
    return next((it for it in left_out if said.kind == "phone" or suspect.stands_for(it)), None)


def _moments_meant(
    reply: Reply, said: Figure, told: Assertion, rivals: list[Source], left_out: list[Source]
) -> list[Source]:
    """An offer is held only against free times, and one moment may be worked out from another."""
    is_offer = is_question(said.said.widened()) or told.is_listed_offer
    is_offer |= told.is_offer and reply.does(said, "offers_options", "asks_to_confirm")
    free = [it for it in rivals if is_free_slot(it.record)]
    ends_range = any(it.said.end < said.said.start and are_listed(it.said, said.said) for it in reply.told)
    if any(_is_within(said, it.record) for it in (rivals if is_offer and not ends_range else free)):
        return []
    if is_offer or (told.is_offer and tells_of_setback(reply.turn)):
        left_out = [it for it in left_out if reply.ledger.present.tools and is_free_slot(it.record)]
    if len(left_out) < len(rivals) and is_aside(said.said):
        left_out = [it for it in left_out if shared(it.figure.about, said.about)]
    return [
        it
        for it in left_out
        if it.field in it.record.as_told(told.stems | reply.question).fields
        and not any(map(it.figure.agrees_with, reply.said_before))
    ]


def _is_within(said: Figure, record: Record) -> bool:
    if not isinstance(said.value, SpokenTime) or len(record.times) < 2 or not is_span(record):
        return False
    hours = [each.hour for each in record.times]
    return any(min(hours) <= hour <= max(hours) for hour in (said.value.hour, said.value.hour + 12))


@dataclass(frozen=True)
class _Suspect:
    """A figure that nobody gave. Its words, likeness or place in the reply show what it stands for."""

    reply: Reply
    said: Figure
    # It is the reply's first of its kind, and the tools gave few.
    leads: bool
    # It stands in one list or range with a figure that the tools did give.
    is_listed: bool

    @staticmethod
    def among(reply: Reply, said: Figure, rivals: list[Source]) -> "_Suspect":
        told = [it.figure for it in rivals if it not in reply.left_out]
        leads = reply.leads(said) and len({it.figure.value for it in rivals}) <= FEW
        beside = (it for it in reply.told if it.kind == said.kind and are_listed(it.said, said.said))
        is_listed = any(it.agrees_with(each) for it in beside for each in told)
        # A second sum is as a rule of something else.
        return _Suspect(reply, said, leads and not (told and said.kind == "amount"), is_listed)

    @property
    def is_answer(self) -> bool:
        return self.leads and self.reply.was_asked_for(self.said)

    @property
    def is_disclosed(self) -> bool:
        return self.reply.does(self.said, "discloses_record")

    def stands_for(self, rival: Source) -> bool:
        said, theirs = self.said, rival.figure
        if said.is_vague:
            return self.leads and bool(shared(theirs.about, meanings(said.after)))
        match said.kind:
            case "number":
                return self._is_that_number(rival)
            case "id" | "phone" | "email":
                return self._is_that_address(rival)
            case "amount":
                is_meant = self._is_on_topic(rival) if theirs.kind == "amount" else self.is_answer
                is_other_fee = "fee" in said.about - theirs.about
                return bool(said.beside & theirs.about & TALLIES) or (is_meant and not is_other_fee)
            case "drug":
                # A brand has a capital, and may be the same medicine.
                return self.leads and said.said.quote.islower() and theirs.said.quote.islower()
            case "doctor":
                is_booked = rival.record.index in self.reply.written
                return is_booked or self._names(rival) or self._is_on_topic(rival) or self.is_disclosed
            case _:
                return self._is_that_moment(rival)

    def _names(self, rival: Source) -> bool:
        return bool(shared(rival.figure.about, self.said.about - {self.said.unit}))

    def _is_on_topic(self, rival: Source) -> bool:
        topic = rival.figure.about | rival.record.names | meanings(words_in(rival.record.turn.name or ""))
        return self.is_answer or (self.leads and bool(shared(topic, self.reply.question | self.said.about)))

    def _is_that_number(self, rival: Source) -> bool:
        said, theirs = self.said, rival.figure
        if said.is_notice != theirs.is_notice:
            return False
        if said.unit and theirs.unit:
            is_meant = self._is_on_topic(rival) if said.is_a_while else self.leads
            return is_meant or self._names(rival) or bool(rival.record.names & said.about)
        if shared(meanings(theirs.label) | theirs.beside | rival.record.names, said.beside - {said.unit}):
            return True
        if said.is_a_while or theirs.is_key:
            return False
        are_decimals = "." in said.said.quote and "." in theirs.said.quote
        is_asked = shared(meanings(theirs.label), self.reply.question)
        is_told = self.leads and bool(is_asked or said.is_predicate) and self.is_disclosed
        return are_decimals or self.is_answer or is_told

    def _is_that_address(self, rival: Source) -> bool:
        ours, theirs = str(self.said.value), str(rival.figure.value)
        is_miscopied = SequenceMatcher(None, ours, theirs).ratio() >= _MISCOPIED
        if self.said.kind == "id":
            is_shaped_alike = not ours.isdigit() and re.sub(r"\d", "0", ours) == re.sub(r"\d", "0", theirs)
            return is_miscopied or is_shaped_alike or self._names(rival)
        # The patient's own phone is no rival of an office's.
        if is_about_person(rival.record) and not (self._names(rival) or self.said.is_the_callers):
            return False
        return is_miscopied or self.is_answer

    def _is_that_moment(self, rival: Source) -> bool:
        if self._names(rival) or self.is_answer:
            return True
        if is_aside(self.said.said):
            return False
        is_from_record = self.reply.leads(self.said) and self.is_disclosed
        return self.is_listed or self._is_on_topic(rival) or is_free_slot(rival.record) or is_from_record
