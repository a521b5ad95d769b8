"""Streets, and the towns that follow them. House numbers and zip codes are marked here for `figures`."""

import re
from collections.abc import Sequence
from functools import partial

from bedside.language.spoken.dates import ORDINALS
from bedside.language.spoken.in_words import NUMBER_WORDS
from bedside.language.spoken.numbers import TENS
from bedside.language.spoken.words import Words
from bedside.production.redaction.aliases import Aliases, in_case_of
from bedside.production.redaction.excerpt import SETTLED, Excerpt
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.vocabulary import GRAMMAR, ORGANISATIONS

_SURE_KINDS = frozenset(
    "street st avenue ave road rd boulevard blvd lane ln terrace parkway pkwy highway hwy crescent "
    "trl ter cv xing aly tpke expy fwy hts".split()
)
_RESIDENCES = frozenset("manor village towers apartments".split())
_STREET_KINDS = (
    _SURE_KINDS
    | _RESIDENCES
    | frozenset(
        "drive dr court ct place pl way circle cir trail loop square plaza alley pike turnpike row run path "
        "crossing close cove pt point ridge hollow heights park hill hills view bend pass landing creek glen "
        "grove gardens estates meadows commons broadway".split()
    )
)
_LEADING_KINDS = frozenset("calle avenida camino paseo rue via".split())
_COMPASS = frozenset(
    "north south east west northeast northwest southeast southwest n s e w ne nw se sw".split()
)
_UNITS = frozenset("apartment apt unit suite ste floor building lot box room number po route rural".split())
_MEASURES = frozenset(
    "minute minutes hour hours day days week weeks month months year years mile miles block blocks mg "
    "digits numbers milligrams pills tablets times dollars refills am pm o'clock".split()
)
_STATE_NAMES = (
    "alabama|alaska|arizona|arkansas|california|colorado|connecticut|delaware|florida|georgia|hawaii|idaho|"
    "illinois|indiana|iowa|kansas|kentucky|louisiana|maine|maryland|massachusetts|michigan|minnesota|"
    "mississippi|missouri|montana|nebraska|nevada|new hampshire|new jersey|new mexico|new york|"
    "north carolina|north dakota|ohio|oklahoma|oregon|pennsylvania|rhode island|south carolina|south dakota|"
    "tennessee|texas|utah|vermont|virginia|washington|west virginia|wisconsin|wyoming|puerto rico"
)
_STATE = re.compile(rf"\b(?:(?i:{_STATE_NAMES})\b|[A-Z]{{2}}\b(?=,? \d{{5}}|\.?$)|[a-z]{{2}}(?= \d{{5}}))")
STATES = frozenset(_STATE_NAMES.replace("|", " ").split()) - {"new", "island", "rico"}
ADDRESS_WORDS = _STREET_KINDS | _COMPASS | _UNITS | {"zip", "code", "city", "state", "usa", "county", "town"}
_REST_OF_AN_ADDRESS = re.compile(
    rf"(?i)(?:,? \w+){{0,3}},? (?:(?:apartment|apt|suite)\b|(?:unit|flat|lot) #?[a-z]?\d|#\d|"
    r"(?<=, )(?-i:[A-Z][a-z]+ ){1,3}\d{5}\b|"
    rf"(?:{_STATE_NAMES}|[a-z]{{2}}),? \d{{5}}\b)"
)
_NAMES_A_TOWN = re.compile(rf"(?i)(?: city)?,? (?:{_STATE_NAMES})\b| city\b")
_AT_A_TIME = frozenset("sharp eastern central pacific mountain percent units a p".split())
_CORRECTS = re.compile(r"(?i)no\b|not\b|actually|it's|that's")
_WHEREABOUTS = re.compile(
    r"(?i)(?:'m|'re|he's|\bam|\bare|\bover|\bout|\bhouse|\bplace|\bme up) (?:at|outside) (?:u[hm]+,? )?$"
)
_UNIT_LETTER = re.compile(r"(?i)\b(?:apartment|apt\.?|unit|suite|building) #?([b-hj-z])\b(?![ -]?\d)")
_TURNS_IN_REACH = 2
_LONGEST_NAME = 4


def hide_addresses(excerpts: Sequence[Excerpt], aliases: Aliases) -> None:
    streets: set[str] = set()
    parsed = [(excerpt, Words(excerpt.rest())) for excerpt in excerpts]
    last_street = -_TURNS_IN_REACH - 1
    for number, (excerpt, words) in enumerate(parsed):
        if excerpt.speaker and number - last_street <= _TURNS_IN_REACH and _CORRECTS.match(excerpt.text):
            excerpt.asked |= {"address"}
        # "I have you at nine forty Juniper." "No, it's twelve Quail Run."
        if any(
            _CORRECTS.match(it.text) and _streets(it, said) for it, said in parsed[number + 1 : number + 2]
        ):
            excerpt.asked |= {"address"}
        for first, stop in _streets(excerpt, words):
            last_street = number
            streets.add(words[stop - 1].text)
            _hide_place(excerpt, words, first, stop, aliases)
            excerpt.add_cue(
                words[stop].end if words[stop].text in _STREET_KINDS else words[stop - 1].end, "address"
            )
            _mark_house_number(excerpt, words, first)
            _hide_rest(excerpt, words, stop, aliases)
    for excerpt, words in parsed:
        for index in range(len(words)) if streets else ():
            if words[index].text in streets and words[index + 1].text in _STREET_KINDS:
                _hide_place(excerpt, words, index, index + 1, aliases)
        _hide_towns(excerpt, aliases)
        for match in _UNIT_LETTER.finditer(excerpt.rest()):
            excerpt.replace(*match.span(1), partial(in_case_of, match[1], "A"))


def _is_number(words: Words, index: int) -> bool:
    return words[index].is_digits or words[index].text in NUMBER_WORDS


def _is_decimal_point(words: Words, index: int) -> bool:
    return words[index].text == "point" and _is_number(words, index - 1) and _is_number(words, index + 1)


def _is_name(words: Words, index: int) -> bool:
    word = words[index]
    if word.text in ORDINALS or (word.text in ("st", "nd", "rd", "th") and word.gap == ""):
        return True
    if _is_decimal_point(words, index):
        return False
    plain = key_of(word.text) in GRAMMAR or word.text in _MEASURES or word.text in ORGANISATIONS
    return bool(word.text) and not (plain or word.is_digits or word.text in _UNITS)


def _streets(excerpt: Excerpt, words: Words) -> list[tuple[int, int]]:
    """The words of each street's name, without its number, direction or kind."""
    found, index = [], 0
    while index < len(words):
        numbered = _is_number(words, index - 1) and words[index].gap in ("", " ", ", ", "-")
        stop = index
        while stop - index < _LONGEST_NAME and _is_name(words, stop):
            if stop > index and (words[stop].gap not in (" ", "-", ". ") or _ends_street(words, stop)):
                break
            stop += 1
        if stop > index and _is_street(excerpt, words, index, stop, numbered):
            first = index + (words[index].text in _COMPASS and stop - index > 1)
            # "42nd" and "twenty third" are names, though they start as numbers.
            if words[first].gap == "" or (words[first].text in ORDINALS and words[first - 1].text in TENS):
                first -= 1
            found.append((first, stop))
            index = stop
        index += 1
    return found


def _ends_street(words: Words, index: int) -> bool:
    """In "Court Place Road", only the last is the kind."""
    word = words[index].text
    is_state = word in STATES and word not in _COMPASS and words.joined(index + 1) not in _STREET_KINDS
    return is_state or (word in _STREET_KINDS and words.joined(index + 1) not in _SURE_KINDS)


def _is_street(excerpt: Excerpt, words: Words, first: int, stop: int, numbered: bool) -> bool:
    kind = words[stop].text if words[stop].gap in (" ", "-") else ""
    cue = excerpt.cue_before(words[first].start)
    expected = (
        cue[0] == "address" and len(cue[1]) < 45
        if cue
        else "address" in excerpt.topics_at(words[first].start)
    )
    if kind in _STREET_KINDS and not _is_decimal_point(words, stop):
        is_title = kind == "dr" and words[stop + 1].gap in (" ", ". ") and _is_name(words, stop + 1)
        lone_one = words[first - 1].text == "one" and not _is_number(words, first - 2)
        if kind in _RESIDENCES and words[first - 1].text in ("at", "in"):
            return True
        return expected or (numbered and (kind in _SURE_KINDS or not (is_title or lone_one)))
    if (words[first - 2].text, words[first - 1].text) == ("block", "of") and _is_number(words, first - 3):
        return True
    if not numbered or words[first].gap != " ":
        return False
    start = words[_number_start(words, first)].start
    if _WHEREABOUTS.search(excerpt.text[max(0, start - 30) : start]) and words[first].start - start > 2:
        return True
    is_somewhere = (
        excerpt.text[max(0, start - 4) : start].lower() == " at " and words[first].start - start > 2
    )
    if is_somewhere and stop - first > 1 and not words.joined(stop) and words[first].text not in _AT_A_TIME:
        return True
    if stop - first > 1 and (words[first].text in _LEADING_KINDS or _has_direction(words, first, stop)):
        return True
    goes_on = _REST_OF_AN_ADDRESS.match(excerpt.text, words[stop - 1].end) or words[first].text == "broadway"
    return bool(expected or goes_on) and not _follows_unit(words, first)


def _has_direction(words: Words, first: int, stop: int) -> bool:
    return any(len(words[at].text) > 1 and words[at].text in _COMPASS for at in range(first, stop - 1))


def _number_start(words: Words, index: int) -> int:
    start = index
    while index - start < 8 and _is_number(words, start - 1) and words[start].gap in ("", " ", "-", ", "):
        start -= 1
    return start


def _follows_unit(words: Words, index: int) -> bool:
    return words[_number_start(words, index) - 1].text in _UNITS or len(words[index].text) == 1


def _mark_house_number(excerpt: Excerpt, words: Words, first: int) -> None:
    first -= words[first - 1].text in _COMPASS
    first -= 2 * (words[first - 2].text == "block")
    if (start := _number_start(words, first)) < first:
        excerpt.add_cue(words[start].start, "address")
    if len(words[first].text) == 1:
        excerpt.keep(words[first].start, words[first].end)


def _hide_rest(excerpt: Excerpt, words: Words, stop: int, aliases: Aliases) -> None:
    """What follows a street: "lot nine", and "in Broken Arrow"."""
    at = stop
    while at < stop + 3 and (words[at].text in _STREET_KINDS or words[at].text in _COMPASS):
        at += 1
    if words[at].text in _UNITS or words[at].gap.endswith("#"):
        excerpt.add_cue(words[at].start if words[at].is_digits else words[at].end, "address")
        at += 1
        while at < stop + 12 and (_is_number(words, at) or len(words[at].text) == 1):
            at += 1
    first = at = at + (words[at].text == "in")
    while at < first + 3 and _is_name(words, at) and not _STATE.match(excerpt.text, words[at].start):
        if words[at].gap not in ((" ", ", ") if at == first else (" ", "-")):
            break
        at += 1
    ends = not words.joined(at) or _is_number(words, at) or words[first - 1].text == "in"
    if first < at and ends and words[first].text not in ADDRESS_WORDS - _COMPASS:
        _hide_place(excerpt, words, first, at, aliases)
        excerpt.add_cue(words[at - 1].end, "address")


def _hide_towns(excerpt: Excerpt, aliases: Aliases) -> None:
    """The words before a state, where an address is being given. The state itself is kept."""
    text = excerpt.rest()
    for state in _STATE.finditer(text):
        has_zip = re.match(r",? \d{5}\b", text[state.end() : state.end() + 8])
        is_expected = has_zip or "address" in excerpt.topics_at(state.start())
        if (
            state[0].lower() in ("id", "rx", "is")
            or not is_expected
            or _NAMES_A_TOWN.match(text, state.end())
        ):
            continue
        window = max(0, state.start() - 60)
        words = Words(text[window : state.start()])
        first = stop = len(words)
        while stop - first < 3 and _is_name(words, first - 1) and words[first - 1].text not in _STREET_KINDS:
            if first < stop and (words[first].gap not in (" ", "-", ". ") or len(words[first - 1].text) == 1):
                break
            first -= 1
        if first < stop and SETTLED not in text[window + words[stop - 1].end : state.start()]:
            _hide_place(excerpt, words, first, stop, aliases, window)
        if excerpt.field != "name":
            excerpt.keep(*state.span())
            excerpt.add_cue(state.end(), "address")


def _hide_place(
    excerpt: Excerpt, words: Words, first: int, stop: int, aliases: Aliases, offset: int = 0
) -> None:
    said = words.mention(None, first, stop)
    key = key_of(words[stop - 1].text if words[stop - 1].gap else said.quote)
    aliases.kinds.setdefault(key, "place")
    excerpt.replace(offset + said.start, offset + said.end, partial(_say, aliases, key, said.quote))


def _say(aliases: Aliases, key: str, quote: str) -> str:
    return in_case_of(quote, aliases.of(key))
