"""The rest of a name, of which one word is known."""

from collections.abc import Iterator

from bedside.production.redaction import name_cues as cues
from bedside.production.redaction.aliases import Kind
from bedside.production.redaction.everyday_names import is_family_name
from bedside.production.redaction.letter_case import is_acronym, is_plain_word
from bedside.production.redaction.medicines import is_medical
from bedside.production.redaction.tokens import Token, Tokens
from bedside.production.redaction.vocabulary import (
    FOLLOWERS,
    GIVEN_WORDS,
    GRAMMAR,
    ORGANISATIONS,
    Vocabulary,
)

_PARTICLES = frozenset("de la del los da di van von der den bin ibn al el le du st saint mc mac o".split())


def other_parts(words: Vocabulary, tokens: Tokens, index: int, kind: Kind) -> Iterator[tuple[Token, Kind]]:
    """`kind` is that of the word which is known."""
    if _follows_given_name(words, tokens, index):
        yield tokens[index - 1], "given"
    if tokens[index].is_possessive:
        return
    at = index + 1
    # "WOOD, FOREST", as records have it.
    if tokens[at].gap in (", ", ",", "^") and tokens[at].key in GIVEN_WORDS and not tokens[at].text.islower():
        yield tokens[at], "given"
    while at < index + 3 and tokens[at].goes_on and _is_link(tokens[at]):
        at += 1
    goes_on = tokens[at].goes_on or (at > index + 1 and tokens[at].gap == ". ")
    if goes_on and _is_surname(words, tokens, at, index, kind):
        yield from ((part, "family") for part in tokens.all[index + 1 : at + 1])
    elif at > index + 1 and tokens[index + 1].key in ("le", "la", "van", "di"):
        yield tokens[index + 1], "family"


def _is_link(token: Token) -> bool:
    """A middle initial, or the "van" of "van Dyke"."""
    return token.key in _PARTICLES or (len(token.key) == 1 and token.key not in ("i", "a"))


def _follows_given_name(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    before = tokens[index - 1]
    if (
        not tokens[index].goes_on
        or before.is_name
        or before.is_harmless
        or before.is_possessive
        or len(before.key) < 2
    ):
        return False
    if is_plain_word(words, tokens, index - 1) or is_acronym(words, tokens, index - 1):
        return False
    if before.key in ("sunday", "monday", "friday"):
        return index == 1 and "name" in tokens.excerpt.asked
    if before.key in GRAMMAR or cues.ROLE.fullmatch(before.key) or tokens[index - 2].is_possessive:
        return False
    if words.is_medical(before.key):
        return before.key in words.given_names and bool(cues.PERSON_NEXT.search(tokens.before(index - 1)))
    is_thing = before.key in FOLLOWERS or (
        words.is_in_diagnoses(before.key) and words.is_everyday(before.key)
    )
    is_given = before.key in GIVEN_WORDS or (before.key in words.given_names and not is_thing)
    is_plain = before.key in FOLLOWERS or before.key.endswith(("ing", "ed", "ly", "s"))
    opens_turn = index == 1 and tokens.excerpt.speaker == "caller" and not is_plain
    return (
        (opens_turn and tokens[index].key not in words.given_names and not words.is_in_diagnoses(before.key))
        or (is_given and not cues.DETERMINER.search(tokens.before(index - 1)))
        or before.tag.person > (0.4 if before.key in words.world_names else 0.97)
        or (words.is_unfamiliar(before.key) and not words.is_only_a_word(before.key))
    )


def _is_surname(words: Vocabulary, tokens: Tokens, index: int, first: int, kind: Kind) -> bool:
    token, after = tokens[index], tokens.after(index)
    if token.gap == "-" and token.key in ("ah", "in", "oh", "so", "he", "an", "hi", "mi", "eh"):
        return True
    is_repeated = tokens[first - 1].key == tokens[first].key
    is_second_word = is_repeated or not (tokens[first - 1].is_name and tokens[first].goes_on)
    before = tokens.before(first)
    is_introduced = cues.NAMED.search(before) or (
        "name" in tokens.excerpt.asked and cues.ANSWER_START.match(before)
    )
    is_described = cues.THEN_BIRTH.match(after) or cues.ANNOUNCES.match(after)
    if token.key in GRAMMAR:
        ends = tokens.ends_phrase(index) or tokens[index + 1].key in ("and", "my", "date", "born", "i")
        is_placed = is_second_word and bool(is_described or (ends and is_introduced))
        return (
            (token.is_capitalised and token.key in cues.ALSO_NAMES)
            or (ends and token.key in ("may", "do", "he"))
            or (is_placed and token.key in cues.ALSO_FAMILY)
        )
    if len(token.key) < 2 or token.key in ORGANISATIONS or is_medical(words, tokens, index):
        return False
    if not is_introduced and (is_plain_word(words, tokens, index) or is_acronym(words, tokens, index)):
        return False
    if words.is_unfamiliar(token.key) or token.is_capitalised:
        return True
    if token.tag.person > 0.3 and token.key not in FOLLOWERS:
        return True
    is_inflected = token.key.endswith(("ing", "ed", "ly"))
    closes = tokens.ends_phrase(index) or tokens[index + 1].key in GRAMMAR
    if token.key in FOLLOWERS:
        ends = tokens.ends_phrase(index) or bool(is_described or cues.CLAUSE_STARTS.match(after))
        return is_second_word and ends and is_family_name(words, token.key)
    if is_described and not is_inflected:
        return True
    if token.key in words.names or (closes and is_family_name(words, token.key)):
        return is_second_word or token.gap == "-" or tokens.ends_phrase(index)
    # A caller who is spoken to by name hears anything next. Elsewhere, what follows a first name is the last.
    is_spoken_to = tokens.excerpt.speaker == "agent" and not cues.SPOKEN_OF.search(before)
    may_be_family = closes and not (
        is_inflected or cues.OBJECT.match(after) or words.is_in_diagnoses(token.key)
    )
    may_be_verb = token.key.endswith("s") and tokens[index + 1].key != "i"
    is_full_name = kind == "given" and is_second_word and not is_spoken_to
    return may_be_family and is_full_name and (bool(is_introduced) or not may_be_verb)
