"""What code can tell of a model's translation, without knowing the language."""

import unicodedata
from collections.abc import Set
from functools import cache
from importlib import import_module

import regex

from bedside.language.chat.figures import Figures, keeps_figures
from bedside.language.foreign import is_foreign
from bedside.language.words import words_of

# Faker's locales, which have the months and the common names.
_LOCALES = {"de": "de_DE", "es": "es_ES", "fr": "fr_FR", "it": "it_IT", "nl": "nl_NL", "pt": "pt_BR"}
_MONTHS = "january february march april may june july august september october november december".split()
# A translation is at most so many times longer or shorter than its original, give or take a few letters.
_MAX_STRETCH = 2.5
_SLACK_CHARACTERS = 12
# A character of these is a syllable or a word.
_DENSE_SCRIPT = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}]")
_QUESTION_MARK = regex.compile(r"[?¿？؟]")


def fault_in(english: str, source: Figures, language: str, known_names: Set[str]) -> str | None:
    """What is wrong with it, in words that hold nothing of the call. `known_names` are `unaccented`."""
    length = len(_DENSE_SCRIPT.sub("...", source.text))
    said = set(map(unaccented, words_of(english.replace("'", " ").replace("’", " "))))
    if not said:
        return "it is empty"
    if is_foreign(english):
        return "it is not English"
    if max(length, len(english)) > _MAX_STRETCH * min(length, len(english)) + _SLACK_CHARACTERS:
        return "it says much more, or much less, than the original"
    if _QUESTION_MARK.search(source.text) and "?" not in english:
        return "the original is a question"
    if not keeps_figures(source, english):
        return "a number or id was changed, left out or added"
    if not _keeps_months(source.text, said, language):
        return "a month was changed or left out"
    if not _names(source.text, language, known_names) <= said:
        return "a name was changed or left out"
    return None


def unaccented(word: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", word.casefold()) if each.isalnum())


def is_name(word: str, language: str, known_names: Set[str]) -> bool:
    return word[0].isupper() and (
        unaccented(word) in known_names or unaccented(word) in _common_names(language)
    )


def _names(sentence: str, language: str, known_names: Set[str]) -> set[str]:
    """People's, since the names of places and departments are rightly translated."""
    words = words_of(sentence.replace("'", " ").replace("’", " "))
    # Capitals tell nothing where every noun or word has them.
    if language == "de" or sentence.isupper():
        return {unaccented(word) for word in words} & set(known_names)
    capitalised = [word[0].isupper() and len(word) > 2 for word in words]
    found: set[int] = set()
    for place, word in enumerate(words):
        may_be_name = capitalised[place] and (place > 0 or any(capitalised[1:2]))
        follows_name = place - 1 in found and f"{words[place - 1]} {word}" in sentence
        # As "Salud" is in "el Centro de Salud".
        is_in_title = place > 2 and capitalised[place - 2] and len(words[place - 1]) <= 3
        if may_be_name and (follows_name or (is_name(word, language, known_names) and not is_in_title)):
            found.add(place)
    return {unaccented(words[place]) for place in found}


def _keeps_months(sentence: str, said: Set[str], language: str) -> bool:
    """Julio and Abril are also names, which stay as they are."""
    for word in words_of(sentence):
        month = _months(language).get(word.casefold())
        if month and not said & {month, month[:3]} and not (word[0].isupper() and unaccented(word) in said):
            return False
    return True


@cache
def _months(language: str) -> dict[str, str]:
    if language not in _LOCALES:
        return {}
    names = import_module(f"faker.providers.date_time.{_LOCALES[language]}").Provider.MONTH_NAMES
    return {name.casefold(): _MONTHS[int(number) - 1] for number, name in names.items()}


@cache
def _common_names(language: str) -> frozenset[str]:
    if language not in _LOCALES:
        return frozenset()
    people = import_module(f"faker.providers.person.{_LOCALES[language]}").Provider
    return frozenset(unaccented(name) for name in (*people.first_names, *people.last_names))
