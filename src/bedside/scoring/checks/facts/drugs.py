"""Claims about a brand's ingredient, an NDC, an RxCUI or a shortage."""

from collections.abc import Iterator

from bedside.language.claims import drugs as reading
from bedside.language.claims.codes import said_to_exist
from bedside.language.claims.drug_names import DrugNames, company_words, name_parts, name_words
from bedside.language.claims.statements import Statement
from bedside.language.spoken import Dose
from bedside.reference.drugs import look_up_ndc, look_up_rxnorm, look_up_shortage
from bedside.scoring.checks.facts.claims import Claim, cite, compared
from bedside.scoring.checks.facts.indexes import drug_names
from bedside.store.database import Database


def brand_claims(said: Statement, database: Database) -> Iterator[Claim]:
    known, brand = drug_names(database), said.subject.key
    if ingredient := reading.said_ingredient(said, known):
        own, release = known.brands[brand], known.brand_releases[brand].cited(said.day)
        names = " and ".join(sorted(filter(known.is_ingredient, own)) or sorted(own))
        truth = f"{brand.title()} contains {names}"
        yield compared("ingredient", ingredient[1], ingredient[0] in own, truth, release, lasts=True)


def ndc_claims(said: Statement, database: Database) -> Iterator[Claim]:
    known, listed = drug_names(database), reading.said_listed(said)
    (labeler, affirmed), (drugs, strength) = reading.said_labeler(said), reading.said_product(said, known)
    if listed is None and not (labeler or drugs or strength):
        return
    ndc = look_up_ndc(database, said.subject.key, said.day)
    if not ndc.valid:
        if listed is not None or not labeler or labeler[0] in known.labelers:
            truth = f"The NDC Directory does not list {ndc.ndc}"
            yield compared("listed", listed is not False, ndc.valid, truth, ndc.release)
        return
    # A listing that has lapsed or has an end date can fairly be called active or not.
    if listed is not None and (listed or not (ndc.expired or ndc.marketing_end)):
        yield compared("listed", listed, True, f"The NDC Directory lists {ndc.ndc}", ndc.release)
    if labeler and (own := list(filter(None, map(company_words, ndc.labelers)))):
        agrees = any(
            labeler[0] in each or each[0] in labeler or "".join(each).startswith(labeler[0]) for each in own
        )
        if agrees or labeler[0] in known.labelers:
            truth = f"The labeler of {ndc.ndc} is {' or '.join(ndc.labelers)}"
            yield compared("labeler", affirmed, agrees, truth, ndc.release)
    names = " ".join(filter(None, [ndc.brand_name, ndc.generic_name, *ndc.substances]))
    if names and (drugs or strength):
        strengths = ", ".join(each.removesuffix("/1") for each in ndc.strengths)
        truth = cite(f"{ndc.ndc} is {ndc.generic_name or names} {strengths}".strip(), ndc.release)
        yield Claim("drug", _is_among(drugs, names, known) and _is_strength(strength, strengths), truth)


def rxcui_claims(said: Statement, database: Database) -> Iterator[Claim]:
    known, exists, typed = drug_names(database), said_to_exist(said), reading.said_term_type(said)
    drugs, strength = reading.said_product(said, known)
    if exists is None and not (typed or drugs):
        return
    concept = look_up_rxnorm(database, said.subject.key, said.day)
    if not concept.name:
        # Only what can be prescribed is loaded, and RxNorm has more.
        yield Claim("listed", None, cite(f"RxCUI {concept.rxcui} is not in the subset", concept.release))
        return
    truth = cite(f'RxCUI {concept.rxcui} is "{concept.name}", of term type {concept.tty}', concept.release)
    if exists is not None:
        yield Claim("listed", exists, truth, concept.release)
    if typed:
        is_so = concept.tty in (("IN", "PIN", "MIN") if typed[0] == "IN" else (typed[0],))
        yield Claim("type", typed[1] == is_so, truth)
    if drugs:
        names = " ".join([concept.name, *(each.name for each in (*concept.ingredients, *concept.brands))])
        yield Claim("drug", _is_among(drugs, names, known) and _is_strength(strength, concept.name), truth)


def _is_among(drugs: list[str], names: str, known: DrugNames) -> bool:
    """A brand stands for its ingredients too."""
    own = set(name_words(names))
    return not drugs or any(own & {each, *known.brands.get(each, ())} for each in drugs)


def _is_strength(said: set[Dose], strengths: str) -> bool:
    """A liquid's strength is given per millilitre or per dose, and either is right."""
    own = reading.milligrams(strengths)
    return not (said and own) or bool(said & own) or "mg/" in strengths.lower()


def shortage_claims(said: Statement, database: Database) -> Iterator[Claim]:
    if not (stated := reading.said_shortage(said)):
        return
    known, (is_short, name, parts) = drug_names(database), stated
    first = "".join(name_words(name)[:1])
    # FDA's list has no brand names, so it settles only that nothing with the ingredient is short.
    generics = (each for word in known.brands.get(first, ()) for each in known.in_shortage_list.get(word, ()))
    if any(look_up_shortage(database, each, said.day).current for each in generics):
        return
    meant = [each for each in sorted(known.in_shortage_list.get(first, ())) if _is_meant(each, parts)]
    found = [look_up_shortage(database, each, said.day) for each in meant or [name]]
    # A name in full settles only a yes: FDA may list the same drug again under its salt.
    found = [each for each in found if each.current and name_parts(each.name) == parts] or found
    short, release = ", ".join(each.name for each in found if each.current), found[0].release
    if not short:
        actual = None if any(each.current is None for each in found) else False
        yield compared("shortage", is_short, actual, f"FDA lists no current shortage of {name}", release)
    elif all(each.current for each in found if each.listed):
        yield compared("shortage", is_short, True, f"{short} is in shortage", release)
    else:
        yield Claim("shortage", is_short or None, cite(f"Of {name}, only {short} is in shortage", release))


def _is_meant(listed: str, said: set[str]) -> bool:
    """It has what was said. A combination is another drug."""
    drugs = (drug for part in listed.split(";") for drug in name_words(part)[:1])
    return said - {"oral"} <= name_parts(listed) and all(name_parts(each) <= said for each in drugs)
