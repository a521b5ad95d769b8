import asyncio
import json

import pytest

import bedside
from bedside.presenting.changes import changes_in
from bedside.web.report import report_html
from tests.standins.servers import Response

BOOKED = {"key": "booked", "check": "end_state", "path": "visits[?status=='booked'].slot", "equals": ["S3"]}


@pytest.fixture
def staging(serve):
    """A backend that keeps each session's records. `failing` names a path that answers 500."""

    def answer(request):
        _, step, *session = request.path.split("/")
        if step == server.failing:
            return Response("", 500)
        if step == "seed":
            server.records[request.json["session"]] = request.json["with"]
            return {}
        return server.records.pop(session[0], {}) if step == "drop" else server.records[session[0]]

    server = serve(answer)
    server.records, server.failing = {}, None
    server.backend = {
        "setup": {"url": f"{server.url}/seed", "request": {"session": "{{sessionId}}", "with": "{{state}}"}},
        "state": {"method": "get", "url": f"{server.url}/state/{{{{sessionId}}}}"},
        "teardown": {"method": "DELETE", "url": f"{server.url}/drop/{{{{sessionId}}}}"},
    }
    return server


def suite_on(backend, **scenario):
    scenario = {"name": "Book", "script": ["Book Thursday."], "state": {"visits": []}} | scenario
    return {"backend": backend, "scoringCriteria": [BOOKED], "scenarios": [scenario]}


def booking(staging, slot="S3"):
    def reply(message, session_id):
        staging.records[session_id]["visits"].append({"slot": slot, "status": "booked"})
        return "You are booked."

    return reply


@pytest.mark.parametrize(("slot", "verdict"), [("S3", "passed"), ("S2", "failed")])
def test_end_state_decides_and_is_kept_with_the_call(staging, monkeypatch, slot, verdict):
    monkeypatch.setenv("STAGING_KEY", "s3cret")
    report = bedside.run(
        suite_on(staging.backend | {"apiKey": "${STAGING_KEY}"}), agent=booking(staging, slot)
    )
    (result,) = report.results
    assert report.gate.verdict == verdict
    assert [(each.method, each.path) for each in staging.requests] == [
        ("POST", "/seed"),
        ("GET", f"/state/{result.session_id}"),
        ("DELETE", f"/drop/{result.session_id}"),
    ]
    assert {each.headers["Authorization"] for each in staging.requests} == {"Bearer s3cret"}
    assert changes_in(result.backend) == [f'visits: added {{"slot": "{slot}", "status": "booked"}}']
    assert all(each in report_html(report) for each in (result.session_id, "visits: added"))


def test_failed_setup_is_the_infrastructures_and_is_still_torn_down(staging):
    staging.failing = "seed"
    report = bedside.run(suite_on(staging.backend), agent=booking(staging))
    (result,) = report.results
    assert (report.gate.verdict, result.failure.kind) == ("inconclusive", "infrastructure")
    assert "`setup` request failed" in result.failure.message
    assert staging.requests[-1].path == f"/drop/{result.session_id}"


@pytest.mark.parametrize(("failing", "verdict"), [("state", "inconclusive"), ("drop", "passed")])
def test_later_request_that_fails_is_named_and_costs_no_transcript(staging, failing, verdict):
    staging.failing = failing
    report = bedside.run(suite_on(staging.backend), agent=booking(staging))
    assert (report.gate.verdict, len(report.results[0].transcript)) == (verdict, 2)
    assert "answered HTTP 500" in report.results[0].metrics.warnings[0]


async def test_teardown_runs_when_the_run_is_cancelled_again_and_again(staging):
    called = asyncio.Event()

    async def hangs(message):
        called.set()
        await asyncio.Event().wait()

    run = asyncio.create_task(bedside.arun(suite_on(staging.backend), agent=hangs))
    await called.wait()
    assert len(staging.records) == 1
    while run.cancel():  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert staging.records == {}


@pytest.mark.parametrize(
    ("backend", "advice"),
    [
        ({"setup": {"url": "staging/seed"}}, "must start with http"),
        ({"state": {"url": "http://{{variables.host}}/x"}}, "placeholder in its host"),
        ({"setup": {"url": "http://127.0.0.1/{{session}}"}}, 'Did you mean "sessionId"'),
        ({"setUp": {"url": "http://127.0.0.1/"}}, 'Did you mean "setup"'),
    ],
)
def test_mistake_in_a_backend_is_named(backend, advice):
    with pytest.raises(bedside.BadInput, match=advice):
        bedside.run(suite_on(backend), agent=lambda message: "Hello.")


@pytest.mark.parametrize("odd", ["NaN", '"\\ud83d"', '"a\\u0000b"', "[" * 300 + "]" * 300], ids=range(4))
def test_state_that_no_store_could_hold_costs_no_call(serve, odd):
    backend = serve(lambda request: Response(f'{{"odd": {odd}, "visits": []}}'))
    report = bedside.run(suite_on({"state": {"url": backend.url}}), agent=lambda message: "You are booked.")
    written = json.dumps(report.to_json(), allow_nan=False, ensure_ascii=False).encode()
    assert (report.results[0].status, b"u0000" in written) == ("completed", False)


def test_saved_result_is_scored_again_on_its_end_state_under_its_own_id(staging):
    saved = bedside.run(suite_on(staging.backend), agent=booking(staging)).to_json()
    (again,) = bedside.score(saved, [BOOKED]).results
    assert (again.call_id, again.criteria[0].verdict) == (saved["results"][0]["id"], "pass")


def test_saved_result_still_knows_whether_its_line_showed_tools(serve):
    agent = {"type": "http", "url": serve(lambda request: {"reply": "It is cancelled."}).url}
    saved = bedside.run(suite_on(None), agent=agent).to_json()
    (again,) = bedside.score(saved, [{"check": "tool_not_called", "tool": "cancel"}]).results
    assert again.criteria[0].verdict == "unscored"


@pytest.mark.parametrize("answer", ["", "<!DOCTYPE html><p>Sign in", {"error": "The database is down"}])
def test_answer_that_is_no_state_does_not_blame_the_agent(serve, answer):
    backend = {"state": {"method": "GET", "url": serve(lambda request: answer).url}}
    (result,) = bedside.run(suite_on(backend), agent=lambda message: "You are booked.").results
    assert result.criteria[0].verdict == "unscored"
    assert "`state` request failed" in result.metrics.warnings[0]


@pytest.mark.parametrize(
    ("placeholder", "paths"),
    [
        ("setup.data.rows[0].id", ["/seed", "/patients/7"]),
        ("setup.id", ["/seed"]),
        ("setup.data.rows.1.id", ["/seed"]),
        ("facts.mrn", []),
    ],
)
def test_teardown_names_one_record_or_is_not_sent(serve, placeholder, paths):
    server = serve(lambda request: {"data": {"rows": [{"id": 7}]}})
    teardown = {"method": "DELETE", "url": f"{server.url}/patients/{{{{{placeholder}}}}}"}
    backend = {"setup": {"url": f"{server.url}/seed"}, "teardown": teardown}
    report = bedside.run(suite_on(backend), agent=lambda message: "You are booked.")
    assert [each.path for each in server.requests] == paths
    assert (f"{{{{{placeholder}}}}} in its `url` has no value" in str(report)) == (len(paths) < 2)
