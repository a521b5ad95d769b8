import hashlib
from datetime import date

import pytest

from bedside.reference.providers import look_up_provider
from bedside.reference.releases import releases
from bedside.reference.sync import sync
from tests.reference import made_files as made
from tests.standins.servers import Response

TODAY = date(2026, 11, 20)
CDC = "/ftp.cdc.gov/pub/Health_Statistics/NCHS/Publications/ICD10CM"
CMS = "/data.cms.gov/sites/default/files"
SHORTAGES = "/download.open.fda.gov/drug/shortages/drug-shortages-0001-of-0001.json.zip"
ENROLLMENT = "Medicare Fee-For-Service  Public Provider Enrollment"


def shortages(day):
    return made.zipped({"a.json": made.openfda([{"generic_name": "Alphacillin", "status": "Current"}], day)})


def published_files():
    def csv_at(path, **fields):
        return {"downloadURL": f"https:/{CMS}/{path}", **fields}

    catalogue = [
        {
            "title": f"{ENROLLMENT} : 2026-04-01",
            "modified": "2026-11-01",
            "distribution": [csv_at("old.csv")],
        },
        {
            "title": f"{ENROLLMENT} : 2026-07-01",
            "distribution": [{}, csv_at("PPEF_Enrollment_Extract_2026.09.29.csv")],
        },
        {
            "title": "Opt Out Affidavits",
            "distribution": [
                csv_at("OptOut_May2026.csv", temporal="2026-05-01/2026-05-31"),
                csv_at("OptOut_July2026.csv", temporal="2026-07-01/2026-07-31"),
            ],
        },
    ]
    reinstated = ["1000000012", "1128a1", "20200120", "20260609", ""]
    return {
        f"{CDC}/2027/icd10cm-code-descriptions-2027.zip": (
            made.zipped({"icd10cm-order-2027.txt": made.order_file()})
        ),
        "/www.cms.gov/files/zip/july-2026-alpha-numeric-hcpcs-file.zip": made.zipped(
            {
                "HCPC2026_JUL_ANWEB.xlsx": made.workbook(made.SUPPLIES),
                "Trans_ANWEB.xlsx": made.workbook(made.SUPPLIES),
            }
        ),
        "/www.accessdata.fda.gov/cder/ndctext.zip": made.zipped(
            {"product.txt": made.table(made.PRODUCTS, "\t"), "package.txt": made.table(made.PACKAGES, "\t")}
        ),
        "/download.nlm.nih.gov/rxnorm/RxNorm_full_prescribe_current.zip": made.zipped(
            {
                "rrf/RXNCONSO.RRF": made.ATOMS,
                "rrf/RXNREL.RRF": made.LINKS,
                "Readme_Full_Prescribe_11022026.txt": ".",
            }
        ),
        SHORTAGES: shortages("2026-11-19"),
        "/data.cms.gov/data.json": {"dataset": catalogue},
        f"{CMS}/PPEF_Enrollment_Extract_2026.09.29.csv": made.table(made.ENROLLMENTS),
        f"{CMS}/PPEF_Additional_NPIs_2026.09.29.csv": made.table(made.ADDITIONAL_NPIS),
        f"{CMS}/OptOut_July2026.csv": made.table(made.OPT_OUTS),
        "/oig.hhs.gov/exclusions/downloadables/UPDATED.csv": made.table(made.EXCLUSIONS),
        "/oig.hhs.gov/exclusions/downloadables/2026/2606rein.csv": made.table(
            [made.EXCLUSION_HEADER, reinstated]
        ),
    }


@pytest.fixture
def mirror(serve, monkeypatch):
    """Serves `files`, after giving each of `mishaps` as an answer."""
    monkeypatch.setattr("bedside.retries.FIRST_PAUSE_SECONDS", 0)

    def answer(request):
        if server.mishaps:
            return server.mishaps.pop(0)
        if (body := server.files.get(request.path)) is None:
            return Response(status=404)
        tag = hashlib.sha256(repr(body).encode()).hexdigest()
        if request.headers.get("If-None-Match") == tag:
            return Response(status=304)
        server.sent.append(request.path)
        return Response(body, headers={"ETag": tag, "Last-Modified": "Tue, 10 Nov 2026 08:00:00 GMT"})

    server = serve(answer)
    server.files, server.mishaps, server.sent = published_files(), [], []
    return server


def synced(database, mirror, *datasets, **options):
    return list(sync(database, datasets, mirror=mirror.url, today=TODAY, **options))


def test_sync_finds_the_current_release_of_every_dataset(database, mirror):
    progress = []
    outcomes = synced(database, mirror, on_progress=lambda *step: progress.append(step))
    assert [(each.dataset, each.error or each.release.version) for each in outcomes] == [
        ("icd10cm", "fy2027"),
        ("hcpcs", "2026-07"),
        ("ndc", "2026-11-10"),
        ("rxnorm", "2026-11-02"),
        ("shortages", "2026-11-19"),
        ("enrollment", "2026-09-29"),
        ("opt-out", "2026-07-15"),
        ("exclusions", "2026-11-10"),
        ("exclusions", "2026-06-reinstatements"),
    ]
    assert look_up_provider(database, "1000000020").enrolled
    assert ("UPDATED.csv", *[len(made.table(made.EXCLUSIONS))] * 2) in progress


def test_catalogue_in_dcat_us_3_is_read_and_a_faulty_entry_of_another_dataset_does_no_harm(database, mirror):
    def month(name, start, end):
        period = [{"@type": "PeriodOfTime", "startDate": start, "endDate": end}]
        files = [{"downloadURL": f"https:/{CMS}/OptOut_{name}2026.csv", "temporal": period}]
        return {"title": "Opt Out Affidavits", "temporal": period, "distribution": files}

    months = [month("July", "2026-07-01", "2026-07-31"), month("May", "2026-05-01", "2026-05-31")]
    mirror.files["/data.cms.gov/data.json"] = {"dataset": [{"title": None, "distribution": 3}, *months]}
    assert synced(database, mirror, "opt-out")[0].release.files == ["OptOut_July2026.csv"]


@pytest.mark.parametrize(
    ("catalogue", "cause"),
    [
        ("<html>Down for maintenance</html>", "Invalid JSON"),
        ({"datasets": []}, "dataset: Field required"),
        ({"dataset": [{"title": "Opt Out Affidavits", "distribution": 3}]}, "distribution: Input should be"),
        ({"dataset": [{"title": "Opt Out Affidavits"}]}, "lists no CSV file"),
        ({"dataset": []}, "lists no dataset named"),
    ],
)
def test_catalogue_that_cannot_be_used_is_reported_with_the_cause(database, mirror, catalogue, cause):
    mirror.files["/data.cms.gov/data.json"] = catalogue
    assert cause in synced(database, mirror, "opt-out")[0].error


def test_second_sync_downloads_only_what_changed(database, mirror):
    synced(database, mirror)
    mirror.sent.clear()
    mirror.files[SHORTAGES] = shortages("2026-11-20")
    assert [each.dataset for each in synced(database, mirror) if each.status != "unchanged"] == ["shortages"]
    assert mirror.sent == [SHORTAGES, "/data.cms.gov/data.json"]


def test_same_bytes_from_a_server_without_validators_are_unchanged(database, mirror):
    mirror.mishaps = [mirror.files[SHORTAGES]] * 2
    assert [synced(database, mirror, "shortages")[0].status for _ in range(2)] == ["loaded", "unchanged"]


def test_busy_server_dropped_connection_and_cut_download_are_retried(database, mirror):
    cut = Response(b"PK", headers={"Content-Length": 500, "Connection": "close"})
    mirror.mishaps = [Response(status=429, headers={"Retry-After": 0}), None, cut]
    assert synced(database, mirror, "shortages")[0].status == "loaded"


@pytest.mark.parametrize(
    ("mishaps", "cause"),
    [
        ([Response(status=503)] * 4, "answered 503"),
        ([Response(status=403)], "answered 403"),
        ([Response(status=404)], "No current release"),
        (["<html>Down for maintenance</html>"], "is not FDA's list"),
        ([Response(b"PK", headers={"Content-Length": 3 * 1024**3, "Connection": "close"})], "over the limit"),
    ],
)
def test_failed_dataset_keeps_its_release_and_does_not_stop_the_others(database, mirror, mishaps, cause):
    [earlier] = synced(database, mirror, "shortages")
    mirror.mishaps = list(mishaps)
    failed, other = synced(database, mirror, "shortages", "ndc")
    assert (failed.status, other.status) == ("failed", "loaded") and cause in failed.error
    assert releases(database, "shortages") == [earlier.release]


def test_command_reports_each_dataset_rebuilds_packs_and_exits_3_on_a_failure(bedside, mirror, home):
    del mirror.files["/www.accessdata.fda.gov/cder/ndctext.zip"]
    outcome = bedside("data", "sync", "ndc", "rxnorm", "--json", BEDSIDE_DATA_MIRROR=mirror.url)
    assert (outcome.status, [each["status"] for each in outcome.json]) == (3, ["failed", "loaded"])
    assert "Downloading RxNorm" in outcome.err and "Built drugs" in outcome.err
    assert "ndctext.zip (not found on the mirror)" in outcome.err
    assert ("answers only until 2026-12-07" in outcome.err) == (date.today() > date(2026, 12, 7))
    assert not list(home.glob("downloads-*"))
