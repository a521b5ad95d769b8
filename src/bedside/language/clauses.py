"""A sentence cut into clauses. It is Bedside's only such splitter."""

import re

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook

# Stands for a value, such as a code, so that a phrase can speak of any.
VALUE = "§"

_book = Phrasebook("clauses")
_KEPT = {VALUE: VALUE, ",": ",…", ";": ";", ":": ":=→|", "-": "—–", "[": "([", "]": ")]", "?": "?", "/": "/"}
# `plain` keeps only letters, so each mark passes through it as a letter of the Yi script.
_LETTERS = {mark: chr(0xA000 + number) for number, mark in enumerate([*_KEPT, "its"])}
_TO_LETTERS = str.maketrans({each: f" {_LETTERS[mark]} " for mark, forms in _KEPT.items() for each in forms})
_FROM_LETTERS = str.maketrans({letter: mark for mark, letter in _LETTERS.items()})
_OWNS = r"(?= own\b| (?!an? |the |not )(?:\w+ ){1,3}(?:is|are|was|would|reads)\b)"
_REWRITES = [
    (re.compile(written), meant)
    for written, meant in (
        (r"[\ua000-\ua00f]|(?<=\d),(?=\d{3}\b)", ""),
        (r"[-=]>", ":"),
        (r"\.\.\.", ","),
        (r" --?(?= )", "—"),
        (rf"(?:\bits|(?<={VALUE})'s){_OWNS}|(?<=\b[ia]s )its\b", f" {_LETTERS['its']}"),
        (rf"({VALUE}|\bone|\bcode)'s\b|(?<=that )(one)s\b", r"\1\2 is"),
    )
]


def marked(text: str) -> str:
    """`plain` words, among which `, ; : - [ ] ? /` and `VALUE` stand as words of their own."""
    text = text.lower().replace("’", "'")
    for written, meant in _REWRITES:
        text = written.sub(meant, text)
    return plain(text.translate(_TO_LETTERS)).translate(_FROM_LETTERS)


def punctuated(words: str) -> str:
    """`marked` words with the commas that a speech recogniser left out."""

    def after_a_comma(subject: re.Match[str]) -> str:
        is_led_in = _book.leads_in.search(words[: subject.start()].rstrip()[-20:])
        return subject[0] if is_led_in else f", {subject[0]}"

    return _book.new_subject.sub(after_a_comma, words)


def clauses(words: str) -> list[str]:
    """The clauses of one `marked` sentence, without the words that join them."""
    found: list[str] = []
    for part in _book.opens.sub(r"; \g<0>", _book.joins.sub(";", words)).split(";"):
        clause, opening = part.strip(" ,"), found[-1] if found else VALUE
        # Only a comma parts "for asthma, use J45.909", or "asthma, unspecified, is J45.909".
        leads_up = "for" in opening.split()[:2] or clause.startswith("is ")
        if leads_up and VALUE in clause and VALUE not in opening:
            found[-1] = f"{opening} , {clause}"
        elif clause:
            found.append(clause)
    return found
