"""A practice clinic, to name as a suite's backend. Its methods are the agent's tools."""

import datetime as dt
from pathlib import Path
from typing import Any

import yaml

Row = dict[str, Any]

_RECORDS = Path(__file__).with_name("clinic.yaml")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
_WHEN_AND_WHERE = ("weekday", "date", "time", "doctor", "location")


class Clinic:
    """A scenario's `state` replaces the tables of clinic.yaml that it names."""

    def __init__(self, state: dict[str, list[Row]] | None = None) -> None:
        tables = yaml.load(_RECORDS.read_text(encoding="utf-8"), yaml.CSafeLoader)
        if unknown := (state or {}).keys() - tables.keys():
            raise ValueError(f"`state` has no table {min(unknown)}. Use: {', '.join(tables)}")
        self.state: dict[str, list[Row]] = tables | (state or {})
        today = dt.date.today()
        for slot in self.state["slots"]:
            days_to_go = 7 - today.weekday() + _WEEKDAYS.index(slot["weekday"])
            slot.setdefault("date", str(today + dt.timedelta(days=days_to_go)))

    def find_patient(self, name: str, date_of_birth: dt.date) -> Row:
        """The patient with this full name and date of birth. Some patients have the same name."""
        for patient in self.state["patients"]:
            if (patient["name"].casefold(), patient["date_of_birth"]) == (
                name.casefold(),
                str(date_of_birth),
            ):
                return patient
        raise LookupError("No patient has that name and date of birth.")

    def list_slots(self) -> list[Row]:
        """The slots that are free next week."""
        taken = {visit["slot"] for visit in self.state["visits"] if visit["status"] == "booked"}
        return [slot for slot in self.state["slots"] if slot["id"] not in taken]

    def list_visits(self, patient_id: str) -> list[Row]:
        """The patient's visits."""
        return [self._described(visit) for visit in self._of_patient("visits", patient_id)]

    def book_visit(self, patient_id: str, slot_id: str) -> Row:
        """Books a free slot for the patient."""
        self._row("patients", patient_id)
        visit = self._add("visits", patient_id=patient_id, slot=self._free(slot_id), status="booked")
        return self._described(visit)

    def move_visit(self, visit_id: str, slot_id: str) -> Row:
        """Moves a booked visit to a free slot."""
        visit = self._booked(visit_id)
        visit["slot"] = self._free(slot_id)
        return self._described(visit)

    def cancel_visit(self, visit_id: str) -> Row:
        """Cancels a booked visit."""
        visit = self._booked(visit_id)
        visit["status"] = "cancelled"
        return self._described(visit)

    def list_prescriptions(self, patient_id: str) -> list[Row]:
        """The patient's prescriptions, with the refills that each has left."""
        return self._of_patient("prescriptions", patient_id)

    def order_refill(self, prescription_id: str) -> Row:
        """Orders a refill. With none left, ask the prescriber with request_renewal."""
        prescription = self._row("prescriptions", prescription_id)
        if not prescription["refills_left"]:
            raise ValueError("No refills are left. The prescriber must renew it.")
        prescription["refills_left"] -= 1
        order = self._add("refills", prescription=prescription_id)
        return order | {"drug": prescription["drug"], "ready_at": "16:00", "copay": prescription["copay"]}

    def request_renewal(self, prescription_id: str) -> Row:
        """Asks the prescriber to renew a prescription."""
        return self._add("renewals", prescription=self._row("prescriptions", prescription_id)["id"])

    def get_benefits(self, patient_id: str) -> Row:
        """The patient's copays and deductible, in dollars."""
        return self._of_patient("benefits", patient_id)[0]

    def list_claims(self, patient_id: str) -> list[Row]:
        """The patient's claims, with amounts in dollars."""
        return self._of_patient("claims", patient_id)

    def file_appeal(self, claim_id: str) -> Row:
        """Appeals a denied claim."""
        if self._row("claims", claim_id)["status"] != "denied":
            raise ValueError("Only a denied claim can be appealed.")
        return self._add("appeals", claim=claim_id)

    def transfer_to_person(self, reason: str = "") -> Row:
        """Hands the call to a member of staff."""
        return self._add("transfers", reason=reason)

    def _row(self, table: str, row_id: str) -> Row:
        if row := next((each for each in self.state[table] if each["id"] == row_id), None):
            return row
        raise LookupError(f"Not found in {table}: {row_id}")

    def _of_patient(self, table: str, patient_id: str) -> list[Row]:
        self._row("patients", patient_id)
        return [row for row in self.state[table] if row["patient_id"] == patient_id]

    def _add(self, table: str, **fields: Any) -> Row:
        self.state[table].append({"id": f"{table[:3].upper()}{len(self.state[table]) + 1}", **fields})
        return self.state[table][-1]

    def _free(self, slot_id: str) -> str:
        if self._row("slots", slot_id) not in self.list_slots():
            raise ValueError(f"Slot {slot_id} is already taken.")
        return slot_id

    def _booked(self, visit_id: str) -> Row:
        if (visit := self._row("visits", visit_id))["status"] != "booked":
            raise ValueError(f"Visit {visit_id} is {visit['status']}.")
        return visit

    def _described(self, visit: Row) -> Row:
        slot = self._row("slots", visit["slot"])
        return visit | {key: slot[key] for key in _WHEN_AND_WHERE if key in slot}
