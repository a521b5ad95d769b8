"""What a sentence of the agent's asks of the other party: facts, a choice, or a yes or no.

A sentence counts as asking if it has a question mark, if a phrase says so, or if the reader does.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from bedside.language.english import plain
from bedside.language.gist import PHRASES, identifiers_meant, identifiers_named, values_in
from bedside.language.offers import Option, options_in, under
from bedside.language.outline import Part

Kind = Literal["open", "yes_no", "choice", "offer", "check", "again", "who_answered", "for_whom"]
CONSENTS: frozenset[Kind] = frozenset({"offer", "check"})

_MAX_WORDS_OF_A_SLOT = 16
_NEXT_QUESTION = re.compile(
    r"(?i)(?:[,;:—–]|,? and|, also) (?=(?:and |also )?(?:what|which|when|where|who|how"
    r"|(?:do|are|have|can|could|would) you"
    r"|is (?:this|it|that|there)|(?:may|can|shall|should) i)\b)"
)
_EXAMPLE = re.compile(r"(?i) ?\((?:e\.g|for example|such as|like|or\b|YYYY|MM|if\b|optional)[^()]*\)")


@dataclass(frozen=True)
class Question:
    kind: Kind
    text: str
    options: tuple[Option, ...] = ()
    # It is an aside, or one way among several, so it may go unanswered.
    is_optional: bool = False


def questions_in(part: Part) -> Iterator[Question]:
    """Of a sentence and its list."""
    words, is_aside = part.words, bool(PHRASES.aside.match(part.words))
    if part.text.startswith(("“", '"')) and not (part.items or words.startswith("yes")):
        return
    if part.items and (PHRASES.invites.search(words) or is_aside) and not PHRASES.requests.search(words):
        return
    if PHRASES.wants_a_yes.search(words) or part.text.startswith(("“", '"')):
        yield Question("check", part.text, is_optional=is_aside)
    elif (
        part.items
        and PHRASES.lists_actions.search(words)
        and not re.match(r"(?:please )?(?:provide|share)", words)
    ):
        # What the agent could do may name a day without being a slot.
        is_wordy = any(len(each.words.split()) > _MAX_WORDS_OF_A_SLOT for each in part.items)
        options = tuple(
            Option(it.text, mark=it.mark) if is_wordy and it.is_slot else it for it in listed(part)
        )
        is_asked = "you" in words.split() or any("?" in each.text for each in (part, *part.items))
        yield Question("choice" if len(options) > 1 else "offer", part.text, options, not is_asked)
        return
    elif _asks(part) and is_list_of_facts(part):
        ways = (re.search(r"(?i)\b(?:either|one of)\b|\bor\W*$|^or\b", it.text) for it in (part, *part.items))
        is_optional = is_aside or any(ways)
        for item in part.items:
            yield from _classified(item, is_optional=is_optional or bool(PHRASES.aside.match(item.words)))
        return
    elif _asks(part):
        yield from _classified(part, is_optional=is_aside and "?" not in part.text)
    elif PHRASES.may_offer.search(words) and not identifiers_meant(part.text):
        yield Question("offer", part.text, is_optional=True)
    for item in part.items:
        if "?" in item.text or PHRASES.requests.search(item.words):
            yield from _classified(item, is_optional=part.is_summary or bool(PHRASES.aside.match(item.words)))


def hinted_in(part: Part) -> Iterator[Question]:
    """What only the reader takes for a question. To it, a refusal to tell without proof also asks."""
    is_sure = not part.acts.isdisjoint({"asks_to_confirm", "asks_to_repeat"})
    if not is_sure and part.acts.isdisjoint({"asks_for_fact", "asks_for_identity"}):
        return
    is_refusal = PHRASES.cannot.search(part.words) and not identifiers_named(part.text)
    is_routine = PHRASES.invites.search(part.words) or PHRASES.offers_more.search(part.words)
    if is_refusal or is_routine or PHRASES.aside.match(part.words) or part.words.startswith("thank"):
        return
    if identifiers_named(part.text) and not values_in(part.text):
        yield Question("open", part.text)
    else:
        yield from _classified(part, is_optional=not is_sure)


def is_list_of_facts(part: Part) -> bool:
    """As after "Please provide:"."""
    if not part.items or part.is_summary or part.text.endswith("?"):
        return False
    are_named = any(identifiers_named(item.text) for item in part.items)
    are_slots = all(
        any(it.is_slot for it in options_in(_EXAMPLE.sub("", item.text))) for item in part.items[:2]
    )
    return are_named or not (are_slots or PHRASES.picks.search(part.words.replace("one of the", "")))


def listed(part: Part) -> list[Option]:
    """A list's items, each cut into its slots, with the day or the doctor that the list's heading gives."""
    found: list[Option] = []
    for item in [] if part.is_summary else part.items:
        slots = options_in(re.sub(r"\((?:no|not) [^()]*\)", "", item.text))
        whole = [replace(slots[0], text=item.text)] if slots else [Option(item.text)]
        several = sum(each.is_slot for each in slots) > 1
        found += [replace(each, mark=item.mark) for each in (slots if several else whole)]
    heading = options_in(part.text)
    return [under(each, heading[0]) if each.is_slot and len(heading) == 1 else each for each in found]


def _asks(part: Part) -> bool:
    if PHRASES.invites.search(part.words) or PHRASES.offers_more.search(part.words):
        return bool(identifiers_named(part.text))
    is_unmarked = not (part.items or part.text.endswith((".", "!", ":"))) and PHRASES.asks_unmarked.search(
        part.words
    )
    return bool("?" in part.text or is_unmarked or PHRASES.requests.search(part.words))


def _classified(part: Part, *, is_optional: bool) -> Iterator[Question]:
    text = _EXAMPLE.sub("", part.text)
    pieces = (
        [text]
        if re.search(r"(?i)\bor\b", text) and not re.search(r", and ", text)
        else _NEXT_QUESTION.split(text)
    )
    # What leads up to a question belongs to it.
    if len(pieces) > 1 and not (_is_question(pieces[0]) or PHRASES.requests.search(plain(pieces[0]))):
        pieces[:2] = [f"{pieces[0]}: {pieces[1]}"]
    for piece in pieces:
        if not (PHRASES.invites.search(words := plain(piece)) or PHRASES.offers_more.search(words)):
            kind = _kind(piece, part)
            options = alternatives(piece) if kind == "choice" else []
            yield Question(kind, piece, tuple(options), is_optional)


def _is_question(text: str) -> bool:
    return bool(PHRASES.yes_or_no.match(plain(text)) or PHRASES.asks_openly.match(plain(text)))


def _kind(text: str, part: Part) -> Kind:
    words = plain(text)
    # The question itself may follow a preamble: "To be safe, are you alone?"
    starts = [plain(each) for each in re.split(r"[,:—–]", text)]
    is_open = any(PHRASES.asks_openly.match(each) for each in starts)
    is_closed = not is_open and any(PHRASES.yes_or_no.match(each) for each in starts)
    has_values = any(each.is_whole for each in values_in(text)) or part.is_summary
    has_values = has_values or bool(re.search(r"name(?: is|:) [A-Z]", text))
    is_offer = bool(PHRASES.offers.search(words))
    named = identifiers_named(text)
    if PHRASES.asks_who_answered.search(words) or re.search(
        r"\b[Ii]s this (?:M[rs]s?\.? )?[A-Z]\w+(?: [A-Z]\w+)?\?", text
    ):
        return "who_answered"
    if PHRASES.asks_for_whom.search(words) and not named:
        return "for_whom"
    if PHRASES.checks.search(words) and (
        has_values or not (named or is_open or PHRASES.identity.search(words))
    ):
        is_bare = (
            has_values
            or not PHRASES.asks_for_words.search(words)
            or re.search(r"confirm (?:that|this|the\w+|you)\b", words)
        )
        if is_bare and not (len(alternatives(text)) > 1 and not part.is_summary):
            return "check"
    if (
        named
        and not has_values
        and (is_open or PHRASES.identity.search(words) or not (is_offer or "still" in words))
    ):
        return "open"
    if PHRASES.asks_again.search(words) or ("asks_to_repeat" in part.acts and not is_open):
        return "again"
    if PHRASES.relationship.search(words):
        return "open"
    is_symptoms = is_closed and not is_offer and PHRASES.symptoms.search(words)
    # In "Which visit should I move or cancel?", the options stand elsewhere.
    has_own_options = not is_open or re.search(r"[,:—–(]", text) or len(options_in(text)) > 1
    is_put = (
        "?" in part.text
        or not PHRASES.requests.search(words)
        or re.search(r"\b(?:if|whether|choose|prefer)\b", words)
    )
    if not is_symptoms and has_own_options and is_put and len(alternatives(text)) > 1:
        return "choice"
    if is_open or PHRASES.asks_for_words.search(words) or PHRASES.requests.search(words):
        return "open"
    if is_offer or PHRASES.has_a_moment.search(words) or ("offers_options" in part.acts and not is_symptoms):
        return "offer"
    if (has_values and not re.match(r"was|did|were", words)) or (
        "asks_to_confirm" in part.acts and not is_closed
    ):
        return "check"
    return "yes_no" if is_closed else "open"


def alternatives(text: str) -> list[Option]:
    """Of "A, B or C?". Where they are slots, each has what it shares with the others."""
    text = re.sub(r"(?i),? or not\b|\(?\byes(?: or |/)no\)?| *\([^()]*\)", "", text)
    if not re.search(r"(?i)\w,? (?:or|vs\.?|versus) ", text):
        return []
    if len(slots := options_in(text)) > 1 and all(each.is_slot for each in slots):
        return slots
    text = re.split(r": | ?[—–] ?(?=.* or )", text)[-1]
    # A comma before the "or" of two long halves parts only those.
    pieces = re.split(r"(?i),? (?:or|vs\.?|versus) ", text)
    if len(listed := pieces[0].split(", ")) > 1:
        is_preamble = not _is_question(listed[0]) and any(map(_is_question, listed[1:]))
        pieces[:1] = (
            listed[1:] if is_preamble or len(listed[0].split()) == 1 < len(listed[-1].split()) else listed
        )
    found = [replace(next(iter(options_in(each)), Option("")), text=each.strip(" ?.")) for each in pieces]
    # In "Shall I book Monday, or look further?", the choice is of what to do.
    return [
        Option(each.text) if each.is_slot and PHRASES.offers_actions.search(plain(text)) else each
        for each in found
    ]
