import gzip
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from sqlalchemy import select

from bedside.errors import BadInput, NotFound
from bedside.reference.codes import look_up_hcpcs, look_up_icd10cm
from bedside.reference.loading import BUNDLED_LAST_DAY
from bedside.reference.releases import releases
from bedside.reference.tables import hcpcs_codes, icd10cm_codes
from bedside.service.checkup import check_up
from bedside.settings import Settings
from tests.reference import made_files as made

OCTOBER = date(2026, 10, 1)


def stored(database, table, version):
    [release] = [each for each in releases(database) if each.version == version]
    with database.engine.connect() as connection:
        return connection.execute(select(table).where(table.c.release_id == release.id)).all()


def test_first_run_has_every_code_of_fiscal_year_2026(first_run_data):
    rows = stored(first_run_data, icd10cm_codes, "fy2026-april")
    assert (len(rows), sum(row.billable for row in rows)) == (98_186, 74_719)


def test_expanded_xml_equals_the_order_file(first_run_data, shared):
    with zipfile.ZipFile(next((shared / "data/icd10cm/fy2026").glob("*.zip"))) as archive:
        lines = archive.read("icd10cm_order_2026.txt").decode().splitlines()
    published = {(line[6:13].strip(), line[14] == "1", line[77:].strip()) for line in lines}
    rows = stored(first_run_data, icd10cm_codes, "fy2026-april")
    assert {(row.code, row.billable, row.description) for row in rows} == published


def test_two_loads_of_one_file_at_once_store_one_release(load_files, database):
    with ThreadPoolExecutor(2) as pool:
        loaded = pool.map(
            lambda _: load_files("icd10cm", {"order.txt": made.order_file()}, OCTOBER), range(2)
        )
    assert list(loaded) == releases(database) * 2


@pytest.mark.parametrize(
    ("code", "valid", "billable", "parent"),
    [
        ("e119", True, True, "E11"),
        ("I10", True, True, None),
        ("W19", True, False, None),
        ("W19.XXXA", True, True, "W19"),
        ("T36.0X1", True, False, "T36.0X"),
        ("C44.1021", True, True, "C44.102"),
        ("QA0.0101", True, True, "QA0.010"),
        ("S06.1X7A", True, True, "S06.1X7"),
        ("S06.1X7D", False, False, None),
        ("B88.0", True, False, "B88"),
        ("S30.1XXA", False, False, None),
    ],
)
def test_diagnosis_has_its_standing_and_parent(first_run_data, code, valid, billable, parent):
    found = look_up_icd10cm(first_run_data, code)
    assert (found.valid, found.billable, found.parent) == (valid, billable, parent)


def test_known_releases_date_themselves_and_answer_for_their_own_days(published_data):
    before, after = (look_up_icd10cm(published_data, "Z59.1", date(2023, *day)) for day in ((3, 31), (4, 1)))
    assert (before.billable, before.release.version) == (True, "fy2023")
    assert (after.billable, after.release.version) == (False, "fy2023-april")
    with pytest.raises(NotFound, match="fiscal year 2025"):
        look_up_icd10cm(published_data, "Z59.1", date(2025, 1, 1))


def test_unknown_release_needs_its_date(load_files):
    with pytest.raises(BadInput, match="--effective"):
        load_files("icd10cm", {"order.txt": made.order_file()})


def cut_into_columns():
    return [[number, code, flag, text, text] for number, (code, flag, text) in enumerate(made.DIAGNOSES, 1)]


@pytest.mark.parametrize(
    "content",
    [
        made.order_file(),
        made.order_file().replace("\r\n", "\n").encode("utf-16"),
        gzip.compress(made.order_file().encode()),
        made.zipped(
            {"Code Descriptions/order.txt": made.order_file(), "order_addenda.txt": "Add:  1 E119  x"}
        ),
        made.table([line] for line in made.order_file().splitlines()),
        made.table(cut_into_columns(), ";"),
        made.workbook(cut_into_columns()),
    ],
    ids=["plain", "utf-16", "gzip", "nested zip", "one column", "five columns", "workbook"],
)
def test_order_file_is_read_however_it_was_saved(load_files, database, content):
    assert load_files("icd10cm", {"codes": content}, OCTOBER).version == "fy2027"
    rows = stored(database, icd10cm_codes, "fy2027")
    assert [(row.code, row.billable, row.description) for row in rows] == made.DIAGNOSES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (made.order_file([("A00", 0, "Cholera"), ("A000", 1, "Classical cholera")]), "cut short"),
        (made.order_file()[:-50], "line 3"),
        ("<ICD10CM.tabular><chapter>", "cut short"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><ICD10CM.tabular/>', "entities"),
        ("E119    Type 2 diabetes\r\n", "codes file and the addenda are not enough"),
    ],
)
def test_damaged_or_wrong_code_list_is_refused(load_files, content, cause):
    with pytest.raises(BadInput, match=cause):
        load_files("icd10cm", {"codes.txt": content}, OCTOBER)


def test_codes_that_were_picked_out_load_as_an_excerpt(load_files):
    assert not load_files("icd10cm", {"codes.txt": made.order_file(made.DIAGNOSES[:2])}, OCTOBER).complete
    drugs = "".join(made.hcpcs_line(f"J{number:04}", "Injection") for number in range(200))
    assert not load_files("hcpcs", {"codes.txt": drugs}).complete


def test_hcpcs_releases_hold_the_published_numbers_of_codes_and_modifiers(published_data):
    counts = {each.version: each.rows for each in releases(published_data, "hcpcs")}
    assert counts == {"2018-01": 6_205 + 354, "2019-01": 6_440 + 360, "2025-10": 8_463 + 383}


@pytest.mark.parametrize(
    ("code", "day", "valid"),
    [
        ("C9174", "2025-09-30", True),
        ("C9174", "2025-10-01", False),
        ("C9088", "2025-10-01", False),
        ("E0601", "2000-01-01", True),
        ("M0237", "2025-01-23", False),
        ("M0237", "2025-01-24", True),
        ("J0570", "2025-06-01", None),
        ("J0570", "2025-10-01", True),
        ("A0030", "1999-01-01", None),
        ("A0030", "2025-10-01", False),
        ("A0021", "2025-10-01", True),
        ("J3370", "2025-07-01", False),
        ("D0120", "2025-10-01", None),
        ("A1", "2025-10-01", True),
    ],
)
def test_hcpcs_code_is_valid_by_its_own_dates(published_data, code, day, valid):
    assert look_up_hcpcs(published_data, code, date.fromisoformat(day)).valid is valid


def test_hcpcs_text_and_workbook_of_one_release_agree(published_data, load_files, database, shared):
    with zipfile.ZipFile(next((shared / "data/hcpcs/2019").glob("*.zip"))) as archive:
        load_files("hcpcs", {"renamed.xlsx": archive.read("HCPC2019_CONTR_ANWEB.xlsx")})
    text, sheet = (
        {
            row.code: (row.added, row.terminated, row.description.replace(" ", ""))
            for row in stored(each, hcpcs_codes, "2019-01")
        }
        for each in (published_data, database)
    )
    assert text == sheet
    assert look_up_hcpcs(published_data, "A0080", date(2019, 2, 1)).description.endswith("no vested interest")


def test_hcpcs_text_may_have_its_trailing_blanks_trimmed(load_files, database):
    text = made.hcpcs_line("J9001", "Injection,").rstrip() + "\nJ9001002004examplumab\n"
    assert load_files("hcpcs", {"HCPC2026_OCT_ANWEB_09232026.txt": text}).version == "2026-10"
    assert look_up_hcpcs(database, "j9001").description == "Injection, examplumab"


def test_cpt_and_cdt_rows_are_never_stored(load_files, database):
    licensed = [
        [code, "3", "licensed", "20200101", "20200101", "", "N"]
        for code in ("99213", "100", "0001U", "D0120", "25")
    ]
    release = load_files("hcpcs", {"codes.csv": made.table(made.SUPPLIES + licensed)})
    assert [row.code for row in stored(database, hcpcs_codes, release.version)] == ["A1", "J9001"]
    assert "5 CPT or CDT rows" in release.notes[0]


def test_hcpcs_text_that_is_cut_short_is_refused(load_files):
    lines = "".join(made.hcpcs_line(f"A{number:04}", "Supply") for number in range(200))
    with pytest.raises(BadInput, match="stops at A0199"):
        load_files("hcpcs", {"codes.txt": lines})
    with pytest.raises(BadInput, match="line 2"):
        load_files("hcpcs", {"codes.txt": lines[:500]})


def test_fiscal_year_2027_is_recognised_by_its_size(load_files):
    codes = [(f"A{number:06}", int(number < 74_878), "Made up") for number in range(98_402)]
    release = load_files("icd10cm", {"order.txt": made.order_file([*codes, ("U099", 1, "Last")])})
    assert (release.version, release.first_day, release.complete) == ("fy2027", date(2026, 10, 1), True)


def test_whole_release_from_before_u09_is_asked_for_its_date(load_files):
    files = {
        "order.txt": made.order_file([("A00", 0, "Cholera"), ("Z9989", 1, "Other"), ("U071", 1, "COVID")])
    }
    with pytest.raises(BadInput, match="Add --effective"):
        load_files("icd10cm", files)
    assert load_files("icd10cm", files, date(2021, 1, 1)).complete


def test_last_day_of_the_bundled_release_is_known_without_loading_it(first_run_data):
    assert [each.last_day for each in releases(first_run_data)] == [BUNDLED_LAST_DAY]


async def test_doctor_says_that_the_bundled_release_has_ended(home, model):
    [finding] = [each for each in await check_up(Settings.load(), None) if each.subject == "data icd10cm"]
    has_ended = date.today() > BUNDLED_LAST_DAY
    assert (finding.status == "note", "data sync icd10cm" in finding.message) == (has_ended, has_ended)
