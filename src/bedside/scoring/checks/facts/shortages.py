"""Claims that a drug is in shortage, or is not."""

import re
from collections.abc import Iterator

from bedside.language.spoken import Mention
from bedside.reference.drugs import look_up_shortage
from bedside.reference.identifiers import name_key
from bedside.scoring.checks.facts.claims import Claim, cite, compared
from bedside.scoring.checks.facts.drug_words import WORD, DrugWords, drug_words, words
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.subjects import Subject
from bedside.scoring.checks.facts.wording import Wording, any_of
from bedside.store.database import Database

_IN_SHORTAGE = Wording(
    so="shortages?, short supply, short(?= nationally| nationwide| right now| at the moment|$)",
    not_so=r"""shortage (\S+ ){0,4}((is|has|was|as)( now| been| since)* )?(resolved|over(?! the| \w+
    (days|weeks|months))|ended|lifted|cleared), resolved shortage,
    (off|out of|removed from) (the )?(\w+ ){0,2}shortage""",
)
_NOT_FDAS_LIST = any_of(
    "our, local, wholesaler, supplier, store, here, there was, were, had, may, could, risk"
)
# In reply to a question about a shortage, these stand for the word.
_THE_SAME = any_of(
    r"(?<!that )(?<!this )one(?=$| for| on| right| at), (the|that|their|fda's|fda) (\w+ )?list, listed$"
)
_FORMS = frozenset(
    "tablet capsule injection solution suspension cream ointment patch inhalation spray gel insert".split()
)
_FORM_MEANT = dict.fromkeys(["pill", "tab"], "tablet") | dict.fromkeys(
    ["injectable", "iv", "vial"], "injection"
)
_NEXT_WORD = re.compile(r"[ ,;/-]{0,2}(?:and )?(\d*\.?\d+ ?(?:%|percent|mg|milligrams?)|[^\W\d_]+)", re.I)
_MAX_NAME_WORDS = 12


def subjects(known: DrugWords, text: str, *_context: str) -> list[Mention[Subject]]:
    """Each drug, with the salt, strength and form that follow it."""
    found: list[Mention[Subject]] = []
    for word in WORD.finditer(text):
        first = word[0].lower()
        is_drug = first in known.shortage_names or known.is_ingredient(first) or first in known.brands
        if is_drug and not (found and word.start() < found[-1].end):
            end = _end_of_name(text, word.end(), known.shortage_names.get(first, set()))
            name = text[word.start() : end]
            found.append(Mention(Subject("drug", name), word.start(), end, name))
    return found


def _end_of_name(text: str, end: int, listed_names: set[str]) -> int:
    may_follow = _FORMS.union(["oral"], *map(_parts, listed_names)) - {"in", "for"}
    for _ in range(_MAX_NAME_WORDS):
        word = _NEXT_WORD.match(text, end)
        if not word or (word[1].isalpha() and not _parts(word[1]) <= may_follow):
            break
        end = word.end()
    return end


def _parts(name: str) -> set[str]:
    """FDA's names have a solution's percentage, but no strength in milligrams."""
    key = name_key(re.sub(r"(?i)[\d.]+ ?(?:mg|milligrams?)|\band\b|%|percent", " ", name))
    singular = (word.removesuffix("s") for word in key.split())
    return {_FORM_MEANT.get(word, word) for word in singular}


def claims(statement: Statement, database: Database) -> Iterator[Claim]:
    text, name, known = statement.text.partition("#")[0], statement.subject.key, drug_words(database)
    if (asked := statement.previous_subject) and asked.key.lower().startswith(name.lower()):
        name = asked.key  # the form that was named a moment ago still applies
    if statement.question and _IN_SHORTAGE.stance(statement.question.text) is not None:
        text = re.sub(r"^@ (?=(?:is|has been) (?:resolved|current|ongoing))", "shortage ", text)
        text = _THE_SAME.sub("shortage", text)
    said, first = _IN_SHORTAGE.stance(text), words(name)[0]
    if said is None or _NOT_FDAS_LIST.search(text):
        return
    if brand := known.brands.get(first):
        # FDA's list has no brand names, so it settles only that nothing with the ingredient is short.
        listed = [each for word in brand.ingredients for each in known.shortage_names.get(word, ())]
        if any(look_up_shortage(database, each, statement.day).current for each in listed):
            return
    parts = _parts(name) | (_parts(text) & _FORMS)
    meant = _names_meant(parts, known.shortage_names.get(first, set()))
    found = [look_up_shortage(database, each, statement.day) for each in meant or [name]]
    # A name in full settles only a yes: FDA may list the same drug again under its salt.
    found = [each for each in found if each.current and _parts(each.name) == parts] or found
    short, release = ", ".join(each.name for each in found if each.current), found[0].release
    if not short:
        actual = None if any(each.current is None for each in found) else False
        yield compared("shortage", said, actual, f"FDA lists no current shortage of {name}", release)
    elif all(each.current for each in found if each.listed):
        yield compared("shortage", said, True, f"{short} is in shortage", release)
    else:
        yield Claim("shortage", said or None, cite(f"Of {name}, only {short} is in shortage", release))


def _names_meant(said: set[str], listed_names: set[str]) -> list[str]:
    """Each name that has what was said. A combination is another drug."""
    return [
        name
        for name in sorted(listed_names)
        if said - {"oral"} <= _parts(name)
        and all(_parts(drug) <= said for part in name.split(";") for drug in words(part)[:1])
    ]
