"""What strict redaction takes for a place smaller than a state, or for a facility's name."""

import re

from bedside.production.redaction import name_cues as cues
from bedside.production.redaction.addresses import ADDRESS_WORDS, STATES
from bedside.production.redaction.medicines import is_medical
from bedside.production.redaction.tokens import Token, Tokens
from bedside.production.redaction.vocabulary import GRAMMAR, ORGANISATIONS, Vocabulary

_FACILITIES = frozenset(
    "hospital hospitals clinic clinics center centre ctr medical med health healthcare pharmacy infirmary "
    "hospice institute facility office branch campus university college school care home nursing rehab "
    "practice associates group pediatrics dental county city".split()
)
# These say what kind of facility it is, or which of the speaker's, and not which in the world.
_KINDS = frozenset(
    "outpatient inpatient local nearest nearby closest urgent primary specialty emergency walk mail order "
    "retail preferred usual regular main front billing business doctor doctors mental behavioral public "
    "teaching tertiary rural current different same new another call contact surgery imaging infusion "
    "poison control pain sleep eye cancer follow post long term network assisted living er icu ed or "
    "medicare medicaid cdc fda cms english spanish monday tuesday wednesday thursday friday saturday sunday "
    "st saint mt mount dr mr mrs ms us usa".split()
)
_SAINT = re.compile(r"\b(?:st|saint|mt|mount|fort|ft)\.? $")
_AT = re.compile(
    r"\b(?:at|in|from|near|(?:admitted|went|transferred|moved|presented|taken) to|"
    r"visited)(?: the| our)? $|@ $"
)
_INDEFINITE = re.compile(r"\b(?:an?|any|which|what|your|my|his|her|their) (?:\w+ )?$")
_LONGEST_NAME = 5


def is_place(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    token, before = tokens[index], tokens.before(index)
    if len(token.key) < 2 or token.key in ORGANISATIONS or tokens.excerpt.field == "code":
        return False
    if token.key in GRAMMAR or token.key in _FACILITIES or token.key in _KINDS or token.key in ADDRESS_WORDS:
        return False
    if tokens.excerpt.field == "facility" or _SAINT.search(before):
        return True
    if _names_facility(words, tokens, index):
        return True
    if token.key in STATES or token.key in words.countries or is_medical(words, tokens, index):
        return False
    is_condition = words.is_in_diagnoses(token.key) and token.tag.place < 0.5
    goes_on = tokens[index - 1].is_name and token.goes_on
    if _is_proper(token) and not is_condition and (_AT.search(before) or goes_on):
        return not token.text.isupper() or before.endswith(("at ", "@ ")) or token.tag.place > 0.5
    stands_out = _is_proper(token) or words.is_unfamiliar(token.key)
    return token.tag.place > (0.5 if stands_out else 0.95) and not cues.QUALIFIER.search(before)


def _is_proper(token: Token) -> bool:
    return token.text[:1].isupper() and token.gap in (" ", "-", ", ", " & ", " @ ")


def _names_facility(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    """Whether it is among the words before "hospital" or its like, or in capitals after it."""
    token, previous, before = tokens[index], tokens[index - 1], tokens.before(index)
    if _is_proper(token) and token.goes_on:
        head = tokens[index - 2] if previous.key == "of" else previous
        if head.key in _FACILITIES and head.text.istitle() and not words.is_in_diagnoses(token.key):
            return True
    for at in range(index + 1, index + _LONGEST_NAME):
        following = tokens[at]
        if not (following.goes_on or following.gap == " & "):
            return False
        if following.key in _FACILITIES:
            if token.text[:1].isupper() and (_is_proper(token) or following.text.istitle()):
                return True
            # With no capitals to go by, it must be a name of some kind, or stand where one does.
            is_named = token.key in words.world_names or words.is_unfamiliar(token.key)
            is_placed = following.key in ("hospital", "clinic", "medical") and (
                _AT.search(before) or before.endswith("the ")
            )
            is_kind = (
                words.is_medical(token.key) or words.is_in_diagnoses(token.key) or _INDEFINITE.search(before)
            )
            return (
                bool(is_placed or (is_named and at == index + 1 and not words.is_only_a_word(token.key)))
                and not is_kind
            )
        if not (
            following.text[:1].isupper()
            or following.key == "and"
            or (token.text.islower() and following.key not in GRAMMAR)
        ):
            return False
    return False
