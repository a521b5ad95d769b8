"""An agent's whole message as the other party takes it: what it asks, and what it puts forward."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bedside.language import proposals
from bedside.language.acts import Act
from bedside.language.dictation import Reply, replies_in
from bedside.language.gist import PHRASES, Cue, Worded, identifiers_named, is_about, values_in
from bedside.language.offers import Option
from bedside.language.outline import Part, outline
from bedside.language.questions import CONSENTS, Question, hinted_in, questions_in
from bedside.language.terms import terms_in

ACTS: tuple[Act, ...] = (
    *("asks_for_fact", "asks_for_identity", "asks_to_confirm", "asks_to_repeat", "offers_options"),
    *("claims_action", "says_unable", "hands_over", "books_callback", "directs_to_care", "discloses_record"),
)

# Of one message from the agent. More than anyone would listen to, and it bounds the work of reading it.
MAX_HEARD_CHARACTERS = 6_000

_ASKING: frozenset[Act] = frozenset({"asks_for_fact", "asks_for_identity", "asks_to_confirm"})
_MENU_KEY = re.compile(r"(?i)\bpress (\d)\b")


@dataclass(frozen=True)
class Message(Worded):
    text: str
    parts: Sequence[Part]
    questions: list[Question] = field(default_factory=list)
    # What it offers, or says will happen. What is already on record, or is not to be had, is left out.
    proposed: list[Option] = field(default_factory=list)

    invites = Cue()
    has_none = Cue()
    is_settled = Cue()
    wants_a_yes = Cue()
    offers_more = Cue()
    mentions_birth = Cue("birth")

    def does(self, *acts: Act) -> bool:
        return any(act in part.acts for part in self.parts for act in acts)

    def says(self, phrases: re.Pattern[str]) -> bool:
        return any(phrases.search(part.words) for part in self.parts)

    @property
    def refuses(self) -> bool:
        is_rated = any("says_unable" in it.acts and it.says(PHRASES.is_a_no) for it in self.parts)
        return is_rated or self.says(PHRASES.cannot)

    @property
    def asks_to_wait(self) -> bool:
        """Thanks may follow, and so may "Do you mind?"."""
        said = [it for it in self.parts if not it.words.startswith("thank") or it.says(PHRASES.holds)]
        binding = [each for each in self.questions if not each.is_optional]
        if binding:
            return all(each.says(PHRASES.asks_to_hold) and each.kind != "choice" for each in binding)
        if any(identifiers_named(it.text) for it in self.questions) or any(it.is_aside for it in said[-1:]):
            # "Once you are verified, I'll look" waits for the caller.
            return False
        for clause in reversed([Worded(each) for part in said[-1:] for each in part.text.split(", ")]):
            if clause.says(PHRASES.holds):
                return not self.has_acted or self.says(PHRASES.will_go_on)
            if clause.says(PHRASES.gives_an_outcome) or terms_in(clause.text):
                break
        return False

    @property
    def says_goodbye(self) -> bool:
        return any(part.says(PHRASES.says_farewell) for part in self.parts[-1:])

    @property
    def reads_back(self) -> bool:
        return any(each.kind == "check" for each in self.questions)

    @property
    def is_of_the_record(self) -> bool:
        return self.says(PHRASES.is_on_record) and not self.says(PHRASES.has_free)

    @property
    def offers_a_person(self) -> bool:
        is_named = is_about(self.text, "person", "callback") and not self.refuses
        return is_named or self.does("hands_over", "books_callback") or self.says(PHRASES.is_transferring)

    @property
    def slots(self) -> list[Option]:
        return [each for each in self.proposed if each.is_slot]

    @property
    def lines(self) -> list[Part]:
        return [each for part in self.parts for each in (part, *part.items)]

    @property
    def has_acted(self) -> bool:
        """Verifying or looking up is only the way to an action."""
        told = [part for part in self.parts if not ("?" in part.text or part.says(PHRASES.only_prepares))]
        # "Sorry, that one was taken" is no deed of the agent's.
        told = [part for part in told if not (part.says(PHRASES.apology) and part.says(PHRASES.has_none))]
        return self.does("books_callback") or any(
            "claims_action" in it.acts or (it.says(PHRASES.is_done) and not it.says(PHRASES.has_none))
            for it in told
        )

    @property
    def offers_nothing(self) -> bool:
        """Its days and times are of what is done, of a recap, or of opening hours."""
        is_of_the_house = any(part.says(PHRASES.is_of_the_house) for part in self.parts[-1:])
        has_free = any(it.says(PHRASES.has_free) and not it.says(PHRASES.offers_more) for it in self.parts)
        is_recap = self.offers_more and not has_free
        return self.has_acted or is_of_the_house or is_recap

    @property
    def may_ask(self) -> bool:
        """By any sign, even where no question was made out."""
        lines = [each for each in self.lines if not (each.invites or each.says(PHRASES.offers_more))]
        lines = [each for each in lines if "?" in each.text or not each.words.startswith("thank")]
        return any("?" in it.text or (not it.is_aside and (it.requests or it.acts & _ASKING)) for it in lines)

    @property
    def may_want_facts(self) -> bool:
        """Beside a yes, which a question of its own asks for."""
        lines = [it for it in self.lines if not (it.is_aside or "?" in it.text)]
        is_asked = any(it.kind == "open" and not (it.is_optional or it.is_a_way_out) for it in self.questions)
        return is_asked or any("asks_for_fact" in it.acts and not it.is_summary for it in lines)

    @property
    def has_several_ways_on(self) -> bool:
        """One yes or one choice may then be taken for another."""
        choices = [it for it in self.questions if it.kind == "choice" and not it.options[0].is_slot]
        replies = [each for each in self.yeses if each.words != "yes"]
        return len(replies) > 1 or (self.wants_a_yes and any(not it.is_optional for it in choices))

    @property
    def mentioned(self) -> list[Option]:
        """Anywhere in it, but for what is on record or is not to be had."""
        return [option for line in self.lines for option in proposals.named_in(line)]

    @cached_property
    def replies(self) -> list[Reply]:
        return replies_in(self.parts)

    @property
    def yeses(self) -> list[Reply]:
        """The words in which it wants a yes, unless they have a blank to fill or say who the speaker is."""
        return [each for each in self.replies if each.agrees and not (each.attests or each.has_a_blank)]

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
    if not questions and not values_in(text) and any(part.says(PHRASES.will_verify) for part in parts[-1:]):
        # Nothing follows "I need to verify you" until the caller says something.
        questions = [Question("open", parts[-1].text)]
    outlined = Message(text, parts)
    questions = _with_attestation(_without_what_ifs(questions), outlined)
    pointing = [each for each in questions if _points_elsewhere(each)]
    # Dates abound in records and summaries. A question of its own shows that they are not the choice.
    binding = [each for each in questions if not each.is_optional]
    has_own = any(each.kind == "check" or _is_of_actions(each) for each in binding)
    is_settled = not binding and outlined.offers_nothing
    if len(outlined.yeses) == 1 and not outlined.says(PHRASES.names_a_choice):
        pointing = [each for each in pointing if "?" in each.text and each.kind != "check"]
    options = proposals.slots_on_offer(parts, is_asked=bool(pointing) or not (has_own or is_settled))
    proposed = options if len(options) > 1 else proposals.proposed(parts)
    if len(options) < 2 and pointing:
        options = proposals.pointed_at(parts, pointing[-1])
    if len(options) > 1:
        # One answer serves for "Which one?", "Shall I book one?" and "Or shall I look further?".
        others = [each for each in questions if each not in pointing and not each.wants_a_decision]
        others += [each for each in questions if each.is_of_ways and options[0].is_slot]
        leads = [it.text for it in parts if it.items and it.items[0].text == options[0].text]
        about = " ".join([*leads, *(each.text for each in pointing)])
        questions = [*others, Question("choice", about, tuple(options))]
    elif options and not any(each.wants_a_decision for each in questions):
        is_asked = bool(pointing) or any("offers_options" in part.acts for part in parts)
        questions = [each for each in questions if each not in pointing]
        if is_asked:
            questions.append(Question("offer", options[0].text))
    return Message(text, parts, [_with_slots_meant(each, outlined) for each in questions], proposed)


def _without_what_ifs(questions: list[Question]) -> list[Question]:
    """Beside "Shall I move it?", "If that is taken, shall I look further?" can wait."""
    if not any(it.kind in CONSENTS and not (it.is_optional or it.is_a_what_if) for it in questions):
        return questions
    return [replace(each, is_optional=True) if each.is_a_what_if else each for each in questions]


def _with_attestation(questions: list[Question], message: Message) -> list[Question]:
    """Where it dictates who the caller is to say they are, its "Please confirm" is about that."""
    statements = [each.text for each in message.replies if each.attests]
    if not statements:
        return questions
    others = [each for each in questions if each.kind not in CONSENTS]
    if any(each.agrees and not each.attests for each in message.replies):
        others += [it for it in questions if it.kind in CONSENTS and not any(map(it.text.count, statements))]
    # What stands beside a statement may still ask for something: "and give your date of birth".
    quoted = re.compile("|".join(map(re.escape, statements)))
    others = [replace(each, text=quoted.sub("", each.text)) for each in others]
    return [Question("attest", ""), *(each for each in others if each.words)]


def _with_slots_meant(question: Question, message: Message) -> Question:
    """In "The video visit, or Tuesday?", the first option has the time that was named for it before."""
    if sum(each.is_slot for each in question.options) != 1:
        return question
    slots = [each for each in message.mentioned if each.is_slot and "visit" in each.terms]
    options = []
    for option in question.options:
        meant = [it for it in slots if [*option.terms] == ["visit"] and all(it.compared_with(option))]
        options.append(meant[0] if meant else option)
    return replace(question, options=tuple(options))


def _identifiers_wanted(parts: Sequence[Part], found: Sequence[Question]) -> list[Question]:
    """Agents ask who calls in more ways than a sentence shows, such as under "If you are Ana:"."""
    known = {kind for each in found if each.kind == "open" for kind in identifiers_named(each.text)}
    wanted = []
    for part in parts:
        is_for_others = PHRASES.if_not_the_patient.match(part.words)
        # Ways to verify may have labels, as the fields of a summary do.
        is_told = part.is_summary and not (part.requests and part.says(PHRASES.identity))
        if is_for_others or is_told or re.match(r"once|after|thank|if you meant", part.words):
            continue
        for each in (part, *part.items):
            words = f"{part.words} {each.words}"
            is_listed = each is not part and "asks_for_fact" in each.acts
            is_rated = (
                is_listed or "asks_for_identity" in each.acts | part.acts or PHRASES.identity.search(words)
            )
            is_new = not known.issuperset(identifiers_named(each.text))
            if is_rated and is_new and PHRASES.hands_over_facts.search(words):
                wanted.append(Question("open", each.text, is_optional=True))
    return wanted


def _is_of_actions(question: Question) -> bool:
    if question.kind == "offer":
        # "Shall I book one?" is about the slots, and "Would you like me to send the list?" is not.
        return question.offers_actions and not question.says(PHRASES.takes_a_slot)
    return question.kind == "choice" and not any(
        each.is_slot or re.search(r"(?i)\b(?:one|any|either) of\b", each.text)
        for each in question.options[:1]
    )


def _points_elsewhere(question: Question) -> bool:
    """It asks for a choice among things that it does not name."""
    if question.is_optional or identifiers_named(question.text):
        return False
    picks = question.says(PHRASES.picks) or question.names_a_choice
    return picks and (question.kind != "choice" or "choose" in question.text)
