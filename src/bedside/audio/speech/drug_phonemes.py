"""Drug names in the phonemes of Piper's voices. Its own rules stress most of them wrongly."""

import re

from piper import PiperVoice

from bedside.audio.speech.drug_names import drug_named, respellings

# A vowel's spelling in a respelling, and its phonemes in eSpeak's British and American English.
_VOWELS = {
    "air": ("ɛɹ", "ɛɹ"), "eer": ("ɪə", "ɪɹ"), "eye": ("aɪ", "aɪ"), "ah": ("ɑː", "ɑː"), "ar": ("ɑː", "ɑːɹ"),
    "aw": ("ɔː", "ɔː"), "ay": ("eɪ", "eɪ"), "ee": ("iː", "iː"), "er": ("ɜː", "ɜː"), "oh": ("əʊ", "oʊ"),
    "oo": ("uː", "uː"), "or": ("ɔː", "ɔːɹ"), "ow": ("aʊ", "aʊ"), "oy": ("ɔɪ", "ɔɪ"), "a": ("a", "æ"),
    "e": ("ɛ", "ɛ"), "i": ("ɪ", "ɪ"), "o": ("ɒ", "ɑː"), "u": ("ʌ", "ʌ"), "y": ("aɪ", "aɪ"),
}  # fmt: skip
_CONSONANTS = {"ch": "tʃ", "sh": "ʃ", "th": "θ", "ng": "ŋ", "j": "dʒ", "y": "j", "r": "ɹ", "g": "ɡ"}
_SYLLABLE = re.compile(rf"([^aeiouy]*(?:y(?=oo))?)({'|'.join(_VOWELS)})([^aeiouy]*)")
_CONSONANT = re.compile("|".join(_CONSONANTS))


def phonemes_of(respelling: str, *, is_american: bool) -> str:
    syllables = respelling.split("-")
    stressed = next(place for place, syllable in enumerate(syllables) if syllable.isupper())
    sounds = []
    for place, syllable in enumerate(syllables):
        [(onset, vowel, coda)] = _SYLLABLE.findall(syllable.lower())
        sound = _VOWELS[vowel][is_american]
        is_apart = abs(place - stressed) > 1
        if place == stressed:
            sound = f"ˈ{sound}"
        elif vowel == "u":
            sound = "ə"
        elif is_apart and (place == 0 or (coda and vowel != "i")):
            sound = f"ˌ{sound}"
        # British spelling of sounds keeps an r only before a vowel.
        following = syllables[place + 1 :][:1]
        if vowel[-1] == "r" and sound[-1] != "ɹ" and following and following[0][0].lower() in "aeiou":
            sound += "ɹ"
        sounds += [_consonants(onset), sound, _consonants(coda)]
    return "".join(sounds)


def _consonants(letters: str) -> str:
    return _CONSONANT.sub(lambda found: _CONSONANTS[found[0]], letters)


class VoiceWithDrugNames(PiperVoice):  # type: ignore[misc]
    def phonemize(self, text: str) -> list[list[str]]:
        """Piper's own way to give phonemes drops the punctuation after them, so they are put in here."""
        sentences = ["".join(sentence) for sentence in super().phonemize(text)]
        accent = self.config.espeak_voice
        for word in sorted(set(re.findall(r"[A-Za-z]+", text)), key=len, reverse=True):
            if accent.startswith("en") and (name := drug_named(word)) and (sound := respellings()[name]):
                [guessed] = super().phonemize(word)
                right = phonemes_of(sound, is_american=accent == "en-us")
                sentences = [sentence.replace("".join(guessed), right) for sentence in sentences]
        return [list(sentence) for sentence in sentences]
