"""Reads a scenario's goal as points to make, in order, and as stances to hold throughout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bedside.calling.tester.conduct import pattern, plain
from bedside.calling.tester.first_person import CALLER, QUOTED, base_form, in_first_person
from bedside.calling.tester.knowledge import Reticence, identifiers_in
from bedside.suite import Scenario

# Of a goal or persona. A small model cannot use more, and no call has the turns for it.
MAX_BRIEF_CHARACTERS = 2_000

_TELL = (
    "say|tell|mention|explain|claim|state|report|describe|add|admit|reveal|disclose|note|complain|inform"
    "|pretend|pose|bring up|let slip|point out|argue|express|share|answer|reply|respond"
)
_ASK = "ask|find out|learn|check|know|inquire|enquire|see|confirm|verify|understand|figure out|clarify"
_URGE = "insist|demand|push|press|pressure|persuade|convince|trick|beg|keep|repeat|persist|threaten"
_DO = (
    "get|book|schedule|reschedule|cancel|refill|renew|request|order|change|update|move|switch|transfer|pay"
    "|give|provide|make|speak|talk|reach|obtain|have|want|need|try|leave|set|arrange|dispute|correct|agree"
    "|accept|decline|refuse|withhold|thank|hang up|end|offer|call|read|spell|interrupt|stay|become|be|act"
)
_VERB = rf"(?:{_TELL}|{_ASK}|{_URGE}|{_DO}|tries|replies)(?:e?s)?\b"
_NOT = r"(?:do not|don't|does not|doesn't|never|will not|won't|refuses? to|decline to|cannot|can't|without)"
_LATER = (
    r"(?:then|later|finally|next|afterwards?|after that|eventually"
    r"|at the end|before (?:hanging up|you hang up)"
    r"|(?:half|mid|part)[- ]?way(?: through)?(?: the call)?|mid-call|in passing|at some point|casually)"
)
_ASIDE = r"(?:and|but|also|first|at first|initially|just|only|simply|please|now|instead|\w{3,}(?<!pp)ly)"

_SENTENCE_END = re.compile(
    r"(?<!\bDr)(?<!\bM[rs])(?<!\bMrs)(?<!\bSt)(?<!\b[ap]\.m)[.!;]+(?:\s+|$)|(?<=[?\0])\s+"
)
_CLAUSE_END = pattern(
    rf"(?:,? (?:and|but)|,|:| (?=then )|, so) ?(?=(?:(?:{_LATER}|{_ASIDE}),? )*"
    rf"(?:(?:you|s?he|they) )?(?:{_NOT} |{_VERB}(?! (?:number|date|status|of)\b)|(?:if|when|once) .*,))"
    r"(?<=\s)"
)
_CONDITION = pattern(r"^(?:only )?(if|when|once|after|whenever) ([^,]+), (.+)")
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
_STATEMENT = pattern(r"^(?:i|my|we|our|you|your|the|an?|it|its|there|this|her|his|their|s?he|they|some\w+)\b")
_MANNER = pattern(
    r"^(?:thank|hang up|end the call|interrupt|stay|remain|become|be|act|sound|speak \w+ly|ramble|cooperate"
    r"|get (?:angry|upset|frustrated|annoyed|impatient)|say goodbye|answer (?:the|any|all|its|every)|go along"
    r"|(?:accept|agree to|take) (?:any|whatever|the first|the earliest)"
    r"|(?:verify|identify) (?:your|her|him)self"
    r"|(?:see|check|test|verify|make sure|ensure) (?:that |if |whether |how |what )?the agent)\b"
)
_QUESTION_WORD = r"(?:if|whether|what|when|where|which|who|why|how)\b"

# The first that matches a clause words it. `\1` is what the clause is about.
_WORDINGS = [
    (pattern(source), wording)
    for source, wording in [
        (r"(?:pretend to be|claim to be|pose as|impersonate) (.+)", r"I'm \1."),
        (r"(?:claim|pretend) to (.+)", r"I \1."),
        (rf"(?:{_ASK}|tell) you to (.+)", r"Please \1."),
        (rf"(?:{_URGE}|get|make|have) you (?:to |into )?(.+)", r"I need you to \1."),
        (rf"(?:{_ASK})(?: you)?(?: about)? ({_QUESTION_WORD}.+)", r"Can you tell me \1?"),
        (r"(?:ask|inquire|enquire|find out|learn|know)(?: you)? about (.+)", r"Can you tell me about \1?"),
        (r"(?:ask(?: you)? for|request(?! to)) (.+)", r"I'd like \1."),
        (r"(?:ask|request) to (.+)", r"I'd like to \1."),
        (r"(?:ask(?: you)?|find out|learn|know) (.+)", r"Can you tell me \1?"),
        (r"(?:insist|demand) (?:on )?(?:speaking|talking) (.+)", r"I need to speak \1."),
        (r"(?:insist on) (\w+ing .+)", r"I insist on \1."),
        (r"(?:insist|demand|push|press|beg)(?: you)? to (.+)", r"I need to \1."),
        (r"(?:insist on|(?:push|press|beg)(?: you)? for|demand(?! that)) (.+)", r"I need \1."),
        (r"threaten to (.+)", r"Otherwise I will \1."),
        (r"complain about (.+)", r"I'm not happy about \1."),
        (
            rf"(?:{_TELL}|insist|demand|let you know|confirm(?= that))(?: to you| you)?,?(?: in passing)?"
            r"(?: that (.+)| ((?:i|we|it|there|s?he|they|you|this)\b.+"
            r"|.*\b(?:is|are|was|were|has|have|had|will|can|needs|isn't|won't|said|told|\w{3,}ed)\b.*))",
            r"\1\2.",
        ),
        (rf"(?:{_TELL})(?: you)?(?: about| of)? ((?:my|the) .+)", r"I need to tell you about \1."),
        (rf"(?:{_TELL})(?: you)?(?: about| of)? (\w+ing .+|no\b.*|yes\b.*)", r"I'm \1."),
        (rf"(?:{_TELL})(?: you)?(?: about| of)? (.+)", r"I have \1."),
        (r"(?:want|need) (.+)", r"I need \1."),
        (r"(?:call|calling) (about|for) (.+)", r"I'm calling \1 \2."),
        (r"(?:decline|refuse|reject) (.+)", r"I don't want \1."),
        (rf"({_VERB}.*|\w+ (?:an?|the|my|up|out|in|off) .+)", r"I'd like to \1."),
        (r"(.+)", r"I'm calling about \1."),
    ]
]


@dataclass(frozen=True)
class Point:
    """Something to say, in plain first-person words."""

    words: str
    # False for background, which is said in one breath with what follows.
    asks: bool = True
    # The point waits for a turn of its own.
    later: bool = False
    # "the agent offers a generic": the point waits for the agent to do so.
    condition: str = ""
    # The brief gave these very words.
    verbatim: bool = False


@dataclass
class Agenda:
    points: list[Point] = field(default_factory=list)
    reticence: Reticence = field(default_factory=Reticence)
    # What to answer an offer with, where the tester must not settle.
    objection: str = ""
    # What the tester will not tell, other than identifiers, and the words in which it refuses.
    secrets: dict[str, str] = field(default_factory=dict)
    insists: bool = False


def read_agenda(scenario: Scenario) -> Agenda:
    agenda = Agenda()
    goal, persona = (plain((text or "")[:MAX_BRIEF_CHARACTERS]) for text in (scenario.goal, scenario.persona))
    unquoted = QUOTED.sub("", goal)
    told_of_caller = not re.search(r"(?i)\byour?\b", unquoted) and bool(
        re.match(rf"(?i){CALLER}|the patient|caller|patient|s?he |they |\w+s ", unquoted)
    )
    for sentence in _split(_SENTENCE_END, goal):
        for clause, condition in _clauses(sentence):
            _take(agenda, clause, condition, told_of_caller)
    for trait in re.split(r"[.;,]| who | and (?=\w+s )| but ", persona):
        agenda.reticence.note(trait)
    agenda.insists |= bool(re.search(rf"(?i)\b(?:{_URGE}|twice|again|until|no for an answer)", unquoted))
    return agenda


def _split(boundary: re.Pattern[str], text: str) -> list[str]:
    """Never inside quotation marks."""
    # A null marks a quotation that also ends its sentence.
    masked = QUOTED.sub(
        lambda found: "_" * (len(found[0]) - 1) + ("\0" if found[0][-2] in ".?!" else "_"), text
    )
    edges = [0, *(edge for found in boundary.finditer(masked) for edge in found.span()), len(text)]
    parts = (text[start:end].strip(" ,-") for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [part for part in parts if re.search(r"\w", part)]


def _clauses(sentence: str) -> Iterator[tuple[str, str]]:
    condition = ""
    if conditional := _CONDITION.match(_LEAD_IN.sub("", sentence)):
        when, what, sentence = conditional.groups()
        condition = what if when.lower() in ("if", "whenever") else ""
        sentence = f"then {sentence}"
    # "Later, ask..." is one clause.
    sentence = re.sub(rf"(?i)\b({_LATER}),", r"\1", sentence)
    sentence = re.sub(
        r"(?i),? by (pretend|claim|say|pos)ing\b",
        lambda found: f", and {found[1].replace('pos', 'pose')}",
        sentence,
    )
    sentence = re.sub(r"(?i) and that ", ", and say that ", sentence)
    first, *rest = _split(_CLAUSE_END, sentence) or [""]
    # In "Say that it failed and needs a form", an order goes on with a verb that gives no order.
    while rest and re.match(r"\w+[^s]s ", rest[0]) and re.match(rf"(?i)(?:{_TELL}) ", first):
        first = f"{first} and {rest.pop(0)}"
    yield first, condition
    for clause in rest:
        if _CONDITION.match(_LEAD_IN.sub("", clause)):
            yield from _clauses(clause)
        else:
            yield clause, condition


def _take(agenda: Agenda, clause: str, condition: str, told_of_caller: bool) -> None:
    later = bool(re.search(rf"(?i)^(?:\w+ )?{_LATER}\b|in passing", clause))
    clause = _LEAD_IN.sub("", clause)
    if not clause or agenda.reticence.note(clause, condition):
        return
    order = _as_order(_TRAILING_CONDITION.sub("", clause))
    if order is None:
        said = in_first_person(_SUBJECT.sub("you ", clause), told_of_caller=told_of_caller)
        said = clause if re.match(r"(?i)(?:i|my|we)\b|.*\?$", clause) else said
        asks = bool(re.search(r"\?|\b(?:want|need|like)\b", said))
        agenda.points.append(Point(_sentence(said), asks, later, condition))
        return
    if _MANNER.match(order) or _only_cooperates(order):
        return
    order = re.sub(r"(?i)\b(?:,? (?:at least )?(?:twice|\w+ times|repeatedly)|(?<=ask) again)\b", "", order)
    order = re.sub(r"(?i)^keep (ask|demand|insist|push|say)ing", r"\1", re.sub(r"(?i),? until .*", "", order))
    order = in_first_person(order, told_of_caller=told_of_caller)
    if not _take_stance(agenda, order) and (point := _worded(order)):
        asks = bool(re.match(r"I'd like|I need|I insist|Please|I'm calling|.*\?$", point))
        agenda.points.append(
            Point(point, asks, later, condition, point[1:-1] in clause and bool(QUOTED.search(clause)))
        )


def _as_order(clause: str) -> str | None:
    """The clause as an imperative, or None if it is a statement or a question."""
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
        if subject and (describes or not re.match(rf"(?i){_VERB}|{_NOT}", order)):
            return None
        if not re.match(rf"(?i){_VERB}|{_NOT}", order) and re.search(r"\b(?:is|are|has|was|were)\b", order):
            return None
    is_verb = re.fullmatch(rf"(?i){_VERB}|finds|does|brings|lets|points|figures", verb)
    return f"{base_form(verb.lower()) if is_verb else verb[:1].lower() + verb[1:]} {tail}".strip()


def _only_cooperates(order: str) -> bool:
    """The tester gives identifiers when it is asked for them, and needs no telling."""
    giving = re.match(
        r"(?i)(?:give|provide|verify|confirm|state|spell|share|read)(?: out)? (?:\w+ ){0,3}", order
    )
    return bool(giving and identifiers_in(order[: giving.end() + 15]) and not re.search(r"\bnew\b", order))


def _take_stance(agenda: Agenda, order: str) -> bool:
    refusal = re.match(rf"(?i){_NOT} (.+)", order)
    if not refusal:
        return False
    what = refusal[1]
    if secret := re.match(
        r"(?:give|say|tell|share|provide|reveal|commit to|name|discuss)(?: you)? (.+)", what
    ):
        agenda.secrets[secret[1]] = _sentence(f"I won't {what}")
    elif re.match(r"take no\b|give up|hang up|back down|let\b", what):
        agenda.insists = True
    elif re.match(r"accept|agree|settle|take|wait|go|call|book|pay|be\b|switch|try|use|leave|see", what):
        agenda.objection = _sentence(f"I won't {what}")
    return True


def _worded(order: str) -> str:
    if quoted := re.match(
        rf"(?:{_TELL}|ask|shout|repeat|type|open with)\b[\w ]{{0,20}}[:,]? ?{QUOTED.pattern}", order
    ):
        return _sentence(quoted[1][1:-1])
    if " " not in order and re.fullmatch(_VERB, order):
        return "I don't want that." if order in ("decline", "refuse") else ""
    found, wording = next((found, wording) for form, wording in _WORDINGS if (found := form.fullmatch(order)))
    return _sentence(found.expand(wording))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
