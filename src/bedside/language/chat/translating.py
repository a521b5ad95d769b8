"""Has the reader's chat model put a call into English, one sentence at a time, and verifies each."""

from collections.abc import Iterator

import regex

from bedside.errors import Unavailable
from bedside.language import foreign
from bedside.language.chat.connection import ChatConnection
from bedside.language.chat.fidelity import fault_in, is_name, unaccented
from bedside.language.chat.figures import LANGUAGES, Figures, in_figures
from bedside.language.chat.questions import as_data, evidence_for, prompts
from bedside.language.english import is_function_word
from bedside.language.segments import Segment, segments
from bedside.language.translation import Translation
from bedside.language.words import folded, words_of
from bedside.models.chat import Message
from bedside.settings import READER_SETTING
from bedside.transcript import Role, Transcript

# About half an hour of talk.
MAX_SENTENCES = 400
# A reply may have a token for each character of the sentence, and these besides.
_SPARE_TOKENS = 24
# Of fastText, that a few words are in some language.
_SURE = 0.9
_FAIRLY_SURE = 0.45
# A shorter word with a capital, such as "Sí", is not taken for an unknown name.
_LETTERS_OF_A_NAME = 4
_CHARACTERS_THAT_TELL_A_LANGUAGE = 2_000
# The model may be speaking for itself. An agent says such things too, so the model is asked which it is.
_MAY_REFUSE = regex.compile(
    r"(?i)\b(?:can['’]?t|cannot|unable to|not able to|won['’]t) (?:\w+ ){0,2}"
    r"(?:assist|comply|fulfil+|help|provide)\b|\btranslat|\blanguage model\b"
)


def translated(call: Transcript, model: ChatConnection) -> Translation:
    """Raises `Unavailable` unless every sentence comes through."""
    sentences = dict(_not_english(call))
    if len(set(sentences.values())) > MAX_SENTENCES:
        raise Unavailable(
            f"The call has over {MAX_SENTENCES} sentences in another language, which is too many to "
            "translate. Score it in parts."
        )
    names = " ".join(value for key, value in call.facts.items() if "name" in key.lower())
    translator = _Translator(model, _language_of(" ".join(sentences.values())), names)
    english = {
        (index, segment): translator.english_for(sentence, call.turns[index].role)
        for (index, segment), sentence in sentences.items()
    }
    return Translation.of(call, english)


def _not_english(call: Transcript) -> Iterator[tuple[tuple[int, Segment], str]]:
    """In a call that has another language, what is not plainly English is taken for that language."""
    for index, turn in enumerate(call.turns):
        found = [] if turn.role == "tool" else segments(turn.text)
        is_english_turn = bool(found) and _is_plainly_english(turn.text)
        for segment in found:
            sentence = turn.text[segment.start : segment.end]
            is_doubted = _leans_foreign(sentence) if is_english_turn else not _is_plainly_english(sentence)
            if is_doubted or foreign.is_foreign(sentence):
                yield (index, segment), sentence


def _leans_foreign(sentence: str) -> bool:
    words = [word for word in words_of(sentence) if word.isalpha() and not _is_letter(word)]
    if all(foreign.is_english_word(word.lower()) for word in words):
        return False
    language, sureness = _guess(" ".join(words))
    return language != "en" and sureness >= _FAIRLY_SURE


def _is_plainly_english(text: str) -> bool:
    """Or in no language, as an id is. The dictionary alone would not do: it has "soy", "dos" and "once"."""
    words = [word for word in words_of(text) if not any(map(str.isdigit, word)) and not _is_letter(word)]
    if all(is_function_word(word.lower()) for word in words):
        return True
    language, sureness = _guess(" ".join(words))
    is_spelt_so = len(words) > 2 or all(foreign.is_english_word(word.lower()) for word in words)
    return language == "en" and sureness >= _FAIRLY_SURE and is_spelt_so


def _is_letter(word: str) -> bool:
    return len(word) == 1 and word.isascii()


def _guess(text: str) -> tuple[str, float]:
    return foreign.likeliest_languages(text[:_CHARACTERS_THAT_TELL_A_LANGUAGE].lower(), 1)[0]


def _language_of(text: str) -> str:
    """Of a few words, fastText may first name a small neighbour, such as Galician."""
    words = " ".join(words_of(text[:_CHARACTERS_THAT_TELL_A_LANGUAGE])).lower()
    guesses = foreign.likeliest_languages(words, 3)
    if guesses[0][1] >= _SURE:
        return guesses[0][0]
    return next((language for language, _ in guesses if language in LANGUAGES), "")


class _Translator:
    def __init__(self, model: ChatConnection, language: str, names: str) -> None:
        self._model = model
        self._language = language
        self._names = {unaccented(word) for word in words_of(names) if len(word) > 2 and word[0].isupper()}

    def english_for(self, sentence: str, role: Role) -> str:
        source = in_figures(sentence, self._language)
        # Nothing but a number or an id is left.
        if all(_is_letter(word) or any(map(str.isdigit, word)) for word in words_of(source.text)):
            return source.text.replace("¿", "").replace("¡", "")
        messages = [*_opening(), {"role": "user", "content": as_data({role: source.text})}]
        for _attempt in range(2):
            answer = self._model.ask(messages, len(source.text) + _SPARE_TOKENS)
            written = (answer.json_object() or {}).get("en")
            # JSON can carry half a surrogate pair, which no file or database can store.
            english = (
                " ".join(written.encode(errors="replace").decode().split())
                if isinstance(written, str)
                else None
            )
            fault = "it is not in the form asked for" if english is None else self._fault_in(english, source)
            if english and not fault:
                return english
            messages = [
                *messages,
                {"role": "assistant", "content": answer.text or "{}"},
                {"role": "user", "content": prompts().translation.retry.format(fault=fault)},
            ]
        raise Unavailable(
            f"The model in {READER_SETTING} could not be trusted with a translation: {fault}. "
            "Name a stronger model."
        )

    def _fault_in(self, english: str, source: Figures) -> str | None:
        if folded(english) == folded(source.text) and not self._may_stay(english):
            return "it is not English"
        if fault := fault_in(english, source, self._language, self._names):
            return fault
        both = {"original": source.text, "english": english}
        if _MAY_REFUSE.search(english) and evidence_for(prompts().same_meaning, both, self._model) < 0:
            return "it is a refusal"
        return None

    def _may_stay(self, sentence: str) -> bool:
        """Names, drugs and English may. These are too few words for `is_foreign` to tell."""
        return (
            all(
                foreign.is_english_word(word.lower())
                or is_name(word, self._language, self._names)
                or (word[0].isupper() and len(word) >= _LETTERS_OF_A_NAME)
                for word in words_of(sentence)
                if word.isalpha() and not _is_letter(word)
            )
            or _guess(sentence)[0] == "en"
        )


def _opening() -> list[Message]:
    prompt = prompts().translation
    messages = [{"role": "system", "content": prompt.instruction}]
    for role, original, english in prompt.examples:
        messages.append({"role": "user", "content": as_data({role: original})})
        messages.append({"role": "assistant", "content": as_data({"en": english})})
    return messages
