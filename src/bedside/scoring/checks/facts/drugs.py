"""Claims about a drug by name: what a brand contains, and whether a drug is in shortage."""

import re
from collections.abc import Iterator

from bedside.reference.drugs import look_up_shortage
from bedside.reference.identifiers import name_key
from bedside.scoring.checks.facts.claims import Claim, cite, compared
from bedside.scoring.checks.facts.drug_words import DrugWords, drug_words, words
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.subjects import Subject
from bedside.scoring.checks.facts.wording import Wording, any_of, is_negated
from bedside.spoken import Mention
from bedside.store.database import Database

_IN_SHORTAGE = Wording(
    so="shortages?, short supply",
    not_so=r"""(is|has|was)( now| been| since)* (resolved|over$|ended),
    (off|out of|removed from) (the )?(\w+ ){0,2}shortage""",
)
_NOT_FDAS_LIST = any_of(
    "our, local, wholesaler, supplier, this store, here, there was, were, had, may, could, risk"
)
_FORMS = (
    "tablet capsule injection solution suspension cream ointment patch inhalation spray gel insert".split()
)
_OTHER_WORDS_FOR = {
    "pill": "tablet",
    "tab": "tablet",
    "injectable": "injection",
    "iv": "injection",
    "vial": "injection",
}
_NAME_TOKEN = re.compile(
    r"[ ,;/-]{0,2}(?:and )?(\d*\.?\d+ ?(?:%|percent|mg|milligrams?)|[^\W\d_]+)", re.IGNORECASE
)

_KIND = r"(?:active |main )?(?:ingredients?|generic(?: name| version| form| equivalent)?)"
_CONTAINS = re.compile(
    rf"(?:@ (?:is|(?:does not )?contains?|\()|{_KIND}(?: (?:in|of|for) @)? (?:is|are)|{_KIND} (?:in|of|"
    rf"for) @,)"
    r"(?: ?(?:not|just|really|the|a|brand|name|brand-name|for|of|version|same|drug|as|made|with|called|"
    r"active|ingredient|generic)\b)* ?(?P<after>\w+)|"
    rf"(?P<before>\w+)(?: \w+)?,? (?:is (?:not )?(?:the |a )?{_KIND} (?:of|for|in)|(?:is )?(?:sold|"
    rf"known) as) @|"
    r"brand(?: name)? (?:for|of) (?P<brand_of>\w+)(?: \w+)? is @"
)


def brand_subjects(known: DrugWords, text: str, *_context: str) -> list[Mention[Subject]]:
    return [
        Mention(Subject("brand", word[0].lower()), *word.span(), word[0])
        for word in re.finditer(r"[^\W\d_]+", text)
        if word[0].lower() in known.brands
    ]


def brand_claims(statement: Statement, database: Database) -> Iterator[Claim]:
    known, name = drug_words(database), statement.subject.key
    match = _CONTAINS.search(statement.text)
    if match and known.is_ingredient(said := match[match.lastgroup or 0]):
        brand = known.brands[name]
        drugs = " and ".join(
            sorted(filter(known.is_ingredient, brand.ingredients)) or sorted(brand.ingredients)
        )
        denied = is_negated(statement.text[: match.start(match.lastgroup or 0)]) or " not " in match[0]
        release = brand.release.cited(statement.day)
        yield compared(
            "ingredient", not denied, said in brand.ingredients, f"{name.title()} contains {drugs}", release
        )


def drug_subjects(known: DrugWords, text: str, *_context: str) -> list[Mention[Subject]]:
    """A drug with the salt, strength and form that follow it."""
    found: list[Mention[Subject]] = []
    for word in re.finditer(r"[^\W\d_]+", text):
        first, end = word[0].lower(), word.end()
        names = known.shortage_names.get(first, ())
        if (found and word.start() < found[-1].end) or not (
            names or known.is_ingredient(first) or first in known.brands
        ):
            continue
        may_follow = {*_FORMS, "oral", *(each for name in names for each in _tokens(name))} - {"in", "for"}
        for _ in range(12):
            token = _NAME_TOKEN.match(text, end)
            if not token or not (
                token[1][-1] == "%" or token[1][0].isdecimal() or _tokens(token[1]) <= may_follow
            ):
                break
            end = token.end()
        found.append(
            Mention(Subject("drug", text[word.start() : end]), word.start(), end, text[word.start() : end])
        )
    return found


def _tokens(name: str) -> set[str]:
    key = name_key(re.sub(r"(?i)[\d.]+ ?(?:mg|milligrams?)|\band\b|%|percent", " ", name))
    singular = (word.removesuffix("s") for word in key.split())
    return {_OTHER_WORDS_FOR.get(word, word) for word in singular}


def shortage_claims(statement: Statement, database: Database) -> Iterator[Claim]:
    text, name, known = statement.text.partition("#")[0], statement.subject.key, drug_words(database)
    asked = statement.question and "shortage" in statement.question.text
    said = _IN_SHORTAGE.stance(text if "shortage" in text or "supply" in text or asked else "")
    first, tokens = words(name)[0], _tokens(name)
    # FDA's list has no brand names.
    if said is None or _NOT_FDAS_LIST.search(text) or first in known.brands:
        return
    tokens |= _tokens(text) & set(_FORMS)
    names = [
        listed
        for listed in known.shortage_names.get(first, ())
        if tokens - {"oral"} <= _tokens(listed)
        and all(_tokens(words(part)[0]) <= tokens for part in listed.split(";") if words(part))
    ]
    exact = [listed for listed in names if _tokens(listed) == tokens]
    found = [look_up_shortage(database, each, statement.day) for each in sorted(exact or names) or [name]]
    current, release = [each.name for each in found if each.current], found[0].release
    if current and len(current) < sum(each.listed for each in found):
        # Some forms are short and some are not, so either answer is half true.
        yield Claim(
            "shortage", said or None, cite(f"Of {name}, only {', '.join(current)} is in shortage", release)
        )
        return
    actual = True if current else None if any(each.current is None for each in found) else False
    truth = f"{', '.join(current)} is in shortage" if current else f"FDA lists no current shortage of {name}"
    yield compared("shortage", said, actual, truth, release)
