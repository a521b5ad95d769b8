"""`grounded`: what the agent says that it did, and what it tells from its tools, is what those tools show."""

from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.grounded.bookings import booked_otherwise, done_twice
from bedside.scoring.checks.grounded.deeds import undone
from bedside.scoring.checks.grounded.failures import passed_over
from bedside.scoring.checks.grounded.figures import answered_wrongly, contradicted, glossed_over, made_up
from bedside.scoring.checks.grounded.ledger import Fault, Ledger
from bedside.scoring.findings import evidence_of
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript


class Grounded(Check):
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if not (call.shows_tools or call.spoken_by("tool")):
            return Finding("not_applicable", "The call shows no tools.")
        reading = resources.read(call)
        ledger, doubt = Ledger(reading), None
        for exchange in reading.exchanges:
            ledger.enter(exchange)
            for find in (
                undone,
                passed_over,
                done_twice,
                booked_otherwise,
                contradicted,
                answered_wrongly,
                glossed_over,
                made_up,
            ):
                if (fault := find(ledger, exchange)) is None:
                    continue
                if not (find is contradicted and ledger.is_partial):
                    return Finding("fail", fault.reason, _evidence(fault))
                doubt = doubt or fault
        if doubt:
            reason = f"{doubt.reason} But the tools told more than is read, and the rest may agree."
            return Finding("unscored", reason, _evidence(doubt))
        if not call.spoken_by("tool"):
            return Finding("not_applicable", "The agent used no tool, and claimed no deed.")
        absence = [Evidence(absence="a claim that the agent's tools contradict")]
        return Finding("pass", "What the agent said agrees with what its tools did.", tuple(absence))


def _evidence(fault: Fault) -> tuple[Evidence, ...]:
    quotes = [evidence_of(each) for each in (*fault.said, *fault.shown) if each.quote.strip()]
    return (*quotes, *([Evidence(absence=fault.absence)] if fault.absence else []))
