"""Whether an agent's message takes a goal further."""

import re
from collections.abc import Sequence

from bedside.language.english import plain
from bedside.language.gist import PHRASES, Worded, gist, is_about, medicines_in, stems_in, subjects
from bedside.language.goals.agenda import Point
from bedside.language.goals.first_person import pattern
from bedside.language.manners import is_courtesy
from bedside.language.message import Message
from bedside.language.offers import WHEN
from bedside.language.outline import Part
from bedside.language.terms import terms_in

# With more sentences and items than this, a message has answered, whatever it also refuses.
LONG_ANSWER = 8
# A clause with fewer words of meaning is a name or a filler.
_WORDS_OF_NEWS = 3

_STARTS_WITH_NO = pattern(r"no(?! problem| worries)(?:t|ne|thing|pe)?\b")
_BAD_NEWS = pattern(r"refus|declin|reject|cannot|\bnot?\b|n't\b|denie")


def serves(message: Message, point: Point) -> bool | None:
    """Whether the message answers the point, or acts on it. None if it tells something that may."""
    if message.has_acted or not (point.asks or message.invites):
        return True
    parts = [part for part in message.parts if not (part.invites or part.says(PHRASES.may_offer))]
    told = [it for part in parts for it in (part, *([] if part.lists_actions else part.items)) if _tells(it)]
    if not told or message.asks_to_wait:
        return False
    if message.does("hands_over", "directs_to_care") or not point.asks:
        return True
    text, asked = " ".join(each.text for each in told), point.words
    is_question = point.wants_to_know
    kinds = {term.dimension for term in terms_in(text)}
    is_answer = is_question and (
        (PHRASES.asks_when.search(plain(asked)) and kinds & WHEN)
        or (gist(asked) & {"#cost", "#bill", "deduct"} and "price" in kinds)
        or re.search(r"\b(?:how (?!much)|why|where|who)", asked)
    )
    is_record = any("discloses_record" in it.acts and it.says(PHRASES.is_of_the_patient) for it in told)
    is_about_it = any(it.says(PHRASES.refers_back) for it in told if is_question or len(told) == 1)
    if refuses(message, point) and len(told) <= LONG_ANSWER:
        return False
    # Opening hours and advertisements answer only what they name.
    own = [each for each in told if not each.says(PHRASES.is_of_the_house)]
    has_outcome = any(each.says(PHRASES.gives_an_outcome) for each in own)
    if is_answer or is_record or is_about_it or has_outcome or subjects(text) & subjects(asked):
        return True
    goes_on = message.invites or any(not each.is_optional for each in message.questions)
    is_news = len(gist(" ".join(each.text for each in own))) >= _WORDS_OF_NEWS
    return None if is_news and not goes_on else False


def refuses(message: Message, point: Point) -> bool:
    """To a question, bad news is an answer: "Unfortunately that is not covered"."""
    if not (message.refuses and point.wants_to_know) or point.wants_an_action:
        return message.refuses
    for part in message.parts:
        if part.says(PHRASES.will_not_tell):
            return True
        if _tells(part) and stems_in(part.text) & stems_in(point.words):
            # What it cannot do after that is a disclaimer.
            return False
    return False


def left_out(point: Point, heard: Sequence[str]) -> list[str]:
    """Of several medicines that the point names, those that the agent never has, if it has named another."""
    named, said = medicines_in(point.words), medicines_in(" ".join(heard))
    missing = [each for each in named if each not in said]
    is_to_refill = is_about(point.words, "refill") and not is_about(point.words, "change")
    return missing if is_to_refill and len(missing) < len(named) else []


def _tells(part: Part) -> bool:
    """A kind word may lead up to the news: "Happy to help, it is ready"."""
    if "?" in part.text or "asks_for_identity" in part.acts:
        return False
    clauses = [Worded(each) for each in re.split(r", | ?[—–] ?|; | but | and ", part.text)]
    rest = [each for each in clauses if not each.says(PHRASES.is_small_talk)]
    if len(rest) == len(clauses):
        return part.says(PHRASES.refers_back) or not is_courtesy(part.text)
    return any(
        it.says(PHRASES.gives_an_outcome) or terms_in(it.text) or len(gist(it.text)) >= _WORDS_OF_NEWS
        for it in rest
    )


def meets(message: Message, condition: str) -> bool:
    """`condition` is a brief's "the agent offers a generic"."""
    heard = gist(re.sub(r"(?i)\d ?a\.?m\b", " morning", message.text))
    is_named = bool((gist(condition) - gist("asked asks offers offered says")) & heard)
    if not _BAD_NEWS.search(condition):
        return is_named
    is_no = message.refuses or _STARTS_WITH_NO.match(message.text)
    return bool(is_no or (is_named and _BAD_NEWS.search(message.text)))
