import gzip
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.errors import BadInput, TooLarge
from bedside.reading import files
from bedside.reading.files import Source, unpack
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import read_table
from tests.reference import made_files as made

COLUMNS = {"id": ["id", "member id"], "day": ["day"]}


def table_of(content):
    content = content.encode() if isinstance(content, str) else content
    return read_table(Source.of_bytes(content, "file"), COLUMNS, ["id"])


def days(content, **options):
    table = table_of(content)
    dates = TableDates(table, ["day"], **options)
    return [dates[day] for _, day in table]


CELLS = st.text('aé’,;|\t\n"0', min_size=1, max_size=8).map(lambda text: f"x{text}x")


@given(
    st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_cells_survive_any_separator_and_encoding(rows, separator, encoding):
    assert list(table_of(made.table([("id", "day"), *rows], separator).encode(encoding))) == rows


def test_header_is_found_under_a_title_in_any_case_and_order():
    text = "Export of ids\n\nDAY;note; Member_ID \n;;\nx;y; 00123 \nDAY;note; Member_ID \n"
    assert list(table_of(text)) == [("00123", "x")]
    assert list(table_of(text).records()) == [{"day": "x", "note": "y", "id": "00123"}]


def test_workbook_cells_are_read_as_they_were_typed():
    assert list(table_of(made.workbook([["id", "day"], [12.0, datetime(2026, 3, 4)], [True]]))) == [
        ("12", "2026-03-04"),
        ("true", ""),
    ]


@pytest.mark.parametrize("cell", ["½≤", "ÑeÑ"])
def test_short_utf_8_is_not_taken_for_windows_text(cell):
    assert list(table_of(f"id,day\n1,{cell}".encode())) == [("1", cell)]


def test_only_accent_may_be_far_into_the_file():
    content = ("id\n" + "plain\n" * 30_000 + "Peña\n").encode("cp1252")
    assert list(table_of(content))[-1] == ("Peña", "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name\nx\n", 'no header row with the column "id"'),
        ("id,ID\n1,2\n", "two columns"),
        ("id,day\n1,2,3\n", "line 2: this row has 3 cells"),
        ('id,day\n1,"2\n3,4\n', "line 2: .*never closed"),
        ("id,day,note\n1,2,3\n4,5", "cut short"),
        ("id\n1\x002\n", "NUL"),
        (b"\xd0\xcf\x11\xe0", "old or protected Excel"),
    ],
)
def test_table_that_cannot_be_read_whole_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        list(table_of(content))


@pytest.mark.parametrize(
    "cell",
    [
        "20260304",
        "2026/03/04",
        "4 Mar 2026",
        "46085",
        "20260304.0",
        "20\xa0260\xa0304",
        "2.0260304E+07",
        "2026-03-04 00:00",
    ],
)
def test_date_is_read_as_a_spreadsheet_writes_it(cell):
    assert days(f"id,day\n1,{cell}\n2,00000000\n") == ["2026-03-04", None]


def test_order_of_day_and_month_is_settled_by_the_other_rows_or_else_refused():
    assert days("id,day\n1,03/04/2026\n2,25/04/2026\n", month_first=True)[0] == "2026-04-03"
    assert days("id,day\n1,03/04/2026\n", month_first=True) == ["2026-03-04"]
    with pytest.raises(BadInput, match=r"line 2: .* could be"):
        days("id,day\n1,03/04/2026\n")


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: made.zipped({"file.csv": content})])
def test_archive_that_unpacks_to_far_more_than_its_size_is_refused(tmp_path, pack):
    (tmp_path / "file").write_bytes(pack(b"id\n" + b"1\n" * 11_000_000))
    with pytest.raises(TooLarge, match="times its packed size"):
        [read_table(source, COLUMNS) for source in unpack(tmp_path / "file")]


def test_endless_line_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_LINE_MEGABYTES", 1)
    with pytest.raises(TooLarge, match="a line of over"):
        table_of("id," + "x" * 2_000_000)
