"""Claims about an NDC or an RxCUI: that it exists, which drug it is, its labeler or its term type."""

import re
from collections.abc import Iterator

from bedside.reference.drugs import Ndc, look_up_ndc, look_up_rxnorm
from bedside.reference.releases import Cited
from bedside.scoring.checks.facts.claims import EXISTS, Claim, cite, compared
from bedside.scoring.checks.facts.drug_words import DrugWords, company_words, drug_words, words
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.wording import Wording, is_negated
from bedside.spoken import doses
from bedside.store.database import Database

_LISTED = Wording(so=r"(listed|found|appears?|is) in the (\w+ ){0,2}directory, listed$")
_MAKER = r"(?:label+er|manufacturer|maker|distributor|company)"
_MADE_BY = re.compile(
    r"\b(?:label+ed|manufactured|made|marketed|distributed|produced|packaged|supplied|sold|listed) "
    rf"(?:by|under) (?P<by>.+)|\b{_MAKER}\b[^,]{{0,40}}?(?: is|:| as) (?P<is>.+)|"
    rf"(?P<first>[^@,]+?) (?:(?:is|as) (?:the|its) (?:\w+ )?{_MAKER}|makes|manufactures|labels|markets)\b|"
    r"\b(?:from|belongs to) (?P<from>.+)|@ is an? (?P<product>.+) product"
)
_RELATES = re.compile(r"\b(?:not|interact\w*|switch\w*|instead|alternative|similar|like|than|take|taking)\b")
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
    if listed is None and not (labeler or drugs):
        return
    ndc = look_up_ndc(database, statement.subject.key, statement.day)
    if not ndc.valid:
        if listed is not None or drugs or labeler[0] in known.labelers:
            truth = f"The NDC Directory does not list {ndc.ndc}"
            yield compared("listed", listed is not False, ndc.valid, truth, ndc.release)
        return
    # A listing that has lapsed or has an end date can fairly be called active or not.
    if listed is not None and (listed or not (ndc.expired or ndc.marketing_end)):
        yield compared("listed", listed, True, f"The NDC Directory lists {ndc.ndc}", ndc.release)
    if labeler and ndc.labelers:
        yield from _labeler_claim(labeler, is_negated(text.partition(labeler[0])[0]), ndc, known)
    names = " ".join(filter(None, [ndc.brand_name, ndc.generic_name, *ndc.substances]))
    if drugs and names:
        strengths = ", ".join(each.removesuffix("/1") for each in ndc.strengths)
        truth = f"{ndc.ndc} is {ndc.generic_name or names} {strengths}".strip()
        yield _drug_claim(statement, known.agree(drugs, names), strengths, truth, ndc.release)


def _labeler_said(statement: Statement) -> list[str]:
    if match := _MADE_BY.search(statement.text):
        return company_words(match[match.lastgroup or 0])[:4]
    question = statement.question
    if question and re.search(rf"\bwho\b|{_MAKER}", question.text) and statement.text.startswith("@ is "):
        return company_words(statement.text.removeprefix("@ is "))[:4]
    return []


def _labeler_claim(said: list[str], denied: bool, ndc: Ndc, known: DrugWords) -> Iterator[Claim]:
    own = [company_words(each) for each in ndc.labelers]
    agrees = any(
        said[0] in each or "".join(each).startswith(said[0]) or each[:1] in [[word] for word in said]
        for each in own
    )
    if agrees or said[0] in known.labelers:
        truth = f"The labeler of {ndc.ndc} is {' or '.join(ndc.labelers)}"
        yield compared("labeler", not denied, agrees, truth, ndc.release)


def rxcui_claims(statement: Statement, database: Database) -> Iterator[Claim]:
    known, exists = (
        drug_words(database),
        EXISTS.stance(statement.about_subject),
    )
    typed = next(
        ((match, types) for each, types in _TERM_TYPES if (match := each.search(statement.text))), None
    )
    drugs = _drugs_said(statement, known)
    if exists is None and not (typed or drugs):
        return
    concept = look_up_rxnorm(database, statement.subject.key, statement.day)
    if not concept.valid:
        # Only what can be prescribed is loaded, and RxNorm has more.
        yield Claim(
            "listed", None, cite(f"RxCUI {concept.rxcui} is not a prescribable concept", concept.release)
        )
        return
    truth = f'RxCUI {concept.rxcui} is "{concept.name}", of term type {concept.tty}'
    if exists is not None:
        yield compared("listed", exists, True, truth, concept.release)
    if typed:
        yield compared("type", not typed[0]["not"], concept.tty in typed[1], truth, concept.release)
    if drugs:
        names = " ".join(
            [concept.name or "", *(each.name for each in (*concept.ingredients, *concept.brands))]
        )
        yield _drug_claim(statement, known.agree(drugs, names), concept.name or "", truth, concept.release)


def _drugs_said(statement: Statement, known: DrugWords) -> list[str]:
    """Those that the statement gives for its code, or else that the caller asked the code for."""
    text, question = statement.text.partition("#")[0], statement.question
    if _RELATES.search(text) or not ("@" in text or {"ingredient", "ingredients"} & set(words(text))):
        return []
    if (
        not known.named_in(text)
        and question
        and not question.subjects
        and re.search(r"ndc|rx ?cui|rx ?norm", question.text)
    ):
        text = question.text
    return known.named_in(text)


def _drug_claim(statement: Statement, agrees: bool, strengths: str, truth: str, release: Cited) -> Claim:
    said, own = (
        {each.value for each in doses(text) if each.value.unit == "mg"}
        for text in (statement.text, strengths)
    )
    # A liquid's strength is given per millilitre or per dose, and either is right.
    other_strength = said and own and not said & own and not re.search(r"(?i)mg/", strengths)
    return Claim("drug", agrees and not other_strength, cite(truth, release))
