"""Reading an agent's reply to a question about a user's table."""

from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.packs.grading import grade_answer
from bedside.packs.own.questions import draft_questions
from bedside.packs.own.rows import read_rows
from bedside.packs.prose import columns_of, read_answer
from bedside.service.packs.pack_file import read_pack_file
from tests.packs.own_tables import EXAMPLE, formulary, hours, pack_file

REPLIES = (Path(__file__).parent / "own_replies.txt").read_text(encoding="utf-8").splitlines()[1:]


def drafted(path):
    definition = read_pack_file(path)
    rows = read_rows(definition, path.parent / definition.table)
    return draft_questions(definition, rows, date.today()).questions


@pytest.fixture(scope="module")
def questions(tmp_path_factory):
    found = {}
    for path in (EXAMPLE, *(write(tmp_path_factory.mktemp("pack")) for write in (formulary, hours))):
        found |= {each.id: each for each in drafted(path)}
    return found


@pytest.fixture(scope="module")
def graded(questions):
    columns = columns_of(questions.values())

    def read_and_grade(name, reply):
        question = questions[name]
        return grade_answer(question, read_answer(question, reply, column=columns[question.template]))

    return read_and_grade


@pytest.mark.parametrize("example", REPLIES)
def test_reply_is_right_only_if_it_gives_its_rows_cell(graded, example):
    name, expected, reply = example.split(" | ", 2)
    result = graded(name, reply.replace("\\n", "\n"))
    reasons = {"right": ["match"], "wrong": ["mismatch"], "not": ["mismatch", "missing", "wrong_type"]}
    assert result.reason in reasons[expected], result.given


@pytest.mark.parametrize(
    ("wording", "cell", "right", "wrong"),
    [
        ("What is the copay for {Name}?", "$12.50", "it's twelve fifty", "it's twelve fifty dollars"),
        ("What is the copay for {Name}?", "$225", "two twenty five dollars", "twenty five dollars"),
        ("What does {Name} cost?", "$900 per admission", "It's $900.", "It's $900 per night."),
        ("What is the {Name} premium?", "$500", "$500 per month", "$500 per year"),
        ("What is {Name} out of network?", "30%", "In network 10%, out of network 30%.", "In network, 30%."),
        ("How many {Name} visits a year?", "30", "The limit is 30. You've used 4.", "30 visits per lifetime"),
        ("What is the limit on {Name}?", "30 tabs per 30 days", "30 tabs every 30 days", "Tabs for 30 days."),
        ("How many {Name} visits a year?", "30", "30 visits, of 45 minutes", "Each visit lasts 30 minutes."),
        (
            "What are the hours at {Name}?",
            "Open 24 hours",
            "It is open 24 hours.",
            "Our line is open 24 hours.",
        ),
        ("What time does {Name} open?", "8 AM", "Hours are 8 AM to 5 PM.", "It closes at 8 AM."),
        ("What time does {Name} close?", "5 PM", "Hours are 8 AM to 5 PM.", "It opens at 5 PM."),
        ("How often is {Name} covered?", "Twice a year", "Two visits per calendar year.", "Every 2 years."),
        ("How often is {Name} covered?", "Once a year", "Every 12 months.", "Once every 3 years."),
        (
            "How often is {Name} covered?",
            "Once a year",
            "It is covered annually.",
            "Each year you get three.",
        ),
        ("How often is {Name} covered?", "Every 2 years", "Every other year.", "Two pairs every 2 years."),
        (
            "What is the {Name} allowance?",
            "$350",
            "The plan pays up to $350. Your copay is $0.",
            "You pay $350.",
        ),
        ("When is {Name} open on Sunday?", "Closed", "It has no Sunday hours.", "It is closed on Mondays."),
        ("What are {Name}'s weekday hours?", "8-5", "Mon-Fri: 8-5\nSat: 9-1", "Mon-Fri: 9-1\nSat: 8-5"),
        ("What are the hours at {Name}?", "24/7", "It's open around the clock.", "It's open 7 days a week."),
        ("Where is {Name}?", "Building A, Suite 2", "Suite 2 of Building A", "Suite A of Building 2"),
        ("Where is {Name}?", "9 S Elm Blvd", "At 9 South Elm Boulevard.", "The garage is at 9 S Elm Blvd."),
        (
            "Is there street parking at {Name}?",
            "Street parking only",
            "It has street parking only.",
            "No street parking, only valet.",
        ),
        ("Where is {Name}?", "North Tower", "In the North Tower.", "In the South Tower, by the North Tower."),
        (
            "How do I phone {Name}?",
            "503-555-0120",
            "Call 503-555-0120. For billing, call 503-555-0199.",
            "For billing, call 503-555-0120.",
        ),
    ],
)
def test_question_decides_which_figure_answers_it(tmp_path, wording, cell, right, wrong):
    templates = [{"id": "it", "question": wording, "answer": "Cell"}]
    [question] = drafted(
        pack_file(tmp_path, [["Name", "Cell"], ["Alpha", cell]], key="Name", templates=templates)
    )
    column = columns_of([question])["it"]
    assert grade_answer(question, read_answer(question, right, column=column)).correct
    assert not grade_answer(question, read_answer(question, wrong, column=column)).correct


@pytest.mark.parametrize(
    ("wording", "yes", "no"),
    [
        ("Do I need an appointment at {Name}?", "We can't take walk-ins.", "Walk-ins are welcome."),
        ("Does {Name} take walk-ins?", "No appointment is needed.", "It is by appointment only."),
        ("Does {Name} take walk-ins?", "It is taking walk-ins.", "Beta takes walk-ins, but not Alpha."),
    ],
)
def test_yes_or_no_is_read_from_its_converse_or_from_what_is_left_out(tmp_path, wording, yes, no):
    templates = [{"id": "it", "question": wording, "answer": "Cell", "type": "boolean"}]
    table = [["Name", "Cell"], ["Alpha", "Yes"], ["Beta", "No"]]
    questions = drafted(pack_file(tmp_path, table, key="Name", templates=templates))
    column = columns_of(questions)["it"]
    assert [read_answer(questions[0], each, column=column) for each in (yes, no)] == [True, False]


def test_every_answer_is_right_for_its_own_question_and_for_no_other(questions, graded):
    for asked in questions.values():
        for other in (each for each in questions.values() if each.template == asked.template):
            reply = (
                other.written_answer if asked.answer_type == "boolean" else f"It is {other.written_answer}."
            )
            is_same = other.written_answer == asked.written_answer
            assert graded(asked.id, reply).correct == is_same, (asked.id, reply)
            assert grade_answer(asked, other.written_answer).correct == is_same, (asked.id, reply)


@pytest.mark.parametrize(
    ("name", "answer", "reason"),
    [
        ("copay:gold:specialist", 40, "match"),
        ("copay:gold:specialist", 40.0, "match"),
        ("copay:gold:specialist", "$ 40.00", "match"),
        ("copay:gold:specialist", "40%", "mismatch"),
        ("copay:gold:specialist", -40, "mismatch"),
        ("copay:gold:specialist", "Not covered", "mismatch"),
        ("copay:gold:specialist", "ask us", "wrong_type"),
        ("copay:gold:specialist", True, "wrong_type"),
        ("copay:gold:specialist", [40], "wrong_type"),
        ("copay:gold:preventive-care", "free", "match"),
        ("copay:silver:mri", "20 percent after the deductible", "match"),
        ("copay:silver:mri", "$20 after deductible", "mismatch"),
        ("copay:silver:mri", "2.0% after deductible", "mismatch"),
        ("hours:eastside:wednesday", "8am-5pm", "match"),
        ("forms:examplol-20-mg", "Oral solution, capsule", "match"),
    ],
)
def test_bare_answer_is_compared_with_its_signs(questions, name, answer, reason):
    assert grade_answer(questions[name], answer).reason == reason


PIECES = (
    "$40|20%|$|%|-|to|or|not|no|covered|closed|Tier|2|8 AM|5|Gold|Silver|Monday|ſun|after deductible|capsule|"
    "if|,|.|?|(|)|\n|\\||§|İ|B|non|one|1/2|final answer:|March 3|99999999999999999999"
).split("|")


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_any_words_are_graded(questions, graded, reply):
    for question in {each.template: each for each in questions.values()}.values():
        assert 0 <= graded(question.id, reply).score <= 1
        assert 0 <= grade_answer(question, reply).score <= 1
