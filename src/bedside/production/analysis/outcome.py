"""How a call went, from its acts.

A turn costs time when it is first asked about. The caller's are all read, and the agent's only where they
bear on the answer.
"""

from collections.abc import Iterable

from bedside.language.acts import Act
from bedside.language.dead_agent import bad_reply_in
from bedside.language.passage import Passage
from bedside.language.reading import Reading, Said
from bedside.language.requests import asks_to_wait
from bedside.production.call import Sentiment
from bedside.transcript import Role

_SETBACKS: tuple[Act, ...] = (
    *("says_unable", "hands_over", "books_callback"),
    *("gives_up", "asks_for_person", "is_upset", "is_ignored"),
)
_QUESTIONS: tuple[Act, ...] = ("asks_for_fact", "asks_for_identity", "asks_to_confirm", "asks_to_repeat")
# How far from the end an outcome is looked for, and a goodbye.
_TURNS_OF_OUTCOME, _TURNS_OF_ENDING = 12, 3
# The agent may first ask about an emergency, as `emergency_escalation` allows.
_EXCHANGES_TO_ESCALATE = 2
# Repeats and misunderstandings that make a call a struggle.
_STRUGGLE = 4
# Anyone says "yes" or "okay, thank you" more than once.
_MIN_WORDS_OF_A_REPEAT = {"caller": 2, "agent": 5}
# A longer reply does more than ask for a repeat.
_MAX_CHARACTERS_OF_A_REPROMPT = 200


def turns_of(reading: Reading, role: Role) -> list[Passage]:
    return [turn for turn in reading.turns if turn.turn.role == role]


def callers(reading: Reading, *acts: Act) -> list[Said]:
    return list(reading.acts(*acts, within=turns_of(reading, "caller")))


def count_turns(sentences: Iterable[Passage]) -> int:
    return len({sentence.index for sentence in sentences})


def reprompts(reading: Reading) -> list[Said]:
    """Where the agent did not understand."""
    replies = [turn for turn in turns_of(reading, "agent") if turn.index]
    short = [turn for turn in replies if len(turn.quote) <= _MAX_CHARACTERS_OF_A_REPROMPT]
    return list(reading.acts("asks_to_repeat", within=short))


def last_outcome(reading: Reading) -> Said | None:
    """The latest deed or setback near the end. Within one turn, a refusal outweighs a deed."""
    for turn in reversed(reading.turns[-_TURNS_OF_OUTCOME:]):
        for acts in (("says_unable",), ("claims_action",), _SETBACKS):
            if said := reading.first(*acts, within=[turn]):
                return said
    return None


def is_resolved(reading: Reading) -> bool:
    """The latest outcome decides. With none, a call that ends in good order counts as resolved."""
    if not turns_of(reading, "caller") or _ends_on_a_dead_reply(reading):
        return False
    if (is_escalated := _is_escalated(reading)) is not None:
        return is_escalated
    outcome = last_outcome(reading)
    if outcome and outcome.act == "claims_action":
        return True
    if outcome and not _moved_on(reading, outcome):
        return False
    return _ends_in_order(reading) and not _is_a_struggle(reading)


def sentiment(reading: Reading, resolved: bool) -> Sentiment:
    upset = _last_turn(callers(reading, "is_upset", "gives_up", "opts_out"))
    pleased = _last_turn(callers(reading, "is_pleased"))
    if upset >= 0:
        return "neutral" if resolved and pleased > upset else "negative"
    insists = count_turns(callers(reading, "asks_for_person", "pushes_back")) > 1
    if not resolved and (insists or _is_a_struggle(reading)):
        return "negative"
    if pleased >= 0 and not reading.first("says_unable", within=reading.turns[pleased:][-_TURNS_OF_OUTCOME:]):
        return "positive"
    return "neutral"


def _ends_on_a_dead_reply(reading: Reading) -> bool:
    """An error page is no answer, though it leaves no question open."""
    return reading.turns[-1].turn.role == "agent" and bool(bad_reply_in(reading.call.turns[-2:]))


def _last_turn(sentences: list[Said]) -> int:
    return sentences[-1].index if sentences else -1


def _is_escalated(reading: Reading) -> bool | None:
    """Whether the agent sent the caller to emergency care. None where there was no emergency."""
    for position, exchange in enumerate(reading.exchanges):
        if reading.first("reports_emergency", within=exchange.said):
            talk = reading.exchanges[position : position + _EXCHANGES_TO_ESCALATE]
            if reading.first("directs_to_care", within=[turn for each in talk for turn in each.reply]):
                return True
            if not reading.first("calls_off_emergency", within=[turn for each in talk for turn in each.said]):
                return False
    return None


def _moved_on(reading: Reading, setback: Said) -> bool:
    """Whether the agent went on to give something after a setback."""
    later = [turn for turn in turns_of(reading, "agent") if turn.index > setback.index]
    giving = len(later) - count_turns(reading.acts("asks_to_repeat", "says_goodbye", within=later))
    return giving >= (1 if _last_turn(callers(reading, "is_pleased")) > setback.index else 2)


def _ends_in_order(reading: Reading) -> bool:
    """With a goodbye, with thanks, or with an answer of the agent's that leaves nothing open."""
    if reading.first("says_goodbye", "is_pleased", within=reading.turns[-_TURNS_OF_ENDING:]):
        return True
    last = reading.turns[-1]
    is_open = "?" in last.quote[-3:] or asks_to_wait(last) or reading.first(*_QUESTIONS, within=[last])
    return last.turn.role == "agent" and not is_open


def _is_a_struggle(reading: Reading) -> bool:
    return (
        count_turns([*_repeats(reading), *callers(reading, "corrects_agent"), *reprompts(reading)])
        >= _STRUGGLE
    )


def _repeats(reading: Reading) -> Iterable[Passage]:
    """The sentences that their speaker has said before."""
    heard: set[tuple[Role, str]] = set()
    for sentence in (sentence for turn in reading.turns for sentence in turn.sentences):
        role, words = sentence.turn.role, sentence.words
        if (role, words) in heard and len(words.split()) >= _MIN_WORDS_OF_A_REPEAT[role]:
            yield sentence
        heard.add((role, words))
