import re

import pytest

from bedside.language.clauses import clauses, marked, punctuated
from bedside.language.layout import marked_sentences
from bedside.language.negation import is_hedged, polarity
from bedside.language.spoken import icd10_codes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It's valid, but you can't bill it.", ["it is valid", "you can not bill it"]),
        ("Use § rather than §, which is a header.", ["use §", "rather than §", "which is a header"]),
        ("For asthma, use §.", ["for asthma , use §"]),
        ("It's a valid, billable code.", ["it is a valid , billable code"]),
        ("Its parent is § — that's a header.", ["its parent is §", "that is a header"]),
    ],
)
def test_sentence_is_cut_where_a_new_statement_begins(text, expected):
    assert clauses(marked(text)) == expected


def test_speech_with_no_punctuation_is_cut_at_each_new_subject():
    heard = punctuated(marked("i think its valid you dont need more"))
    assert clauses(heard) == ["i think it is valid", "you do not need more"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("§ is billable.", True),
        ("§ isn't a valid, billable code.", False),
        ("I wouldn't say § is billable.", False),
        ("Neither § nor § is billable.", False),
        ("§ is not unbillable.", True),
        ("Diabetes with no complications is billable.", True),
        ("Billable: no", False),
        ("§ is a code.", None),
    ],
)
def test_denial_reaches_only_what_it_denies(text, expected):
    assert polarity(marked(text), re.compile(r"\bbillable"), re.compile("unbillable")) is expected


def test_permission_is_no_hedge():
    assert is_hedged("it may be valid") and not is_hedged("it may be billed")


def test_table_row_is_read_with_its_headings_and_quoted_whole():
    text = "~~E10~~ is gone.\n| Code | Billable |\n|:--|--|\n| **E11** | ❌ |"
    first, row = marked_sentences(text, icd10_codes(text.replace("E10", "   ")))
    assert first.words == "is gone"
    assert (row.words, row.values) == ("code : § ; billable : no", ("E11",))
    assert text[row.start : row.end] == "| **E11** | ❌ |"
