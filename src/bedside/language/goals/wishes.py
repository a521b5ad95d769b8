"""What a goal wants of an offer, and what it rules out: days, times, places, prices, people and ways."""

import re
from calendar import month_name, monthrange
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from math import inf
from typing import Literal

from bedside.language.english import plain, stems
from bedside.language.gist import PHRASES, gist, stems_in
from bedside.language.offers import Option, options_in, without_the_old
from bedside.language.terms import Dimension, terms_in

# A plain wish is asked for once, and then given up. A soft one only ranks what is offered.
Strength = Literal["firm", "plain", "soft"]
Order = Literal["earliest", "latest", "cheapest", "nearest"]
_ORDERS: tuple[Order, ...] = ("cheapest", "earliest", "latest", "nearest")

_REASON = re.compile(r"(?i),? \b(?:because|since|so that|as you|that you|which)\b.*")
_EXCEPT = re.compile(
    r"(?i)\b(?:(?:any|every)\w*(?: \w+)? but|but not|except|other than|unless)\b"
    r"|\b(?:as long as|provided|if) it(?:'s not| is not| isn't)\b|(?:,| and) (?:not|never|no(?! \w+ than))\b"
)
_DISTANCE = re.compile(r"(\d*\.?\d+) ?(?:mi|miles?|km|blocks?|min\w*)\b")
_NO_NAME = re.compile(r"^(?:After|Before|Morning|Afternoon|Next|T[oh])(?!urs)")
_PART_OF_A_MONTH = re.compile(
    r"\b(first week of|last week of|end of|beginning of|early|mid|late|in)[- ]((?-i:[A-Z])[a-z]+)\b(?! \d)",
    re.IGNORECASE,
)
# The first and last day of each part. The end is that of the month.
_DAYS = {
    "first": (1, 7),
    "beginning": (1, 10),
    "early": (1, 10),
    "mid": (10, 20),
    "late": (20, 31),
    "end": (20, 31),
}
_DAYS |= {"last": (22, 31), "in": (1, 31)}
_A_COMMON_YEAR = 2001
_PLAINER = [
    (re.compile(form, re.IGNORECASE), plainer)
    for form, plainer in [
        (r"^(?:say|tell|explain|mention|insist)\b.{0,12}? that ", ""),
        (r"\b(?:gets? off|finish(?:es)?|leaves?) (?:work|school) at\b", "can only come after"),
        # The day in "before you fly out on Friday" is a limit, and no wish for Friday.
        (r"\b(before|after) (?:your?|i|my|s?he|his|her) (?:[a-z]+ ){1,4}?on\b", r"\1"),
        (
            r"\b(can (?:only )?)(?:manage|swing|spare|spend|afford|pay)(?: about| around)? (?=\$)",
            r"\1afford ",
        ),
    ]
]
_BUT = re.compile(r"(?i),? but (?!not\b)(?=(?:you|i|only)\b)|, (?=only\b)|, and (?=(?:you|i)\b)")


@dataclass(frozen=True)
class Wish:
    """For any one of `options`; or against them, and against what has all the words of one of `gists`."""

    options: tuple[Option, ...]
    strength: Strength
    against: bool = False
    gists: tuple[frozenset[str], ...] = ()

    def is_broken_by(self, offer: Option) -> bool:
        if not self.against:
            return all(False in offer.compared_with(each) for each in self.options)
        is_named = any(words <= gist(offer.text) for words in self.gists)
        return is_named or any(all(offer.compared_with(it, wholly=True) or [False]) for it in self.options)

    def met_by(self, offer: Option) -> int:
        """How many of its terms the offer is known to meet."""
        compared = (offer.compared_with(each) for each in self.options if not self.against)
        return max((each.count(True) for each in compared if False not in each), default=0)

    @property
    def aloud(self) -> str:
        terms = " or ".join(each.in_short for each in self.options)
        terms = re.sub(
            r"(?i)^(?:afford|budget|limit)[^$\d]*", "at most ", _NO_NAME.sub(lambda it: it[0].lower(), terms)
        )
        if self.against:
            verb = "pay" if all("price" in each.terms for each in self.options) else "do"
            return f"I can't {verb} {terms}." if terms else ""
        return f"It has to be {terms}." if self.strength == "firm" else f"I'd like it to be {terms}."


@dataclass
class Wishes:
    each: list[Wish] = field(default_factory=list)
    # What will also do, from "If there is nothing on Thursday, take Friday".
    fallbacks: list[Wish] = field(default_factory=list)
    order: Order | None = None
    takes_anything: bool = False

    def note(self, clause: str, *, as_fallback: bool = False) -> bool:
        """Whether the clause rules something out."""
        words = plain(clause)
        self.order = self.order or next((it for it in _ORDERS if getattr(PHRASES, it).search(words)), None)
        found = [wish for part in _BUT.split(clause) for wish in _wishes_in(part)]
        if as_fallback and not self.each:
            # In "If there is none, book Monday", nothing else is wished for.
            self.each += [replace(wish, strength="soft") for wish in found if not wish.against]
        if as_fallback:
            self.takes_anything |= bool(PHRASES.takes_anything.match(words))
            self.fallbacks += [wish for wish in found if not wish.against]
        self.each += [wish for wish in found if wish.against or not as_fallback]
        refusal = PHRASES.turns_down.search(words) or PHRASES.cannot_do.search(words)
        if refusal and PHRASES.holds_out.search(words, refusal.start()):
            # "Do not accept a later date" names nothing itself.
            self.each = [replace(wish, strength="firm") for wish in self.each]
        return bool(refusal)

    def broken_by(self, offer: Option, *strengths: Strength) -> list[Wish]:
        will_do = self.takes_anything or any(wish.met_by(offer) for wish in self.fallbacks)
        broken = (wish for wish in self.each if wish.strength in strengths and wish.is_broken_by(offer))
        return [wish for wish in broken if wish.against or not will_do]

    def about(self, *dimensions: Dimension) -> list[Wish]:
        return [wish for wish in self.each if any({*dimensions} & {*each.terms} for each in wish.options)]

    def left_open_by(self, offer: Option) -> list[Wish]:
        """The firm wishes for a day or a time that the offer does not speak to."""
        firm = [wish for wish in self.each if wish.strength == "firm" and not wish.against]
        dated = [] if self.fallbacks else [wish for wish in firm if wish.options[0].is_slot]
        return [wish for wish in dated if not any(all(offer.compared_with(each)) for each in wish.options)]

    def fit(self, offer: Option) -> tuple[int, ...]:
        """Greater for the better offer."""
        broken = (-len(self.broken_by(offer, strength)) for strength in ("firm", "plain"))
        return *broken, sum(wish.met_by(offer) - wish.is_broken_by(offer) for wish in self.each)

    def rank(self, offer: Option) -> tuple[float, ...]:
        """Smaller for what is earlier, later, cheaper or nearer, where the goal asks for that."""
        if self.order is None:
            return ()
        if self.order == "nearest":
            return (float(far[1]) if (far := _DISTANCE.search(offer.text)) else inf,)
        names = ("price",) if self.order == "cheapest" else ("date", "soon", "weekday", "time")
        sign = -1 if self.order == "latest" else 1
        found = {str(name): sign * term.low for name, term in offer.terms.items()}
        # What has no date beside what has one is today or tomorrow.
        return tuple(found.get(name, -sign * inf if name == "date" else inf) for name in names)


def aloud(wishes: list[Wish]) -> list[str]:
    return [wish.aloud for wish in wishes if wish.aloud]


def _wishes_in(clause: str) -> Iterator[Wish]:
    clause = _PART_OF_A_MONTH.sub(_as_dates, clause)
    for form, plainer in _PLAINER:
        clause = form.sub(plainer, clause)
    head, *rest = _EXCEPT.split(_REASON.sub("", clause), maxsplit=1)
    words, tail = plain(head), "".join(rest)
    whole = plain(clause)
    turned_down = PHRASES.turns_down.search(words)
    is_against = bool(turned_down or PHRASES.cannot_do.search(words) or PHRASES.rules_out.search(words))
    is_bare = bool(words) and not stems(words) - stems(plain(" ".join(term.quote for term in terms_in(head))))
    if not (is_against or is_bare or PHRASES.wishes.search(whole) or (tail and not words)):
        return
    strength: Strength = "plain"
    if PHRASES.softly.search(whole) and not PHRASES.firmly.search(whole):
        strength = "soft"
    elif is_against or PHRASES.firmly.search(whole):
        strength = "firm"
    options, excepted = _options(head), _options(tail)
    if is_against:
        is_of_a_deed = turned_down and not tail and (not options or turned_down[0].endswith("agree to"))
        objects = words[turned_down.end() :].split(" or ") if turned_down and is_of_a_deed else []
        gists = tuple(filter(None, map(_topics_or_stems, filterfalse(PHRASES.holds_out.search, objects))))
        if options or gists:
            yield Wish(options, strength, against=True, gists=gists)
    elif options:
        # Whoever wants a refill today still takes it tomorrow, unless the goal says otherwise.
        is_haste = all([*each.terms] == ["soon"] and each.terms["soon"].high < 2 for each in options)
        has_limit = any("price" in each.terms for each in options)
        yield Wish(options, "firm" if has_limit else "soft" if is_haste and strength == "plain" else strength)
    # Of "not your usual CVS", the agent will say only the name.
    tail = " ".join(re.findall(r"\b[A-Z]\w+", tail)) or tail
    if tail and not (excepted or is_against) and (named := _topics_or_stems(plain(tail))):
        yield Wish((), "firm", against=True, gists=(named,))
    if excepted:
        is_also_against = is_against and not re.search(r"(?i)\b(?:but|except|than|unless)\b", clause)
        yield Wish(excepted, "firm", against=is_also_against or not is_against)


def _as_dates(part: re.Match[str]) -> str:
    if part[2] not in month_name:
        return part[0]
    first, last = _DAYS[part[1].lower().split()[0]]
    last = min(last, monthrange(_A_COMMON_YEAR, [*month_name].index(part[2]))[1])
    return f"{part[2]} {first} to {part[2]} {last}"


def _options(text: str) -> tuple[Option, ...]:
    """A sum is a wish only as a limit, and the day of a visit that is to be moved is none."""
    text = re.sub(r"(?i)\bwait (?:until|till)\b", "wait for", without_the_old(text))
    if re.search(r"(?i)\b(?:cancel|reschedul|mov)\w* (?:your|my|her|his|the|\w+'s)\b", text):
        return ()
    found = []
    for option in options_in(text):
        terms = {name: it for name, it in option.terms.items() if name != "price" or it.low != it.high}
        if terms:
            found.append(replace(option, terms=terms))
    return tuple(found)


def _topics_or_stems(words: str) -> frozenset[str]:
    """A callback or a transfer is offered in many ways, so its topic stands for it."""
    words = re.sub(r"^ ?(?:to be )?transferred", "transfer me", words)
    return gist(words) & {"#callback", "#person"} or stems_in(words)
