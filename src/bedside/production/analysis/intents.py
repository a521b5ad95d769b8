"""What a call is for: the intent in intents.yaml whose examples are nearest in meaning to its sentences."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

from bedside.language.medicines import is_drug
from bedside.language.passage import Passage
from bedside.language.reading import Reading
from bedside.language.requests import without_doctors_names
from bedside.language.spoken.words import Words
from bedside.language.words import words_of
from bedside.models import hub
from bedside.models.embeddings import Embedder, embedder
from bedside.production.redaction.aliases import is_alias
from bedside.reading.yaml_document import parse_yaml
from bedside.settings import Settings

# Cosines. Below the first, a sentence is not like any example; an agent's must pass the second.
_SAME_INTENT, _SURE = 0.36, 0.55
# People say why they call at the start, so each later sentence counts for this much less.
_FADING = 0.6
# Said in one breath with a request, a symptom is only the reason for it.
_WEIGHT_OF_A_REASON = 0.3
_CALLERS_SENTENCES, _AGENTS_SENTENCES, _SENTENCES_OF_AN_OPENING = 40, 12, 6


class Meaning(NamedTuple):
    vector: Any
    intent: str
    cosine: float


class Request(NamedTuple):
    """`sentence` is the one that says best what the call is for."""

    intent: str
    sentence: Passage | None


@cache
def known_intents() -> dict[str, Any]:
    text = (resources.files(__package__) / "intents.yaml").read_text(encoding="utf-8")
    return dict(parse_yaml(text, "intents").value)


def intent_name(label: object) -> str:
    """A label as a key: "Prescription Status" is prescription_status."""
    return "_".join(words_of(str(label).lower().replace("'", " ")))[:100]


class Intents:
    """Safe to share between threads."""

    def __init__(self, embedder: Embedder) -> None:
        examples = [(name, text) for name, each in known_intents().items() for text in each["examples"]]
        self._embedder = embedder
        self._names = [name for name, _ in examples]
        self._vectors = embedder.embed([text for _, text in examples])

    def meanings(self, texts: Sequence[str]) -> list[Meaning]:
        vectors = self._embedder.embed([_without_names(text) for text in texts])
        return [
            Meaning(vector, self._names[cosines.argmax()], float(cosines.max()))
            for vector, cosines in zip(vectors, vectors @ self._vectors.T, strict=True)
        ]

    def request_in(self, reading: Reading) -> Request:
        sentences = [sentence for turn in reading.turns for sentence in turn.sentences]
        # An agent that dials says why.
        opening = _SENTENCES_OF_AN_OPENING if reading.call.direction == "outbound" else 0
        said = sentences[:opening] + [each for each in sentences[opening:] if each.turn.role == "caller"]
        request = self._vote(said[:_CALLERS_SENTENCES], _SAME_INTENT)
        if request.sentence:
            return request
        # The caller only answered questions. The greeting is left out, since it may list a menu.
        replies = [each for each in sentences if each.turn.role == "agent" and each.index]
        return Request(self._vote(replies[:_AGENTS_SENTENCES], _SURE).intent, None)

    def _vote(self, sentences: list[Passage], min_cosine: float) -> Request:
        telling = [
            (sentence, meaning)
            for sentence, meaning in zip(sentences, self.meanings([s.quote for s in sentences]), strict=True)
            if meaning.intent != "other" and meaning.cosine > min_cosine
        ]
        asking = {sentence.index for sentence, meaning in telling if meaning.intent != "symptoms"}
        votes: dict[str, list[tuple[float, Passage]]] = defaultdict(list)
        for place, (sentence, meaning) in enumerate(telling):
            weight = _WEIGHT_OF_A_REASON if meaning.intent == "symptoms" and sentence.index in asking else 1
            votes[meaning.intent].append((weight * _FADING**place * meaning.cosine**2, sentence))
        # A wish for a person is the intent only where nothing else is asked for.
        if len(votes) > 1:
            votes.pop("speak_to_person", None)
        if not votes:
            return Request("other", None)
        intent = max(votes, key=lambda name: sum(weight for weight, _ in votes[name]))
        return Request(intent, max(votes[intent], key=lambda vote: vote[0])[1])


def _without_names(text: str) -> str:
    """The name of a drug or a person would outweigh what is asked."""
    words = Words(text := without_doctors_names(text))
    for word in (words[index] for index in reversed(range(len(words)))):
        name = word.text.replace("’", "'").removesuffix("'s")
        if is_alias(name) or is_drug(name):
            text = text[: word.start] + ("" if is_alias(name) else "medication") + text[word.end :]
    return text


_loading = threading.Lock()
_load = cache(Intents)


def load_intents(settings: Settings, progress: hub.Progress = hub.no_progress) -> Intents:
    """The process's one. Raises `Unavailable` if its model cannot be had."""
    with _loading:
        return _load(embedder(settings, progress))
