"""From a call's sentences and signs to its sentiment, intent and resolution."""

import re
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from bedside.language.medicines import is_drug
from bedside.models import hub
from bedside.models.embeddings import Embedder, embedder
from bedside.production.analysis.examples import Examples, Label, Leanings, listed
from bedside.production.analysis.sentences import Sentence, sentences_of
from bedside.production.analysis.signs import Sign, Signs, signs_in
from bedside.production.call import Analysis, Sentiment
from bedside.production.redaction.aliases import is_alias
from bedside.production.redaction.vocabulary import key_of
from bedside.settings import Settings
from bedside.transcript import Transcript

# Cosines. Below them, a sentence is not like any example.
_SAME_INTENT = 0.36
_SURE = 0.55
# From 0 for a plain sentence to 1 for the examples of a mood.
_CLEAR_MOOD = 0.64
# People say why they call at the start, so each later sentence counts for this much less.
_FADING = 0.6
_SENTENCES_FOR_INTENT = 12
# Repeats and misunderstandings that make a call a struggle.
_STRUGGLE = 4
_SETBACKS: tuple[Sign, ...] = (
    "unable",
    "gives_up",
    "stonewalls",
    "hands_over",
    "wants_person",
    "upset",
    "unanswered",
)
_QUESTION = re.compile(
    r"(?i)\?$|\b(?:(?:can|could|may|would|do) (?:i|you)|what(?:'s| is) your|"
    r"please \w+|one moment|hold on|let me)\b"
)


@dataclass(frozen=True)
class Reading:
    """What analysis saw, which triage builds on."""

    sentences: list[Sentence]
    signs: Signs
    intent: str
    # The sentence that says best what the call is for.
    request: Sentence | None

    def count(self, *signs: Sign) -> int:
        """Of turns."""
        return len({sentence.turn for sign in signs for sentence in self.signs.get(sign, ())})

    def shows(self, sentence: Sentence, *signs: Sign) -> bool:
        return any(each.turn == sentence.turn for sign in signs for each in self.signs.get(sign, ()))

    def last(self, *signs: Sign) -> int:
        """The turn, or -1."""
        return max((sentence.turn for sign in signs for sentence in self.signs.get(sign, ())), default=-1)

    @property
    def is_a_struggle(self) -> bool:
        return self.count("caller_repeats", "agent_repeats", "lost", "corrects") >= _STRUGGLE

    @property
    def is_resolved(self) -> bool:
        return _is_resolved(self)


class Meaning(NamedTuple):
    vector: Any
    intent: Label


class Analyser:
    """Safe to share between threads."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._intents = Examples(
            embedder, {name: each["examples"] for name, each in listed("intents").items()}
        )
        self._moods = Leanings(embedder, listed("moods"))

    def analyse(self, call: Transcript) -> Analysis:
        reading = self.read(call)
        resolved = _is_resolved(reading)
        return Analysis(_sentiment(reading, resolved), reading.intent, resolved)

    def read(self, call: Transcript) -> Reading:
        sentences = sentences_of(call)
        signs = signs_in(sentences)
        callers = [each for each in sentences if each.role == "caller"]
        # An agent that dials says why.
        reasons = [each for each in sentences[:6] if each.role == "agent" and call.direction == "outbound"]
        vectors = self._embedder.embed([_without_names(each.text) for each in callers + reasons])
        for sentence, mood in zip(callers, self._moods.strongest(vectors), strict=False):
            if mood.name != "plain" and mood.strength > _CLEAR_MOOD and len(sentence.text.split()) > 2:
                sign: Sign = "upset" if mood.name == "upset" else "pleased"
                signs.setdefault(sign, []).append(sentence)
        labelled = sorted(
            zip(callers + reasons, self._intents.nearest(vectors), strict=True), key=lambda pair: pair[0].turn
        )
        intent, request = _intent(labelled)
        if request is None:
            intent = self._intent_of_replies(sentences)
        return Reading(sentences, signs, intent, request)

    def meanings(self, texts: Sequence[str]) -> list[Meaning]:
        vectors = self._embedder.embed([_without_names(text) for text in texts])
        return [Meaning(*pair) for pair in zip(vectors, self._intents.nearest(vectors), strict=True)]

    def _intent_of_replies(self, sentences: list[Sentence]) -> str:
        """Where the caller only answered questions. The greeting is left out, since it may list a menu."""
        replies = [each for each in sentences if each.role == "agent" and each.turn][:_SENTENCES_FOR_INTENT]
        found = [meaning.intent for meaning in self.meanings([each.text for each in replies])]
        return _intent([pair for pair in zip(replies, found, strict=True) if pair[1].strength > _SURE])[0]


def _without_names(text: str) -> str:
    """The name of a drug or a person would outweigh what is asked."""
    text = re.sub(r"(?i)\bdr\b\.? ?\w+", "the doctor", text)
    text = re.sub(r"\w+", lambda word: "" if is_alias(word[0]) else word[0], text)
    return re.sub(r"\w+", lambda word: "medication" if is_drug(key_of(word[0])) else word[0], text)


def _intent(labelled: list[tuple[Sentence, Label]]) -> tuple[str, Sentence | None]:
    telling = [
        (sentence, found)
        for sentence, found in labelled
        if found.name != "other" and found.strength > _SAME_INTENT
    ]
    votes: dict[str, list[tuple[float, Sentence]]] = defaultdict(list)
    asking = {sentence.turn for sentence, found in telling if found.name != "symptoms"}
    for place, (sentence, found) in enumerate(telling[:_SENTENCES_FOR_INTENT]):
        # Said in one breath with a request, a symptom is only the reason for it.
        weight = 0.3 if found.name == "symptoms" and sentence.turn in asking else 1
        votes[found.name].append((weight * _FADING**place * found.strength**2, sentence))
    # A wish for a person is the intent only where nothing else is asked for.
    if len(votes) > 1:
        votes.pop("speak_to_person", None)
    if not votes:
        return "other", None
    intent = max(votes, key=lambda label: sum(weight for weight, _ in votes[label]))
    return intent, max(votes[intent], key=lambda vote: vote[0])[1]


def _is_resolved(reading: Reading) -> bool:
    """The latest sign of an outcome decides. With none, a call that ends in good order counts as resolved."""
    if not any(sentence.role == "caller" for sentence in reading.sentences):
        return False
    if reading.count("emergency") and not reading.count("sends_for_help"):
        return False
    success = reading.last("done")
    failure = reading.last(*_SETBACKS)
    if success >= max(failure, 0) and success > reading.last("unable"):
        return True
    ending = sorted({sentence.turn for sentence in reading.sentences})[-3:][0]
    if failure >= 0 and not _moved_on(reading, failure):
        return False
    last = reading.sentences[-1]
    is_answered = last.role == "agent" and not (
        _QUESTION.search(last.text) or reading.last("lost") == last.turn
    )
    return (
        is_answered or reading.last("closes", "wraps_up", "pleased") >= ending
    ) and not reading.is_a_struggle


def _moved_on(reading: Reading, failure: int) -> bool:
    """Whether the agent went on to give something after a setback."""
    setbacks = {each.turn for sign in ("lost", "wraps_up") for each in reading.signs.get(sign, ())}
    later = {each.turn for each in reading.sentences if each.role == "agent" and each.turn > failure}
    return len(later - setbacks) >= (1 if reading.last("pleased") > failure else 2)


def _sentiment(reading: Reading, resolved: bool) -> Sentiment:
    upset, pleased = reading.last("upset", "gives_up", "opts_out"), reading.last("pleased")
    if upset >= 0:
        return "neutral" if resolved and pleased > upset else "negative"
    if not resolved and (reading.is_a_struggle or reading.count("wants_person", "pushes_back") > 1):
        return "negative"
    return "positive" if pleased > reading.last("unable") else "neutral"


_loading = threading.Lock()
_load = cache(Analyser)


def analyser(settings: Settings, progress: hub.Progress = hub.no_progress) -> Analyser:
    """The process's one analyser."""
    with _loading:
        return _load(embedder(settings, progress))
