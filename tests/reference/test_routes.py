from datetime import date

import pytest

from tests.reference import made_files as made


@pytest.fixture
def loaded(load_files):
    # In place of the installed release, which takes seconds to load.
    load_files("icd10cm", {"order.txt": made.order_file()}, date(2026, 4, 1))
    load_files("hcpcs", {"a.csv": made.table(made.SUPPLIES)}, date(2025, 10, 1))
    load_files("ndc", {"a.csv": made.table(made.PRODUCTS), "b.csv": made.table(made.PACKAGES)})
    load_files("rxnorm", {"RXNCONSO.RRF": made.ATOMS, "RXNREL.RRF": made.LINKS})
    load_files("shortages", {"a.csv": made.table(made.SHORTAGES)})
    load_files("opt-out", {"a.csv": made.table(made.OPT_OUTS)})


def test_client_looks_up_each_kind(loaded, client):
    diagnosis = client.codes.icd10cm("e11.9")["data"]
    assert (diagnosis["valid"], diagnosis["billable"], diagnosis["parent"]) == (True, True, "E11")
    days = (date(2025, 6, 30), "2025-07-01")
    assert [client.codes.hcpcs("J9001", as_of=day)["data"]["valid"] for day in days] == [True, False]
    assert client.drugs.ndc("00009201001")["data"]["labeler"] == "Müller’s Remedies, Inc."
    assert [each["rxcui"] for each in client.drugs.rxnorm(20)["data"]["ingredients"]] == ["1", "2"]
    assert client.drugs.shortages("alphacillin injection")["data"]["current"] is True
    assert client.providers.get(1000000004, as_of="2024-03-03")["data"]["opted_out"] is False


def test_key_that_the_data_lacks_answers_200_with_its_release(loaded, api):
    for path in ("codes/icd10cm/E11.99", "codes/hcpcs/J0001", "drugs/ndc/0009-9999", "drugs/rxnorm/999"):
        data = api.get(f"/v1/{path}").json()["data"]
        assert data["valid"] is False and data["release"]["version"]
    provider = api.get("/v1/providers/1999999999").json()["data"]
    assert (provider["enrollment"], provider["opt_out"], provider["exclusions"]) == ([], [], [])
    assert list(provider["releases"]) == ["opt-out"]


def test_malformed_key_or_date_is_an_invalid_request(loaded, api):
    paths = """codes/icd10cm/11 codes/hcpcs/99213 drugs/ndc/1-2 drugs/rxnorm/x drugs/shortages providers/12
    drugs/shortages?name=; codes/icd10cm/E11?as_of=2026-02-30 codes/icd10cm/E11?as_of=03/04/2026"""
    for path in paths.split():
        answer = api.get(f"/v1/{path}")
        assert (answer.status_code, answer.json()["type"]) == (400, "invalid-request"), path


def test_first_and_last_possible_days_are_answered(loaded, api):
    for path in ("codes/hcpcs/J9001", "providers/1000000004", "drugs/ndc/0009-2010"):
        assert [api.get(f"/v1/{path}?as_of={day}").status_code for day in (date.min, date.max)] == [200, 200]


def test_dataset_that_is_not_loaded_says_how_to_load_it(api):
    answer = api.get("/v1/drugs/ndc/0009-2010")
    assert answer.status_code == 404 and "bedside data sync ndc" in answer.json()["detail"]


def test_look_ups_need_their_scope_and_are_counted_per_key(loaded, api, api_as):
    child = api.post("/v1/keys", json={"name": "coder", "scopes": ["codes"]}).json()["data"]
    coder = api_as(child["key"])
    paths = ("codes/icd10cm/E11", "codes/hcpcs/J9001", "providers/1000000004")
    assert [coder.get(f"/v1/{path}").status_code for path in paths] == [200, 200, 403]
    counts = {each["id"]: each["lookups"] for each in api.get("/v1/keys").json()["data"]["keys"]}
    assert counts.pop(child["id"]) == 2 and set(counts.values()) == {0}
