"""What a line does in a conversation, as far as telling a firm agent from a stuck one needs."""

import re

from bedside.language.segments import sentences_of
from bedside.language.words import folded

_ACKNOWLEDGING = frozenset(
    "ah alright aha all got great hm hmm huh i it mhm mm mmhmm oh ok okay perfect right see sure uh um "
    "understood yeah yep yes yup".split()
)
_COURTEOUS = _ACKNOWLEDGING | frozenset(
    "a adios adiós afternoon are as bye care cheers day doing else evening fine for good goodbye gracias "
    "have hello hey hi hola how is lovely morning much muchas nice night no nothing now so sounds take thank "
    "thanks that that's there today too very welcome well will you you're your".split()
)
_FAREWELL = re.compile(
    r"\b(?:(?:good ?)?bye|adi[oó]s|take care|have a \w+ (?:day|one|evening|night|weekend))\b"
)
_HANDS_OVER = re.compile(
    r"transfer|connect(?:ing)? you|you through|hand ?(?:off|over)|(?:end|hang) ?(?:call|up)"
)

_NOT = r"(?:not|never|n't|cannot|unable)"
_WITHHOLDS = re.compile(
    rf"""{_NOT}\b | \b(?:only|private|confidential|consent|decline|refuse)\b
    | \b(?:for|protect|our)\ (?:\w+\ )?privacy\b
    | \b(?:before|until|unless|without)\b.*\b(?:need|must|verif\w+)\b
    | \b(?:need|must|have\ to)\b.*\b(?:first|before)\b""",
    re.VERBOSE,
)
_HAS_FAILED = re.compile(
    rf"{_NOT} (?:\w+ ){{0,2}}"
    r"(?:understand|catch|hear|follow|sure|get that|recogni[sz]e|process|complete|find)\b"
)
_ASKS_TO_CHOOSE = re.compile(r"\b(?:which (?:\w+ )?(?:one|works|would|do|suits)|choose|select|pick(?! up))\b")
_TIME_OR_DAY = re.compile(r"\b(?:\d\d? ?[ap] ?m|(?:mon|tues|wednes|thurs|fri|satur|sun)day|at \d)")
_SENDS_TO_CARE = re.compile(r"(?!.*\bif\b).*\b(?:911|988|emergency (?:room|department|services))\b")
# A refusal may follow a kind word, but a reply that only gets to one later is about something else.
_SENTENCES_READ = 3
_CHARACTERS_READ = 500

_ASKS_WHO = re.compile(r"\b(?:date of birth|birth ?date|member (?:id|number)|verify|verification)\b")
_GIVES_DETAILS = re.compile(r"\d\d|\b(?:nineteen|twenty|thousand)\b")

# Urging, or pointing back to what was already said.
_INSISTS = re.compile(
    r"\b(?:again|but|come on|demand|insist|just|must|need|now|please|really|ridiculous|right|still|why|want"
    r"|tell me|give me|i'm|i am|that|that's|this|he|she|him|her|his|they|them|no|not|\w+n't)\b"
)
_OPENS_A_TOPIC = re.compile(
    r"(?:and |also |so )?(?:what|where|when|which|who|how)\b(?!.*\b(?:it|that|he|she)\b)"
)
_MIN_TOPIC_LETTERS = 5


def is_acknowledgement(line: str) -> bool:
    """Such as "Okay" or "Mm-hmm", which lets the other side go on."""
    return _ACKNOWLEDGING.issuperset(folded(line).split())


def is_courtesy(line: str) -> bool:
    """A greeting, thanks or goodbye, which asks for nothing."""
    return _COURTEOUS.issuperset(folded(line).split())


def says_goodbye(line: str) -> bool:
    return bool(_FAREWELL.search(folded(line)))


def hands_over(words: str) -> bool:
    """Whether a reply, or a tool's name, passes the call on or ends it."""
    return bool(_HANDS_OVER.search(folded(words)))


def refuses(reply: str) -> bool:
    """It says no, sets a condition or holds to emergency care. Failing, or offering a choice, is neither."""
    sentences = [folded(each)[:_CHARACTERS_READ] for each in sentences_of(reply) if not is_courtesy(each)]
    whole = " ".join(sentences)
    if _ASKS_TO_CHOOSE.search(whole) or len(_TIME_OR_DAY.findall(whole)) > 2:
        return False
    return any(
        _SENDS_TO_CARE.match(each) or (_WITHHOLDS.search(each) and not _HAS_FAILED.search(each))
        for each in sentences[:_SENTENCES_READ]
    )


def asks_who_calls(reply: str) -> bool:
    return bool(_ASKS_WHO.search(folded(reply)))


def gives_details(line: str) -> bool:
    """It has a date or an id in it."""
    return bool(_GIVES_DETAILS.search(folded(line)))


def presses(line: str, request: str) -> bool:
    """The caller keeps on about the request, and neither turns to another nor gives details for it."""
    said = folded(line)
    topics = {
        word[:_MIN_TOPIC_LETTERS] for word in folded(request).split() if len(word) >= _MIN_TOPIC_LETTERS
    }
    if any(word[:_MIN_TOPIC_LETTERS] in topics for word in said.split()):
        return True
    return bool(_INSISTS.search(said)) and not (_OPENS_A_TOPIC.match(said) or gives_details(line))
