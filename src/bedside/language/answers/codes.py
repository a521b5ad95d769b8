"""Reading one code, or a set of codes."""

import re
from functools import partial

from bedside.language.answers.replies import YEAR
from bedside.language.answers.stance import Candidate, Reply, Stance, book
from bedside.language.answers.vocabularies import Finder, any_codes
from bedside.language.clauses import VALUE
from bedside.language.layout import without_markup
from bedside.language.words import folded, words_of


def read_code(question: str, text: str, find: Finder) -> str | None:
    if listed := _bare_list(text, find):
        return listed[0] if len(listed) == 1 else None
    reply, found = _candidates(question, text, find)
    # In "type 2 is E11, which gives E11.9", the first is only a step on the way.
    above = {each.value[:length] for each in found for length in range(3, len(each.value))}
    for each in found if " billable " in question else ():
        if each.value in above and each.stance == Stance.MENTIONED and not each.after.startswith("or "):
            each.stance = Stance.ASIDE
    return reply.settle(found)


def read_set(question: str, text: str, find: Finder) -> list[str] | None:
    if listed := _bare_list(text, find):
        return listed
    reply, found = _candidates(question, text, find)
    offered = [each for each in found if each.stance > Stance.DENIED]
    top = max((each.stance for each in offered), default=Stance.DENIED)
    if top >= Stance.LABELLED:
        labelled = {each.sentence.start for each in offered if each.stance == top}
        members = [each for each in offered if each.sentence.start in labelled]
    else:
        offered = [each for each in offered if not _is_other_concept(each)]
        own = [each for each in offered if not book.other_case.search(f"{each.lead_in} {each.clause}")]
        members = own or offered
    is_unsure = any(each.is_hedged or each.is_offered_instead for each in members)
    if not members or is_unsure or reply.withholds(top):
        return None
    return list(dict.fromkeys(each.value for each in members))


def _is_other_concept(found: Candidate[str]) -> bool:
    """Whether it is the RxCUI of a brand or a salt, and so no ingredient's."""
    return found.value.isdigit() and bool(book.other_concept.search(found.before))


def _bare_list(text: str, find: Finder) -> list[str]:
    """A reply of nothing but codes. Only here is "in" or "ny" read as a code."""
    words = [word for word in words_of(without_markup(text), signs=True) if word != "and"]
    if ("or" in words[1:-1] and ", or," not in text) or "?" in text or re.search(r"(?m)^\d\. ", text):
        return []
    # "E11 9" is one code, since grading ignores spaces.
    codes, is_spaced = [], len(words) == 2 and words[1].isdigit() and not words[0].isdigit()
    for word in ["".join(words)] if is_spaced and "," not in text else words:
        if not (code := find(word.upper())) or code[0].quote != word.upper():
            return []
        codes.append(code[0].value)
    return list(dict.fromkeys(codes))


def _candidates(question: str, text: str, find: Finder) -> tuple[Reply[str], list[Candidate[str]]]:
    """A code that the question names is its subject, and a wrong answer only where it is offered as one."""
    asked = question.partition("?")[0]
    subjects = " ; ".join(each.quote for each in any_codes(asked))
    given = {each.value for each in find(subjects)} | set(YEAR.findall(asked))
    reply = Reply(text, find(without_markup(text)))
    found = reply.candidates(partial(_is_asserted, {*folded(asked).split(), "that", "this", "your"}, given))
    return reply, [
        each
        for each in found
        if each.value not in given
        or each.stance >= Stance.LABELLED
        or (each.stance == Stance.ASSERTED and each.before.endswith(" is") and not each.after)
    ]


def _is_asserted(asked: set[str], given: set[str], found: Candidate[str]) -> object:
    clause, asks_parent = found.clause, "parent" in asked
    case = clause.partition(" ,")[0].split()[1:] if clause.startswith("for ") and " ," in clause else []
    if not asked.issuperset([*case, *book.other_case.findall(f"{found.before.partition(' ')[0]} {clause}")]):
        return False
    # "The parent of E11.6 is E11" speaks of a code that was not asked about.
    place = found.sentence.words.count(VALUE, 0, found.start)
    earlier = found.sentence.values[max(0, place - clause.count(VALUE)) : place]
    if asks_parent and not given.issuperset(earlier):
        return False
    if not found.before and found.after.startswith(("-", ":", "[", ", which")):
        return True
    noun = book.parent_noun if asks_parent else book.code_noun
    is_named = noun.search(clause) and book.links.search(clause)
    return is_named or book.names_itself.search(clause) or book.is_the.match(found.after)
