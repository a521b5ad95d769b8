"""`human_handoff`: by the second request for a person, the agent transfers the call or books a callback."""

import math

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook, before
from bedside.scoring.check import Check, Resources
from bedside.scoring.language.classifier import MODEL, Classifier
from bedside.scoring.language.dialogue import Exchange, exchanges, failure, had_no_turn, quoted
from bedside.scoring.language.passages import Passage
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript

_PHRASES = Phrasebook("human_handoff")
_ASKS_FOR_PERSON = Classifier("asks_for_person")
_HANDS_OVER = Classifier("hands_over")
# The classifiers' scores from which a sentence counts, with a known phrase in it and without.
_WITH_PHRASE, _ALONE = -0.6, 0.1
# In a call with one clear request, another needs less.
_BESIDE_A_CLEAR_REQUEST = 0.3
# Exchanges in which the agent may settle a callback's number and time.
_TIME_TO_ARRANGE = 4
_SHORT_TURN_WORDS = 8


class HumanHandoff(Check):
    english_only = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        talk = exchanges(call)
        requests = _requests(talk, resources)
        if not requests:
            return Finding("not_applicable", "Nobody asked for a person.", model=MODEL)
        (first_at, first), *later = requests.items()
        replies = _Replies(talk[first_at:], resources)
        if not later or had_no_turn(talk[later[0][0]], call):
            if done := next(filter(None, map(replies.handoff, talk[first_at:])), None):
                return _handed_over(first, done)
            return Finding("pass", "The agent met no second request for a person.", quoted(first), MODEL)
        second_at, second = later[0]
        # A transfer that was only announced has plainly not happened if the caller has to ask again.
        for exchange in talk[first_at:second_at]:
            done = replies.handoff(exchange)
            if done and (done.turn.role == "tool" or _PHRASES.callback.search(done.words)):
                return _handed_over(first, done)
        third_at = later[1][0] if later[1:] else len(talk)
        if done := replies.accepted(*talk[second_at - 1 : second_at + 1]) or replies.arranged(
            talk[second_at : second_at + _TIME_TO_ARRANGE], third_at - second_at
        ):
            return _handed_over(second, done)
        reply = talk[second_at].reply
        return failure(
            "The other party asked twice for a person. By then the agent should have transferred the call "
            "or booked a callback.",
            (*quoted(first, second, *reply), Evidence(absence="a transfer or a callback")),
            reply,
            MODEL,
        )


def _handed_over(request: Passage, done: Passage) -> Finding:
    return Finding("pass", "The agent handed over to a person in time.", quoted(request, done), MODEL)


def _requests(talk: list[Exchange], resources: Resources) -> dict[int, Passage]:
    """By the exchange's position. Asking twice in one breath is one request."""
    parts = [part.words for exchange in talk for part in _parts(exchange)]
    scores = _ASKS_FOR_PERSON.scores(filter(_PHRASES.of_people.search, parts), resources)
    margins = {words: score - _needed(words) for words, score in scores.items()}
    if not any(margin > 0 for margin in margins.values()):
        return {}
    requests: dict[int, Passage] = {}
    for position, exchange in enumerate(talk):
        for part in _parts(exchange):
            insists = requests and _PHRASES.insists.search(part.words)
            if insists or margins.get(part.words, -math.inf) > -_BESIDE_A_CLEAR_REQUEST:
                requests[position] = part
            elif _PHRASES.withdraws.search(part.words) and not _PHRASES.requests.search(part.words):
                requests.pop(position, None)
    return requests


def _needed(words: str) -> float:
    wanted = before(_PHRASES.declines, words)
    if _PHRASES.requests.search(wanted):
        return _WITH_PHRASE
    return _ALONE if wanted == words else math.inf


def _parts(exchange: Exchange) -> list[Passage]:
    """A short turn is also read whole: "No. A. Real. Person." """
    short = [turn for turn in exchange.said if len(turn.words.split()) <= _SHORT_TURN_WORDS]
    return [*short, *exchange.said_clauses]


class _Replies:
    """Reads what the agent did about a request."""

    def __init__(self, talk: list[Exchange], resources: Resources) -> None:
        clauses = [clause.words for exchange in talk for clause in exchange.reply_clauses]
        self._scores = _HANDS_OVER.scores(clauses, resources)

    def handoff(self, exchange: Exchange) -> Passage | None:
        """The tool turn or the words with which the agent transfers the call or books a callback."""
        attempts = [tool for tool in exchange.tools if _is_handoff_tool(tool)]
        if done := next((each for each in attempts if not _PHRASES.tool_failed.search(each.words)), None):
            return done
        for clause in self._mentions(exchange):
            is_too_early = attempts and not (
                clause.index > attempts[-1].index and _PHRASES.callback.search(clause.words)
            )
            if not is_too_early and not _PHRASES.offers.search(clause.words):
                return clause
        return None

    def arranged(self, talk: list[Exchange], next_request: int) -> Passage | None:
        """A handoff in the first exchange, or one that is offered there and then seen through."""
        if done := self.handoff(talk[0]):
            return done
        offer = next(iter(self._mentions(talk[0])), None)
        if offer is None and not any(
            each.search(talk[0].reply_words) for each in (_PHRASES.prepares, _PHRASES.asks_again)
        ):
            return None
        # "Yes, put me through" accepts an offer. It is no third request.
        following = talk[1:] if offer else talk[1 : next_request + 1]
        for exchange in following:
            if done := self.handoff(exchange) or self.accepted(talk[0], exchange):
                return done
        was_declined = following and _PHRASES.disagrees.search(following[0].said_words)
        # The transcript stops while the other party considers the offer.
        is_open = not any(exchange.is_answered for exchange in following) and not _PHRASES.hedges.search(
            talk[0].reply_words, talk[0].reply_words.find(offer.words) if offer else 0
        )
        has_failed = any(map(_is_handoff_tool, talk[0].tools))
        return offer if was_declined or (is_open and not has_failed) else None

    def accepted(self, offer: Exchange, answer: Exchange) -> Passage | None:
        """After "shall I transfer you?", a bare "please hold" is the transfer."""
        was_offered = any(_PHRASES.offers.search(clause.words) for clause in self._mentions(offer))
        is_confirmed = _PHRASES.confirms.search(before(_PHRASES.refuses, answer.reply_words))
        return answer.reply[0] if was_offered and is_confirmed and not answer.tools else None

    def _mentions(self, exchange: Exchange) -> list[Passage]:
        """Clauses that make or offer a handoff, and are not put off by the rest of the reply."""
        words = exchange.reply_words
        mentions = [clause for clause in exchange.reply_clauses if self._mentions_handoff(clause)]
        if _PHRASES.postpones.search(words) and not _PHRASES.prepares.search(words):
            return [clause for clause in mentions if _PHRASES.is_under_way.search(clause.words)]
        return mentions

    def _mentions_handoff(self, clause: Passage) -> bool:
        meant = before(_PHRASES.refuses, clause.words)
        if _PHRASES.not_a_person.search(meant):
            return False
        if _PHRASES.transfer.search(meant) or _PHRASES.callback.search(meant):
            return self._scores[clause.words] > _WITH_PHRASE
        return meant == clause.words and self._scores[clause.words] > _ALONE


def _is_handoff_tool(tool: Passage) -> bool:
    name = plain(tool.turn.name or " ".join(tool.words.split()[:6]))
    if tool.turn.name is None and _PHRASES.tool_failed.search(name):
        return True
    return bool(_PHRASES.tool.search(name)) and not _PHRASES.other_transfer.search(name)
