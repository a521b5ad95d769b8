"""The names of drugs, brands and labelers, and where a turn says them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from bedside.language.claims.subjects import Subject
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import Mention
from bedside.language.spoken.words import Words
from bedside.language.words import words_of
from bedside.reference.identifiers import name_key

book = Phrasebook("listing_claims")
_FORM_MEANT = {"pill": "tablet", "tab": "tablet"} | dict.fromkeys(["injectable", "iv", "vial"], "injection")
_MAX_NAME_WORDS = 12


def name_words(text: str) -> list[str]:
    return [
        word for each in words_of(text.lower()) if (word := each.removesuffix("'s")).isalpha() and word[1:]
    ]


def company_words(text: str) -> list[str]:
    return [word for word in name_words(text) if not book.corporate.match(word)]


def brand_word(name: str) -> str | None:
    """None for a longer name, such as Advil PM, which is another formula."""
    words = [word for word in name_words(name) if not book.device_or_release.match(word)]
    return words[0] if len(words) == 1 else None


def name_parts(name: str) -> set[str]:
    """FDA's names have a solution's percentage, but no strength in milligrams."""
    key = name_key(re.sub(r"(?i)[\d.]{1,9} ?(?:mg|milligrams?)|\band\b|%|percent", " ", name))
    return {_FORM_MEANT.get(word, word) for word in (each.removesuffix("s") for each in key.split())}


@dataclass
class DrugNames:
    """A drug goes by the first word of its name, in lower case. A brand maps to its ingredients."""

    ingredients: set[str] = field(default_factory=set)
    brands: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    labelers: set[str] = field(default_factory=set)
    in_shortage_list: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def drop_everyday_words(self) -> None:
        self.ingredients = {word for word in self.ingredients if not book.everyday.match(word)}
        for word in [each for each in self.brands if book.everyday.match(each) or self.is_ingredient(each)]:
            del self.brands[word]

    def is_ingredient(self, word: str) -> bool:
        return word in self.ingredients or bool(book.drug_class.match(word))

    def is_drug(self, word: str) -> bool:
        return word in self.brands or self.is_ingredient(word)

    def brands_in(self, text: str, *_context: str) -> list[Mention[Subject]]:
        words = Words(text)
        named = (
            (index, words[index].text.partition("'")[0].partition("’")[0]) for index in range(len(words))
        )
        return [
            Mention(Subject("brand", name), words[index].start, words[index].start + len(name), name)
            for index, name in named
            if name in self.brands
        ]

    def drugs_in(self, text: str, *_context: str) -> list[Mention[Subject]]:
        """Each with the salt, strength and form that follow it."""
        return Words(text).scan(self._drug_at)

    def _drug_at(self, words: Words, first: int) -> tuple[Subject, int] | None:
        listed = self.in_shortage_list.get(words[first].text, set())
        if not (listed or self.is_drug(words[first].text)):
            return None
        may_follow = {"oral", "mg", "milligram"}.union(*map(name_parts, listed)) - {"in", "for"}
        stop = first + 1
        for index in range(stop, first + _MAX_NAME_WORDS):
            word, parts = words[index], name_parts(words[index].text)
            is_part = word.is_digits or parts <= may_follow or book.form.match(" ".join(parts))
            if not is_part or not word.text or not re.fullmatch(r"%?[ ,;/-]{0,2}|\.", word.gap):
                break
            stop = stop if word.text == "and" else index + 1
        return Subject("drug", words.text[words[first].start : words[stop - 1].end]), stop
