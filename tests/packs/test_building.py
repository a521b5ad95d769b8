import re
from datetime import date

import pytest

from bedside.errors import BadInput, NotFound
from bedside.packs.building import build_pack
from bedside.packs.versions import list_packs, read_pack
from bedside.service.packs.operations import diff_versions
from bedside.service.workspaces.operations import default_workspace
from tests.packs.made_up import ICD_2030, ICD_2031, load_everything, load_texts, order_file


def test_same_data_gives_the_same_questions_in_any_database(
    on_each_database, database, fetch, packs, tmp_path
):
    load_everything(database, tmp_path / "files")
    for name in ("drugs", "providers"):
        build_pack(database, name, fetch)
        assert read_pack(database, name).questions == packs[name].questions


def test_building_again_makes_no_version(stocked, database, fetch, packs):
    built = build_pack(database, "drugs", fetch)
    assert (built.version, built.changed) == (packs["drugs"].version, False)
    assert re.fullmatch(r"20\d\d\.\d\d\.1", built.version)


def test_new_release_makes_a_version_keeps_ids_and_leaves_the_old_one(database, fetch, tmp_path, monkeypatch):
    monkeypatch.setattr("bedside.reference.loading.BUNDLED_VERSION", "fy2030-april")
    load_texts(database, tmp_path, "icd10cm", {"old.txt": order_file(ICD_2030)}, date(2030, 4, 1))
    first = read_pack(database, "coding", build_pack(database, "coding", fetch).version)
    load_texts(database, tmp_path, "icd10cm", {"new.txt": order_file(ICD_2031)}, date(2030, 10, 1))
    built = build_pack(database, "coding", fetch)

    assert built.changed and built.dropped == []
    assert read_pack(database, "coding", first.version) == first
    answers = {each.id: each.answer for each in read_pack(database, "coding").questions}
    assert answers["icd10cm-code:B8809"] == "B88.09"
    for name in ("icd10cm-billable:B880", "icd10cm-valid:S301XXA"):
        assert (answers[f"{name}:2030-09-30"], answers[f"{name}:2030-10-01"]) == (True, False)

    changes = diff_versions(default_workspace(database), "coding")
    assert (changes.from_version, changes.to_version) == (first.version, built.version)
    assert "icd10cm-billable:E119" in [each.id for each in changes.reworded]
    assert "icd10cm-code:B880" in [each.id for each in changes.removed]

    earlier = build_pack(database, "coding", fetch, as_of=date(2030, 5, 1))
    assert {each.as_of for each in read_pack(database, "coding", earlier.version).questions} == {"2030-05-01"}


def test_answer_that_the_api_contradicts_is_dropped_and_reported(stocked, database, fetch):
    def planted(request):
        response = fetch(request)
        if "/0001-0001?" in request:
            response["data"]["labeler"] = "Someone Else"
        return response

    built = build_pack(database, "drugs", planted)
    [dropped] = built.dropped
    assert dropped.id == "ndc-labeler:0001-0001"
    assert "'Acme Labs, Inc.' in the rows, but 'Someone Else' in GET /v1/drugs/ndc/" in dropped.reason
    assert dropped.id not in [each.id for each in read_pack(database, "drugs").questions]


def test_answer_that_the_database_contradicts_is_dropped_with_its_partner(
    stocked, database, fetch, monkeypatch
):
    monkeypatch.setattr("bedside.reference.providers._opted_out", lambda *_: True)
    built = build_pack(database, "providers", fetch)
    assert built.dropped and all(
        "False in the rows, but True in the database" in each.reason for each in built.dropped
    )
    assert "opt-out-on-date" not in {each.template for each in read_pack(database, "providers").questions}


def test_api_that_only_fails_publishes_nothing(stocked, database, packs):
    with pytest.raises(NotFound, match="passed verification"):
        build_pack(database, "drugs", lambda request: {"type": "internal-error"})
    assert read_pack(database, "drugs") == packs["drugs"]


def test_version_of_another_size_is_used_only_where_named(stocked, database, fetch, packs):
    built = build_pack(database, "providers", fetch, size=11)
    assert read_pack(database, "providers", built.version).question_count == 11
    assert read_pack(database, "providers") == packs["providers"]
    assert build_pack(database, "providers", fetch, size=11).version == built.version
    assert not build_pack(database, "providers", fetch).changed
    listing = list_packs(database)[2]
    assert [each.version for each in listing.versions] == [built.version, listing.latest_version]


def test_tenth_version_is_newer_than_the_ninth(stocked, database, fetch):
    built = [build_pack(database, "drugs", fetch, size=size).version for size in range(1, 11)]
    assert [each.version for each in list_packs(database)[1].versions][:10] == built[::-1]


@pytest.mark.parametrize(
    ("name", "options", "error", "message"),
    [
        ("drugs", {}, NotFound, "bedside data sync ndc rxnorm shortages"),
        ("drugs", {"as_of": date(2001, 1, 1)}, NotFound, "2001-01-01"),
        ("drugs", {"size": 0}, BadInput, "1 to 50,000"),
        ("drug", {}, BadInput, 'Did you mean "drugs"'),
    ],
)
def test_build_that_cannot_be_done_says_why(database, name, options, error, message):
    with pytest.raises(error, match=message):
        build_pack(database, name, None, **options)
