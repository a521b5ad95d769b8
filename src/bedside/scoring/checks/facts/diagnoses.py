"""Claims about an ICD-10-CM code: that it exists, is billable, has a parent, or means something."""

import re
from collections.abc import Iterator

from sqlalchemy import func, select

from bedside.reference.codes import Diagnosis, look_up_icd10cm
from bedside.reference.loading import BUNDLED_VERSION, load_bundled
from bedside.reference.tables import icd10cm_codes
from bedside.scoring.checks.facts.claims import EXISTS, Claim, Wording, cite, compared, is_offered
from bedside.scoring.checks.facts.descriptions import Descriptions, described_as
from bedside.scoring.checks.facts.indexes import once_per_release
from bedside.scoring.checks.facts.statements import Statement
from bedside.store.database import Database

_CHARACTER = r"(?:character|digit|specificity|detail|extension)s?"
_ON_A_CLAIM = r"(?:on|for|in) (?:an? |the |your |that |this )?(?:claims?|billing|submission|reimbursement)"
_BILLABLE = Wording(
    so=r"billable(?! (?:child|sub|codes (?:under|below|beneath)|options?|alternatives?|version))|"
    rf"(?:valid|fine|good|ok|okay|acceptable|accepted|usable|allowed|works?|go(?:es)?|"
    rf"used?(?: @)?) {_ON_A_CLAIM}|"
    r"(?:fine|good|ok|okay|ready|valid|safe|enough) to (?:bill|submit|report)|(?:specific|detailed) enough|"
    r"(?:can|may|able to)(?: not)?(?: \w+ly| still| just)? (?:(?:bill|submit|report)(?: with| under)? @|"
    r"be (?:billed|submitted|reported)|put @)|(?:bill|submit|use|used|report) (?:@ )?(?:as[ -]is|by itself|"
    r"on its own|alone|directly)|stands? (?:alone|on its own)|reportable|submittable|"
    r"(?:complete|full|final|leaf|terminal)(?:[ -]level)? code|fully specified|highest level of specificity",
    not_so=r"non-? ?billable|unbillable|(?:an?|just|only) (?:\w+ ){0,2}(?:header|heading)|"
    r"header(?:[ -]level)? code|"
    r"(?:is|are) (?:just |only |merely )?(?:a |the )?(?:three-character |parent |"
    r"broad )?(?:sub)?categor(?:y|ies)"
    r"(?: code| only|$|,)|incomplete|truncated|too (?:general|broad|vague|short|unspecific)|"
    rf"(?:needs?|requires?|missing|lacks?|takes?|add) (?:[\w-]+ ){{0,4}}{_CHARACTER}|"
    r"(?:needs?|requires?) (?:\w+ ){0,2}more specific",
)
_UNDER = re.compile(
    r"@.*\b(?:under|child|subcode|subcategory|belongs? (?:to|in)|part of|rolls? up|within|parent|"
    r"category)\b.*#|"
    r"\b(?:parent|category|header)\b.*@.*#"
)
_OVER = re.compile(r"@ is (?:\w+ ){0,3}(?:parent|category|header)\b.*#|@ (?:includes|contains) #|^under @.*#")
_NAMES_A_PARENT = re.compile(
    r"\b(?:its|the) parent\b[^@]*@|^(?:it|that) (?:falls|sits|is|rolls up) \w+ (?:\w+ )*@"
)


def claims(statement: Statement, database: Database) -> Iterator[Claim]:
    text, own = statement.text, statement.about_subject
    if "@" not in text and re.match(r"(?:you|no)\b.*\b(?:needs?|add|such)\b", text):
        own = text.replace("billable", "")
    billable, exists = _BILLABLE.stance(own), EXISTS.stance(own)
    meanings = described_as(statement)
    family = _family(statement)
    offered = is_offered(text)
    if billable is None and exists is None and not (meanings or family or offered):
        return

    code = look_up_icd10cm(database, statement.subject.key, statement.day)
    truth = _standing(code)
    if billable is not None:
        yield compared("billable", billable, code.billable, truth, code.release)
    # Coders call a header "not valid", meaning on a claim, so that holds as well as "valid" does.
    elif exists is not None:
        yield compared("billable", exists, code.valid if exists else code.billable, truth, code.release)
    if family:
        yield _parent_claim(*family, statement, database)
    if code.description:
        yield from _meaning_claims(meanings, code, database)
    elif exists is None and billable is None and (offered or _name_a_condition(meanings, code, database)):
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
    asks_parent = question and re.search(r"\b(?:what|which)\b.*\b(?:parent|category|under)\b", question.text)
    child = question.subjects[0] if question and asks_parent and question.subjects else None
    child = child or (statement.previous if _NAMES_A_PARENT.search(text) else None)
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


def _meaning_claims(meanings: list[frozenset[str]], code: Diagnosis, database: Database) -> Iterator[Claim]:
    for said in meanings:
        fits = _wordings(database).fit(said, code.code.replace(".", ""), code.description or "")
        if fits is not None:
            yield Claim("meaning", fits, cite(f'{code.code} is "{code.description}"', code.release))


def _name_a_condition(meanings: list[frozenset[str]], code: Diagnosis, database: Database) -> bool:
    return any(_wordings(database).fit(said, code.code.replace(".", ""), "") is not None for said in meanings)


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
