"""What the pages of runs and calls show of rulings, rescoring and comparisons."""

import csv
import io
import re

import pytest

from bedside.presenting.emphasis import without_markdown
from bedside.service.reviews.calibration import calibrate_on_rulings
from bedside.service.runs.naming import run_id_of
from bedside.service.workspaces.operations import default_workspace
from tests.api.evals import Agent, data, ended, new_agent, new_suite, results, start, until
from tests.standins import scripted

CRITERIA = [
    {"key": "k1", "name": "Greets", "check": "says", "text": "hello"},
    {"key": "k2", "name": "Gives a time", "check": "says", "text": "noon"},
]


def words_of(response):
    assert response.is_success
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).split())


@pytest.fixture
def run_of(worker, api, serve):
    """The path of a finished run, in the API and in the pages, of a new agent."""

    def run(name, reply):
        agent = new_agent(api, serve(scripted.agent(reply, "Bye.")).url)
        api.patch(agent, json={"name": name})
        path = start(api, new_suite(api, agent, scoringCriteria=CRITERIA))
        return path, f"/app/runs/{ended(api, path)['id']}"

    return run


def test_two_agents_are_compared_by_name_with_what_broke_and_what_was_fixed(run_of, visitor):
    (_, old), (_, new) = run_of("old", "Hello."), run_of("new", "**At noon**, <i>yes</i>.")

    [baseline] = re.findall(r'<option value="([\w-]+)">Refills: run 1 of old', visitor.get(new).text)
    page = visitor.get("/app/compare", params={"baseline": baseline, "candidate": new.rpartition("/")[2]})

    assert old.endswith(baseline) and "Run 1 of new against run 1 of old" in words_of(page)
    assert re.findall(r'badge (failed|passed)">(G[\w ]+)<', page.text) == [
        ("failed", "Greets"),
        ("passed", "Gives a time"),
    ]
    assert "Worse on one criterion and better on another" in page.text
    report = visitor.get(f"{new}/report.html").text
    assert "<b>At noon</b>" in report and "&lt;i&gt;yes" in report


def test_rulings_keep_their_history_are_exported_and_outlast_rescoring(run_of, api, visitor, database):
    path, page = run_of("refills", "Good day.")
    call = f"{page}/calls/{results(api, path)[0]['id']}"
    visitor.submit(call, criterionKey="k2", verdict="pass", note="Implied")
    visitor.submit(call, criterionKey="k1", verdict="pass", note="It is a greeting")
    assert 'value="It is a greeting"' in visitor.get(call).text
    visitor.submit(call, criterionKey="k1", verdict="fail")

    for shown in (call, f"{page}/report.html"):
        assert re.search(
            "Overruled: pass It is a greeting .*since replaced Confirmed", words_of(visitor.get(shown))
        )
    assert "Fail confirmed Fail overruled" in words_of(visitor.get(page))
    rows = list(csv.DictReader(io.StringIO(visitor.get(f"{page}/results.csv").content.decode("utf-8-sig"))))
    assert [row["overruled_as"] for row in rows] == ["", "pass"]
    assert "It is a greeting" in rows[0]["rulings"] and rows[0]["reviewer"] in rows[0]["rulings"]

    suite = path.partition("/runs")[0]
    api.patch(suite, json={"scoringCriteria": [CRITERIA[0], CRITERIA[1] | {"text": "midday"}]})
    again = ended(api, f"{suite}/runs/{data(api.post(f'{path}/rescore'))['id']}")

    kept = results(api, f"{suite}/runs/{again['id']}")[0]["review"]["overrulings"]
    assert [each["criterionKey"] for each in kept] == ["k1", "k1"]
    assert "Rescored from run 1 Review the failures Compare with run 1" in words_of(
        visitor.get(f"/app/runs/{again['id']}")
    )
    assert visitor.get(f"/app/suites/{again['evalId']}").text.count("<circle") == 1
    with default_workspace(database).read() as scope:
        assert calibrate_on_rulings(scope).to_json()["criteria"][0]["labels"] == 1


def test_live_call_is_in_progress_and_a_cancelled_run_is_cancelled(worker, api, visitor, serve):
    agent = Agent(free=1)
    criteria = [CRITERIA[0] | {"critical": True}]
    path = start(
        api, new_suite(api, new_agent(api, serve(agent).url), 2, scoringCriteria=criteria), concurrency=1
    )
    until(lambda: agent.waiting and data(api.get(path))["run"]["completedIterations"])
    page = f"/app/runs/{path.rpartition('/')[2]}"
    [live] = [f"{page}/calls/{each['id']}" for each in results(api, path) if each["status"] == "pending"]

    assert "This call is in progress" in visitor.get(live).text
    api.post(f"{path}/cancel")
    agent.release()

    assert "<h2>Cancelled</h2>" in visitor.get(page).text
    assert "This call was cancelled" in visitor.get(live).text


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("## Slots\n* **Tue**: *9*\n- __Wed__", "Slots\n• Tue: 9\n• Wed"),
        ("Press * or 2*3*4, get_my__id, card ****1234, [a](http://b)", None),
    ],
)
def test_only_markdown_loses_its_marks(written, shown):
    assert without_markdown(written) == (shown or written)


def test_list_of_suites_shows_an_inconclusive_run_as_such(worker, api, serve, visitor):
    agent = new_agent(api, serve(scripted.agent("Hello.", "Bye.")).url)
    booked = {"key": "booked", "check": "end_state", "equals": [], "critical": True}
    ended(api, start(api, new_suite(api, agent, scoringCriteria=[CRITERIA[0], booked])))

    assert "Inconclusive 10.00" in words_of(visitor.get("/app/"))


def test_pages_that_edit_a_files_suite_say_that_its_next_run_replaces_it(failed_run, run_of, visitor):
    suite, warning = f"/app/suites/{failed_run['suite']}", "make lasting edits in the file"
    for path in ("scenarios", "scenarios/new", "criteria", "criterion", "settings"):
        assert warning in words_of(visitor.get(f"{suite}/{path}"))
    own = run_of("stored", "Hello.")[0].split("/")[6]
    assert warning not in words_of(visitor.get(f"/app/suites/{own}/scenarios"))


def test_rescoring_an_old_run_does_not_make_it_the_suites_latest(run_of, api, database):
    old, _ = run_of("refills", "Hello.")
    suite = old.partition("/runs/")[0]
    new = ended(api, start(api, suite))["id"]

    def rescored(path):
        return ended(api, f"{suite}/runs/{api.post(f'{path}/rescore').json()['data']['id']}")["id"]

    rescored(old)
    assert data(api.get(suite))["latestRunId"] == new
    with default_workspace(database).read() as scope:
        assert run_id_of(scope, "last", whole=True) == new
    assert rescored(f"{suite}/runs/{new}") == data(api.get(suite))["latestRunId"]
