"""Names, and the letters of ids, that are spelled out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bedside.language.spoken.letters import spellings
from bedside.language.spoken.words import Mention
from bedside.production.redaction.aliases import Aliases
from bedside.production.redaction.excerpt import Excerpt, content_words
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.scrambler import Scrambler
from bedside.production.redaction.vocabulary import Vocabulary

_INITIALISMS = frozenset(
    "am pm eg ie id ok er ct iv rx pt ob gi bp us mri ekg ecg cvs hmo ppo hsa fsa eob dob ssn mrn npi ndc "
    "cpt icd pcp copd adhd hiv hpv rsv uti ibs cbc tsh psa ent icu cpap asap usa po cvv dme ptsd mmr "
    "obgyn".split()
)


def hide_spelled(
    excerpts: Sequence[Excerpt], vocabulary: Vocabulary, aliases: Aliases, scrambler: Scrambler
) -> set[str]:
    """Returns the words that were spelled. Said whole elsewhere in the call, they are names too."""
    spelled = set()
    for excerpt in excerpts:
        text = excerpt.rest()
        is_alone = content_words(text) <= 2
        for letters in spellings(text):
            said = replace(letters, value=key_of(letters.value))
            topics = excerpt.topics_at(said.start)
            if said.value in _INITIALISMS or vocabulary.is_medical(said.value):
                continue
            if "id" in topics and "name" not in topics and len(said.value) <= 4:
                number = scrambler.add(said.value.upper())
                excerpt.replace(said.start, said.end, partial(_say_prefix, scrambler, number, said))
            elif len(said.value) > 2 or (is_alone and topics & {"name", "email"}) or _echoes(text, said):
                parts = re.split(r"(?i)\bspace\b", said.quote)
                spelled |= {said.value, *(each.value for part in parts for each in spellings(part))}
                excerpt.replace(said.start, said.end, partial(_say_name, aliases, said))
    return spelled


def _echoes(text: str, said: Mention[str]) -> bool:
    """Whether it spells the word before it: "Ng, N G"."""
    return bool(
        re.search(rf"(?i)\b{said.value}\W+(?:that's |spelled )?$", text[max(0, said.start - 20) : said.start])
    )


def _say_name(aliases: Aliases, said: Mention[str]) -> str:
    return _spell(_alias(aliases, said.value), said.quote)


def _alias(aliases: Aliases, letters: str) -> str:
    """A whole name, two names in a row, or the part of a name that fitted into one turn."""
    if letters in aliases.kinds or len(letters) > 40:
        return aliases.of(letters)
    for cut in range(2, len(letters) - 1):
        if letters[:cut] in aliases.kinds and letters[cut:] in aliases.kinds:
            return aliases.of(letters[:cut]) + aliases.of(letters[cut:])
    for name in list(aliases.kinds)[:100]:
        if (at := name.find(letters)) >= 0:
            alias = aliases.of(name)
            start, end = (position * len(alias) // len(name) for position in (at, at + len(letters)))
            return alias[start:end] or alias[-1]
    return aliases.of(letters)


def _say_prefix(scrambler: Scrambler, number: int, said: Mention[str]) -> str:
    return _spell(scrambler.scramble(number, said.value.upper()), said.quote)


def _spell(word: str, quote: str) -> str:
    separator = "-" if re.match(r"\w-\w", quote) else " "
    return separator.join(word.upper() if quote[0].isupper() else word.lower())
