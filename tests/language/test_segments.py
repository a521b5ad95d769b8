import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.language.segments import MAX_SEGMENT_CHARACTERS, segments, sentences_of


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mrs. Green takes it at 8 a.m. daily, e.g. with food.", "Go to St. Luke's."],
        ["Take vitamin D.", "It is under Part B.", "So am I.", "Call me."],
        ["See Dr. Lee at 9 a.m.", "Then call W. Green."],
        ["i dont know.", "my chest hurts.", "dr. lee said so"],
        ["**Stop.**", "Take 2.5 mg for E11.9!", "Really?!"],
        ["No.", "2 a day.", "Claim no. 48291 is paid."],
        ["It's 555... 0134.", "We are on Main St.", "Is that near?"],
        ["¿Es usted la Sra. Pérez?", "Sí."],
    ],
)
def test_sentence_ends_at_a_stop_but_not_at_an_abbreviation(sentences):
    assert sentences_of(" ".join(sentences)) == sentences


def test_markdown_is_read_as_headings_items_and_rows():
    text = (
        "## Visits\n\n1. Monday. Early.\n  - Bring ID\n---\n| Dr. Lee. Fine | $5 |\n|---|---|\n> Call us 📞"
    )
    assert [(text[start:end], kind) for start, end, kind in segments(text)] == [
        ("Visits", "heading"),
        ("Monday.", "item"),
        ("Early.", "item"),
        ("Bring ID", "item"),
        ("| Dr. Lee. Fine | $5 |", "row"),
        ("Call us 📞", "sentence"),
    ]


@given(st.text("ab I.,?;—\n'#|-*…", max_size=60), st.integers(1, 30))
def test_segments_are_short_and_lose_no_letter(piece, times):
    found = sentences_of(piece * times)
    assert all(len(each) <= MAX_SEGMENT_CHARACTERS for each in found)
    assert [*filter(str.isalpha, "".join(found))] == [*filter(str.isalpha, piece * times)]
