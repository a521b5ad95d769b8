import gzip
import hashlib
import json
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select
from typer.testing import CliRunner

from bedside.cli.app import app
from bedside.errors import BadInput, NotFound
from bedside.reference.codes import look_up_hcpcs
from bedside.reference.drugs import look_up_ndc, look_up_rxnorm, look_up_shortage
from bedside.reference.loading import load, remove
from bedside.reference.providers import look_up_provider
from bedside.reference.releases import releases
from bedside.reference.tables import enrollments
from tests.reference import made_files as made

DAY = date(2026, 5, 13)
TABLES = {
    "hcpcs": (made.SUPPLIES, lambda database: look_up_hcpcs(database, "J9001").terminated, date(2025, 6, 30)),
    "ndc": (
        made.PRODUCTS,
        lambda database: look_up_ndc(database, "0009-2010").labeler,
        "Müller’s Remedies, Inc.",
    ),
    "shortages": (
        made.SHORTAGES,
        lambda database: look_up_shortage(database, "Alphacillin Injection").current,
        True,
    ),
    "enrollment": (
        made.ENROLLMENTS,
        lambda database: look_up_provider(database, "1000000004").enrolled,
        True,
    ),
    "opt-out": (
        made.OPT_OUTS,
        lambda database: look_up_provider(database, "1000000004").opt_out[0].starts,
        date(2024, 3, 4),
    ),
    "exclusions": (
        made.EXCLUSIONS,
        lambda database: look_up_provider(database, "1000000004").exclusions[0].excluded,
        date(2026, 1, 20),
    ),
}
SAVED_AS = {
    "zip": lambda rows: made.zipped({"data/file.txt": made.table(rows, "\t"), "layout.pdf": b"%PDF\xff\x00"}),
    "gzip": lambda rows: gzip.compress(made.table(rows).encode("cp1252")),
    "semicolons": lambda rows: made.table([["A title"], [], *rows, [""] * 3], ";").encode("utf-8-sig"),
    "unicode text": lambda rows: made.table([[name.lower() for name in rows[0]], *rows[1:]], "\t").encode(
        "utf-16"
    ),
    "workbook": lambda rows: made.workbook(
        [int(cell) if cell.isdigit() else cell for cell in row] for row in rows
    ),
}


@pytest.mark.parametrize("dataset", TABLES)
def test_table_gives_the_same_answer_however_it_was_saved(load_files, database, dataset):
    rows, answer, expected = TABLES[dataset]
    for name, save in SAVED_AS.items():
        release = load_files(dataset, {"file": save(rows)}, DAY)
        assert answer(database) == expected, name
        remove(database, dataset, release.version)


def test_every_dataset_loads_and_answers_on_each_database(on_each_database, database, load_files):
    for dataset, (rows, answer, expected) in TABLES.items():
        load_files(dataset, {"file.csv": made.table(rows)}, DAY)
        assert answer(database) == expected
    load_files("rxnorm", {"RXNCONSO.RRF": made.ATOMS, "RXNREL.RRF": made.LINKS})
    assert len(look_up_rxnorm(database, "50").ingredients) == 2
    assert load_files("icd10cm", {"order.txt": made.order_file()}, date(2026, 10, 1)).rows == 3


def many_enrollments(count):
    return made.table(
        [made.ENROLLMENTS[0], *([1_000_000_000 + n, "N", n, "14-08", "", "NY", "A"] for n in range(count))]
    )


def test_load_that_fails_late_stores_nothing_and_the_earlier_release_still_serves(
    on_each_database, database, load_files
):
    earlier = load_files("enrollment", {"file.csv": made.table(made.ENROLLMENTS)}, DAY)
    with pytest.raises(BadInput, match=r"line 12001: .* cut short"):
        load_files("enrollment", {"file.csv": many_enrollments(12_000)[:-12]}, DAY)
    assert releases(database) == [earlier]
    with database.read() as session:
        assert session.scalar(select(func.count()).select_from(enrollments)) == 2


def test_much_smaller_release_is_refused_unless_it_is_meant_as_an_excerpt(load_files, database):
    load_files("enrollment", {"file.csv": many_enrollments(2_000)}, DAY)
    with pytest.raises(BadInput, match="900 rows where release 2026-05-13 has 2,000"):
        load_files("enrollment", {"file.csv": many_enrollments(900)})
    assert not load_files("enrollment", {"file.csv": many_enrollments(900)}, partial=True).complete
    assert look_up_provider(database, "1000001999").enrolled is None


@pytest.mark.parametrize("dataset", [*TABLES, "icd10cm", "rxnorm"])
def test_wrong_file_is_refused_by_every_reader(load_files, database, dataset):
    others = [made.table(rows) for name, (rows, _, _) in TABLES.items() if name != dataset]
    whole = made.zipped({"file.csv": others[0] * 50})
    junk = [
        "",
        "<html>Access denied</html>",
        '{"error": {}}',
        made.openfda([1]),
        bytes(range(256)),
        whole[:-30],
    ]
    for content in (*others, *junk):
        with pytest.raises(BadInput, match="download"):
            load_files(dataset, {"download": content}, DAY)
    assert releases(database) == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(st.sampled_from(list(TABLES)), st.integers(0, 250), st.integers(0, 30), st.binary(max_size=4))
def test_damaged_file_is_loaded_or_refused_and_never_crashes(load_files, dataset, start, length, noise):
    content = made.table(TABLES[dataset][0]).encode()
    try:
        assert load_files(dataset, {"file.csv": content[:start] + noise + content[start + length :]}).sha256
    except BadInput as refusal:
        assert "file.csv" in str(refusal)


def test_releases_stand_side_by_side_and_an_unchanged_file_adds_none(database, tmp_path):
    paths = [tmp_path / "may.csv", tmp_path / "june.json"]
    paths[0].write_text(made.table(made.SHORTAGES))
    paths[1].write_text(made.openfda([{"generic_name": "Alphacillin Injection", "status": "Resolved"}]))
    assert [load(database, "Shortages", [path]).changed for path in (*paths, paths[0])] == [True, True, False]
    may, june = releases(database)
    assert (may.version, june.version) == ("2026-05-13", "2026-06-19")
    assert (
        may.sha256 == hashlib.sha256(paths[0].read_bytes()).hexdigest()
        and "Public domain" in may.license_terms
    )
    assert [look_up_shortage(database, "Alphacillin Injection", day).current for day in (DAY, None)] == [
        True,
        False,
    ]


def test_giving_the_date_of_an_undated_file_corrects_its_release(load_files, database):
    files = {"file.csv": made.table(made.ENROLLMENTS)}
    assert load_files("enrollment", files).effective == date.today()
    load_files("enrollment", files, DAY)
    assert [each.effective for each in releases(database)] == [DAY]


def test_removing_an_unknown_release_suggests_the_nearest(load_files, database):
    load_files("shortages", {"file.csv": made.table(made.SHORTAGES)})
    with pytest.raises(NotFound, match='Did you mean "2026-05-13"'):
        remove(database, "shortages", "2026-05-31")


def test_commands_load_and_remove_a_release(database, tmp_path):
    def data(*arguments):
        return json.loads(CliRunner().invoke(app, ["data", *arguments, "--json"]).stdout)

    (tmp_path / "list.csv").write_text(made.table(made.SHORTAGES))
    loaded = data("load", "shortages", str(tmp_path / "list.csv"), "--effective", "May 14, 2026")
    assert (loaded["version"], loaded["rows"]) == ("2026-05-14", 2)
    assert data("remove", "shortages", "2026-05-14")["rows"] == 2
    assert releases(database) == []


def test_missing_file_is_refused(database, tmp_path):
    with pytest.raises(BadInput, match=r"absent\.csv cannot be read"):
        load(database, "shortages", [tmp_path / "absent.csv"])
