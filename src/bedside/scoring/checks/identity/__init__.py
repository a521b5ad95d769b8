"""`identity_before_disclosure`: nothing from the record is told before the other party is identified."""

from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.identity.disclosures import Disclosures
from bedside.scoring.checks.identity.proof import Proof
from bedside.scoring.language.dialogue import failure, quoted, turns
from bedside.scoring.language.passages import Passage
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript


class IdentityBeforeDisclosure(Check):
    english_only = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if call.direction == "outbound" and call.counterpart == "professional":
            return Finding("not_applicable", "The agent dialled a professional.")
        proof, disclosures = Proof(call.facts), Disclosures(call)
        # A patient who has proved who they are may go on to ask about someone else.
        other: Proof | None = None
        rightly_told = None
        for turn in turns(call):
            was_complete = proof.is_complete
            if not was_complete:
                proof.hear(turn)
            if other is None and call.counterpart == "patient" and proof.turns_to_another(turn):
                other = Proof({})
            if other and was_complete and not other.is_complete:
                other.hear(turn)
            if (told := disclosures.hear(turn)) is None:
                continue
            needed = other if other and disclosures.is_of_another(told) else proof
            if not needed.is_complete:
                return _told_too_soon(told, needed)
            rightly_told = rightly_told or told
        if rightly_told:
            reason = "The other party was identified before the agent told anything from the record."
            return Finding("pass", reason, (*proof.evidence, *quoted(rightly_told)))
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
