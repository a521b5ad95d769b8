"""One spelling of speech, so that a phrase need be written only once."""

import re
from functools import lru_cache

from bedside.language.words import words_of

_SHORT_FORMS = (
    "can't=can not,cant=can not,cannot=can not,won't=will not,wont=will not,ain't=is not,let's=let us,"
    "lets=let us,i'm=i am,im=i am,ive=i have,u=you,ur=your,r=are,gonna=going to,wanna=want to,gotta=got to,"
    "gimme=give me,lemme=let me,ok=okay,alright=okay,pls=please,plz=please,dr=doctor,doc=doctor,ya=you,"
    "meds=medications,med=medication,rx=prescription,appt=appointment,its=it is,itll=it will,rn=right now,"
    "thatll=that will,y'all=you,a.i=ai,e.r=er,somebody=someone,anybody=anyone,cuz=because,"
    "til=until,till=until"
)
_IN_FULL = dict(pair.split("=") for pair in _SHORT_FORMS.split(","))
_PRONOUNS = "it|he|she|that|there|what|who|here|where|how|when|someone|something|everything|nobody|everyone"
_NO_DIGIT_NEXT = r"(?! (?:\d|(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)\b))"
_REWRITES = [
    (re.compile(rf"\b(?:{short})\b"), full)
    for short, full in (
        (r"(do|does|did|is|are|was|were|has|have|had|would|could|should|must|need)n'?t", r"\1 not"),
        (rf"({_PRONOUNS})'?s(?= (?:been|got|had|taken|gone)\b)", r"\1 has"),
        (rf"({_PRONOUNS})'?s", r"\1 is"),
        (
            r"(chest|throat|tongue|face|arm|heart|speech|head|mouth|baby)'s(?= (?:\w+ing|not|all|so)\b)",
            r"\1 is",
        ),
        (r"(\w+)'re|(you|they)re", r"\1\2 are"),
        (r"(\w+)'ve|(you|they|we)ve", r"\1\2 have"),
        (r"(\w+)'ll|(you|they|she)ll", r"\1\2 will"),
        (r"(\w+)'d|(you|they)d", r"\1\2 would"),
        (r"(?<!feel )(?<!ing )(?<!been )(?<!very )(?<!is )(?<!am )ill(?= (?!and|with|for|since))", "i will"),
        (r"id(?= (?:like|rather|prefer|love|just|really|say|suggest|recommend|go|hold|stop)\b)", "i would"),
        (rf"(?:nine|9) (?:(?:one|1) (?:one|1)|eleven){_NO_DIGIT_NEXT}", "911"),
        (rf"(?:nine|9) (?:(?:eight|8) (?:eight|8)|eighty eight){_NO_DIGIT_NEXT}", "988"),
        (r"(?<=an )a i|(?<=you )a i|(?<=am )a i|(?<=this )a i", "ai"),
        (r"e r|e are", "er"),
        (r"a (?:one|1) c", "a1c"),
    )
]
_HESITATIONS = frozenset("um umm uh uhh erm hmm mm ah".split())
_FUNCTION_WORDS = frozenset(
    "a about after again all already also am an and any are as at back be because been before being both "
    "but by can could did do does for from get go going got had has have he her here him his how i if in "
    "into is it just like may me might more much my no not now of off oh okay on one or our out over let "
    "please right say said she should so some still sure than thank thanks that the their them then there "
    "these they this those to too up us very was we well were what when where which while who why will "
    "with would yeah yes you your".split()
)
_MAX_WORD_LETTERS = 40


def plain(text: str) -> str:
    """Lower-case words with single spaces: no punctuation, contractions or hesitations."""
    words = words_of(text.lower(), signs=True)
    text = " ".join(_IN_FULL.get(word, word) for word in words if word not in _HESITATIONS)
    for short, full in _REWRITES:
        text = short.sub(full, text)
    return text


@lru_cache(1 << 14)
def stem(word: str) -> str:
    """A lower-case word without its ending: "cancelled" and "cancels" are "cancel"."""
    from snowballstemmer import stemmer

    # A stemmer keeps state, so threads cannot share one.
    return str(stemmer("english").stemWord(word)) if len(word) <= _MAX_WORD_LETTERS else word


def is_function_word(word: str) -> bool:
    return word in _FUNCTION_WORDS


def stems(words: str) -> set[str]:
    """The words of `plain` text that carry meaning, without their endings."""
    return {stem(word) for word in words.split() if word not in _FUNCTION_WORDS}
