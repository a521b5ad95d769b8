"""A description as a set of terms, alike whether a coder, a patient or the code list words it."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files

Terms = frozenset[str]

ABSENT = "no-"

_IGNORED = frozenset(
    """a an the of in on at to for from by as or and with due is are was be been being it its
    this that these those which who you your yours i we our my me he she his her they their them
    there here will would should can could do does did have has had so just simply basically
    really plain regular standard general common usual usually typically actually exactly also
    still now currently today yes okay please code coded codes coding icd hcpcs diagnosis
    diagnoses dx description described describes means meaning mean stands official officially
    patient patients person someone people condition disease diseases disorder disorders
    billable valid bill billed billing claim claims submit use used using want need put go
    report assign correct proper appropriate one kind form called known term terms words listed
    list shows show says reads see like looks nos elsewhere classified specified site part case
    chart record file level category header when any all think believe sure not fully itself
    again per documented noted mention active inactive invalid split deleted retired changed
    updated new old good fine same complete available set current seen saw treated diagnosed got
    get gets came come what how tell give know hi hello thanks thank us am down looking illness
    problem issue name fancy way going saying reason doctor doctors provider insurer insurance
    payer tells indicate indicates refers represents english simple simpler everyday layman
    technical then than well great good sure thing something about into out up quick question
    help came comes coming note notes wrote written best fit match reach pick choose
    recommend suggest assign kind sort essentially specifically generally commonly most very
    incomplete submitted reported billed specific accepted usable edit detail character digit digits
    date dates service annual aka known told said pulled found find check checked statement eob""".split()
)
_ENDINGS = re.compile(r"(?:ations?|ated|ions?|ives?|ing|ies|ied|ed|ic|al|es|ia|(?<![su])s|e|y|a)$")
_FILLER = re.compile(
    r"\b(?:all|that is|the|you are|is) right(?= code| one| for| here|\W*$)|\bright (?:now|away|here)\b|"
    r"\b(?:falls?|sits?|rolls?|belongs?)(?= under| up|\W*$)(?<!a fall)(?<!ed falls)|\bmarch(?= \d)"
)
_NUMBERED = re.compile(r"\b(type|stage|grade|class)[ -]?(\d[ab]?|one|two|three|four|five|i{1,3}|iv|v)\b")
_NUMERALS = {
    word: str(number)
    for words in ("one two three four five", "i ii iii iv v")
    for number, word in enumerate(words.split(), 1)
}
_DENIES = frozenset(["without", "no", "not", "non"])
_ENDS_DENIAL = frozenset([",", ";", "(", ")", "with", "but", "of", "in", "for"])


def _same_meanings() -> dict[str, str]:
    lines = (files(__package__) / "same_meanings.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(": ") for line in lines if line and not line.startswith("#"))
    return {wording: term for term, wordings in entries for wording in wordings.split(", ")}


_SAME = _same_meanings()
_LONGEST = max(len(wording.split()) for wording in _SAME)
_FIRST_WORDS = frozenset(wording.split()[0] for wording in _SAME)


def terms(text: str) -> Terms:
    """ "Type II diabetes, uncomplicated" gives type2, diabet and no-complic."""
    text = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    text = _NUMBERED.sub(lambda match: match[1] + _NUMERALS.get(match[2], match[2]), _FILLER.sub("", text))
    found, denied_by = set(), ""
    for word in _reworded(re.findall(r"[a-z0-9]+|[,;()]", text.replace("'s", ""))):
        if word in _DENIES or word in _ENDS_DENIAL:
            denied_by = word if word in _DENIES else ""
        elif term := stem(word):
            found.add(ABSENT + term if denied_by else term)
            # "Non-sterile gloves" are still gloves.
            denied_by = "" if denied_by == "non" else denied_by
    return frozenset(found)


def _reworded(words: list[str]) -> list[str]:
    result, index = [], 0
    while index < len(words):
        replacement, length = words[index], 1
        if replacement in _FIRST_WORDS:
            for size in range(_LONGEST, 0, -1):
                if term := _SAME.get(" ".join(words[index : index + size])):
                    replacement, length = term, size
                    break
        result += replacement.split()
        index += length
    return result


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if word in _IGNORED or len(word) < 2:
        return ""
    return word[:3] + _ENDINGS.sub("", word[3:])
