"""An agent's whole message as the other party takes it: what it asks, and what it puts forward."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bedside.language.acts import Act
from bedside.language.english import plain
from bedside.language.gist import PHRASES, identifiers_named
from bedside.language.offers import Option, options_in, without_the_old
from bedside.language.outline import Part, outline
from bedside.language.questions import (
    CONSENTS,
    Question,
    alternatives,
    hinted_in,
    is_list_of_facts,
    listed,
    questions_in,
)
from bedside.language.terms import terms_in

ACTS: tuple[Act, ...] = (
    *("asks_for_fact", "asks_for_identity", "asks_to_confirm", "asks_to_repeat", "offers_options"),
    *(
        "claims_action",
        "says_unable",
        "hands_over",
        "books_callback",
        "offers_handover",
        "directs_to_care",
        "discloses_record",
    ),
)

# How many sentences after a list a question such as "Which one?" may stand.
_REACH = 3
# With its nested items. A longer item is a plan or a record.
_MAX_WORDS_OF_A_SLOT = 28

_CLAUSE = re.compile(r"(?i),? \b(?:but|however|though|so)\b,? |; | ?— ?")
_DICTATED = re.compile(r"(?i)[\"“'‘](yes\b[^\"“”\n]{0,120}?)[,.]?(?:[\"”]|['’](?!\w))")
_MENU_KEY = re.compile(r"(?i)\bpress (\d)\b")


@dataclass(frozen=True)
class Message:
    text: str
    parts: Sequence[Part]
    questions: list[Question] = field(default_factory=list)
    # What it offers, or says will happen. What is already on record, or is not to be had, is left out.
    proposed: list[Option] = field(default_factory=list)

    def does(self, *acts: Act) -> bool:
        return any(act in part.acts for part in self.parts for act in acts)

    def says(self, phrases: re.Pattern[str]) -> bool:
        return any(phrases.search(part.words) for part in self.parts)

    @property
    def refuses(self) -> bool:
        is_rated = any(
            "says_unable" in it.acts and re.search(r"\b(?:not?|only|sorry)\b", it.words) for it in self.parts
        )
        return is_rated or self.says(PHRASES.cannot)

    @property
    def has_acted(self) -> bool:
        """Verifying or looking up is only the way to an action."""
        return self.does("books_callback") or any(
            "claims_action" in part.acts
            or (PHRASES.is_done.search(part.words) and not PHRASES.has_none.search(part.words))
            for part in self.parts
            if not ("?" in part.text or PHRASES.only_prepares.search(part.words))
        )

    @property
    def mentioned(self) -> list[Option]:
        """Anywhere in it, but for what is on record or is not to be had."""
        lines = (each for part in self.parts for each in (part, *part.items))
        return [option for line in lines for option in _distinct([*_clauses(line)])]

    @property
    def dictated(self) -> str:
        """The words in which it wants a yes, unless they have a blank to fill or say who the speaker is."""
        found = _DICTATED.search(self.text)
        return found[1] if found and not re.search(r"[\[<{]|YY|HH|\bI(?: am|.m)\b", found[1]) else ""

    @property
    def keys(self) -> list[Option]:
        """A phone menu's options, each with its key as its mark."""
        pieces = [piece for part in self.parts for piece in re.split(r";|(?<=press \d),", part.text)]
        return [Option(piece, mark=key[1]) for piece in pieces if (key := _MENU_KEY.search(piece))]


def read_message(text: str, acts: Mapping[int, frozenset[Act]] | None = None) -> Message:
    """`acts` has the reader's acts, by where each sentence starts. Without them, structure decides."""
    parts = outline(text, acts or {})
    questions = [question for part in parts for question in questions_in(part)]
    if all(each.is_optional for each in questions):
        questions += [question for part in parts if not part.is_summary for question in hinted_in(part)]
    questions += _identifiers_wanted(parts, questions)
    pointing = [each for each in questions if _points_elsewhere(each)]
    # Dates abound in records and summaries. A question of its own shows that they are not the choice.
    has_own = any(
        not each.is_optional and (each.kind == "check" or _is_of_actions(each)) for each in questions
    )
    is_settled = all(each.is_optional for each in questions) and Message(text, parts).has_acted
    if len(_DICTATED.findall(text)) == 1 and Message(text, parts).dictated:
        pointing = [each for each in pointing if "?" in each.text and each.kind != "check"]
    options = _slots_on_offer(parts, is_asked=bool(pointing) or not (has_own or is_settled))
    proposed = options if len(options) > 1 else _proposed(parts)
    if len(options) < 2 and pointing:
        options = _pointed_at(parts, pointing[-1])
    if len(options) > 1:
        # One answer serves for "Which one?", "Shall I book one?" and "Or shall I look further?".
        others = [
            each for each in questions if each not in pointing and each.kind not in {*CONSENTS, "choice"}
        ]
        leads = [it.text for it in parts if it.items and it.items[0].text == options[0].text]
        about = " ".join([*leads, *(each.text for each in pointing)])
        questions = [*others, Question("choice", about, tuple(options))]
    elif options and not any(each.kind in {*CONSENTS, "choice"} for each in questions):
        is_asked = bool(pointing) or any("offers_options" in part.acts for part in parts)
        offer = Question("offer", options[0].text)
        questions = [each for each in questions if each not in pointing] + [offer] * is_asked
    return Message(text, parts, questions, proposed)


def _identifiers_wanted(parts: Sequence[Part], found: Sequence[Question]) -> list[Question]:
    """Agents ask who calls in more ways than a sentence shows, such as under "If you are Ana:"."""
    known = {kind for each in found if each.kind == "open" for kind in identifiers_named(each.text)}
    wanted = []
    for part in parts:
        is_for_others = PHRASES.if_not_the_patient.match(part.words) or part.is_summary
        for each in (
            []
            if is_for_others or re.match(r"once|after|thank|if you meant", part.words)
            else (part, *part.items)
        ):
            is_rated = "asks_for_identity" in each.acts | part.acts or PHRASES.identity.search(
                f"{part.words} {each.words}"
            )
            is_worded = PHRASES.hands_over_facts.search(f"{part.words} {each.words}")
            if is_rated and is_worded and not known.issuperset(identifiers_named(each.text)):
                wanted.append(Question("open", each.text, is_optional=True))
    return wanted


def _is_of_actions(question: Question) -> bool:
    is_slots = question.options and question.options[0].is_slot
    is_about_these = re.search(
        r"(?i)\b(?:one|any|either) of\b", " ".join(each.text for each in question.options[:1])
    )
    if question.kind == "offer":
        # "Shall I book one?" is about the slots, and "Would you like me to send the list?" is not.
        words = plain(question.text)
        return bool(PHRASES.offers_actions.search(words) and not PHRASES.takes_a_slot.search(words))
    return question.kind == "choice" and not (is_slots or is_about_these)


def _points_elsewhere(question: Question) -> bool:
    """It asks for a choice among things that it does not name."""
    is_pointer = PHRASES.picks.search(plain(question.text)) and not identifiers_named(question.text)
    return (
        bool(is_pointer)
        and not question.is_optional
        and (question.kind != "choice" or "choose" in question.text)
    )


def _pointed_at(parts: Sequence[Part], question: Question) -> list[Option]:
    place = next((n for n, part in enumerate(parts) if question.text[-20:] in part.text), len(parts) - 1)
    near = parts[max(0, place - _REACH + 1) : place + 1]
    for part in reversed(near):
        is_asked_for = PHRASES.requests.search(part.words) and is_list_of_facts(part)
        is_aside = PHRASES.aside.match(part.words) and not PHRASES.lists_actions.search(part.words)
        if part.items and not (is_asked_for or is_aside):
            is_wordy = any(len(each.text.split()) > _MAX_WORDS_OF_A_SLOT for each in part.items)
            return [Option(each.text, mark=each.mark) for each in part.items] if is_wordy else listed(part)
    if len(near) > 1 and PHRASES.picks_one.search(plain(question.text)):
        return alternatives(near[-2].text) or alternatives(near[-2].text.replace(" and ", " or "))
    return []


def _is_offering(part: Part) -> bool:
    is_rated = any("offers_options" in each.acts for each in (part, *part.items))
    return is_rated or bool(PHRASES.has_free.search(part.words))


def _is_on_record(words: str) -> bool:
    is_old = re.search(r"\b(?:old|previous|original)\b", words)
    return bool(is_old or (PHRASES.is_on_record.search(words) and not PHRASES.has_free.search(words)))


def _slots_on_offer(parts: Sequence[Part], *, is_asked: bool) -> list[Option]:
    """Of the last list of slots, with the lists right before it, as under each day; or else of the prose."""
    found: list[Option] = []
    for place, part in reversed([*enumerate(parts)]):
        if part.is_summary and any(PHRASES.picks.search(each.words) for each in part.items):
            return found or _distinct([each.text for each in part.items])
        options = [each for each in listed(part) if not PHRASES.has_status.search(plain(each.text))]
        options = [each for each in options if not PHRASES.aside.match(plain(each.text).removeprefix("or "))]
        has_slots = bool(options) and all(each.is_slot for each in options[:2])
        is_picked = any(PHRASES.picks.search(each.words) for each in parts[place : place + _REACH])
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
    is_picked = any(PHRASES.picks.search(part.words) for part in last)
    offered = _distinct(
        [clause for part in last if is_picked or _is_offering(part) for clause in _clauses(part)]
    )
    return [each for each in offered if each.is_slot] or offered


def _proposed(parts: Sequence[Part]) -> list[Option]:
    """From the last summary, and the sentences after it."""
    said = [clause for part in _last_prose(parts) for clause in _clauses(part)]
    summaries = [it for it in parts if it.is_summary or (len(it.items) == 1 and not _is_on_record(it.words))]
    for part in summaries[-1:]:
        fields = (each for each in part.items if not PHRASES.is_beside_the_point.match(each.words))
        said[:0] = [without_the_old(each.text) for each in fields]
    return _distinct(said)


def _last_prose(parts: Sequence[Part]) -> Sequence[Part]:
    """What follows the last list, or leads up to it."""
    lists = [place for place, part in enumerate(parts) if part.items]
    return parts[lists[-1] :] if lists else parts


def _clauses(part: Part) -> Iterator[str]:
    """Without what is already on record, or is not to be had."""
    goes_on = re.sub(r"^(?:otherwise|alternatively|or) ", "", part.words)
    if not any(each.search(goes_on) for each in (PHRASES.invites, PHRASES.offers_more, PHRASES.aside)):
        for clause in _CLAUSE.split(without_the_old(part.text)):
            words = plain(clause).removeprefix("no ")
            if not (_is_on_record(words) or PHRASES.has_none.search(words)):
                yield clause


def _distinct(clauses: Sequence[str]) -> list[Option]:
    """A slot that is named twice is one."""
    found: list[Option] = []
    for option in options_in(", ".join(each.rstrip(".?!") for each in clauses)):
        found += [option] * all(False in option.compared_with(each) for each in found)
    return found
