# ruff: noqa: E501
"""One spelling of speech, so that a phrase need be written only once."""

import re

_IRREGULAR = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "ain't": "is not", "let's": "let us", "lets": "let us", "im": "i am", "ive": "i have", "u": "you",
    "ur": "your", "r": "are", "gonna": "going to", "wanna": "want to", "gotta": "got to", "gimme": "give me",
    "lemme": "let me", "ok": "okay", "pls": "please", "plz": "please", "dr": "doctor", "doc": "doctor",
    "meds": "medications", "med": "medication", "rx": "prescription", "appt": "appointment",
    "its": "it is", "itll": "it will", "thatll": "that will", "ya": "you", "n": "and",
}  # fmt: skip
_PRONOUNS = "it|he|she|that|there|what|who|here|where|how|when|someone|somebody|everything|nobody|everyone"
_CONTRACTIONS = [
    (re.compile(rf"\b{contracted}\b"), full)
    for contracted, full in (
        (r"(do|does|did|is|are|was|were|has|have|had|would|could|should|must|need)n'?t", r"\1 not"),
        (rf"({_PRONOUNS})'?s(?= (?:been|got|had|taken|gone)\b)", r"\1 has"),
        (rf"({_PRONOUNS})'?s", r"\1 is"),
        (r"(\w+)'re|(you|they)re", r"\1\2 are"),
        (r"(\w+)'ve|(you|they|we)ve", r"\1\2 have"),
        (r"(\w+)'ll|(you|they)ll", r"\1\2 will"),
        (r"(\w+)'d|(you|they)d", r"\1\2 would"),
        (r"i'm", "i am"),
        (r"(?<!feel )(?<!feeling )(?<!been )(?<!very )(?<!is )(?<!am )ill(?= \w)(?! (?:and|with|for|since)\b)", "i will"),
        (r"(?<!member )(?<!your )(?<!my )(?<!the )id(?= (?:like|rather|prefer|love|just|really|say)\b)", "i would"),
        (r"(?:nine|9)[ -]*(?:(?:one|1)[ -]*(?:one|1)|eleven)(?![ -]*(?:\d|(?:one|two|three|four|five)\b))", "911"),
        (r"(?:nine|9)[ -]*(?:(?:eight|8)[ -]*(?:eight|8)|eighty[ -]eight)", "988"),
        (r"a\.? ?i\.?(?! (?:am|have|will|think|mean|do|can)\b)", "ai"),
        (r"e\.? ?r", "er"),
    )
]  # fmt: skip
_WORD = re.compile(r"[^\W_]+(?:['.&][^\W_]+)*|[$%]")
_HESITATIONS = frozenset("um umm uh uhh erm hmm mm ah".split())


def plain(text: str) -> str:
    """Lower-case words with single spaces: no punctuation, contractions or hesitations."""
    text = text.lower().replace("’", "'")
    words = (_IRREGULAR.get(word, word) for word in _WORD.findall(text) if word not in _HESITATIONS)
    text = " ".join(words)
    for contracted, full in _CONTRACTIONS:
        text = contracted.sub(full, text)
    return text


def phrases(*alternatives: str) -> re.Pattern[str]:
    """Matches whole words of `plain` text. ` ~3 ` stands for up to three words of any kind."""
    source = re.sub(r" ~(\d+) ", r"(?: \\S+){0,\1}? ", "|".join(alternatives))
    return re.compile(rf"(?<![^ ])(?:{source})(?![^ '])")


_FUNCTION_WORDS = frozenset(
    "a about after again all already also am an and any are as at back be because been before being both but "
    "by can could did do does for from get go going got had has have he her here him his how i if in into is "
    "it just let like may me might more much my no not now of off oh okay on one or our out over please right "
    "say said she should so some still sure than thank thanks that the their them then there these they this "
    "those to too up us very was we well were what when where which while who why will with would yeah yes "
    "you your".split()
)


def stems(words: str) -> set[str]:
    """The words of `plain` text that carry meaning, without their endings."""
    return {
        re.sub(r"(?<=...)(?:'s|ing|ed|es|s|e)$", "", word)
        for word in words.split()
        if word not in _FUNCTION_WORDS
    }
