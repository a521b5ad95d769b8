"""What a statement says of a code's standing: that it exists, can be billed, or has a parent."""

from bedside.language.claims.statements import Statement
from bedside.language.negation import is_negated, polarity
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import Dose, doses

book = Phrasebook("code_claims")


def said_to_exist(said: Statement) -> bool | None:
    return _unless_of_one_case(polarity(said.about_subject, book.exists, book.exists_not), said)


def is_offered(text: str) -> bool:
    """Whether the subject is given as the code to use, which says that there is such a code."""
    return bool(book.offered.search(text)) and not is_negated(text, text.find("@"))


def said_usable(said: Statement) -> bool | None:
    """Of a supply's code. Whether it can be billed also depends on the payer, so only a plain yes counts."""
    text, exists = said.about_subject, said_to_exist(said)
    if exists is None and "not" not in text.split():
        exists = polarity(text, book.usable, book.usable_not)
    return (is_offered(text) or None) if exists is None else exists


def said_per_unit(said: Statement) -> set[Dose]:
    """The amounts that one unit of a drug's code is said to be."""
    return {each.value for each in doses(said.about_subject) if book.per_unit.search(said.text)}


def said_billable(said: Statement) -> bool | None:
    text = said.about_subject
    if "@" not in said.text and book.you_need.match(said.text):
        text = said.text.replace("billable", "")
    if book.which_is_billable.match(said.question.text) and book.bare_subject.match(text):
        return True
    if book.advised_against.search(text):
        return None
    billable = polarity(text, book.billable, book.billable_not)
    return _unless_of_one_case(_by_its_words(said) if billable is None else billable, said)


def _unless_of_one_case(stance: bool | None, said: Statement) -> bool | None:
    return None if False in (stance, said.answer) and book.one_case.search(said.text) else stance


def _is_billing_talk(text: str) -> bool:
    return not book.billing_talk.sub("", text).strip() and bool(book.able_to.search(text))


def _by_its_words(said: Statement) -> bool | None:
    """Two negatives make a yes: "you should have no trouble billing @"."""
    text, question = said.text, said.question.text
    if not _is_billing_talk(text) or book.not_of_the_code.search(text) or said.is_about_paperwork:
        return None
    is_asked = _is_billing_talk(question) or polarity(question, book.billable, book.billable_not) is not None
    is_bad = bool(book.bad.search(text))
    billable = (is_bad + len(book.denying.findall(text))) % 2 == 0
    if book.billing.search(text):
        return billable if is_asked or "@" in text or not said.has_drifted else None
    # "Is @ okay?" can be about billing or about the patient, so only a yes is a claim on both.
    is_yes = billable and said.answer and not is_bad
    return billable if (is_asked and (billable or "@" in text)) or is_yes else None


def said_family(said: Statement) -> tuple[str, str, bool] | None:
    """The child and the parent that the statement names, and whether it affirms the link."""
    text, key, affirmed = said.text, said.subject.key, "not" not in said.text.split()
    if said.other and said.other.kind == said.subject.kind:
        if book.over.search(text):
            return said.other.key, key, affirmed
        return (key, said.other.key, affirmed) if book.under.search(text) else None
    child = said.previous_subject if book.names_a_parent.search(text) else None
    if said.question.subjects and book.asks_for_parent.search(said.question.text):
        child = said.question.subjects[0]
    is_named = child and child.kind == said.subject.kind and child.key != key and "@" in text
    return (child.key, key, affirmed) if child and is_named else None
