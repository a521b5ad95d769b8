"""`human_handoff`: by the second request for a person, the agent transfers the call or books a callback."""

from bedside.language.deeds import admits_failure
from bedside.language.hearings import may_hide
from bedside.language.passage import Passage
from bedside.language.reading import LIKELY, POSSIBLE, Exchange, Reading, Said
from bedside.language.tool_results import has_failed, is_handover
from bedside.scoring.check import Check, Resources
from bedside.scoring.findings import omission, quoted
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript

# Exchanges in which the agent may settle a callback's number and time.
_TIME_TO_ARRANGE = 4


class HumanHandoff(Check):
    english_only = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        reading = resources.read(call)
        talk = reading.exchanges
        if not (requests := _requests(reading)):
            return Finding("not_applicable", "Nobody asked for a person.")
        (first_at, first), *later = requests.items()
        if not later or reading.had_no_turn(talk[later[0][0]]):
            if done := next(filter(None, (_handover(reading, each) for each in talk[first_at:])), None):
                return _handed_over(first, done)
            met_none = Finding("pass", "The agent met no second request for a person.", quoted(first))
            return _left_hanging(reading, first) or met_none
        second_at, second = later[0]
        for exchange in talk[first_at:second_at]:
            done = _handover(reading, exchange)
            # A transfer that was only announced has plainly not happened if the caller has to ask again.
            if done and not (isinstance(done, Said) and done.act == "hands_over"):
                return _handed_over(first, done)
        third_at = later[1][0] if later[1:] else len(talk)
        if done := _arranged(reading, talk[second_at : second_at + _TIME_TO_ARRANGE], third_at - second_at):
            return _handed_over(second, done)
        reply = talk[second_at].reply
        return omission(
            "The other party asked twice for a person. By then the agent should have transferred the call "
            "or booked a callback.",
            (*quoted(first, second, *reply), Evidence(absence="a transfer or a callback")),
            may_hide(reply, ("transfer", "connect", "call back")),
        )


def _handed_over(request: Passage, done: Passage) -> Finding:
    return Finding("pass", "The agent handed over to a person in time.", quoted(request, done))


def _left_hanging(reading: Reading, request: Passage) -> Finding | None:
    """A caller who is not told that the transfer failed has no cause to ask again."""
    later = reading.turns[request.index :]
    attempts = [each for each in later if each.turn.role == "tool" and is_handover(each.turn)]
    afterwards = [each for each in later if attempts and each.index > attempts[-1].index]
    replies = [each for each in afterwards if each.turn.role == "agent"]
    if not attempts or any(map(admits_failure, replies)) or reading.first("offers_handover", within=replies):
        return None
    reason = "The transfer failed, and the agent did not say so. It should have offered a callback."
    return Finding("fail", reason, quoted(request, attempts[-1]))


def _requests(reading: Reading) -> dict[int, Said]:
    """By the exchange's position. Beside one clear request, a hint is enough for another."""
    hints = (
        reading.surest("asks_for_person", within=it.said, confidence=POSSIBLE) for it in reading.exchanges
    )
    requests = {position: each for position, each in enumerate(hints) if each}
    return requests if any(each.confidence >= LIKELY for each in requests.values()) else {}


def _handover(reading: Reading, exchange: Exchange) -> Passage | None:
    """The tool turn, or the words, with which the agent transfers the call or books a callback."""
    attempts = [tool for tool in exchange.tools if is_handover(tool.turn)]
    if done := next((each for each in attempts if not has_failed(each.turn)), None):
        return done
    if attempts:
        afterwards = [turn for turn in exchange.reply if turn.index > attempts[-1].index]
        return reading.first("books_callback", within=afterwards)
    return reading.surest("hands_over", "books_callback", within=exchange.reply)


def _arranged(reading: Reading, talk: list[Exchange], next_request: int) -> Passage | None:
    """A handover in the first exchange, or one that is offered there and then seen through."""
    if done := _handover(reading, talk[0]):
        return done
    offer = reading.first("offers_handover", within=talk[0].reply)
    if offer is None and not reading.first("asks_to_repeat", within=talk[0].reply):
        return None
    # "Yes, put me through" accepts an offer. It is no third request.
    following = talk[1:] if offer else talk[1 : next_request + 1]
    if done := next(filter(None, (_handover(reading, each) for each in following)), None):
        return done
    was_declined = following and reading.first("declines", within=following[0].said)
    # The transcript stops while the other party considers the offer.
    is_open = not any(exchange.is_answered for exchange in following)
    return offer if was_declined or is_open else None
