"""What a persona says of how the caller sounds. What it says of other people is left out."""

import re
from dataclasses import dataclass
from typing import Literal

from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken.numbers import numbers
from bedside.language.words import folded

OLD_FROM = 70
ADULT_FROM = 18

_book = Phrasebook("personas")
_CHARACTERS_READ = 2_000
_WORDS_OF_AN_ACCENT = 2
_OLDEST = 120
_AGE_AFTER_A_NAME = re.compile(r"(?:, | \()(\d{1,3})(?=[,.;)](?!\d)|$)")


@dataclass(frozen=True)
class Accent:
    """`country` is the code in the names of the voices that have it. Empty where no country's will do."""

    name: str
    country: str = ""
    # A word in the name of a voice that has it.
    speaker: str = ""


_OTHER_ORIGINS = (
    "brazilian:brazil chinese:china cuban:cuba french:france german:germany greek:greece haitian:haiti "
    "italian:italy japanese:japan kenyan:kenya korean:korea mexican:mexico pakistani:pakistan polish:poland "
    "russian:russia somali:somalia spanish:spain texan:texas ukrainian:ukraine vietnamese:vietnam"
)
# By the words for its speakers, and then by their places.
_ACCENTS = {
    Accent("Scottish", speaker="alba"): ("scottish|scots|glaswegian", "scotland|glasgow|edinburgh"),
    Accent("Northern English", speaker="northern_english"): (
        "northern english|yorkshire|geordie|scouse",
        "yorkshire|liverpool|newcastle",
    ),
    Accent("Welsh"): ("welsh", "wales|cardiff"),
    Accent("Irish", "IE"): ("irish", "ireland|dublin"),
    Accent("British", "GB"): ("british|uk|english(?:man|woman)?", "britain|england|london|the uk"),
    Accent("Indian", "IN"): ("indian", "india|mumbai|delhi|chennai|bangalore"),
    Accent("Australian", "AU"): ("australian|aussie", "australia|sydney"),
    Accent("Canadian", "CA"): ("canadian", "canada"),
    Accent("Nigerian", "NG"): ("nigerian", "nigeria|lagos"),
    Accent("South African", "ZA"): ("south african", "south africa"),
    Accent("Filipino", "PH"): ("filipin[oa]", "the philippines|manila"),
    Accent("Jamaican", "JM"): ("jamaican", "jamaica"),
    **{
        Accent(speakers.title()): (speakers, place)
        for speakers, place in (each.split(":") for each in _OTHER_ORIGINS.split())
    },
    Accent("American", "US"): ("(?:general )?american", "america|the us|the united states"),
}


@dataclass(frozen=True)
class Persona:
    is_man: bool | None
    pace: Literal["slow", "fast"] | None
    age: Literal["child", "old"] | None
    accent: Accent | None


def read_persona(description: str) -> Persona:
    description = description[:_CHARACTERS_READ]
    whole, own = folded(description), _about_the_caller(description)
    woman, man = _book.woman.search(whole), _book.man.search(whole)
    # In "a daughter who calls for her father", the caller is named first.
    is_man = man.start() < woman.start() if woman and man else True if man else False if woman else None
    age = next(filter(None, map(_age_in, own)), None)
    is_slow = age == "old" or any(map(_book.slow.search, own))
    pace: Literal["slow", "fast"] | None = "slow" if is_slow else "fast" if _book.fast.search(whole) else None
    accents = [*map(_stated_accent, own), *map(_origin, own)]
    accent = None if _book.no_accent.search(whole) else next(filter(None, accents), None)
    return Persona(is_man, pace, age, accent)


def _about_the_caller(description: str) -> list[str]:
    parts = []
    description = _AGE_AFTER_A_NAME.sub(r" aged \1", description)
    for sentence in map(folded, re.split(r"[.;!?\n]+(?:\s|$)", description)):
        while other := _book.someone_else.search(sentence):
            # In "her father is 85", not even the start is about the caller.
            parts.append(sentence[: other.start()].strip())
            again = _book.the_caller_again.search(sentence, other.end())
            sentence = sentence[again.start() :] if again else ""
        parts.append(sentence)
    return [part for part in parts if part]


def _age_in(part: str) -> Literal["child", "old"] | None:
    for number in numbers(part):
        before, after = part[: number.start].split(), part[number.end :].strip()
        is_led = any(_book.age_follows.fullmatch(" ".join(before[-n:])) for n in (1, 2))
        stands_alone = not after or _book.after_an_age.match(after)
        is_called_one = before[-1:] in (["age"], ["aged"]) or _book.age_precedes.match(after)
        if number.value <= _OLDEST and (is_called_one or (is_led and stands_alone)):
            return "old" if number.value >= OLD_FROM else "child" if number.value < ADULT_FROM else None
    # "A child's mother" is no child.
    is_child = any(not part.startswith("'", found.end()) for found in _book.child.finditer(part))
    return "old" if _book.old.search(part) else "child" if is_child else None


def _stated_accent(part: str) -> Accent | None:
    """Any that is called one, as in "a thick Boston accent"."""
    if not (found := _book.accent.search(part)):
        return Accent("foreign") if _book.foreign.search(part) else None
    named: list[str] = []
    for word in reversed(part[: found.start()].split()[-_WORDS_OF_AN_ACCENT:]):
        if _book.degree.fullmatch(word):
            break
        named.insert(0, word)
    if not named:
        return _origin(part) or Accent("")
    name = " ".join(named)
    return next((it for it, (of, _) in _ACCENTS.items() if re.fullmatch(of, name)), Accent(name.title()))


def _origin(part: str) -> Accent | None:
    """As in "a Scottish woman", or "a man from Mumbai". An "Irish American" has no accent to speak of."""
    end = _book.after_the_name.search(part)
    name = part[: end.start()] if end else part
    for accent, (speakers, places) in _ACCENTS.items():
        if re.search(rf"\b(?:(?:from|born in|raised in) (?:{places})|(?:{speakers}) english)\b", part):
            return accent
        found = re.search(rf"\b(?:{speakers})\b(?! speak)", name)
        if found and "american" not in name and not _book.of_the_language.match(name, found.end() + 1):
            return accent
    return None
