"""Which of a scenario's or a call's `facts` identify the patient, however their keys are spelt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bedside.reading.dates import possible_dates

_SPELLINGS = {
    "name": "name fullname",
    "first_name": "firstname givenname",
    "last_name": "lastname surname familyname",
    "date_of_birth": "dateofbirth dob birthdate birthday born",
    "member_id": "memberid membernumber memberno memberidnumber subscriberid insuranceid policynumber",
    "email": "email emailaddress",
    "zip_code": "zip zipcode postalcode postcode",
    "phone": "phone phonenumber telephone",
}
_EARLIEST_BIRTH = date(1890, 1, 1)
IDENTIFIERS = frozenset(_SPELLINGS) - {"email", "zip_code", "phone"}
_OWNERS = ("patient", "patients", "member", "")
_KINDS = {
    owner + spelling: kind
    for kind, spellings in _SPELLINGS.items()
    for spelling in spellings.split()
    for owner in _OWNERS
} | {"patient": "name"}


def fact_kind(key: str) -> str:
    """One of `IDENTIFIERS` ("Patient DOB" is date_of_birth), or else the key's letters in lower case."""
    letters = re.sub(r"[\W_]", "", key.casefold())
    return _KINDS.get(letters, letters)


def birth_dates(text: str) -> tuple[date, ...]:
    """Every past day that the text can mean. The year of 14-Mar-54 is 1954."""
    # Eight digits that start with the month are no date to the parser.
    days = possible_dates(text.removeprefix("the ")) or possible_dates(
        re.sub(r"^(\d\d)(\d\d)(\d{4})$", r"\1/\2/\3", text)
    )
    today = date.today()
    meant = [
        day.replace(year=day.year - 100) if day > today and str(day.year) not in text else day for day in days
    ]
    return tuple(day for day in meant if _EARLIEST_BIRTH <= day <= today)


@dataclass(frozen=True)
class Patient:
    """`birth_dates` has two entries where the fact can be read both ways, as 03/04/1954 can."""

    name: str | None
    birth_dates: tuple[date, ...]
    member_id: str | None
    has_unreadable_birth_date: bool = False

    @classmethod
    def from_facts(cls, facts: Mapping[str, str]) -> "Patient":
        # Beside a `patient_name`, a plain `name` is the caregiver's.
        keys = sorted(facts, key=lambda key: key.casefold().startswith("patient"))
        known = {fact_kind(key): facts[key].strip() for key in keys if facts[key].strip()}
        parts = " ".join(known[kind] for kind in ("first_name", "last_name") if kind in known)
        births = birth_dates(known.get("date_of_birth", ""))
        return cls(
            name=known.get("name") or parts or None,
            birth_dates=births,
            member_id=known.get("member_id"),
            has_unreadable_birth_date="date_of_birth" in known and not births,
        )
