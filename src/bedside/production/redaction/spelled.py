"""Words spelled out: "g r e e n", "G as in George, R, double E, N"."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_lowercase

from bedside.language.spoken.words import Mention, Words
from bedside.production.redaction.aliases import Aliases
from bedside.production.redaction.passage import Passage, content_words
from bedside.production.redaction.scrambler import Scrambler
from bedside.production.redaction.vocabulary import Vocabulary, key_of

_SOUNDS = "ay bee cee dee ee eff gee aitch eye jay kay el em en oh pee cue ar ess tee you vee _ ex why zee"
_RADIO = (
    "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa "
    "quebec romeo sierra tango uniform victor whiskey xray yankee zulu"
)
_LETTER_NAMES = {"see": "c", "ell": "l", "are": "r", "zed": "z"} | {
    name: letter
    for names in (_SOUNDS, _RADIO)
    for name, letter in zip(names.split(), ascii_lowercase, strict=True)
    if name not in ("eye", "you", "_")
}
_INITIALISMS = frozenset(
    "am pm id ok er ct iv rx pt ob gi bp us mri ekg ecg cvs hmo ppo hsa fsa eob dob ssn mrn npi ndc cpt icd "
    "pcp copd adhd hiv hpv rsv uti ibs cbc tsh psa ent icu cpap asap usa po cvv dme ptsd mmr obgyn".split()
)
_SKIPPED = frozenset({"uh", "um", "dash", "hyphen", "apostrophe", "space", "capital", "then"})
_GAPS = frozenset({" ", "-", ", ", ",", ". ", ".", " - ", "... "})


def hide_spelled(
    passages: Sequence[Passage], vocabulary: Vocabulary, aliases: Aliases, scrambler: Scrambler
) -> set[str]:
    """Returns the words that were spelled. Said whole elsewhere in the call, they are names too."""
    spelled = set()
    for passage in passages:
        text = passage.rest()
        is_alone = content_words(text) <= 2
        for said in _spellings(Words(text)):
            topics = passage.topics_at(said.start)
            if said.value in _INITIALISMS or vocabulary.is_medical(said.value):
                continue
            if "id" in topics and "name" not in topics and len(said.value) <= 4:
                number = scrambler.add(said.value.upper())
                passage.replace(said.start, said.end, partial(_say_prefix, scrambler, number, said))
            elif len(said.value) > 2 or (is_alone and topics & {"name", "email"}) or _echoes(text, said):
                spelled.add(said.value)
                passage.replace(said.start, said.end, partial(_say_name, aliases, said))
    return spelled


def _echoes(text: str, said: Mention[str]) -> bool:
    """ "Ng, N G"."""
    return bool(
        re.search(rf"(?i)\b{said.value}\W+(?:that's |spelled )?$", text[max(0, said.start - 20) : said.start])
    )


def _spellings(words: Words) -> Iterator[Mention[str]]:
    index = 0
    while index < len(words):
        letters, plain, stop, at = "", 0, index, index
        while at == index or words[at].gap in _GAPS:
            if letters and words[at].text in _SKIPPED:
                at += 1
                continue
            if (letter := _letter(words, at)) is None:
                break
            is_word = words[at].text in ("i", "a", *_LETTER_NAMES) and letter[1] == at + 1
            # "G R E E N, I need a refill": the last is a word if a sentence goes on from it.
            if is_word and len(letters) > 1 and _starts_sentence(words, at):
                break
            letters, plain, at = letters + letter[0], plain + (not is_word), letter[1]
            stop = at
        if len(letters) > 1 and (plain or (len(letters) > 3 and len(set(letters)) > 1)):
            first = index + (
                words[index].text in ("oh", "see", "are", "why") and len(letters) > 2 and plain > 1
            )
            yield words.mention(letters[first - index :], first, stop)
        index = max(stop, index + 1)


def _starts_sentence(words: Words, index: int) -> bool:
    following = words.joined(index + 1)
    if not following or _letter(words, index + 1):
        return False
    if words[index].text == "i":
        return following in ("need", "want", "was", "have", "am", "think", "just", "called", "don't", "would")
    return words[index].text in ("oh", "are", "see", "why") or words[index].gap != words[index - 1].gap


def _letter(words: Words, index: int) -> tuple[str, int] | None:
    word = words[index].text
    if word == "double" and len(following := words.joined(index + 1)) == 1 and following.isalpha():
        return following * 2, index + 2
    if word in _LETTER_NAMES:
        return _LETTER_NAMES[word], index + 1
    if len(word) != 1 or not word.isalpha():
        return None
    after = [words[index + step].text for step in (1, 2, 3)]
    if after[:2] == ["as", "in"] and after[2]:
        return key_of(word), index + 4
    if after[0] in ("for", "like") and after[1].startswith(word) and len(after[1]) > 2:
        return key_of(word), index + 3
    return key_of(word), index + 1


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
