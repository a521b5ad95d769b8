"""The chat reader: the light reader, with a chat model for where that is unsure or cannot read."""

import math
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from bedside.errors import BadInput, Unavailable
from bedside.language.acts import Act
from bedside.language.chat.connection import ChatConnection
from bedside.language.chat.questions import PROMPTS, evidence_for, log_odds, prompts
from bedside.language.chat.translating import translated
from bedside.language.reading import Reader
from bedside.language.segments import segments
from bedside.language.translation import Translation
from bedside.models.hub import Progress, no_progress
from bedside.models.weights import SMOLLM3, Weights, find_weights
from bedside.settings import READER_SETTING, ModelChoice, Settings
from bedside.transcript import Transcript, Turn

# Between these ratings the light reader is unsure. Both must lie inside 0 and 1.
UNSURE = (0.1, 0.9)
# A longer turn is shown only around the sentence in doubt.
MAX_TURN_CHARACTERS = 1_500
# The end of what the other party said before, which a bare "yes" answers.
MAX_PREVIOUS_CHARACTERS = 200


class ChatReader:
    """Starts nothing until the model is first needed."""

    def __init__(
        self, light: Reader, choice: ModelChoice, settings: Settings, progress: Progress = no_progress
    ) -> None:
        self._light = light
        self._connection: ChatConnection | None = None
        self._model_name, self._revision, self._problem = choice.name or "", "", ""
        try:
            source = source_of(choice)
            self._model_name = source.name or ""
            self._revision = source.revision if isinstance(source, Weights) else ""
            self._connection = ChatConnection(source, settings, progress)
        except BadInput as error:
            self._problem = str(error)

    @property
    def name(self) -> str:
        return f"{self._light.name} with {self._model_name}"

    @property
    def fingerprint(self) -> str:
        asked = PROMPTS.read_text(encoding="utf-8")
        parts = (self._light.fingerprint, self._model_name, self._revision, str(UNSURE), asked)
        return sha256("\n".join(parts).encode()).hexdigest()[:12]

    def rate(self, turn: Turn, before: Sequence[Turn], act: Act) -> Sequence[float]:
        """The model is asked about the whole turn, and its log-odds are added to the light reader's.

        So a half-hearted answer moves a rating little. A yes lifts only the likeliest sentence.
        """
        model = self._model()
        ratings = list(self._light.rate(turn, before, act))
        question, highest = prompts().acts.get(act), max(ratings, default=0)
        if question is None or not _is_unsure(highest):
            return ratings
        likeliest = ratings.index(highest)
        about: dict[str, str] = {}
        if question.with_previous and (other := [each for each in before if each.role != turn.role]):
            about[other[-1].role] = other[-1].text[-MAX_PREVIOUS_CHARACTERS:]
        about[turn.role] = _around(turn.text, likeliest)
        evidence = evidence_for(question, about, model)
        return [
            _moved(rating, evidence)
            if place == likeliest or (evidence < 0 and _is_unsure(rating))
            else rating
            for place, rating in enumerate(ratings)
        ]

    def in_english(self, call: Transcript) -> Translation:
        return translated(call, self._model())

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._light.close()

    def _model(self) -> ChatConnection:
        """A wrong setting shows in the first verdict, and not only once the light reader is unsure."""
        if self._connection is None:
            raise Unavailable(self._problem)
        return self._connection


def source_of(choice: ModelChoice) -> ModelChoice | Weights:
    # A server with one model, such as llama.cpp's, ignores the name.
    hosted = replace(choice, name=choice.name or "default")
    source = hosted if choice.url else find_weights(choice.name, READER_SETTING)
    if "smollm2" in str(source.name).casefold():
        raise BadInput(
            f"{READER_SETTING} names a SmolLM2 model, which is too weak to read calls. "
            f"Name {SMOLLM3} or a stronger one, or unset it to use the light reader alone."
        )
    return source


def _is_unsure(rating: float) -> bool:
    return UNSURE[0] <= rating <= UNSURE[1]


def _moved(rating: float, evidence: float) -> float:
    return 1 / (1 + math.exp(-log_odds(rating) - evidence))


def _around(text: str, place: int) -> str:
    sentence = segments(text)[place]
    start = (sentence.start + sentence.end - MAX_TURN_CHARACTERS) // 2
    start = max(0, min(start, len(text) - MAX_TURN_CHARACTERS))
    return text[start : start + MAX_TURN_CHARACTERS]
