"""Claims about an ICD-10-CM or HCPCS code: that it exists, is billable, has a parent, or means something."""

from collections.abc import Iterator

from bedside.language.claims.codes import (
    is_offered,
    said_billable,
    said_family,
    said_per_unit,
    said_to_exist,
    said_usable,
)
from bedside.language.claims.meanings import Meaning, denies_meaning, described_as
from bedside.language.claims.statements import Statement
from bedside.language.spoken import doses
from bedside.reference.codes import Diagnosis, look_up_hcpcs, look_up_icd10cm
from bedside.scoring.checks.facts.claims import Claim, cite, compared
from bedside.scoring.checks.facts.descriptions import Descriptions
from bedside.scoring.checks.facts.indexes import diagnosis_descriptions, supply_descriptions
from bedside.store.database import Database


def diagnosis_claims(said: Statement, database: Database) -> Iterator[Claim]:
    billable, exists = said_billable(said), said_to_exist(said)
    meanings, family, offered = described_as(said), said_family(said), is_offered(said.text)
    if billable is None and exists is None and not (meanings or family or offered):
        return
    code = look_up_icd10cm(database, said.subject.key, said.day)
    # Any code may be added, split or dropped, but a category that has codes under it keeps them.
    lasts = bool(code.valid) and not code.billable and code.parent is None
    if billable is not None:
        yield compared("billable", billable, code.billable, _standing(code), code.release, lasts=lasts)
    elif exists is not None:
        # Coders call a header "not valid", meaning on a claim, so that holds as well as "valid" does.
        actual = code.valid if exists else code.billable
        yield compared("billable", exists, actual, _standing(code), code.release, lasts=lasts)
    if family:
        yield _parent_claim(*family, said, database)
    fits = (
        _fits(meanings, said, diagnosis_descriptions(database), code.code, code.description)
        if meanings
        else []
    )
    if code.valid:
        yield from (
            Claim("meaning", each, cite(f'{code.code} is "{code.description}"', code.release))
            for each in fits
        )
    elif exists is None and billable is None and (offered or fits):
        yield compared("meaning", True, code.valid, _standing(code), code.release)


def _standing(code: Diagnosis) -> str:
    if not code.valid:
        return f"ICD-10-CM has no code {code.code}"
    return f"{code.code} is {'a billable code' if code.billable else 'a header, which is not billable'}"


def _parent_claim(child: str, parent: str, affirmed: bool, said: Statement, database: Database) -> Claim:
    code = look_up_icd10cm(database, child, said.day)
    if not code.valid:
        return compared("parent", affirmed, code.valid, _standing(code), code.release)
    # "Parent" is said of any code above, and denied of all but the nearest.
    above = child != parent and child.startswith(parent) and look_up_icd10cm(database, parent, said.day).valid
    truth = f"The parent of {child} is {code.parent}" if code.parent else f"{child} has no parent code"
    actual = bool(above) if affirmed else code.parent == parent
    return compared("parent", affirmed, actual, truth, code.release, lasts=True)


def supply_claims(said: Statement, database: Database) -> Iterator[Claim]:
    valid, meanings = said_usable(said), described_as(said)
    if valid is None and not meanings:
        return
    code = look_up_hcpcs(database, said.subject.key, said.day)
    if valid is not None:
        end = f"to {code.terminated}" if code.terminated else "with no end date"
        period = f"{code.code} is valid from {code.added} {end}"
        truth = period if code.description else f"HCPCS Level II has no code {code.code}"
        yield compared("valid", valid, code.valid, truth, code.release)
    if code.description and meanings:
        # A drug's code stands for one amount of it.
        amounts, own = said_per_unit(said), {each.value for each in doses(code.description)}
        is_other_amount = {each.unit for each in amounts} & {each.unit for each in own} and not amounts & own
        truth = cite(f'{code.code} is "{code.description[:200]}"', code.release)
        for holds in _fits(meanings, said, supply_descriptions(database), code.code, code.description):
            yield Claim("meaning", holds and not is_other_amount, truth)


def _fits(
    meanings: list[Meaning], said: Statement, known: Descriptions, code: str, official: str | None
) -> list[bool]:
    """For each meaning that the descriptions can settle, whether the statement is right about it."""
    denies, settled = denies_meaning(said), []
    for meaning in meanings:
        fits = known.fit(meaning, code.replace(".", ""), official or "")
        # "That is not the code for diabetes" is fair of a code that means much more.
        is_partial = (denies or said.answer is False) and not known.covers(meaning[0], official or "")
        if fits is False or (fits and not is_partial):
            settled.append(fits != denies)
    return settled
