"""Names that are also everyday words, such as Faith Cook. The tagger, which learnt from news, misses them."""

from bedside.production.redaction import name_cues as cues
from bedside.production.redaction.tokens import Tokens
from bedside.production.redaction.vocabulary import FAMILY_WORDS, GIVEN_WORDS, GRAMMAR, Vocabulary


def is_placed_as_name(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    """Whether a word that may be a name stands where only a person would."""
    token, before, after = tokens[index], tokens.before(index), tokens.after(index)
    if cues.DETERMINER.search(before) or token.key in GRAMMAR:
        return False
    if token.key in GIVEN_WORDS and _is_given_name(words, tokens, index):
        return True
    if not is_family_name(words, token.key):
        return False
    return bool(cues.FILED_UNDER.search(before)) and (
        tokens.ends_phrase(index) or bool(cues.CLAUSE_STARTS.match(after))
    )


def is_time(tokens: Tokens, index: int) -> bool:
    """ "In April"."""
    token = tokens[index]
    is_timed = token.key in cues.ALSO_TIMES and bool(cues.TIME_BEFORE.search(tokens.before(index)))
    return is_timed and not token.is_possessive


def is_family_name(words: Vocabulary, key: str) -> bool:
    return key in FAMILY_WORDS or key in words.family_names


def _is_given_name(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    token, following = tokens[index], tokens[index + 1]
    before, after = tokens.before(index), tokens.after(index)
    if token.is_possessive:
        return True
    if token.key in cues.ALSO_VERBS and cues.OBJECT.match(after):
        return False
    is_introduced = bool(cues.PERSON_NEXT.search(before))
    if following.goes_on and following.key not in GRAMMAR and is_family_name(words, following.key):
        is_described = cues.PERSON_DOES.match(tokens.after(index + 1)) or cues.THEN_BIRTH.match(
            tokens.after(index + 1)
        )
        ends = tokens.ends_phrase(index + 1) or tokens[index + 2].key in GRAMMAR
        if is_described or (ends and (is_introduced or cues.ADDRESSED.search(before))):
            return True
    stands_alone = tokens.ends_phrase(index) or following.key in GRAMMAR
    starts_clause = not token.goes_on or tokens[index - 1].key in ("and", "but", "so", "because", "that")
    return (is_introduced and stands_alone) or (starts_clause and bool(cues.PERSON_DOES.match(after)))
