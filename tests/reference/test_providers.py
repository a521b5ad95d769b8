from datetime import date

import pytest

from bedside.errors import BadInput
from bedside.reference.datasets import enrollment, exclusions
from bedside.reference.providers import look_up_provider
from tests.reference import made_files as made

EXTRACT = "PPEF_Enrollment_Extract_2026.09.29.csv"


def on(database, npi, day):
    return look_up_provider(database, npi, date.fromisoformat(day))


def test_provider_has_each_enrollment_and_its_states(published_data):
    found = look_up_provider(published_data, "1053656744")
    assert (found.enrollment_count, found.enrollment_states) == (6, ["CO", "CT", "FL", "NH", "NY", "VT"])


def test_older_enrollment_header_is_read_by_name(load_files, database, shared):
    load_files(
        "enrollment", {"a_2024Q4.csv": (shared / "data/ppef/PPEF_relaid_2024_header.csv").read_bytes()}
    )
    assert on(database, "1003879883", "2024-10-07").enrollment_states == ["PR"]


def test_missing_npi_is_not_enrolled_only_once_the_additional_npis_are_loaded(load_files, database):
    files = {EXTRACT: made.table(made.ENROLLMENTS).encode("cp1252")}
    assert load_files("enrollment", files).version == "2026-09-29"
    assert look_up_provider(database, "1000000020").enrolled is None
    load_files("enrollment", files | {"PPEF_Additional_NPIs.csv": made.table(made.ADDITIONAL_NPIS)})
    assert look_up_provider(database, "1000000020").enrollment_states == ["NY"]
    assert look_up_provider(database, "1000000038").enrolled is False


def test_enrollment_snapshot_speaks_only_for_its_quarter_and_marks_who_does_not_bill(load_files, database):
    load_files("enrollment", {EXTRACT: made.table(made.ENROLLMENTS)})
    assert on(database, "1000000012", "2020-01-01").enrolled is None
    assert on(database, "1000000012", "2026-10-01").enrollment[0].orders_and_refers_only


def test_type_code_that_a_spreadsheet_took_for_a_date_is_reported_as_lost(load_files, database):
    release = load_files("enrollment", {EXTRACT: made.table(made.ENROLLMENTS).replace("12-70", "Dec-70")})
    [found] = look_up_provider(database, "1000000004").enrollment
    assert (found.type_code, found.type) == (None, "PART B SUPPLIER")
    assert "Dec-70" in release.notes[0]


@pytest.mark.parametrize("cell", ["1000000004.0", '"1,000,000,004"', "1.000000004E+09", "'1000000004"])
def test_npi_that_a_spreadsheet_formatted_is_read(load_files, database, cell):
    load_files("enrollment", {EXTRACT: made.table(made.ENROLLMENTS).replace("1000000004", cell)})
    assert look_up_provider(database, "1000000004").enrolled


def test_npi_that_a_spreadsheet_rounded_is_refused(load_files):
    with pytest.raises(BadInput, match=r"line 2: a spreadsheet has rounded"):
        load_files("enrollment", {EXTRACT: made.table(made.ENROLLMENTS).replace("1000000004", "1.00E+09")})


def test_file_with_exactly_a_spreadsheets_rows_is_refused(load_files, monkeypatch):
    monkeypatch.setattr(enrollment, "MAX_SHEET_ROWS", 3)
    with pytest.raises(BadInput, match="all that a spreadsheet keeps"):
        load_files("enrollment", {EXTRACT: made.table(made.ENROLLMENTS)})


def test_no_name_is_stored(load_files, database):
    for dataset, rows in [
        ("enrollment", made.ENROLLMENTS),
        ("opt-out", made.OPT_OUTS),
        ("exclusions", made.EXCLUSIONS),
    ]:
        load_files(dataset, {"file.csv": made.table(rows)})
    dump = "".join(database.engine.raw_connection().iterdump())
    assert "1000000004" in dump and "QUORBLE" not in dump


@pytest.mark.parametrize(
    ("npi", "day", "opted_out"),
    [
        ("1003026261", "2012-09-30", False),
        ("1003026261", "2012-10-01", True),
        ("1003026261", "2026-09-30", True),
        ("1003026261", "2026-10-01", None),
        ("1003026261", "2026-10-02", None),
        ("1003052903", "2024-02-19", False),
        ("1003072174", "2024-08-01", False),
        ("1053656744", "2026-09-15", False),
        ("1053656744", "2020-01-01", None),
    ],
)
def test_opt_out_holds_within_its_period_and_is_unknown_where_it_may_have_renewed(
    published_data, npi, day, opted_out
):
    assert on(published_data, npi, day).opted_out is opted_out


def test_opt_out_that_ended_just_before_the_release_may_have_renewed(load_files, database):
    load_files("opt-out", {"OptOut_July2026.csv": made.table(made.OPT_OUTS)})
    assert on(database, "1000000012", "2026-07-10").opted_out is None


def test_opted_out_provider_may_still_order_and_refer(published_data):
    assert look_up_provider(published_data, "1003003658").opt_out[0].may_order_and_refer


@pytest.mark.parametrize(
    ("npi", "day", "excluded"),
    [
        ("1174719363", "2016-07-19", False),
        ("1174719363", "2016-07-20", True),
        ("1174719363", "2017-01-08", True),
        ("1174719363", "2017-01-09", False),
        ("1235145335", "2017-01-01", False),
        ("1235145335", "2017-03-20", True),
        ("1235145335", "2021-01-01", None),
        ("1326113218", "2017-02-20", False),
        ("0000000000", "2017-01-01", None),
        ("1053656744", "2017-01-01", None),
    ],
)
def test_exclusion_is_in_force_from_its_day_until_reinstatement(published_data, npi, day, excluded):
    assert on(published_data, npi, day).excluded is excluded


def test_exclusions_are_matched_on_npi_and_date(published_data):
    def found(npi):
        return look_up_provider(published_data, npi).exclusions

    assert [each.type for each in found("1427205822")] == ["1128a1", "1128b4"]
    assert [(each.type, each.types) for each in found("1134286958")] == [(None, ["1128a1", "1128a3"])]
    assert [(each.waived, each.waiver_state) for each in found("1285715326")] == [(date(2014, 4, 28), "PR")]
    assert [found(npi)[0].type for npi in ("1871786590", "1356647309")] == ["1128a1", "BRCH SA"]


def test_supplements_loaded_one_by_one_add_up(load_files, database):
    load_files("exclusions", {"2512excl.csv": made.table(made.EXCLUSIONS)})
    assert on(database, "1000000004", "2026-06-01").excluded is None
    reinstated = ["1000000004", "1128a1", "20260120", "20260609", "QUORBLE"]
    load_files("exclusions", {"renamed.csv": made.table([made.EXCLUSION_HEADER, reinstated])})
    assert [on(database, "1000000004", day).excluded for day in ("2026-06-08", "2026-06-09")] == [True, False]


@pytest.mark.parametrize(("smallest_full_list", "afterwards"), [(1, False), (1_000, None)])
def test_whoever_leaves_the_full_list_is_no_longer_called_excluded(
    load_files, database, monkeypatch, smallest_full_list, afterwards
):
    monkeypatch.setattr(exclusions, "SMALLEST_FULL_LIST", smallest_full_list)
    load_files("exclusions", {"UPDATED.csv": made.table(made.EXCLUSIONS)}, date(2026, 2, 10))
    assert look_up_provider(database, "1000000004").excluded
    later = made.table(made.EXCLUSIONS).replace("1000000004", "1000000012")
    load_files("exclusions", {"UPDATED.csv": later}, date(2026, 3, 10))
    answers = [on(database, "1000000004", day).excluded for day in ("2026-02-01", "2026-03-01", "2026-03-10")]
    assert answers == [True, None, afterwards]
