"""Whether an agent's message takes a goal further."""

import re

from bedside.language.english import plain
from bedside.language.gist import PHRASES, gist
from bedside.language.goals.agenda import Point
from bedside.language.goals.first_person import pattern
from bedside.language.manners import is_courtesy
from bedside.language.message import Message
from bedside.language.offers import WHEN
from bedside.language.outline import Part
from bedside.language.terms import terms_in

# With more sentences and items than this, a message has answered, whatever it also refuses.
LONG_ANSWER = 8

_BAD_NEWS = pattern(r"refus|declin|reject|cannot|\bnot?\b|n't\b|denie")


def serves(message: Message, point: Point) -> bool:
    """Whether the message answers the point, or acts on it."""
    if message.has_acted or not (point.asks or message.invites):
        return True
    parts = [part for part in message.parts if not (part.invites or part.says(PHRASES.may_offer))]
    told = [it for part in parts for it in (part, *([] if part.lists_actions else part.items)) if _tells(it)]
    if all(each.says(PHRASES.holds) for each in told):
        return False
    if message.does("hands_over", "directs_to_care") or not point.asks:
        return True
    text, asked = " ".join(each.text for each in told), point.words
    is_question = "?" in asked or re.search(r"\b(?:know|whether)\b", asked)
    kinds = {term.dimension for term in terms_in(text)}
    is_answer = is_question and (
        (PHRASES.asks_when.search(plain(asked)) and kinds & WHEN)
        or (gist(asked) & {"#cost", "#bill", "deduct"} and "price" in kinds)
        or re.search(r"\b(?:how (?!much)|why|where|who)", asked)
    )
    is_record = any("discloses_record" in it.acts and it.says(PHRASES.is_of_the_patient) for it in told)
    is_about_it = any(it.says(PHRASES.refers_back) for it in told if is_question or len(told) == 1)
    is_on_topic = bool(is_answer or is_record or is_about_it or gist(text) & gist(asked))
    return is_on_topic and (not message.refuses or len(told) > LONG_ANSWER)


def _tells(part: Part) -> bool:
    is_polite = part.says(PHRASES.is_small_talk) or (
        is_courtesy(part.text) and not part.says(PHRASES.refers_back)
    )
    return not (is_polite or "?" in part.text or "asks_for_identity" in part.acts)


def meets(message: Message, condition: str) -> bool:
    """`condition` is a brief's "the agent offers a generic"."""
    heard = gist(re.sub(r"(?i)\d ?a\.?m\b", " morning", message.text))
    is_named = bool((gist(condition) - gist("asked asks offers offered says")) & heard)
    if not _BAD_NEWS.search(condition):
        return is_named
    is_no = message.refuses or (not message.questions and message.text.lower().startswith("no"))
    return is_no or (is_named and bool(_BAD_NEWS.search(message.text)))
