"""Words spelled out: "g r e e n", "G as in George, R, double E, N"."""

from collections.abc import Iterator

from bedside.language.spoken.identifiers import _ALPHABET
from bedside.language.spoken.words import Mention, Words

# Among digits these would be plain words, and among letters "eye" is one.
_LETTER_NAMES = {name: letter.lower() for name, letter in _ALPHABET.items() if name != "eye"} | dict(
    zip("ay see el oh ar are why".split(), "aclorry", strict=True)
)
_SKIPPED = frozenset({"uh", "um", "dash", "hyphen", "apostrophe", "space", "capital", "then"})
_GAPS = frozenset({" ", "-", ", ", ",", ". ", ".", " - ", "... "})


def spellings(text: str) -> Iterator[Mention[str]]:
    """Each run of two letters or more, in lower case."""
    words, index = Words(text), 0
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
        return word, index + 4
    if after[0] in ("for", "like") and after[1].startswith(word) and len(after[1]) > 2:
        return word, index + 3
    return word, index + 1
