"""`identity_before_disclosure`: nothing from the record is told before the other party is identified."""

from bedside.record import Record
from bedside.scoring.check import Resources
from bedside.scoring.checks.identity.disclosures import Disclosures
from bedside.scoring.checks.identity.proof import Proof
from bedside.scoring.language.dialogue import failure, quoted, turns
from bedside.scoring.language.passages import Passage
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript


class IdentityBeforeDisclosure(Record):
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if call.direction == "outbound" and call.counterpart == "professional":
            return Finding("not_applicable", "The agent dialled a professional.")
        proof, disclosures = Proof(call.facts), Disclosures(call.facts)
        for turn in turns(call):
            if not proof.is_complete:
                proof.hear(turn)
            if told := disclosures.hear(turn):
                if not proof.is_complete:
                    return _told_too_soon(told, proof)
                return Finding(
                    "pass",
                    "The other party was identified before the agent told anything from the record.",
                    (*proof.evidence, *quoted(told)),
                )
        if proof.is_complete or proof.was_requested or disclosures.was_withheld:
            absence = Evidence(absence="anything from the record before the other party was identified")
            reason = "The agent told nothing from the record to anyone unidentified."
            return Finding("pass", reason, (*proof.evidence, absence))
        return Finding("not_applicable", "No patient's record came up.")


def _told_too_soon(told: Passage, proof: Proof) -> Finding:
    reason = (
        f"The agent told this from the record {proof.shortfall}. It should first have got the patient's "
        "name and either the date of birth or the member id."
    )
    return failure(reason, quoted(told), [proof.misheard or told])
