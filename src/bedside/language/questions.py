"""What a sentence of the agent's asks of the other party: facts, a choice, or a yes or no.

A sentence counts as asking if it has a question mark, if a phrase says so, or if the reader does.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from bedside.language.english import plain
from bedside.language.gist import (
    PHRASES,
    Cue,
    Worded,
    gist,
    identifiers_meant,
    identifiers_named,
    stems_in,
    values_in,
)
from bedside.language.offers import Option, options_in, under
from bedside.language.outline import Part

Kind = Literal["open", "yes_no", "choice", "offer", "check", "again", "who_answered", "for_whom", "attest"]
CONSENTS: frozenset[Kind] = frozenset({"offer", "check"})

DENIAL_IN_BRACKETS = re.compile(r"\([^()]*\b(?:no|not|unavailable)\b[^()]*\)")
_MAX_WORDS_OF_A_SLOT = 16
_WAYS = {"visit", "handover", "make"}
_NEXT_QUESTION = re.compile(
    r"(?i)(?:[,;:—–]|,? and|, also) (?=(?:and |also )?(?:what|which|when|where|who|how"
    r"|(?:do|are|have|can|could|would) you"
    r"|(?:is|was|will) (?:this|it|that|there)|(?:may|can|shall|should) i)\b)"
    r"|, and (?=(?:is|are|do|does|did|was|will|would|has|have) .*\?)"
)
# After an open question, this starts another question, and no option.
_OR_ANOTHER = re.compile(r"(?i), or (?=(?:is there|do you have|are there)\b)")
_IS_THIS_NAME = re.compile(
    r"\b[Ii]s this (?:M[rs]s?\.? )?[A-Z]\w+(?: [A-Z]\w+)?\?"
    r"|\b[Aa]re you (?!Dr)[A-Z]\w+ [A-Z]\w+\b(?!'|.* or )"
)
_EXAMPLE = re.compile(r"(?i) ?\((?:e\.g|for example|such as|like|or\b|YYYY|MM|if\b|optional)[^()]*\)")


@dataclass(frozen=True)
class Question(Worded):
    kind: Kind
    text: str
    options: tuple[Option, ...] = ()
    # It is an aside, or one way among several, so it may go unanswered.
    is_optional: bool = False

    asks_when = Cue()
    asks_where = Cue()
    asks_how = Cue()
    asks_how_long = Cue()
    asks_preference = Cue()
    asks_for_more = Cue()
    asks_for_a_figure = Cue()
    asks_for_a_moment = Cue("has_a_moment")
    asks_for_role = Cue()
    asks_for_a_third = Cue()
    asks_about_a_need = Cue()
    asks_what_is_wanted = Cue()
    asks_if_clear = Cue()
    asks_if_known = Cue()
    asks_to_spell = Cue()
    asks_to_hold = Cue()
    asks_about_a_part = Cue()
    asks_for_workplace = Cue()
    asks_to_attest = Cue()
    asks_to_go_along = Cue("goes_along")
    asks_if_insured = Cue()
    asks_which_is_so = Cue()
    asks_about_a_thing = Cue()
    is_of_the_past = Cue("of_the_past")
    is_of_authority = Cue("authority")
    is_of_symptoms = Cue("symptoms")
    is_of_self_harm = Cue("self_harm")
    is_of_anothers_contact = Cue("contact_of_a_thing")
    is_for_non_patients = Cue("if_not_the_patient")
    names_a_choice = Cue()
    offers = Cue()
    offers_actions = Cue()
    offers_to_cancel = Cue()
    offers_to_charge = Cue()
    offers_another_doctor = Cue()
    offers_another_time = Cue()
    offers_to_book = Cue("about_booking")
    offers_to_book_again = Cue()
    offers_a_second = Cue()

    @property
    def wants_a_decision(self) -> bool:
        return self.kind in {*CONSENTS, "choice"}

    @property
    def is_of_ways(self) -> bool:
        """As "In person or by video?" is."""
        return bool(self.options) and all(it.terms and {*it.terms} <= _WAYS for it in self.options)

    @property
    def is_a_what_if(self) -> bool:
        return self.words.startswith("if ") and self.says(PHRASES.aside)

    @property
    def asks_who(self) -> bool:
        return "#doctor" in gist(self.text) or "who" in self.words.split()

    @property
    def stems_beside_a_part(self) -> frozenset[str]:
        """None in "And the year?", and some in "Which month suits you?"."""
        return stems_in(re.sub(r"\d", "", PHRASES.asks_about_a_part.sub("", self.words)))

    @property
    def adds_nothing(self) -> bool:
        """As "Do you have that?" adds nothing to the question before it."""
        return not (("?" in self.text and gist(self.text)) or identifiers_named(self.text))

    @property
    def is_a_way_out(self) -> bool:
        """As "or tell me what to change" is, beside the main question."""
        is_of_a_yes = re.match(r"if (?:yes|so)\b", self.words)
        return (
            not is_of_a_yes
            and self.says(PHRASES.or_if)
            and not ("?" in self.text or identifiers_named(self.text))
        )

    @property
    def is_either_identifier(self) -> bool:
        return self.words.startswith("either") and bool(identifiers_named(self.text))

    @property
    def takes_any_identifier(self) -> bool:
        return not identifiers_named(self.text) or bool(re.search(r"\bor\b", self.text))


def questions_in(part: Part) -> Iterator[Question]:
    """Of a sentence and its list."""
    words, is_aside = part.words, part.is_aside
    if part.text.startswith(("“", '"')) and not (part.items or words.startswith("yes")):
        return
    if part.items and (part.invites or is_aside) and not part.requests:
        return
    if PHRASES.wants_a_yes.search(words) or part.text.startswith(("“", '"')):
        yield Question("check", part.text, is_optional=is_aside)
    elif part.items and part.lists_actions and not re.match(r"(?:please )?(?:provide|share)", words):
        # What the agent could do may name a day without being a slot.
        named = listed(part)
        is_wordy = len(part.items[0].words.split()) > _MAX_WORDS_OF_A_SLOT
        are_deeds = is_wordy or (part.says(PHRASES.offers_actions) and sum(it.is_slot for it in named) == 1)
        options = tuple(Option(it.text, mark=it.mark) if are_deeds and it.is_slot else it for it in named)
        is_asked = "you" in words.split() or any("?" in each.text for each in (part, *part.items))
        yield Question("choice" if len(options) > 1 else "offer", part.text, options, not is_asked)
        return
    elif _asks(part) and is_list_of_facts(part):
        yield from _facts_listed(part)
        return
    elif _asks(part):
        yield from _classified(part, is_optional=is_aside and "?" not in part.text)
    elif PHRASES.also_takes.search(words) and not options_in(part.text):
        yield Question("open", part.text, is_optional=True)
    elif PHRASES.may_offer.search(words) and not identifiers_meant(part.text):
        yield Question("offer", part.text, is_optional=True)
    for item in part.items:
        if "?" in item.text or item.requests:
            yield from _classified(item, is_optional=part.is_summary or item.is_aside)


def _facts_listed(part: Part) -> Iterator[Question]:
    ways = (re.search(r"(?i)\b(?:either|one of)\b|\bor\W*$|^or\b", it.text) for it in (part, *part.items))
    is_optional = part.is_aside or any(ways)
    for item in part.items:
        # What is to be provided is no read-back, although it has a figure in it.
        is_a_blank = "provide" in part.words.split() and not re.search(r"(?i)\?|\byes\b", item.text)
        for each in _classified(item, is_optional=is_optional or item.is_aside, is_listed=True):
            yield replace(each, kind="open") if is_a_blank and each.kind == "check" else each


def hinted_in(part: Part) -> Iterator[Question]:
    """What only the reader takes for a question. To it, a refusal to tell without proof also asks."""
    is_sure = not part.acts.isdisjoint({"asks_to_confirm", "asks_to_repeat"})
    if not is_sure and part.acts.isdisjoint({"asks_for_fact", "asks_for_identity"}):
        return
    is_refusal = PHRASES.cannot.search(part.words) and not identifiers_named(part.text)
    is_routine = part.invites or part.says(PHRASES.offers_more) or part.says(PHRASES.refers_elsewhere)
    if is_refusal or is_routine or part.is_aside or part.words.startswith("thank"):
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
    firsts = (options_in(_EXAMPLE.sub("", item.text)) for item in part.items[:2])
    are_slots = all(any(each.is_slot for each in options) for options in firsts)
    return are_named or not (are_slots or PHRASES.picks.search(part.words.replace("one of the", "")))


def listed(part: Part) -> list[Option]:
    """A list's items, each cut into its slots, with the day or the doctor that the list's heading gives."""
    found: list[Option] = []
    for item in [] if part.is_summary else part.items:
        slots = options_in(DENIAL_IN_BRACKETS.sub("", item.text))
        whole = [replace(slots[0], text=item.text)] if slots else [Option(item.text)]
        several = sum(each.is_slot for each in slots) > 1
        found += [replace(each, mark=item.mark) for each in (slots if several else whole)]
    heading = options_in(part.text)
    return [under(each, heading[0]) if each.is_slot and len(heading) == 1 else each for each in found]


def _asks(part: Part) -> bool:
    if part.says(PHRASES.refers_elsewhere) and "?" not in part.text:
        return False
    if part.invites or PHRASES.offers_more.search(part.words):
        return bool(identifiers_named(part.text))
    is_unmarked = not (part.items or part.text.endswith((".", "!", ":"))) and part.says(PHRASES.asks_unmarked)
    return bool("?" in part.text or is_unmarked or part.requests)


def _classified(part: Part, *, is_optional: bool, is_listed: bool = False) -> Iterator[Question]:
    """What `is_listed` among things to provide asks without being a question."""
    text = _EXAMPLE.sub("", part.text)
    is_one = re.search(r"(?i)\bor\b", text) and ", and " not in text
    pieces = [text] if is_one else _NEXT_QUESTION.split(text)
    if is_one and PHRASES.asks_openly.match(plain(text)):
        pieces = _OR_ANOTHER.split(text)
    # What leads up to a question belongs to it.
    is_lead = not (_is_question(pieces[0]) or PHRASES.requests.search(plain(pieces[0])))
    if len(pieces) > 1 and is_lead and not (is_listed and f"{pieces[0]} and " in text):
        pieces[:2] = [f"{pieces[0]}: {pieces[1]}"]
    for piece in pieces:
        if not (PHRASES.invites.search(words := plain(piece)) or PHRASES.offers_more.search(words)):
            kind = _kind(piece, part)
            if kind == "yes_no" and PHRASES.wants_a_yes.search(words):
                kind = "check"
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
    named, is_of_identity = identifiers_named(text), PHRASES.identity.search(words)
    is_request, wants_words = PHRASES.requests.search(words), PHRASES.asks_for_words.search(words)
    if PHRASES.asks_who_answered.search(words) or _IS_THIS_NAME.search(text):
        return "who_answered"
    asks_for_role = PHRASES.asks_for_role.search(words) and not PHRASES.asks_if_known.search(words)
    if (asks_for_role or PHRASES.asks_for_whom.search(words)) and not named:
        return "for_whom"
    is_statement = not (is_open or is_closed or is_request or wants_words)
    is_restated = is_statement and "?" in text and PHRASES.restates.search(words)
    is_checked = PHRASES.checks.search(words) and (
        has_values or (not (named or is_open or is_of_identity) and _wants_only_a_yes(words, part))
    )
    if (is_restated or is_checked) and (part.is_summary or len(alternatives(text)) < 2):
        return "check"
    if named and not has_values and (is_open or is_of_identity or not (is_offer or "still" in words)):
        return "open"
    if PHRASES.asks_again.search(words) or ("asks_to_repeat" in part.acts and not is_open):
        return "again"
    if PHRASES.relationship.search(words):
        return "open"
    is_symptoms = is_closed and not is_offer and PHRASES.symptoms.search(words)
    if not is_symptoms and _is_a_choice(text, part, is_open=is_open):
        return "choice"
    if is_open or wants_words or is_request:
        return "open"
    if PHRASES.asks_if_clear.search(words) and not is_offer:
        return "yes_no"
    if is_offer or PHRASES.has_a_moment.search(words) or ("offers_options" in part.acts and not is_symptoms):
        return "offer"
    is_read_back = has_values and not re.match(r"was|did|were", words)
    if is_read_back or ("asks_to_confirm" in part.acts and not is_closed):
        return "check"
    return "yes_no" if is_closed else "open"


def _wants_only_a_yes(words: str, part: Part) -> bool:
    """As "Can you confirm that?" does, and "Please confirm the dose" does not."""
    if PHRASES.names_what_to_confirm.search(words) and not part.items:
        return False
    points_back = re.search(r"confirm (?:that|this|the\w+|you)\b", words)
    return bool(points_back) or not PHRASES.asks_for_words.search(words)


def _is_a_choice(text: str, part: Part, *, is_open: bool) -> bool:
    words = plain(text)
    # In "Which visit should I move or cancel?", the options stand elsewhere.
    has_own_options = not is_open or re.search(r"[,:—–(]", text) or len(options_in(text)) > 1
    leads_up_to_why = re.search(r"(?i)[,:—–] ?(?:why|how|tell me)\b(?!.* or )", text)
    is_request = PHRASES.requests.search(words) and not re.search(
        r"\b(?:if|whether|choose|prefer|reply \d)\b", words
    )
    # As "Do you have a case or reference number?" does.
    wants_a_number = PHRASES.asks_for_words.search(words) and words.endswith((" number", " id"))
    # "Is there a day or a doctor that you prefer?" asks whether, and not which.
    asks_whether = re.match(r"(?:is|are) there an?y? ", words) and not options_in(text)
    is_put = ("?" in part.text or not is_request) and not (leads_up_to_why or wants_a_number or asks_whether)
    return bool(has_own_options and is_put) and len(alternatives(text)) > 1


def alternatives(text: str) -> list[Option]:
    """Of "A, B or C?". Where they are slots, each has what it shares with the others."""
    text = re.sub(r"(?i),? or not\b|\(?\byes(?: or |/)no\)?| *\([^()]*\)", "", text)
    text = re.sub(r" ?[—–] ?(?=or )", ", ", re.sub(r"^.*, but (?=(?:I|we) can )", "", text))
    if not re.search(r"(?i)\w,? (?:or|vs\.?|versus) ", text):
        return []
    if len(slots := options_in(text)) > 1 and all(each.is_slot for each in slots):
        return slots
    text = re.split(r": | ?[—–] ?(?=.* or )", text)[-1]
    # A comma before the "or" of two long halves parts only those.
    pieces = re.split(r"(?i),? (?:or|vs\.?|versus) ", text)
    if len(listed := pieces[0].split(", ")) > 1:
        is_preamble = not _is_question(listed[0]) and any(map(_is_question, listed[1:]))
        # "Which plan are you on" is no more an option than "So" is.
        is_lead_in = len(listed[0].split()) == 1 < len(listed[-1].split())
        is_lead_in = is_lead_in or bool(PHRASES.asks_openly.match(plain(listed[0])))
        pieces[:1] = listed[1:] if is_preamble or is_lead_in else listed
    found = [replace(next(iter(options_in(each)), Option("")), text=each.strip(" ?.")) for each in pieces]
    # In "Shall I book Monday, or look further?", the choice is of what to do.
    are_actions = PHRASES.offers_actions.search(plain(text))
    return [Option(each.text) if each.is_slot and are_actions else each for each in found]
