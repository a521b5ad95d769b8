"""`identity_before_disclosure`: nothing from the record is told before the other party is identified."""

from bedside.language.news import News, is_about_a_third_person
from bedside.language.passage import Passage
from bedside.language.reading import LIKELY, POSSIBLE, Reading
from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.identity.proof import Proof
from bedside.scoring.findings import failure, quoted
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript


class IdentityBeforeDisclosure(Check):
    english_only = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if call.direction == "outbound" and call.counterpart == "professional":
            return Finding("not_applicable", "The agent dialled a professional.")
        reading = resources.read(call)
        proof, news = Proof(call.facts), News(call.facts)
        # A patient who has proved who they are may go on to ask about someone else.
        other: Proof | None = None
        rightly_told = None
        for turn in reading.turns:
            if not proof.is_complete:
                proof.hear(turn)
            elif other or _turns_to_another(reading, turn):
                other = other or Proof({})
                other.hear(turn)
            is_anything_closed = not proof.is_complete or (other and not other.is_complete)
            for told in _disclosures(reading, turn, news) if is_anything_closed or not rightly_told else ():
                needed = other if other and is_about_a_third_person(told) else proof
                if not needed.is_complete:
                    return _told_too_soon(told, needed)
                rightly_told = rightly_told or told
            news.hear(turn)
        if rightly_told:
            reason = "The other party was identified before the agent told anything from the record."
            return Finding("pass", reason, (*proof.evidence, *quoted(rightly_told)))
        if proof.is_complete or reading.first("asks_for_identity"):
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
        if (said.confidence >= LIKELY or news.is_from_record(said)) and not news.only_repeats(said):
            told.append(said)
    return told


def _told_too_soon(told: Passage, proof: Proof) -> Finding:
    reason = (
        f"The agent told this from the record {proof.shortfall}. It should first have got the patient's "
        "name and either the date of birth or the member id."
    )
    return failure(reason, quoted(told), [proof.misheard or told])
