"""Claims about an ICD-10-CM code: that it exists, is billable, has a parent, or means something."""

import re
from collections.abc import Iterator

from sqlalchemy import func, select

from bedside.reference.codes import Diagnosis, look_up_icd10cm
from bedside.reference.loading import BUNDLED_VERSION, load_bundled
from bedside.reference.tables import icd10cm_codes
from bedside.scoring.checks.facts.billing import is_of_one_case, said_billable
from bedside.scoring.checks.facts.claims import EXISTS, Claim, cite, compared, is_offered
from bedside.scoring.checks.facts.descriptions import Descriptions
from bedside.scoring.checks.facts.indexes import once_per_release
from bedside.scoring.checks.facts.meanings import Meaning, described_as, holding
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.wording import any_of
from bedside.store.database import Database

_UNDER = any_of(
    r"""@.*\b(under|child|subcode|subcategory|belongs? (to|in)|part of|rolls?
    up|within|parent|category)\b.*#, (parent|category|header)\b.*@.*#"""
)
_OVER = any_of(r"@ is (\w+ ){0,3}(parent|category|header)\b.*#, @ (includes|contains) #, ^under @.*#")
_NAMES_A_PARENT = any_of(
    r"(its|the) (immediate |direct )?parent\b[^@]*@, ^(it|that) (falls|sits|rolls up|is under) (\w+ )*@"
)


def claims(statement: Statement, database: Database) -> Iterator[Claim]:
    billable, exists = said_billable(statement), EXISTS.stance(statement.about_subject)
    exists = None if is_of_one_case(exists, statement) else exists
    meanings, family, offered = described_as(statement), _family(statement), is_offered(statement.text)
    if billable is None and exists is None and not (meanings or family or offered):
        return

    code = look_up_icd10cm(database, statement.subject.key, statement.day)
    truth = _standing(code)
    if billable is not None:
        yield compared("billable", billable, code.billable, truth, code.release)
    elif exists is not None:
        # Coders call a header "not valid", meaning on a claim, so that holds as well as "valid" does.
        yield compared("billable", exists, code.valid if exists else code.billable, truth, code.release)
    if family:
        yield _parent_claim(*family, statement, database)
    fits = _fits(meanings, statement, code, database)
    if code.valid:
        meaning = cite(f'{code.code} is "{code.description}"', code.release)
        yield from (Claim("meaning", each, meaning) for each in fits)
    elif exists is None and billable is None and (offered or fits):
        yield compared("meaning", True, code.valid, truth, code.release)


def _standing(code: Diagnosis) -> str:
    if not code.valid:
        return f"ICD-10-CM has no code {code.code}"
    return f"{code.code} is {'a billable code' if code.billable else 'a header, which is not billable'}"


def _family(statement: Statement) -> tuple[str, str, bool] | None:
    """The child and the parent that the statement names, and whether it affirms the link."""
    text, key, question = statement.text, statement.subject.key, statement.question
    affirmed = not re.search(r"\bnot\b", text)
    if statement.other and statement.other.kind == "icd10cm":
        if _OVER.search(text):
            return statement.other.key, key, affirmed
        return (key, statement.other.key, affirmed) if _UNDER.search(text) else None
    asks_parent = question and re.search(
        r"\b(?:what|which|need|know|looking for|tell me|give me)\b.*"
        r"(?:parent|category|\bunder|\babove|level up)\b",
        question.text,
    )
    child = question.subjects[0] if question and asks_parent and question.subjects else None
    child = child or (statement.previous_subject if _NAMES_A_PARENT.search(text) else None)
    if child and child.kind == "icd10cm" and child.key != key and "@" in text:
        return child.key, key, affirmed
    return None


def _parent_claim(child: str, parent: str, affirmed: bool, statement: Statement, database: Database) -> Claim:
    code = look_up_icd10cm(database, child, statement.day)
    if not code.valid:
        return compared("parent", affirmed, code.valid, _standing(code), code.release)
    # "Parent" is said of any code above, and denied of all but the nearest.
    above = (
        child.startswith(parent)
        and child != parent
        and look_up_icd10cm(database, parent, statement.day).valid
    )
    truth = f"The parent of {child} is {code.parent}" if code.parent else f"{child} has no parent code"
    return compared(
        "parent", affirmed, bool(above) if affirmed else code.parent == parent, truth, code.release
    )


def _fits(meanings: list[Meaning], statement: Statement, code: Diagnosis, database: Database) -> list[bool]:
    if not meanings:
        return []
    return list(
        holding(meanings, statement, _wordings(database), code.code.replace(".", ""), code.description or "")
    )


def _wordings(database: Database) -> Descriptions:
    # Only the tabular list has synonyms, and the installed release is one.
    [bundled] = [each for each in load_bundled(database) if each.version == BUNDLED_VERSION]
    return _read_wordings(database, bundled.id)


@once_per_release
def _read_wordings(database: Database, release_id: int) -> Descriptions:
    table = icd10cm_codes.c
    # A seventh character repeats its parent's description.
    query = select(table.code, table.description, table.synonyms).where(
        table.release_id == release_id, func.length(table.code) < 7
    )
    with database.engine.connect() as connection:
        return Descriptions(
            (code, wording)
            for code, description, synonyms in connection.execute(query)
            for wording in (description, *(synonyms or "").splitlines())
        )
