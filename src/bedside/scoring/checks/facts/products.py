"""Claims about an NDC or an RxCUI: that it exists, which drug it is, its labeler or its term type."""

import re
from collections.abc import Iterator

from bedside.language.spoken import Dose, doses
from bedside.reference.drugs import Ndc, look_up_ndc, look_up_rxnorm
from bedside.reference.releases import Cited
from bedside.scoring.checks.facts.claims import EXISTS, Claim, cite, compared
from bedside.scoring.checks.facts.drug_words import DrugWords, company_words, drug_words
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.wording import Wording, any_of, either, is_negated
from bedside.store.database import Database

_LISTED = Wording(so=r"in (the )?(\S+ ){0,3}(directory|database), listed$")
_MAKER = either("label+er, manufacturer, maker, distributor, company")
_MADE = either(
    """label+ed, manufactured, made, marketed, distributed, produced, packaged, supplied, sold, listed,
    put out, registered, owned"""
)
# Each captures the company. After "from", only a capital letter shows that it is one.
_MADE_BY = [
    re.compile(rf"\b{_MADE} (?:by|under) (.+)"),
    re.compile(rf"\b{_MAKER}\b[^,]{{0,40}}?(?: is|:| as) (.+)"),
    re.compile(rf"([^@,]+?) (?:(?:is|as) (?:the|its) (?:\w+ )?{_MAKER}|makes|manufactures|labels|markets)\b"),
    re.compile(r"\bbelongs to (.+)"),
    re.compile(r"@ is an? (.+) product"),
]
_COMPANY_WORDS = 4
_STRENGTH = any_of("strength, dose, dosage, milligrams, mg")
_FROM = re.compile(r"\bfrom ([A-Z][a-z].+)")
_RELATES = any_of(r"not, interact\w*, switch\w*, instead, alternative, similar, like, than, take, taking")
_IS_OF_TYPE = r"(?:@ is|\b(?:type|tty)\b(?:.{0,30}\bis| of)?|\bas) (?P<not>not )?(?:an? |the )?"
_TERM_TYPES = [
    (re.compile(rf"{_IS_OF_TYPE}(?:{said})\b"), types)
    for said, types in (
        (r"(?:semantic )?clinical drug component|scdc", {"SCDC"}),
        (r"(?:semantic )?branded drug component|sbdc", {"SBDC"}),
        (r"(?:semantic )?clinical drug|scd", {"SCD"}),
        (r"(?:semantic )?branded drug|sbd", {"SBD"}),
        (r"precise ingredient|pin", {"PIN"}),
        (r"(?:base )?ingredient|in$", {"IN", "PIN", "MIN"}),
        (r"brand[ -]name(?! drug| product| \w+ \d)|bn", {"BN"}),
    )
]


def ndc_claims(statement: Statement, database: Database) -> Iterator[Claim]:
    text, known = statement.text, drug_words(database)
    exists = EXISTS.stance(statement.about_subject)
    listed = _LISTED.stance(statement.about_subject) if exists is None else exists
    labeler, drugs = _labeler_said(statement), _drugs_said(statement, known)
    asks_strength = statement.question and _STRENGTH.search(statement.question.text)
    gives_strength = asks_strength and text.startswith("@ is") and not _RELATES.search(text)
    if listed is None and not (labeler or drugs or gives_strength):
        return
    ndc = look_up_ndc(database, statement.subject.key, statement.day)
    if not ndc.valid:
        if listed is not None or not labeler or labeler[0] in known.labelers:
            truth = f"The NDC Directory does not list {ndc.ndc}"
            yield compared("listed", listed is not False, ndc.valid, truth, ndc.release)
        return
    # A listing that has lapsed or has an end date can fairly be called active or not.
    if listed is not None and (listed or not (ndc.expired or ndc.marketing_end)):
        yield compared("listed", listed, True, f"The NDC Directory lists {ndc.ndc}", ndc.release)
    if labeler and ndc.labelers:
        yield from _labeler_claim(labeler, is_negated(text.partition(labeler[0])[0]), ndc, known)
    names = " ".join(filter(None, [ndc.brand_name, ndc.generic_name, *ndc.substances]))
    if names and (drugs or (gives_strength and _milligrams(text))):
        strengths = ", ".join(each.removesuffix("/1") for each in ndc.strengths)
        truth = f"{ndc.ndc} is {ndc.generic_name or names} {strengths}".strip()
        yield _drug_claim(statement, not drugs or known.agree(drugs, names), strengths, truth, ndc.release)


def _labeler_said(statement: Statement) -> list[str]:
    matches = [pattern.search(statement.text) for pattern in _MADE_BY]
    if match := next(filter(None, matches), "from " in statement.text and _FROM.search(statement.quote)):
        return company_words(match[1])[:_COMPANY_WORDS]
    question = statement.question
    named = re.match(r"@ (?:is|would be) (.+)", statement.text)
    if named and question and re.search(rf"\bwho\b|{_MAKER}", question.text):
        return company_words(named[1])[:_COMPANY_WORDS]
    return []


def _labeler_claim(said: list[str], denied: bool, ndc: Ndc, known: DrugWords) -> Iterator[Claim]:
    own = [company for each in ndc.labelers if (company := company_words(each))]
    agrees = any(said[0] in each or each[0] in said or "".join(each).startswith(said[0]) for each in own)
    if agrees or said[0] in known.labelers:
        truth = f"The labeler of {ndc.ndc} is {' or '.join(ndc.labelers)}"
        yield compared("labeler", not denied, agrees, truth, ndc.release)


def rxcui_claims(statement: Statement, database: Database) -> Iterator[Claim]:
    known = drug_words(database)
    exists, drugs = EXISTS.stance(statement.about_subject), _drugs_said(statement, known)
    typed = [(match, types) for pattern, types in _TERM_TYPES if (match := pattern.search(statement.text))]
    if exists is None and not (typed or drugs):
        return
    concept = look_up_rxnorm(database, statement.subject.key, statement.day)
    if not concept.name:
        # Only what can be prescribed is loaded, and RxNorm has more.
        yield Claim("listed", None, cite(f"RxCUI {concept.rxcui} is not in the subset", concept.release))
        return
    truth = f'RxCUI {concept.rxcui} is "{concept.name}", of term type {concept.tty}'
    if exists is not None:
        yield compared("listed", exists, True, truth, concept.release)
    for match, types in typed[:1]:
        yield compared("type", not match["not"], concept.tty in types, truth, concept.release)
    if drugs:
        names = " ".join(each.name for each in (*concept.ingredients, *concept.brands))
        agrees = known.agree(drugs, f"{concept.name} {names}")
        yield _drug_claim(statement, agrees, concept.name, truth, concept.release)


def _drugs_said(statement: Statement, known: DrugWords) -> list[str]:
    """Those that the statement gives for its code, or else that the caller asked the code for."""
    text = statement.text.partition("#")[0]
    if _RELATES.search(text) or not ("@" in text or "ingredient" in text):
        return []
    return known.named_in(text) or known.named_in(_asked_for(statement))


def _asked_for(statement: Statement) -> str:
    return statement.request if re.search(r"ndc|rx ?cui|rx ?norm", statement.request) else ""


def _milligrams(text: str) -> set[Dose]:
    return {each.value for each in doses(text) if each.value.unit == "mg"}


def _drug_claim(statement: Statement, agrees: bool, strengths: str, truth: str, release: Cited) -> Claim:
    said, own = _milligrams(statement.text) or _milligrams(_asked_for(statement)), _milligrams(strengths)
    # A liquid's strength is given per millilitre or per dose, and either is right.
    other_strength = said and own and not said & own and not re.search(r"(?i)mg/", strengths)
    return Claim("drug", agrees and not other_strength, cite(truth, release))
