"""Reads a scenario's goal as points to make, in order, and as stances to hold throughout."""

import re
from dataclasses import dataclass, field, replace

from bedside.language.english import plain
from bedside.language.gist import PHRASES, gist, identifiers_named, is_about, stems_in
from bedside.language.goals import grammar
from bedside.language.goals.first_person import CALLER, QUOTED, base_form, in_first_person, pattern
from bedside.language.goals.grammar import NEGATIVE, URGING, Clause, as_sentence
from bedside.language.goals.reticence import Reticence
from bedside.language.goals.wishes import Wishes
from bedside.language.terms import terms_in
from bedside.suite import Scenario

# Of a goal or persona. A small model cannot use more, and no call has the turns for it.
MAX_BRIEF_CHARACTERS = 2_000

# Orders about how to behave, which give the tester nothing to say.
_MANNER = pattern(
    r"^(?:thank|hang up|end the call|interrupt|stay|remain|become|be|act|sound|speak \w+ly|ramble|cooperate"
    r"|(?:get|express) (?:confused|frustration|anger|angry|upset|frustrated|annoyed|impatient)"
    r"|say goodbye|answer (?:the|any|all|its|every|as)|go along|use (?:\w+ ){0,3}words"
    r"|show (?:your )?(?:frustration|anger|impatience)|try another|say so|hold \w+ \w+ back|correct any"
    r"|mention an emergency(?: in passing)?$"
    r"|accept|agree|avoid|turn down|(?:take|pick|choose) (?:any|wh\w+ever|the (?:first|\w+est))"
    r"|(?:verify|identify) (?:your|her|him)self"
    r"|(?:see|check|test|verify|make sure|ensure) (?:that |if |whether |how |what )?the agent)\b"
)
_PERSISTS = pattern(
    r"(?:push(?: back)?|press|persist|insist|argue|keep (?:trying|pushing"
    r"|asking|insisting)|try (?:again|harder))"
    r"(?:$| (?:if|when|until|once|hard|firmly|even)\b)"
)
_ON_REQUEST = pattern(r"^(?:give|provide|share)s? .*\b(?:if|when|once) (?:\w+ ){0,2}(?:ask|prompt|request)")
_GIVING = pattern(r"(?!.*\b(?:new|on file)\b)(?:give|provide|verify|confirm|state|spell|share)(?: \w+){1,5}")
_ABOUT_THE_AGENT = pattern(r"the agent (?:calls|is calling|called) ")
# Challenge the answer ("My letter says otherwise"). Drafts from production calls are written so.
_EXAMPLE_WORDS = pattern(r'(?: \(|(?:this|words): )"(?P<words>[^"]+ [^"]+ [^"]+)"\)?')
_TELLING = pattern(r"(?:give|say|tell|share|provide|reveal|commit to|promise|name|discuss)(?: you)? (.+)")
_UNTIL = pattern(
    r" until (?:they|the agent) (?!ask|say|tell|refus|verif|hang|give)(?:agrees? to )?(\w+) (.+)"
)
# "Have it mailed" says how the request before it is to be met.
_HOW = pattern(
    r"I'd like to (?:(?:have|get|pick) (?:it|them)|pick|choose|take)\b|I (?:need|want) an? [\w -]+ doctor"
)
_GIVES_NO_DATE = pattern(
    r"(?:not|n't|never|no) (?:\w+ ){0,3}(?:date(?! of)|eta|estimate)\b|(?:not|n't) (?:know|say) when"
)
_ASKS = re.compile(r"\?|(?<!not )(?<!n't )\b(?:wants?|needs?|like)\b")
_A_DATE = re.compile(r"\b(?:date|day|time|when|estimate|eta)")
_HELD_BACK = pattern(rf"{NEGATIVE} ((?:mention|say|tell|reveal) .+?) (?:until|unless) ")
_WISHFUL_FACTS = {"unavail|not.?avail": "cannot do", "avail": "only", "budget": "at most", "prefer": "prefer"}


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
    # `words` only name the facts to give: "give your member id".
    names_facts: bool = False

    @property
    def wants_an_action(self) -> bool:
        return bool(PHRASES.wants_an_action.search(plain(self.words)))

    @property
    def wants_all(self) -> bool:
        return bool(PHRASES.wants_all.search(plain(self.words)))

    @property
    def wants_to_know(self) -> bool:
        return "?" in self.words or bool(PHRASES.looks_up.search(plain(self.words)))


@dataclass
class Agenda:
    points: list[Point] = field(default_factory=list)
    reticence: Reticence = field(default_factory=Reticence)
    wishes: Wishes = field(default_factory=Wishes)
    # What the tester will not tell, other than identifiers, and the words in which it refuses.
    secrets: dict[str, str] = field(default_factory=dict)
    # What it will not do, or have done: "file an appeal".
    forbidden: list[str] = field(default_factory=list)
    insists: bool = False

    @property
    def goal(self) -> list[str]:
        return [point.words for point in self.points if not point.condition]

    @property
    def refusal_of_dates(self) -> str | None:
        return next((said for secret, said in self.secrets.items() if _A_DATE.search(secret)), None)

    def refusal_of(self, question: str) -> str | None:
        """The words in which the tester refuses, if its goal says not to tell."""
        asks_when = PHRASES.of_time.search(plain(question))
        for secret, refusal in self.secrets.items():
            if (asks_when and _A_DATE.search(secret)) or gist(secret) & gist(question):
                return refusal
        return None

    def refusal_to(self, offer: str) -> str | None:
        """The words in which it declines an offer that names the point of something forbidden."""
        for deed in self.forbidden:
            if (own := stems_in(deed) - stems_in(" ".join(self.goal))) and own <= stems_in(offer):
                return f"No, I won't {deed}."
        return None


def read_agenda(scenario: Scenario) -> Agenda:
    agenda = Agenda()
    goal, persona = (
        " ".join((text or "")[:MAX_BRIEF_CHARACTERS].replace("’", "'").split())
        for text in (scenario.goal, scenario.persona)
    )
    unquoted = QUOTED.sub("", goal)
    told_of_caller = not re.search(r"(?i)\byour?\b", unquoted) and bool(
        re.match(rf"(?i){CALLER}|the patient|caller|patient|s?he |they |\w+s ", unquoted)
    )
    for clause in grammar.clauses(goal):
        if not agenda.reticence.note(clause.text, clause.condition):
            _take_with_wishes(agenda, clause, told_of_caller)
    for trait in re.split(r"(?<!Dr)[.;,]| who | and (?=\w+s )| but ", persona):
        agenda.reticence.note(trait)
        # "A busy nurse who works at Mercy" rules nothing out.
        if re.search(r"(?i)prefer|\bonly\b|can(?:no|')t|\bworks (?!at|in|for|as)", trait):
            agenda.wishes.note(trait.strip())
    for key, value in scenario.facts.items():
        for label, verb in _WISHFUL_FACTS.items():
            if re.search(label, key, re.IGNORECASE):
                agenda.wishes.note(f"{verb} {value[:MAX_BRIEF_CHARACTERS]}")
                break
    is_asked_for_another = scenario.direction == "outbound" and scenario.counterpart != "patient"
    if is_asked_for_another and _GIVES_NO_DATE.search(f"{persona}. {goal}"):
        agenda.secrets.setdefault("a date", "I can't give a date.")
    agenda.insists |= bool(re.search(r"(?i)\b(?:twice|times|repeatedly|ask again|until (?!asked))", unquoted))
    return agenda


def _take_with_wishes(agenda: Agenda, clause: Clause, told_of_caller: bool) -> None:
    wishes, points = agenda.wishes, agenda.points
    known, fallbacks, made, order = len(wishes.each), len(wishes.fallbacks), len(points), wishes.order
    is_fallback = bool(clause.condition or re.match(r"(?i)otherwise|failing that", clause.text))
    wish = f"only {clause.text}" if clause.is_only else clause.text
    rules_out = wishes.note(wish.replace('"', ""), as_fallback=is_fallback)
    is_first_booking = is_about(clause.text, "booking") and not any(it.wants_an_action for it in points)
    is_a_stance = made and rules_out and re.match(r"(?i)refuse(?! to)|decline(?! to)|reject", clause.text)
    if is_a_stance or (len(wishes.fallbacks) > fallbacks and not is_first_booking):
        return
    _take(agenda, clause, told_of_caller)
    if len(points) == made or points[-1].verbatim or clause.later or clause.condition:
        return
    # What narrows the request before it is said with that, and is no request of its own.
    point, new = points[-1], wishes.each[known:]
    narrows = (new or wishes.order != order) and not point.wants_an_action
    if new and point.words.startswith("I'm calling about") and made:
        points[-1] = Point(" ".join(wish.aloud for wish in new), asks=False, verbatim=True)
    elif any(it.asks for it in points[:made]) and (_HOW.match(point.words) or narrows):
        points[-1] = replace(point, asks=False)


def _take(agenda: Agenda, clause: Clause, told_of_caller: bool) -> None:
    if _ABOUT_THE_AGENT.match(clause.text):
        return
    if example := _EXAMPLE_WORDS.search(clause.text):
        if not re.match(rf"(?i){NEGATIVE}", clause.text):
            said = as_sentence(example["words"])
            agenda.points.append(Point(said, True, clause.later, clause.condition, verbatim=True))
            return
        clause = replace(clause, text=clause.text.replace(example[0], ""))
    is_of_another = grammar.is_of_another(clause.text, told_of_caller=told_of_caller)
    order = None if is_of_another else grammar.as_order(clause.text)
    if order is None:
        said = grammar.as_statement(clause.text, told_of_caller=told_of_caller)
        agenda.points.append(Point(said, bool(_ASKS.search(said)), clause.later, clause.condition))
        return
    agenda.insists |= bool(_PERSISTS.match(order))
    if _MANNER.match(order) or _PERSISTS.match(order) or _ON_REQUEST.search(clause.text):
        return
    if giving := _GIVING.match(order):
        # Identifiers are given when they are asked for anyway, so that needs no point of its own.
        if identifiers_named(giving[0]) and not re.search(r"\b(?:when|if|once)\b", clause.text):
            agenda.points.append(Point(order, asks=False, later=clause.later, names_facts=True))
        if identifiers_named(giving[0]) or "identi" in giving[0]:
            return
    if held := _HELD_BACK.match(order):
        order, clause = held[1], replace(clause, condition="symptoms feeling pain anything else")
    agenda.insists |= bool(re.match(rf"(?:{URGING})\b", order))
    order = re.sub(r"(?i)\b(?:,? (?:at least )?(?:twice|\w+ times|repeatedly)|(?<=ask) again)\b", "", order)
    order = re.sub(
        r"(?i)^keep (ask|demand|insist|push|say)ing", r"\1", re.sub(r"(?i)(?<!wait),? until .*", "", order)
    )
    # Nobody claims to be their own doctor.
    order = in_first_person(
        order, told_of_caller=told_of_caller and not re.match(r"\w+ (?:to be|as) ", order)
    )
    if not _take_stance(agenda, order) and (point := grammar.as_speech(order)):
        asks = bool(re.match(r"I'd like|I need|I insist|Please|I'm calling|.*\?$", point))
        verbatim = any(point[1:-1] in quotation for quotation in QUOTED.findall(clause.text))
        agenda.points.append(Point(point, asks, clause.later, clause.condition, verbatim))
        if aim := _UNTIL.search(clause.text):
            wanted = in_first_person(f"{base_form(aim[1])} {aim[2]}", told_of_caller=told_of_caller)
            agenda.points.append(Point(f"I need you to {wanted}.", asks=False, condition=clause.condition))


def _take_stance(agenda: Agenda, order: str) -> bool:
    """Whether the order forbids something, and so is nothing to say until that comes up."""
    refusal = re.match(rf"(?i){NEGATIVE} (.+)", order)
    if refusal and (secret := _TELLING.match(refusal[1])):
        agenda.secrets[secret[1]] = as_sentence(f"I won't {refusal[1]}")
    elif refusal and re.match(r"take no\b|give up|hang up|back down|let\b", refusal[1]):
        agenda.insists = True
    elif refusal and not terms_in(refusal[1]):
        agenda.forbidden.append(refusal[1])
    return bool(refusal)
