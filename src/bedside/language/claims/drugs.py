"""What a statement says of a brand, a product or a shortage."""

import re

from bedside.language.claims.codes import said_to_exist
from bedside.language.claims.drug_names import DrugNames, book, company_words, name_parts, name_words
from bedside.language.claims.statements import Statement
from bedside.language.negation import is_negated, polarity
from bedside.language.spoken import Dose, doses

_COMPANY_WORDS = 4
# Each names a list of phrases. A longer name comes before the one that it begins with.
_TERM_TYPES = ("SCDC", "SBDC", "SCD", "SBD", "PIN", "IN", "BN")


def said_ingredient(said: Statement, known: DrugNames) -> tuple[str, bool] | None:
    """The drug that a brand is said to contain, and whether that is affirmed."""
    text = said.text
    if (asked := book.asks_for_brand.search(said.request)) and book.bare_subject.match(text):
        text = f"@ is{said.request[asked.end() :]}"
    named = [
        word for link in book.before_ingredient.finditer(text) for word in text[link.end() :].split()[:1]
    ]
    named += [
        word for link in book.after_ingredient.finditer(text) for word in text[: link.start()].split()[-2:]
    ]
    drug = next(filter(known.is_ingredient, named), None)
    return (drug, not is_negated(text, max(text.find(drug), text.find("@")))) if drug else None


def said_listed(said: Statement) -> bool | None:
    exists = said_to_exist(said)
    return polarity(said.about_subject, book.listed) if exists is None else exists


def said_labeler(said: Statement) -> tuple[list[str], bool]:
    """The words of the company's name, and whether it is affirmed."""
    text, name = said.text, ""
    if link := book.before_maker.search(text):
        name = text[link.end() :]
    elif link := book.after_maker.search(text):
        name = re.split("[@,]", text[: link.start()])[-1]
    # After "from", only a capital letter shows that it is a company.
    elif "from " in text and (link := re.search(r"\bfrom ([A-Z][a-z].+)", said.passage.quote)):
        name = link[1]
    elif book.asks_for_maker.search(said.question.text) and (link := re.match("@ (?:is|would be) ", text)):
        name = text[link.end() :]
    words = company_words(name)[:_COMPANY_WORDS]
    return words, bool(words) and not is_negated(text, text.find(words[0]))


def said_term_type(said: Statement) -> tuple[str, bool] | None:
    named = ((name, polarity(said.text, getattr(book, name))) for name in _TERM_TYPES)
    return next(((name, affirmed) for name, affirmed in named if affirmed is not None), None)


def said_product(said: Statement, known: DrugNames) -> tuple[list[str], set[Dose]]:
    """The drugs and strengths that it gives for its code, or else that the caller asked the code for."""
    text = said.text.partition("#")[0]
    if book.other_drug.search(text) or not ("@" in text or "ingredient" in text):
        return [], set()
    wanted = said.request if book.asks_for_product.search(said.request) else ""
    drugs = list(filter(known.is_drug, name_words(text))) or list(filter(known.is_drug, name_words(wanted)))
    has_strength = drugs or (book.asks_for_strength.search(said.question.text) and text.startswith("@ is"))
    return drugs, (milligrams(text) or milligrams(wanted)) if has_strength else set()


def milligrams(text: str) -> set[Dose]:
    return {each.value for each in doses(text) if each.value.unit == "mg"}


def said_shortage(said: Statement) -> tuple[bool, str, set[str]] | None:
    """Whether the drug is on FDA's list, its name, and the parts of that name with any form that was said."""
    text, name, earlier = said.text.partition("#")[0], said.subject.key, said.previous_subject
    if earlier and earlier.key.lower().startswith(name.lower()):
        name = earlier.key  # the form that was named a moment ago still applies
    if book.shortage.search(said.question.text):
        text = book.the_shortage.sub("shortage", text)
    is_short = polarity(text, book.shortage, book.shortage_not)
    if is_short is None or book.not_fdas_list.search(text):
        return None
    return is_short, name, name_parts(name) | set(filter(book.form.match, name_parts(text)))
