"""Words that look like names, but are medicines or diseases and must stay."""

import re

from bedside.language.spoken.doses import dose
from bedside.language.spoken.words import Words
from bedside.production.redaction.everyday_names import is_family_name
from bedside.production.redaction.name_cues import DETERMINER
from bedside.production.redaction.tokens import Tokens
from bedside.production.redaction.vocabulary import FOLLOWERS, GRAMMAR, Vocabulary

_TAKEN = re.compile(
    r"\b(?:tak(?:e|es|ing)|took|refill(?:s|ed|ing)?(?: (?:of|on|for))?|prescribed|(?:dose|supply|bottle|mg|"
    r"milligrams|out) of|allergic to|generic(?: for| of)?|started(?: on)?|switched to|diagnosed with|"
    r"(?:i'm|he's|she's|been) on|(?:drug|medication|medicine|brand)(?: is| called| name is)?)"
    r"(?: the| my| your| her| his)? $"
)
DISEASE = re.compile(
    r"(?:'s?)?(?:-\w+| barre| danlos| barr| johnson)? (?:disease|syndrome|palsy|lymphoma|sarcoma|disorder|"
    r"thyroiditis|esophagus|virus|cyst|neuroma|tendon|contracture|phenomenon)\b"
)
_PRODUCT = re.compile(
    r" (?:catheter|monitor|smear|surgery|procedure|inhaler|injections?|pens?|tablets?|pills?|cream|patch|"
    r"drops|shots?|vaccine|infusions?|dose|prescription|refill|test)\b"
)
_NAMED_AFTER_SOMEONE = frozenset(
    "foley hickman holter whipple nissen doppler pap hoyer groshong broviac mohs apgar gleason coombs".split()
)
# "Give Ann two tablets" names no medicine, so only these units tell of one.
_STRENGTHS = ("mg", "mcg", "unit")
_DRUG_BEFORE = re.compile(
    r"\b(?:(?:gave|give|giving) (?:me|him|her)|(?:prescription|script|auth\w*|coupon|copay) for|about|"
    r"(?:is|was|am|me|him|her|back) on|cover|using|use|tried|try|start|stop(?:ped)?|fill(?:ed)?|more|some) $"
)
_DRUG_AFTER = re.compile(
    r" (?:(?:is |isn't |is not )?(?:covered|in stock|on backorder|working)|makes? (?:me|him|her)|is making|"
    r"(?:once|twice) a|daily|at night|for (?:my|his|her|the))\b"
)


def is_medical(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    """Medicines and diseases are named like people, and sometimes after them."""
    token, after = tokens[index], tokens.after(index)
    if token.is_harmless:
        return True
    if words.is_medical(token.key):
        return not (token.key in words.given_names and tokens[index + 1].tag.person > 0.8)
    if _starts_with_strength(after):
        return True
    if token.key in _NAMED_AFTER_SOMEONE and DETERMINER.search(tokens.before(index)):
        return True
    if tokens[index - 1].is_name and token.goes_on and token.is_possessive:
        return False
    is_given = token.key in words.given_names
    if token.key in words.eponyms or token.key.removesuffix("s") in words.eponyms:
        has_it = re.search(r"\b(?:has|have|had|with|my|his|her|your|of) $", tokens.before(index))
        sounds_like_one = token.is_possessive or token.key.endswith("s")
        if DISEASE.match(after) or (sounds_like_one and (has_it or token.key not in words.names)):
            return not is_given or bool(DISEASE.match(after))
    if _is_unlisted_drug(words, tokens, index):
        return True
    if token.key in words.names or (token.tag.person > 0.9 and words.name_odds(token.key) > 1):
        return False
    return bool(_TAKEN.search(tokens.before(index)) or DISEASE.match(after) or _PRODUCT.match(after))


def _starts_with_strength(text: str) -> bool:
    words = Words(text)
    found = dose(words, 0) if words[0].start == 1 and text[0] == " " else None
    return found is not None and found[0].unit in _STRENGTHS


def _is_unlisted_drug(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    """A lone word that is on no list of names, where a medicine is likelier than a person."""
    token, excerpt, following = tokens[index], tokens.excerpt, tokens[index + 1]
    if token.key in words.world_names or token.is_possessive or not words.is_unfamiliar(token.key):
        return False
    is_surname = following.tag.person > 0.5 or (
        is_family_name(words, following.key) and following.key not in FOLLOWERS
    )
    if following.goes_on and following.key not in GRAMMAR and is_surname:
        return False
    if _DRUG_AFTER.match(tokens.after(index)) or (excerpt.answers and excerpt.asked == {"other"}):
        return True
    return bool(_DRUG_BEFORE.search(tokens.before(index))) and words.name_odds(token.key) < 0.7
