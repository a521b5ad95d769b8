import openpyxl
import pytest

from bedside.errors import BadInput
from bedside.packs.answers import read_answers
from bedside.packs.grading import grade
from tests.packs.examples import pack_of, question

PACK = pack_of(
    question("?", "boolean", True, name="a:1"),
    question("?", "set", ["CT", "NY"], name="b:2"),
    question("?", "text", "Wong’s, Inc.", name="c:3"),
    question("?", "number", 6, name="d:4"),
)
OBJECT = '{"a:1": true, "b:2": ["NY", "CT"], "c:3": "Wong’s, Inc."}'
RECORDS = [
    '{"id": "a:1", "answer": "yes"}',
    '{"ID": " b:2", "Answer": "NY, CT"}',
    '{"question_id": "c:3", "answer": "wongs inc"}',
    '{"id": "d:4", "answer": null}',
]
CSV = 'id,answer\na:1,TRUE\nb:2,"NY, CT"\nc:3,"Wong’s, Inc."\nd:4,\n'


def outcome(path):
    graded = grade(PACK, read_answers(path))
    return [result.reason for result in graded.results], graded.unknown_ids


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (OBJECT, "utf-8"),
        (f'{{"version": "2026.10.1", "answers": {OBJECT}}}', "utf-16"),
        ("\r\n\r\n".join(RECORDS), "utf-8-sig"),
        (f"[{', '.join(RECORDS)}]", "utf-8"),
        (OBJECT.replace("}", ', "d:4": NaN}'), "utf-8"),
        (CSV, "cp1252"),
        ("My answers\n\nNote;Answer;Question ID\n;yes;a:1\n;;\nx;NY|CT;b:2\n;Wongs Inc;c:3\n", "utf-8"),
        ("id\tanswer\na:1\ttrue\nb:2\t['NY', 'CT']\nc:3\tWongs Inc\na:1\ttrue\n", "utf-16"),
    ],
)
def test_answers_are_read_however_they_were_saved(tmp_path, text, encoding):
    (path := tmp_path / "answers").write_text(text, encoding)
    assert outcome(path) == (["match", "match", "match", "missing"], [])


def test_answers_are_read_from_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("id", "answer"), ("a:1", True), ("b:2", "NY CT"), ("c:3", "Wongs Inc"), ("d:4", 6)]:
        book.active.append(row)
    book.save(tmp_path / "answers.xlsx")
    assert outcome(tmp_path / "answers.xlsx") == (["match"] * 4, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "is empty"),
        ("a:1,true\n", "id,answer"),
        ("id,answer\na:1,true\na:1,false\n", "line 3.*second, different answer"),
        ("id,answer\n,true\n", "line 2.*no id"),
        ("id,answer\nb:2,NY,CT\n", "line 2.*quotes"),
        ('{"id": "a:1", "answer": true}\n{"id": "b:2"}', "line 2.*lacks"),
        ('{"a:1": tru', "line 1.*not valid JSON"),
        ('{"a:1": "\\ud800"}', "line 1.*no text"),
        ('{"a:1": %s}' % ("[" * 300 + "]" * 300), "line 1.*no text"),
        ("[1, 2]", "not answers"),
    ],
)
def test_file_that_cannot_be_graded_is_refused_with_the_cause(tmp_path, text, message):
    (path := tmp_path / "answers").write_text(text)
    with pytest.raises(BadInput, match=message):
        read_answers(path)
