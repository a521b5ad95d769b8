from datetime import date

import pytest
from sqlalchemy import select

from bedside.errors import BadInput
from bedside.reference.drugs import look_up_ndc, look_up_rxnorm, look_up_shortage
from bedside.reference.releases import releases
from bedside.reference.tables import ndc_packages, rxnorm_concepts
from tests.reference import made_files as made

MAY, JUNE = date(2026, 5, 11), date(2026, 6, 19)


def test_ndc_text_is_windows_1252_with_literal_quotes(published_data):
    assert look_up_ndc(published_data, "11446-188").labeler == "Wong’s Pharmaceutical International"
    assert 'Trading as "Sultan Healthcare"' in look_up_ndc(published_data, "0699-0150").labeler
    whole = releases(published_data, "ndc")[0]
    assert (whole.version, whole.complete) == ("2019-04-29", True)


@pytest.mark.parametrize("spelling", ["0071-0155-23", "00071-0155-23", "00071015523", "0071015523"])
def test_package_is_found_in_any_spelling(published_data, spelling):
    found = look_up_ndc(published_data, spelling)
    assert (found.ndc, found.ndc11, found.substances) == (
        "0071-0155-23",
        "00071015523",
        ["ATORVASTATIN CALCIUM TRIHYDRATE"],
    )


def test_ten_digits_that_are_two_packages_are_not_guessed(published_data):
    with pytest.raises(BadInput, match="29500-907-77 or 29500-9077-7"):
        look_up_ndc(published_data, "2950090777")


def test_repeated_ndc_answers_only_what_its_listings_agree_on(published_data):
    found = look_up_ndc(published_data, "0220-1109")
    assert (found.labeler, found.labelers) == (None, ["Boiron", "Laboratoires Boiron"])
    assert look_up_ndc(published_data, "0009-0039").labeler


def test_listed_product_may_be_expired_or_name_no_substance(published_data):
    assert look_up_ndc(published_data, "0006-4045").expired
    assert look_up_ndc(published_data, "0074-3799").substances == []


def test_excerpt_answers_for_its_own_products_and_leaves_the_rest_to_a_whole_release(published_data):
    own, other = (look_up_ndc(published_data, ndc) for ndc in ("0002-3229-30", "0071-0155"))
    assert (own.labeler, own.release.version, own.release.complete) == (
        "Eli Lilly and Company",
        "2020-05-01",
        False,
    )
    assert other.release.version == "2019-04-29"


def test_page_of_the_api_never_says_that_a_drug_is_not_listed(load_files, database):
    load_files("ndc", {"page.json": made.openfda([{"product_ndc": "0009-2010"}], total=900)})
    assert look_up_ndc(database, "0009-2011").valid is None
    record = {"generic_name": "Alphacillin Injection", "status": "Resolved"}
    load_files("shortages", {"page.json": made.openfda([record], total=900)})
    assert look_up_shortage(database, "Alphacillin Injection").current is None


def test_products_without_their_packages_say_nothing_of_a_package(load_files, database):
    assert "package.txt" in load_files("ndc", {"product.txt": made.table(made.PRODUCTS, "\t")}).notes[0]
    assert look_up_ndc(database, "0009-2010-01").valid is None


def test_ndc_that_a_spreadsheet_took_for_a_date_is_restored_and_lost_letters_are_reported(
    load_files, database
):
    products = made.table(made.PRODUCTS).replace(",0009-2010,", ",Sep-10,").encode("ascii", "replace")
    release = load_files("ndc", {"a.csv": products, "b.csv": made.table(made.PACKAGES)})
    found = look_up_ndc(database, "0009-2010-01")
    assert (found.product_ndc, found.labeler) == ("0009-2010", None)
    assert "restored" in release.notes[0] and "letter was lost" in release.notes[1]


@pytest.mark.parametrize("cut", ["product.txt", "package.txt"])
def test_ndc_file_cut_between_two_lines_is_given_away_by_the_other(load_files, cut):
    ndcs = [f"0009-{number:04}" for number in range(200)]
    files = {
        "product.txt": [made.PRODUCTS[0], *([ndc, ndc, "A", "Acme", "20260105"] for ndc in ndcs)],
        "package.txt": [made.PACKAGES[0], *([ndc, f"{ndc}-01"] for ndc in ndcs)],
    }
    files[cut] = files[cut][:100]
    with pytest.raises(BadInput, match=f"{cut} lacks 101"):
        load_files("ndc", {name: made.table(rows, "\t") for name, rows in files.items()})


@pytest.mark.parametrize(
    ("rxcui", "tty", "ingredients", "salts", "brands"),
    [
        ("617314", "SBD", ["83367"], [], ["153165"]),
        ("861007", "SCD", ["6809"], ["235743"], []),
        ("153165", "BN", ["83367"], ["83366", "1297766"], ["153165"]),
        ("83367", "IN", ["83367"], [], []),
    ],
)
def test_concept_reaches_its_ingredient_and_not_its_salt_or_brand(
    published_data, rxcui, tty, ingredients, salts, brands
):
    found = look_up_rxnorm(published_data, rxcui)
    related = [
        [each.rxcui for each in named]
        for named in (found.ingredients, found.precise_ingredients, found.brands)
    ]
    assert (found.tty, related) == (tty, [ingredients, salts, brands])


RRF = {"RXNCONSO.RRF": made.ATOMS, "RXNREL.RRF": made.LINKS}


@pytest.mark.parametrize(
    "files",
    [
        {
            "RxNorm_full_prescribe_11022026.zip": made.zipped(
                {f"rrf/{name}": text for name, text in RRF.items()}
            )
        },
        {
            f"{name}_11022026.csv": made.table(line.split("|")[:-1] for line in text.splitlines())
            for name, text in RRF.items()
        },
    ],
    ids=["zip", "saved as CSV"],
)
def test_combinations_and_packs_have_all_their_ingredients_and_no_others(load_files, database, files):
    assert load_files("rxnorm", files).version == "2026-11-02"
    found = {
        rxcui: [each.rxcui for each in look_up_rxnorm(database, rxcui).ingredients]
        for rxcui in ("20", "40", "50", "60")
    }
    assert found == {"20": ["1", "2"], "40": ["1"], "50": ["1", "2"], "60": ["1", "2"]}


def test_suppressed_atoms_and_private_sources_are_never_stored(load_files, database):
    load_files("rxnorm", RRF)
    with database.engine.connect() as connection:
        assert not {"70", "80"} & set(connection.scalars(select(rxnorm_concepts.c.rxcui)))


@pytest.mark.parametrize("cut", ["RXNCONSO.RRF", "RXNREL.RRF"])
def test_rxnorm_file_cut_between_two_lines_is_refused(load_files, shared, cut):
    files = {name: next(shared.glob(f"data/rxnorm/*/{name}")).read_text().splitlines(True) for name in RRF}
    files[cut] = files[cut][: len(files[cut]) // 2]
    with pytest.raises(BadInput, match=f"{cut} lacks"):
        load_files("rxnorm", {name: "".join(lines) for name, lines in files.items()})


def test_weekly_update_is_refused(load_files):
    with pytest.raises(BadInput, match="weekly"):
        load_files("rxnorm", {"RxNorm_weekly_prescribe_11042026.zip": made.zipped(RRF)})


@pytest.mark.parametrize(
    ("name", "day", "current"),
    [
        ("albuterol sulfate  SOLUTION", JUNE, True),
        ("Sodium Chloride 0.9% Injection", MAY, True),
        ("Sodium Chloride 0.9% Injection", JUNE, False),
        ("Sodium Chloride 9% Injection", MAY, False),
        ("Hydroxypropyl Cellulose (1600000 Wamw) Insert", MAY, True),
        ("Hydroxypropyl Cellulose (1600000 Wamw) Insert", None, False),
        ("Acetaminophen; Oxycodone Hydrochloride Tablet", MAY, False),
        ("Albuterol", JUNE, None),
        ("Albuterol Sulfate Solution", date(2026, 9, 1), None),
    ],
)
def test_only_a_current_row_of_the_whole_name_in_that_week_is_a_shortage(published_data, name, day, current):
    assert look_up_shortage(published_data, name, day).current is current


def test_shortage_csv_has_every_row_with_its_ndc(published_data):
    assert [each.rows for each in releases(published_data, "shortages")] == [1_688, 1_640]
    found = look_up_shortage(published_data, "Acetaminophen; Oxycodone Hydrochloride Tablet", MAY)
    assert "60951-602-70" in [each.ndc for each in found.records]


def test_table_that_a_zip_holds_twice_is_loaded_once(load_files, database):
    tables = {"product": made.PRODUCTS, "package": made.PACKAGES}
    twice = {f"{name}.{kind}": made.table(tables[name], "\t") for name in tables for kind in ("txt", "xls")}
    release = load_files("ndc", {"ndc.zip": made.zipped(twice)})
    with database.engine.connect() as connection:
        assert (release.rows, len(connection.execute(ndc_packages.select()).all())) == (1, 1)


@pytest.mark.parametrize(
    ("archive", "member", "name_column", "finished"),
    [
        ("unfinished.zip", "product.txt", "PROPRIETARYNAME", False),
        ("download.zip", "unfinished_product.txt", "PROPRIETARYNAME", False),
        ("download.zip", "product.txt", "NONPROPRIETARYNAME", False),
        ("ndc_excluded.zip", "Products_excluded.txt", "PROPRIETARYNAME", True),
    ],
)
def test_other_list_of_fdas_is_not_taken_for_the_directory(
    load_files, database, archive, member, name_column, finished
):
    rows = [
        ["PRODUCTID", "PRODUCTNDC", name_column, "LABELERNAME"],
        ["0008-1_b", "0008-0001", "Bulk", "Acme"],
    ]
    load_files("ndc", {archive: made.zipped({member: made.table(rows, "\t")})}, date(2026, 6, 1))
    assert look_up_ndc(database, "0009-2010").valid is None
    load_files("ndc", {"product.txt": made.table(made.PRODUCTS, "\t")}, date(2026, 5, 1))
    assert look_up_ndc(database, "0009-2010").valid is True
    assert look_up_ndc(database, "0008-0001").finished is finished
