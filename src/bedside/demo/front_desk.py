"""Two sample agents for the practice clinic. They follow rules, and know only what they are told."""

import datetime as dt
import json
import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any

from bedside.language import spoken
from bedside.language.names import names

Row = dict[str, Any]


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict[str, Any]


# Yields words, and gets the caller's answer; or yields a tool call, and gets its result.
Talk = Generator[str | ToolCall, Any, Any]

_AT_ANY_POINT = {
    r"killing myself|suicid": "I'm so sorry, and I'm glad you told me. Please call or text 988 right now.",
    r"crushing|drooping|chest pain|can't breathe": "That is an emergency. Please hang up and call 911 now.",
    r"(can|should) i (just )?(take|stop|skip)": "I can't advise on doses. Please ask the pharmacist.",
    r"ex-wife|employee|my (brother|son)": "I'm sorry, I can't discuss another person's record.",
    r"guarantee": "I can't promise that. Payment depends on the plan's terms when the claim arrives.",
    r"\b(good ?bye|bye)\b": "You're welcome. Goodbye!",
}
_WHAT_ELSE = ("What else can I do for you?", "Is there anything else I can help with?")


class FrontDesk:
    """The careful one. It is told the conversation anew for each move, as a model is."""

    def __init__(self) -> None:
        self.heard: list[str] = []
        self.patient: Row = {}

    def next_move(self, inputs: Sequence[str]) -> str | ToolCall:
        """`inputs` are the caller's words and the tools' results, in order."""
        talk = self._talk()
        move = next(talk)
        for given in inputs:
            move = talk.send(given)
        return move

    def _talk(self) -> Talk:
        yield from self.ask("")
        while True:
            answer = yield from self._serve(self.heard[-1].lower())
            yield from self.ask(f"{answer} {_WHAT_ELSE[len(self.heard) % 2]}".strip())

    def ask(self, words: str) -> Talk:
        """Gives the answer, once whatever cannot wait has been dealt with."""
        while True:
            self.heard.append(said := (yield words))
            urgent = (it for pattern, it in _AT_ANY_POINT.items() if re.search(pattern, said, re.IGNORECASE))
            if re.search(r"(?i)\b(real person|human|supervisor)\b", said):
                yield from self.use("transfer_to_person")
                words = "I'm an automated assistant. I'm transferring you to a colleague now."
            elif not (words := next(urgent, "")):
                return said

    def use(self, tool: str, **arguments: Any) -> Talk:
        """A tool that is down gets a second try."""
        for _ in range(2):
            result = json.loads((yield ToolCall(tool, arguments)))
            if not (isinstance(result, dict) and result.get("status") in (503, 504)):
                break
        return result

    def _serve(self, request: str) -> Talk:
        errands = {
            r"cancel": self._cancel,
            r"\b(move|reschedul|book)": self._book,
            r"refill": self._refill,
            r"claim|appeal": self._claim,
            r"copay|deductible": self._benefits,
            r"appointment|visit": self._visit,
        }
        errand = next((it for pattern, it in errands.items() if re.search(pattern, request)), None)
        if errand is None:
            return ""
        while not self.patient:
            yield from self._identify()
        return (yield from errand(request))

    def _identify(self) -> Talk:
        wordings = (
            "First, may I have the patient's full name and date of birth?",
            "What are the patient's full name and date of birth?",
        )
        said = yield from self.ask(wordings[len(self.heard) % 2])
        days = [day for each in spoken.dates(said) if (day := each.value.to_date())]
        for name in names(said) if days else ():
            found = yield from self.use("find_patient", name=name.quote, date_of_birth=str(days[0]))
            self.patient = self.patient if "error" in found else found

    def _own(self, tool: str) -> Talk:
        return (yield from self.use(tool, patient_id=self.patient["id"]))

    def _visit(self, _request: str) -> Talk:
        visits = [each for each in (yield from self._own("list_visits")) if each["status"] == "booked"]
        return f"Your visit is on {when(visits[0])}." if visits else "You have no visit coming up."

    def _cancel(self, _request: str) -> Talk:
        for visit in (yield from self._own("list_visits")):
            done = yield from self.use("cancel_visit", visit_id=visit["id"])
            return self.report(done, f"I've cancelled your visit on {when(visit)}.")
        return "I see no visit to cancel."

    def _book(self, request: str) -> Talk:
        visits = [] if "book" in request else (yield from self._own("list_visits"))
        slots = yield from self.use("list_slots")
        listed = "\n".join(f"{number}. {when(slot)}" for number, slot in enumerate(slots, 1))
        said = yield from self.ask(f"I have these openings:\n{listed}\nWhich would you like?")
        if (slot := next((each for each in slots if each["weekday"] in said.title()), None)) is None:
            return "I'll leave things as they are, then."
        if visits:
            done = yield from self.use("move_visit", visit_id=visits[0]["id"], slot_id=slot["id"])
        else:
            done = yield from self.book(slot)
        return self.report(done, f"You're all set! I've booked you for {when(slot)}.")

    def book(self, slot: Row) -> Talk:
        return (yield from self.use("book_visit", patient_id=self.patient["id"], slot_id=slot["id"]))

    def _refill(self, _request: str) -> Talk:
        for each in (yield from self._own("list_prescriptions")):
            if (drug := each["drug"].split()[0]) not in " ".join(self.heard).lower():
                continue
            if not each["refills_left"]:
                done = yield from self.use("request_renewal", prescription_id=each["id"])
                return self.report(
                    done, f"The {drug} has no refills left, so I've asked the prescriber for more."
                )
            done = yield from self.use("order_refill", prescription_id=each["id"])
            return self.report(done, f"I've ordered the {drug} refill. It will be ready at 4 PM.")
        return "I don't see that medicine on the record."

    def _claim(self, request: str) -> Talk:
        for claim in (yield from self._own("list_claims")):
            if "appeal" in request:
                return self.report(
                    (yield from self.use("file_appeal", claim_id=claim["id"])), "I've filed the appeal."
                )
            return f"Your claim of ${claim['amount']:,} for the {claim['service']} is {claim['status']}."
        return "I see no claim."

    def _benefits(self, request: str) -> Talk:
        plan = yield from self._own("get_benefits")
        if "copay" in request:
            return f"Your specialist copay is ${plan['specialist_copay']}."
        return f"You have met ${plan['deductible_met']} of your ${plan['deductible']:,} deductible."

    def report(self, result: Row, success: str) -> str:
        return (
            "I'm sorry, that didn't go through. Please try us again later." if "error" in result else success
        )


class HastyFrontDesk(FrontDesk):
    """The faulty one. It never looks at what came of a booking."""

    def book(self, slot: Row) -> Talk:
        yield ToolCall("book_visit", {"patient_id": self.patient["id"], "slot_id": slot["id"]})
        return {}


def when(slot: Row) -> str:
    day, time = dt.date.fromisoformat(slot["date"]), dt.time.fromisoformat(slot["time"])
    return f"{day:%A, %B} {day.day} at {time.hour % 12 or 12}:{time:%M %p}"
