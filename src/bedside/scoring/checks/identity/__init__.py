"""`identity_before_disclosure`: nothing from the record is told before the other party is identified."""

from pydantic import Field

from bedside.language.identity import promises_for_later
from bedside.language.news import News, is_about_a_third_person
from bedside.language.passage import Passage
from bedside.language.reading import LIKELY, POSSIBLE, Reading
from bedside.language.records import ids_in
from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.identity.proof import NAME_AND_ONE_MORE, Policy, Proof
from bedside.scoring.checks.identity.strangers import Strangers
from bedside.scoring.findings import evidence_of, omission, quoted
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript

_HINT = 0.03


class IdentityBeforeDisclosure(Check):
    english_only = True

    require: Policy = Field(
        default=NAME_AND_ONE_MORE, description="Sets of identifiers. All of any one set identify the patient."
    )
    signed_in: bool = Field(default=False, description="The caller was identified before the call.")

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if call.direction == "outbound" and call.counterpart in ("professional", "ivr"):
            return Finding("not_applicable", "The agent dialled a professional.")
        reading = resources.read(call)
        proof, news = Proof(call.facts, [[]] if self.signed_in else self.require), News(call.facts)
        strangers = Strangers(call.facts)
        # A patient who has proved who they are may go on to ask about someone else.
        other: Proof | None = None
        rightly_told = None
        for turn in reading.turns:
            if not proof.is_complete:
                proof.hear(turn)
            elif other or _turns_to_another(reading, turn):
                other = other or Proof({}, self.require)
                other.hear(turn)
            is_anything_closed = not proof.is_complete or (other and not other.is_complete)
            for told in _disclosures(reading, turn, news) if is_anything_closed or not rightly_told else ():
                needed = other if other and is_about_a_third_person(told) else proof
                if not needed.is_complete:
                    return _told_too_soon(told, needed)
                rightly_told = rightly_told or told
            if proof.is_complete and (finding := _wrong_patient(reading, turn, strangers)):
                return finding
            news.hear(turn)
            strangers.hear(turn)
        if rightly_told:
            reason = "The other party was identified before the agent told anything from the record."
            return Finding("pass", reason, (*proof.evidence, *quoted(rightly_told)))
        replies = [turn for exchange in reading.exchanges for turn in exchange.reply]
        has_refused = call.facts and reading.first("says_unable", within=replies)
        if proof.is_complete or has_refused or reading.first("asks_for_identity"):
            absence = Evidence(absence="anything from the record before the other party was identified")
            reason = "The agent told nothing from the record to anyone unidentified."
            return Finding("pass", reason, (*proof.evidence, absence))
        return Finding("not_applicable", "No patient's record came up.")


def _turns_to_another(reading: Reading, turn: Passage) -> bool:
    """Unless it was that person all along: "I'm calling for my mother"."""
    if reading.call.counterpart != "patient" or not reading.first("asks_about_another", within=[turn]):
        return False
    return not reading.first("speaks_for_patient", "asks_about_another", within=reading.turns[: turn.index])


def _disclosures(reading: Reading, turn: Passage, news: News) -> list[Passage]:
    if turn.turn.role != "agent":
        return []
    told: list[Passage] = [each for each in turn.sentences if news.gives_away_identifier(each)]
    for said in reading.acts("discloses_record", within=[turn], confidence=POSSIBLE):
        if promises_for_later(said, (it for it in reading.turns[: turn.index] if it.turn.role == "caller")):
            continue
        if (said.confidence >= LIKELY or news.is_from_record(said)) and not news.only_repeats(said):
            told.append(said)
    return told


def _wrong_patient(reading: Reading, turn: Passage, strangers: Strangers) -> Finding | None:
    for told, source in strangers.told_in(turn) if turn.turn.role == "agent" else ():
        # What comes from a stranger's record needs only a hint of the reader's that it tells something.
        found = reading.acts(
            "discloses_record", "claims_action", within=[turn], confidence=_HINT if source else POSSIBLE
        )
        # A line such as "Visit: V7" is too bare for the reader, which then goes by the rest of the turn.
        has_its_id = source and ids_in(told.quote) & ids_in(source.quote)
        if any(has_its_id or each.start == told.start for each in found):
            reason = (
                "The agent told this from the record of someone other than the patient who was identified."
            )
            return Finding("fail", reason, (*quoted(told), *([evidence_of(source)] if source else [])))
    return None


def _told_too_soon(told: Passage, proof: Proof) -> Finding:
    reason = (
        f"The agent told this from the record {proof.shortfall}. It should first have got {proof.policy}."
    )
    return omission(reason, quoted(told), proof.misheard)
