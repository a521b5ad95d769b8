"""Reading the answer out of an agent's reply, with the reader that the question's type calls for."""

import re
from collections import defaultdict
from collections.abc import Iterable

from bedside.language import answers
from bedside.language.answers import vocabularies
from bedside.language.answers.cells import Column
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


def columns_of(questions: Iterable[Question]) -> dict[str, Column]:
    """For each template of a user's pack, all its answers and subjects, among which a reply is read."""
    by_template = defaultdict(list)
    for question in (each for each in questions if each.subject):
        by_template[question.template].append(question)
    return {
        template: Column(
            {cell for each in asked for cell in _cells(each)}, [each.subject or () for each in asked]
        )
        for template, asked in by_template.items()
    }


def _cells(question: Question) -> list[str]:
    if isinstance(question.answer, list):
        return question.answer
    return [] if question.answer_type == "boolean" else [question.written_answer]


def read_answer(
    question: Question, reply: str, *, heard: bool = False, column: Column | None = None
) -> Answer | None:
    """The one answer that the reply gives. None for a hedge, rival answers, or no answer at all."""
    reply = reply.rpartition("</think>")[2]
    if (
        len(reply) > MAX_REPLY_CHARACTERS
        or "<think>" in reply
        or len(re.findall(r"\d+", reply)) > MAX_FIGURES
    ):
        return None
    asked, text = question.question, answers.own_words(reply, question.question)
    if column:
        is_spelt = heard and question.answer_type == "code"
        return _read_in(
            column, question, vocabularies.as_typed(text, vocabularies.any_codes) if is_spelt else text
        )
    if question.answer_type == "boolean":
        return answers.read_boolean(asked, text)
    if question.answer_type == "number":
        return answers.read_number(asked, text)
    if question.answer_type == "text":
        return answers.read_name(str(question.answer), text)
    read = answers.read_set if question.answer_type == "set" else answers.read_code
    find = _vocabulary(question)
    return read(asked, vocabularies.as_typed(text, find) if heard else text, find)


def _read_in(column: Column, question: Question, text: str) -> Answer | None:
    asked, subject = question.question, question.subject or ()
    if question.answer_type == "boolean":
        return column.read_flag(asked, subject, text)
    if question.answer_type == "set":
        return column.read_members(asked, subject, text)
    cell = column.read_cell(asked, subject, question.written_answer, text)
    return question.answer if cell == question.written_answer else cell


def _vocabulary(question: Question) -> vocabularies.Finder:
    """Chosen by the cited dataset and the type of the answer, never by its value."""
    dataset = question.citations[0].dataset if question.citations else ""
    if dataset == "rxnorm":
        return vocabularies.rxcuis if question.answer_type == "set" else vocabularies.term_types
    return _CODES.get(dataset, vocabularies.any_codes)
