"""Reading the answer out of an agent's reply, with the reader that the question's type calls for."""

import re

from bedside.language import answers
from bedside.language.answers import vocabularies
from bedside.packs.question import Answer, Question

MAX_REPLY_CHARACTERS = 50_000
# Each figure has to be weighed, and a model that is stuck in a loop writes thousands.
MAX_FIGURES = 1_000

_CODES = {
    "icd10cm": vocabularies.diagnoses,
    "hcpcs": vocabularies.supplies,
    "enrollment": vocabularies.states,
    "exclusions": vocabularies.statutes,
}


def read_answer(question: Question, reply: str, *, heard: bool = False) -> Answer | None:
    """The one answer that the reply gives. None for a hedge, rival answers, or no answer at all."""
    reply = reply.rpartition("</think>")[2]
    if (
        len(reply) > MAX_REPLY_CHARACTERS
        or "<think>" in reply
        or len(re.findall(r"\d+", reply)) > MAX_FIGURES
    ):
        return None
    asked, text = question.question, answers.own_words(reply, question.question)
    if question.answer_type == "boolean":
        return answers.read_boolean(asked, text)
    if question.answer_type == "number":
        return answers.read_number(asked, text)
    if question.answer_type == "text":
        return answers.read_name(str(question.answer), text)
    read = answers.read_set if question.answer_type == "set" else answers.read_code
    find = _vocabulary(question)
    return read(asked, vocabularies.as_typed(text, find) if heard else text, find)


def _vocabulary(question: Question) -> vocabularies.Finder:
    """Chosen by the cited dataset and the type of the answer, never by its value."""
    dataset = question.citations[0].dataset if question.citations else ""
    if dataset == "rxnorm":
        return vocabularies.rxcuis if question.answer_type == "set" else vocabularies.term_types
    return _CODES.get(dataset, vocabularies.any_codes)
