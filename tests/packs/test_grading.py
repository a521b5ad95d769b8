import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.packs.grading import grade, grade_answer
from tests.packs.examples import (
    BILLABLE,
    CODE,
    COUNT,
    EVERY_KIND,
    INGREDIENTS,
    LABELER,
    STATES,
    pack_of,
    question,
)

WITHIN_A_TENTH = question("How much?", "number", 0.3, tolerance=0.1)


@pytest.mark.parametrize(
    ("asked", "reason", "answers"),
    [
        (CODE, "match", ["E11.9", "e119", " E11-9 ", "E 11 9"]),
        (CODE, "mismatch", ["E11", "E11.90", 119, "the code is E11.9"]),
        (CODE, "wrong_type", [True, ["E11.9"], {"code": "E11.9"}, "", " . "]),
        (BILLABLE, "match", [False, "no", "No", "FALSE", " false "]),
        (BILLABLE, "mismatch", [True, "yes", "True"]),
        (BILLABLE, "wrong_type", ["maybe", 0, 1, "0", "n", "", [False]]),
        (
            LABELER,
            "match",
            ["MYLAN PHARMACEUTICALS, INC", "mylan  pharmaceuticals inc.", "MylanPharmaceuticalsInc"],
        ),
        (LABELER, "mismatch", ["Mylan", "Mylan Pharmaceuticals"]),
        (LABELER, "wrong_type", [False, [], "?!"]),
        (
            STATES,
            "match",
            [["vt", "NY", "CT"], ["NY", "NY", "CT", "VT"], "NY, CT;VT", "NY CT VT", "['NY','CT','VT']"],
        ),
        (STATES, "mismatch", [[], ["NY"], "TX"]),
        (STATES, "wrong_type", [True, {"NY": 1}, [["NY"]], ["NY", None]]),
        (INGREDIENTS, "match", [[83367], 83367, "83367"]),
        (COUNT, "match", [6, 6.0, "6", " 6.00 "]),
        (COUNT, "mismatch", [7, 6.001, -6, "6,000", 1e300]),
        (COUNT, "wrong_type", [True, "six", "6 or 7", "nan", float("inf"), float("nan"), [6], "6,0"]),
        (WITHIN_A_TENTH, "match", [0.2, 0.4, "0.35"]),
        (WITHIN_A_TENTH, "mismatch", [0.41, 0.19]),
    ],
)
def test_each_answer_type_has_its_rule(asked, reason, answers):
    assert [grade_answer(asked, answer).reason for answer in answers] == [reason] * len(answers)


def test_set_scores_its_overlap_but_is_correct_only_when_whole():
    result = grade_answer(STATES, ["NY", "CT", "TX"])
    assert (result.score, result.correct, result.reason) == (0.5, False, "mismatch")


def test_score_is_the_mean_over_every_question_and_unknown_ids_are_ignored():
    pack = pack_of(
        question("?", "boolean", True, name="a", tags=["billable"]),
        question("?", "boolean", True, name="b", tags=["billable", "changed"]),
        question("?", "code", "I10", name="c", tags=["parent"]),
    )
    assert grade(pack, {"a": "yes", "b": "maybe", "c": None, "z": True}).to_json() == {
        "pack": "coding",
        "version": "2026.10.1",
        "total": 3,
        "answered": 2,
        "correct": 1,
        "score": 0.3333,
        "by_tag": {
            "billable": {"total": 2, "score": 0.5},
            "changed": {"total": 1, "score": 0},
            "parent": {"total": 1, "score": 0},
        },
        "unknown_ids": ["z"],
        "results": [
            {"id": "a", "correct": True, "score": 1, "expected": True, "given": "yes", "reason": "match"},
            {
                "id": "b",
                "correct": False,
                "score": 0,
                "expected": True,
                "given": "maybe",
                "reason": "wrong_type",
            },
            {"id": "c", "correct": False, "score": 0, "expected": "I10", "given": None, "reason": "missing"},
        ],
    }


TEXT = st.text("aE19 .,-[]\"'\n²İ٣")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner),
    max_leaves=5,
)


@given(JSON)
def test_any_json_gets_a_score_between_zero_and_one(answer):
    for asked in EVERY_KIND:
        result = grade_answer(asked, answer)
        assert 0 <= result.score <= 1
        assert result.correct == (result.reason == "match")
