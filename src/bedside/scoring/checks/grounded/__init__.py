"""`grounded`: what the agent says that it did, and what it tells from its tools, is what those tools show."""

from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.grounded.bookings import booked_otherwise, done_twice
from bedside.scoring.checks.grounded.deeds import undone
from bedside.scoring.checks.grounded.figures import contradicted
from bedside.scoring.checks.grounded.ledger import Ledger
from bedside.scoring.findings import evidence_of, failure
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript


class Grounded(Check):
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if not (call.shows_tools or call.spoken_by("tool")):
            return Finding("not_applicable", "The call shows no tools.")
        reading = resources.read(call)
        ledger = Ledger(reading)
        for exchange in reading.exchanges:
            ledger.enter(exchange)
            for find in (undone, done_twice, booked_otherwise, contradicted):
                if fault := find(ledger, exchange):
                    evidence = [
                        evidence_of(each) for each in (*fault.said, *fault.shown) if each.quote.strip()
                    ]
                    absence = [Evidence(absence=fault.absence)] if fault.absence else []
                    return failure(fault.reason, (*evidence, *absence), fault.hangs_on)
        if not call.spoken_by("tool"):
            return Finding("not_applicable", "The agent used no tool, and claimed no deed.")
        absence = [Evidence(absence="a claim that the agent's tools contradict")]
        return Finding("pass", "What the agent said agrees with what its tools did.", tuple(absence))
