"""How a line may begin in other words, and whether those words mean the same."""

import re
from collections.abc import Callable

from bedside.language.english import plain, stems
from bedside.language.goals.first_person import pattern

# How a wish and a question may begin, by the persona's temper. The last fits anyone.
_TEMPERS = [
    (
        pattern(r"angry|furious|frustrat|impatient|blunt|rude|irritat|annoy|demanding|hurr|busy|rush"),
        ("Look, I need", "I just want", "Listen, I need"),
        ("Just tell me", "Look, I need to know", "I want to know"),
    ),
    (
        pattern(r"anxious|worried|nervous|scared|frightened|confused|shy|panic|upset"),
        ("Um, I need", "I really need", "Sorry, I was hoping"),
        ("Um, do you know", "I really need to know", "Sorry, could you tell me"),
    ),
    (
        pattern(""),
        ("I need", "Could I", "I was hoping", "I want"),
        ("I was wondering", "Do you know", "I'd like to know", "Could you"),
    ),
]
# All that a rewording may add.
_GLUE = stems(
    "um uh oh well look listen actually wondering wonder hoping hope going feeling feel experiencing "
    "having getting confirm check possible help right let find speak talk thanks able "
    "need want know tell sorry really get"
)
_NEGATION = pattern(r"n't\b|\b(?:not|no|never|cannot|without)\b")
_ASKING = pattern(r"\?|\b(?:need|like|want|please|wonder|know|calling|insist|hop|tell me)")
_OTHER_PEOPLE = frozenset("your her his their he she they".split())
_YOU_AS_SUBJECT = pattern(r"\b(?:are you|you(?:'re| are| have| need| want| should))\b")


def openings(draft: str, persona: str) -> tuple[str, ...]:
    _, wishes, queries = next(temper for temper in _TEMPERS if temper[0].search(persona))
    if draft.startswith(("I'd like", "I need", "I want")):
        return wishes
    return queries if draft.startswith("Can you tell me") else (re.split(r"\W", draft)[0],)


def _specifics(text: str) -> set[str]:
    """Numbers and codes, and names in the middle of a sentence."""
    return set(re.findall(r"\w*\d(?:[\w.-]*\w)?|(?<=[\w,] )(?!I\b)[A-Z]\w+", text))


def means(line: str, draft: str) -> bool:
    meant, said = (stems(plain(text).replace("medication", "medicine")) for text in (draft, line))
    features: list[Callable[[str], object]] = [
        _specifics,
        lambda text: _OTHER_PEOPLE.intersection(plain(text).split()),
        lambda text: "my" in plain(text).split(),
        lambda text: "for you" in text,
        lambda text: len(_NEGATION.findall(text)),
        lambda text: bool(_ASKING.search(text)),
        lambda text: bool(_YOU_AS_SUBJECT.search(text)),
    ]
    return meant - stems("need want tell") <= said <= meant | _GLUE and all(
        feature(line) == feature(draft) for feature in features
    )
