import asyncio
import datetime as dt
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import bedside
from tests.standins import scripted
from tests.standins.servers import Response

HELPS = {"key": "helps", "check": "says", "text": "ready"}
SCENARIO = {"name": "Last pill", "goal": "Get a refill.", "facts": {"dob": dt.date(1954, 3, 4)}}
SUITE = {"name": "Refills", "scoringCriteria": [HELPS], "scenarios": [SCENARIO]}
README = Path(__file__).parents[2] / "README.md"


def reply(message):
    return "Goodbye." if "bye" in message else "It is <b>ready</b>."


async def async_reply(message):
    return reply(message)


@pytest.mark.parametrize("agent", [reply, async_reply])
def test_function_is_examined_and_no_store_is_opened(tester, home, agent):
    report = bedside.run(SUITE, agent=agent)

    assert (report.gate.verdict, report.overall_score, report.counts.passed) == ("passed", 10, 1)
    assert report.results[0].criteria[0].verdict == "pass"
    assert not home.exists()


def test_suite_may_be_a_file_or_a_record_and_name_its_own_agent(tester, serve, tmp_path, monkeypatch):
    monkeypatch.setenv("KEY", "s3cret")
    server = serve(scripted.agent("It is ready."))
    agent = {"type": "openai", "url": server.url, "apiKey": "${KEY}"}
    written = json.dumps(SUITE | {"agent": agent}, default=str)
    (tmp_path / "suite.yaml").write_text(written)

    suites = [
        tmp_path / "suite.yaml",
        str(tmp_path / "suite.yaml"),
        bedside.Suite.model_validate_json(written),
    ]

    assert all(bedside.run(suite).passed for suite in suites) and bedside.run(SUITE, agent).passed
    assert {request.headers["Authorization"] for request in server.requests} == {"Bearer s3cret"}
    monkeypatch.delenv("KEY")
    assert bedside.run(suites[0], agent=reply).passed


async def test_both_twins_work_inside_a_running_loop(tester):
    loop = asyncio.get_running_loop()

    async def on_this_loop(message):
        assert asyncio.get_running_loop() is loop
        return reply(message)

    assert bedside.run(SUITE, agent=async_reply).passed
    assert (await bedside.arun(SUITE, agent=on_this_loop)).passed


def test_report_prints_and_writes_html_junit_and_a_baseline(tester, tmp_path, request):
    report = bedside.run(SUITE | {"scoringCriteria": [HELPS | {"check": "never_says"}]}, agent=reply)
    report.write_html(tmp_path / "out/report.html")
    report.write_junit(str(tmp_path / "junit.xml"))
    (tmp_path / "saved.json").write_text(json.dumps(report.to_json()))

    assert not report
    assert 'Turn 2, agent: "It is <b>ready</b>."' in str(report) and "Gate FAILED" in str(report)
    assert "ready" not in repr(report) and "<b>" not in report._repr_html_()
    assert '<mark class="fail">It is &lt;b&gt;' in (tmp_path / "out/report.html").read_text()
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//testcase[@name='Last pill #1']/failure").text
    assert (
        request.getfixturevalue("bedside")("compare", "saved.json", "saved.json", "--json").json["pairs"] == 1
    )


def test_function_that_raises_fails_and_its_message_is_not_shown(tester):
    def broken(message):
        raise KeyError("Walter Green")

    report = bedside.run(SUITE, agent=broken)

    assert (report.gate.verdict, "KeyError" in str(report), "Walter" in str(report)) == (
        "failed",
        True,
        False,
    )


@pytest.mark.parametrize("kind", [asyncio.CancelledError, StopIteration])
def test_error_that_an_event_loop_would_act_on_is_the_agents_too(tester, kind):
    def broken(message):
        raise kind

    assert bedside.run(SUITE, agent=broken).results[0].end_reason == "agent_error"


def test_wrong_model_key_is_an_inconclusive_report_with_the_cause(tester):
    tester.answer = lambda request: Response("no", 401)

    report = bedside.run(SUITE, agent=reply)

    assert (report.gate.verdict, report.run.status, report.results[0].status) == (
        "inconclusive",
        "failed",
        "failed",
    )
    assert "BEDSIDE_TESTER_MODEL_KEY" in str(report)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"suite": "missing.yaml"}, "missing.yaml"),
        ({"suite": 5}, "must be the path of a file"),
        ({"suite": SUITE | {"scenarios": [{"name": "One"}]}}, 'Scenario "One" has no goal'),
        ({"suite": SUITE | {"scenarios": []}}, "no enabled scenario"),
        ({"suite": SUITE | {"scoringCriteria": [{"key": "a", "check": "sais"}]}}, 'Did you mean "says"'),
        ({"suite": SUITE | {"description": object()}}, "JSON cannot"),
        ({"agent": None}, "has no agent"),
        ({"agent": "http://127.0.0.1:1"}, "must be a function"),
        ({"min_score": 70}, "min_score"),
        ({"min_pass_rate": 90}, "from 0 to 1"),
        ({"concurrency": 0}, "concurrency"),
    ],
)
def test_mistake_is_named(arguments, message):
    with pytest.raises(bedside.BadInput, match=message):
        bedside.run(**{"suite": SUITE, "agent": reply} | arguments)


def test_readmes_script_runs_as_written_with_no_key_store_or_server(tmp_path, home):
    [script] = re.findall(r"```python\n(.*?)```", README.read_text(), re.S)
    loaded = "\nimport sys; print({'fastapi', 'dbos', 'typer', 'bedside.service'} & set(sys.modules))"

    done = subprocess.run(
        [sys.executable, "-c", script + loaded], cwd=tmp_path, env=os.environ, capture_output=True, text=True
    )

    assert len(script.splitlines()) <= 10
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "set()"), done.stderr
    assert "Gate PASSED" in done.stdout
    assert not home.exists()


def test_every_exported_name_can_be_imported():
    assert all(getattr(bedside, name).__name__ == name for name in bedside.__all__)
