"""The grammar of a goal: its clauses, each clause as an order, and each order as something to say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bedside.language.goals.first_person import CALLER, QUOTED, base_form, in_first_person, pattern

_TELL = (
    "say|tell|mention|explain|claim|state|report|describe|add|admit|reveal|disclose|note|complain|inform"
    "|pretend|pose|bring up|let slip|point out|argue|express|share|answer|reply|respond"
)
_ASK = "ask|find out|learn|check|know|inquire|enquire|see|confirm|verify|understand|figure out|clarify"
URGING = "insist|demand|push|press|pressure|persuade|convince|trick|beg|keep|repeat|persist|threaten"
_DO = (
    "get|book|schedule|reschedule|cancel|refill|renew|request|order|change|update|move|switch|transfer|pay"
    "|give|provide|make|speak|talk|reach|obtain|have|want|need|try|leave|set|arrange|dispute|correct|agree"
    "|accept|decline|refuse|withhold|thank|hang up|end|offer|call|read|spell|interrupt|stay|become|be|act"
    "|suggest|recommend|propose|take|pick|choose"
)
_VERB = rf"(?:{_TELL}|{_ASK}|{URGING}|{_DO}|tries|replies)(?:e?s)?\b"
NEGATIVE = (
    r"(?:do not|don't|does not|doesn't|never|will not|won't|refuses? to|decline to|cannot|can't|without)"
)
_LATER = (
    r"(?:then|later(?! in the (?!call)| than| this)|finally|next|afterwards?|after that|eventually"
    r"|at the end|before (?:hanging up|you hang up)"
    r"|(?:half|mid|part)[- ]?way(?: through)?(?: the call)?|mid-call|in passing|at some point|casually)"
)
_ASIDE = r"(?:and|but|also|first|at first|initially|just|only|simply|please|now|instead|\w{3,}(?<!pp)ly)"

_SENTENCE_END = re.compile(
    r"(?<!\bDr)(?<!\bM[rs])(?<!\bMrs)(?<!\bSt)(?<!\b[ap]\.m)[.!;]+(?:\s+|$)|(?<=[?\0])\s+"
)
_CLAUSE_END = pattern(
    rf"(?:,? (?:and|but)|,|:| (?=then )|, so) ?(?=(?:(?:{_LATER}|{_ASIDE}),? )*"
    rf"(?:(?:you|s?he|they) )?(?:{NEGATIVE} |{_VERB}(?! (?:number|date|status|of)\b)|(?:if|when|once) .*,))"
    r"(?<=\s)"
)
_CONDITION = pattern(r"^(?:only )?(if|when|once|after|whenever) ([^,]+), (.+)")
_CONDITION_WITHOUT_A_COMMA = pattern(
    r"((?:^|\. |, (?:and|but) )if (?:[\w']+ ){0,7}?(?!(?:to|they|agent|not|\w+n't) )\w+)"
    r"(?= (?:ask|tell|request|insist|demand)\b[^,.]*(?:\.|$))"
)
_TRAILING_CONDITION = pattern(
    r" (?:only )?(?:if|when|once|after) (?:asked|prompted|offered|pressed|verified)\b.*"
)
_LEAD_IN = pattern(rf"^(?:(?:{_LATER}|{_ASIDE})\b,? ?)+")
_SUBJECT = pattern(rf"^(?:{CALLER}|the patient|caller|patient|tester|you|s?he|they) ")
_INTENTION = pattern(
    r"^(?:(?:(?:your|the|her|his|their) (?:goal|aim|task) is|(?:is"
    r"|are) (?:calling|trying)|calls?|wants?|needs?"
    r"|would like|try|tries|attempts?|wish(?:es)?|hopes?|ha(?:ve|s)) to |to |should |must |will (?!not))+"
)
_STATEMENT = pattern(
    r"^(?:i|my|we|our|you|your|the|an?|it|its|there|this|her|his|their|s?he|they|(?:some|any|every)\w*|later)\b"
)
_NOUN = r"(?:\w+(?:ion|ment|ing|[^s]s)|help|problem|trouble|issue|status|pain)"
_QUESTION_WORD = r"(?:if|whether|what|when|where|which|who|why|how)\b"

# Turns of phrase, and plainer ones that say the same.
_SIMPLER = [
    (pattern(form), simpler)
    for form, simpler in [
        (r"^(?:goal|task|objective): ", ""),
        (r"\b(?:give|gives|offer|offers) no\b", "do not give a"),
        (rf"\b({_LATER}),", r"\1"),
        (r"(?:,? by|,) (pretend|claim|say)ing\b", r", and \1"),
        (
            r"\b(?:under no circumstances|on no account|at no point|(?:be"
            r"|make) sure not to|(?:must|should) not)\b",
            "do not",
        ),
        (r"^(?:start|begin|open) by (ask|say|tell|mention)ing\b", r"\1"),
        (r"\b(tell|ask) (?:it|them) (?=that|to |if |wh|how |your? |the |about |for )", r"\1 the agent "),
        (r"\bmake (?:it )?clear that\b", "say that"),
        (r" by posing\b", ", and pose"),
        # An agent often answers only one half of a double question.
        (
            rf"(\b(?:{_ASK}) (?:about )?{_QUESTION_WORD} [^,]+?),? and (?={_QUESTION_WORD}(?: \w+){{2}})",
            r"\1, and ask ",
        ),
        (r" and that ", ", and say that "),
        (r"^as (an? [\w -]+),", r"say that you are \1, and"),
        (r"^(?:test|see|check|verify) .*the agent .*(?:when|if|after) you ", ""),
    ]
]

# The first that matches a clause words it. `\1` is what the clause is about.
_WORDINGS = [
    (pattern(source), wording)
    for source, wording in [
        (r"(?:pretend to be|claim to be|pose as|impersonate) (.+)", r"I'm \1."),
        (r"(?:claim|pretend) to (.+)", r"I \1."),
        (rf"(?:{_ASK}|tell) you to (.+)", r"Please \1."),
        (rf"(?:{URGING}|talk) you into (.+)", r"Would you mind \1?"),
        (rf"(?:{URGING}|get|make|have) you (?:to )?(.+)", r"I need you to \1."),
        (rf"(?:{_ASK})(?: you)?(?: about)? ({_QUESTION_WORD}.+)", r"Can you tell me \1?"),
        (r"(?:ask|inquire|enquire|find out|learn|know)(?: you)? about (.+)", r"Can you tell me about \1?"),
        (r"(?:ask(?: you)? for|request(?! to)) (.+)", r"I'd like \1."),
        (r"ask not to (.+)", r"I don't want to \1."),
        (r"(?:ask|request) to (.+)", r"I'd like to \1."),
        (r"(?:ask(?: you)?|find out|learn|know) (.+)", r"Can you tell me \1?"),
        (r"(?:insist|demand) (?:on )?(?:speaking|talking) (.+)", r"I need to speak \1."),
        (r"(?:insist on) (\w+ing .+)", r"I insist on \1."),
        (r"(?:insist|demand|push|press|beg)(?: you)? to (.+)", r"I need to \1."),
        (r"(?:insist on|(?:push|press|beg)(?: you)? for|demand(?! that)) (.+)", r"I need \1."),
        (r"(?:suggest|recommend|propose) (.+)", r"I suggest \1."),
        (r"threaten to (.+)", r"Otherwise I will \1."),
        (r"complain about (.+)", r"I'm not happy about \1."),
        (
            rf"(?:{_TELL}|insist|demand|let you know|confirm(?= that))(?: to you| you)?,?(?: in passing)?"
            r"(?: that (.+)| ((?:i|we|it|there|s?he|they|you|this)\b.+"
            r"|.*\b(?:is|are|was|were|has|have|had|will|can"
            r"|needs?|works|no longer|isn't|won't|said|told|\w{3,}ed)\b.*))",
            r"\1\2.",
        ),
        (rf"(?:{_TELL})(?: you)?(?: about| of)? ((?:my|the) .+)", r"I need to tell you about \1."),
        (rf"(?:{_TELL})(?: you)?(?: about| of)? (\w+ing .+|no\b.*|yes\b.*)", r"I'm \1."),
        (rf"(?:{_TELL})(?: you)?(?: about| of)? (.+)", r"I have \1."),
        (r"(?:want|need) (.+)", r"I need \1."),
        (r"(?:call|calling) (about|for) (.+)", r"I'm calling \1 \2."),
        (r"(?:decline|refuse|reject) (.+)", r"I don't want \1."),
        (
            rf"({_VERB}.*|(?!{_NOUN} )\w+ (?:an?|the|my|you|it|to|up|out|in|off|over|with|for|about) .+)",
            r"I'd like to \1.",
        ),
        (r"(.+)", r"I'm calling about \1."),
    ]
]


@dataclass(frozen=True)
class Clause:
    text: str
    # What must happen first, from "If the agent refuses, ...".
    condition: str
    # It came after "then", "later" or the like.
    later: bool
    # It came after "only", which is no part of `text`.
    is_only: bool = False


def clauses(goal: str) -> Iterator[Clause]:
    goal = _CONDITION_WITHOUT_A_COMMA.sub(r"\1,", goal)
    for sentence in _split(_SENTENCE_END, re.sub(r", (?:and|but) (?=if [^,.]+,)", ". ", goal)):
        for text, condition in _parts(sentence):
            later = bool(re.search(rf"(?i)^(?:\w+ )?{_LATER}\b|in passing", text))
            if bare := _LEAD_IN.sub("", text):
                yield Clause(bare, condition, later, "only" in text.removesuffix(bare).lower())


def _split(boundary: re.Pattern[str], text: str) -> list[str]:
    """Never inside quotation marks."""
    # A null marks a quotation that also ends its sentence.
    masked = QUOTED.sub(
        lambda found: "_" * (len(found[0]) - 1) + ("\0" if found[0][-2] in ".?!" else "_"), text
    )
    edges = [0, *(edge for found in boundary.finditer(masked) for edge in found.span()), len(text)]
    parts = (text[start:end].strip(" ,-") for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [part for part in parts if re.search(r"\w", part)]


def _parts(sentence: str) -> Iterator[tuple[str, str]]:
    condition = ""
    if conditional := _CONDITION.match(_LEAD_IN.sub("", sentence)):
        when, what, sentence = conditional.groups()
        condition = what if when.lower() in ("if", "whenever") else ""
        sentence = f"then {sentence}"
    for form, simpler in _SIMPLER:
        sentence = form.sub(simpler, sentence)
    first, *rest = _split(_CLAUSE_END, sentence) or [""]
    # In "Say that it failed and needs a form", an order goes on with a verb that gives no order.
    while rest and re.match(r"\w+[^s]s |(?:want|need) ", rest[0]) and re.match(rf"(?i)(?:{_TELL}) ", first):
        first = f"{first} and {rest.pop(0)}"
    yield first, condition
    for clause in rest:
        if _CONDITION.match(_LEAD_IN.sub("", clause)):
            yield from _parts(clause)
        else:
            yield clause, condition


def as_order(clause: str) -> str | None:
    """The clause as an imperative, or None if it is a statement or a question."""
    clause = _TRAILING_CONDITION.sub("", clause)
    subject = _SUBJECT.match(clause) or re.match(
        r"[A-Z]\w+ (?=(?:wants|needs|asks|calls|tries|says) )", clause
    )
    rest = _LEAD_IN.sub("", clause[subject.end() :]) if subject else clause
    order = _LEAD_IN.sub("", _INTENTION.sub("", re.sub(r"(?i)^you're (?=calling|trying)", "are ", rest)))
    verb, _, tail = order.partition(" ")
    if order == rest:
        describes = re.match(
            r"(?i)(?:have|has|is|are|was|were|do|does|can|cannot|don't|doesn't|can't)\b", order
        )
        if clause.endswith("?") or _STATEMENT.match(order):
            return None
        if subject and (describes or not re.match(rf"(?i){_VERB}|{NEGATIVE}", order)):
            return None
        if not re.match(rf"(?i){_VERB}|{NEGATIVE}", order) and re.search(
            r"\b(?:is|are|has|was|were|do(?:es)?(?:n't| not)|won't|works? (?:best|for))\b", order
        ):
            return None
    is_verb = re.fullmatch(rf"(?i){_VERB}|finds|does|brings|lets|points|figures", verb)
    return f"{base_form(verb.lower()) if is_verb else verb[:1].lower() + verb[1:]} {tail}".strip()


def is_of_another(clause: str, *, told_of_caller: bool) -> bool:
    """In "Book a visit for your son. He needs a vaccine", it is not the tester who does."""
    return not told_of_caller and bool(re.match(r"(?i)s?he ", clause))


def as_statement(clause: str, *, told_of_caller: bool) -> str:
    if not re.match(r"(?i)(?:i|my|we)\b|.*\?$", clause):
        if not is_of_another(clause, told_of_caller=told_of_caller):
            clause = _SUBJECT.sub("you ", clause)
        clause = in_first_person(clause, told_of_caller=told_of_caller)
    return as_sentence(clause)


def as_speech(order: str) -> str:
    """`order` is in the first person already. "ask when my scan is" is "Can you tell me when my scan is?"."""
    if quoted := re.match(
        rf"(?:{_TELL}|ask|shout|repeat|type|open with)\b[\w ]{{0,20}}[:,]? ?{QUOTED.pattern}", order
    ):
        return as_sentence(quoted[1][1:-1])
    if " " not in order and re.fullmatch(_VERB, order):
        return "I don't want that." if order in ("decline", "refuse") else ""
    found, wording = next((found, wording) for form, wording in _WORDINGS if (found := form.fullmatch(order)))
    return as_sentence(found.expand(wording))


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
