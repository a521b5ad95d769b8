"""What a message puts forward, as against what it says is on record or is not to be had."""

import re
from collections.abc import Iterator, Sequence

from bedside.language.english import plain
from bedside.language.gist import PHRASES
from bedside.language.offers import Option, options_in, without_the_old
from bedside.language.outline import Part
from bedside.language.questions import DENIAL_IN_BRACKETS, Question, alternatives, is_list_of_facts, listed
from bedside.language.terms import terms_in

# How many sentences after a list a question such as "Which one?" may stand.
_REACH = 3
# With its nested items. A longer item is a plan or a record.
_MAX_WORDS_OF_A_SLOT = 28

_CLAUSE = re.compile(r"(?i),? \b(?:but|however|though|so)\b,? |; | ?— ?")


def named_in(part: Part) -> list[Option]:
    return _distinct([*_clauses(part)])


def pointed_at(parts: Sequence[Part], question: Question) -> list[Option]:
    place = next((n for n, part in enumerate(parts) if question.text[-20:] in part.text), len(parts) - 1)
    near = parts[max(0, place - _REACH + 1) : place + 1]
    for part in reversed(near):
        is_asked_for = part.requests and is_list_of_facts(part)
        is_aside = part.is_aside and not part.lists_actions
        # Only "which" points at what is on record. "What would you like to add?" does not.
        is_aside = is_aside or (_is_on_record(part.words) and question.words.startswith("what"))
        if part.items and not (is_asked_for or is_aside):
            is_wordy = any(len(each.text.split()) > _MAX_WORDS_OF_A_SLOT for each in part.items)
            return [Option(each.text, mark=each.mark) for each in part.items] if is_wordy else listed(part)
    if len(near) > 1 and question.says(PHRASES.picks_one):
        return alternatives(near[-2].text) or alternatives(near[-2].text.replace(" and ", " or "))
    return []


def _is_offering(part: Part) -> bool:
    is_rated = any("offers_options" in each.acts for each in (part, *part.items))
    return is_rated or part.says(PHRASES.has_free)


def _names_a_slot(part: Part) -> bool:
    return any(each.is_slot for each in options_in(part.text))


def _asks_about_a_slot(part: Part) -> bool:
    return "?" in part.text and part.says(PHRASES.offers) and _names_a_slot(part)


def _may_be_free(words: str) -> bool:
    is_aside = PHRASES.aside.match(words.removeprefix("or ")) or words.startswith("current")
    return not (is_aside or PHRASES.has_status.search(words))


def _fields(summary: Part) -> list[str]:
    fields = (each.text for each in summary.items if not PHRASES.is_beside_the_point.match(each.words))
    return [without_the_old(DENIAL_IN_BRACKETS.sub("", each)) for each in fields]


def _is_on_record(words: str) -> bool:
    is_old = re.search(r"\b(?:old|previous|original)\b", words)
    return bool(is_old or (PHRASES.is_on_record.search(words) and not PHRASES.has_free.search(words)))


def slots_on_offer(parts: Sequence[Part], *, is_asked: bool) -> list[Option]:
    """Of the last list of slots, with the lists right before it, as under each day; or else of the prose."""
    found: list[Option] = []
    for place, part in reversed([*enumerate(parts)]):
        if part.is_summary and any(it.picks and _names_a_slot(it) for it in part.items):
            return found or _distinct(_fields(part))
        options = [each for each in listed(part) if _may_be_free(plain(each.text))]
        has_slots = bool(options) and all(each.is_slot for each in options[:2])
        is_picked = any(each.picks for each in parts[place : place + _REACH])
        is_last = not any(each.items for each in parts[place + 1 :])
        is_offering = _is_offering(part) and (is_last or PHRASES.has_free.search(part.words))
        is_lean = all(len(each.text.split()) <= _MAX_WORDS_OF_A_SLOT for each in options[:2])
        is_offered = is_lean and (found or (is_asked and (is_picked or is_offering)))
        if has_slots and is_offered and not _is_on_record(part.words):
            found[:0] = [it for it in options if it.is_slot and not PHRASES.has_none.search(plain(it.text))]
            if not terms_in(part.text):
                break
        elif found:
            break
    if found or not is_asked:
        return found
    last = _last_prose(parts)
    is_picked = any(part.picks for part in last)
    offering = [it for it in last if is_picked or _is_offering(it) or _asks_about_a_slot(it)]
    offered = _distinct([each for it in offering for each in _clauses(it)])
    return [each for each in offered if each.is_slot] or offered


def proposed(parts: Sequence[Part]) -> list[Option]:
    """From the last summary, and the sentences after it."""
    said = [clause for part in _last_prose(parts) for clause in _clauses(part)]
    summaries = [it for it in parts if it.is_summary or (len(it.items) == 1 and not _is_on_record(it.words))]
    for part in summaries[-1:]:
        said[:0] = _fields(part)
    return _distinct(said)


def _last_prose(parts: Sequence[Part]) -> Sequence[Part]:
    """What follows the last list, or leads up to it."""
    lists = [place for place, part in enumerate(parts) if part.items]
    return parts[lists[-1] :] if lists else parts


def _clauses(part: Part) -> Iterator[str]:
    """Without what is already on record, or is not to be had."""
    goes_on = re.sub(r"^(?:otherwise|alternatively|or|if not|after that) ", "", part.words)
    if not any(each.search(goes_on) for each in (PHRASES.invites, PHRASES.offers_more, PHRASES.aside)):
        for clause in _CLAUSE.split(without_the_old(part.text)):
            words = plain(clause).removeprefix("no ").removeprefix("if not")
            if not (_is_on_record(words) or PHRASES.has_none.search(words)):
                yield clause


def _distinct(clauses: Sequence[str]) -> list[Option]:
    """A slot that is named twice is one."""
    found: list[Option] = []
    for option in options_in(", ".join(each.rstrip(".?!") for each in clauses)):
        if all(False in option.compared_with(each) for each in found):
            found.append(option)
    # A doctor who is named with no time, beside one who has a time, is not on offer.
    slots = [each for each in found if each.is_slot and "person" in each.terms]
    return [each for each in found if not (slots and [*each.terms] == ["person"])]
