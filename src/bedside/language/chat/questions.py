"""Yes-or-no questions to the reader's chat model, and what an answer is worth."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel

from bedside.errors import Unavailable
from bedside.language.acts import Act
from bedside.language.chat.connection import ChatConnection
from bedside.language.words import folded
from bedside.settings import READER_SETTING

PROMPTS = Path(__file__).with_name("prompts.yaml")
# How sure a bare "Yes" or "No" is taken to be, and the most that a probability is believed.
SUREST = 0.99


class Question(BaseModel):
    definition: str
    question: str
    with_previous: bool = False
    even_at: float = 0.5


class TranslationPrompt(BaseModel):
    instruction: str
    examples: list[tuple[str, str, str]]
    retry: str


class Prompts(BaseModel):
    preamble: str
    acts: dict[Act, Question]
    same_meaning: Question
    translation: TranslationPrompt


@cache
def prompts() -> Prompts:
    return Prompts.model_validate(yaml.safe_load(PROMPTS.read_text(encoding="utf-8")))


def as_data(fields: Mapping[str, str]) -> str:
    """JSON, in which nothing that was said reads as one of a model's control tokens."""
    return json.dumps(fields, ensure_ascii=False).replace("<|", "< |")


def log_odds(probability: float) -> float:
    return math.log(probability / (1 - probability))


def evidence_for(question: Question, about: Mapping[str, str], model: ChatConnection) -> float:
    """In log-odds: above 0 for yes, and below it for no."""
    messages = [
        {"role": "system", "content": f"{prompts().preamble} {question.definition} Answer only Yes or No."},
        {"role": "user", "content": f"{as_data(about)}\n{question.question}"},
    ]
    answer = model.ask(messages, max_tokens=1, with_probabilities=True)
    word = folded(answer.text).partition(" ")[0]
    if word not in ("yes", "no"):
        raise Unavailable(
            f"The model in {READER_SETTING} answered a question with neither yes nor no. Name another model."
        )
    yes, no = (
        sum(share for token, share in answer.first_tokens if folded(token) == each) for each in ("yes", "no")
    )
    # Otherwise the first token was something else, such as Markdown, or no probabilities came.
    probability = yes / (yes + no) if yes + no > 0.5 else float(word == "yes")
    return log_odds(min(max(probability, 1 - SUREST), SUREST)) - log_odds(question.even_at)
