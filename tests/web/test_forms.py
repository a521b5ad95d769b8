"""What the forms store, read back over the API."""

import csv
import io
import re
from html import unescape

from hypothesis import given
from hypothesis import strategies as st

from bedside.service.runs.views import ResultView
from bedside.service.suites.backends import unsealed
from bedside.service.suites.tables import SuiteRow
from bedside.service.vault import Vault
from bedside.settings import Settings
from bedside.suite import Scenario
from bedside.web.forms import fields_of
from bedside.web.spreadsheet import results_csv
from tests.api.evals import NOWHERE, data, new_agent, new_suite


def page_of(path):
    kind, id = path.split("/")[-2:]
    return f"/app/{kind.replace('evals', 'suites')}/{id}"


def test_editing_an_agent_keeps_its_secret_without_showing_it(api, visitor):
    agent = new_agent(api, apiKey="s3cret", model="one", system="Be brief.")
    form = {"name": "refills", "type": "openai", "openai.url": NOWHERE, "openai.model": "two"}

    assert "s3cret" not in visitor.get(f"{page_of(agent)}/edit").text
    visitor.submit(f"{page_of(agent)}/edit", **form)

    saved = data(api.get(agent))
    assert (saved["connection"], saved["secrets"]) == (
        {"type": "openai", "url": NOWHERE, "model": "two"},
        ["apiKey"],
    )
    visitor.submit(f"{page_of(agent)}/edit", **form, forget="on")
    assert data(api.get(agent))["secrets"] == []


def test_criterion_may_have_a_check_and_a_rubric_and_be_advisory(api, visitor):
    suite = new_suite(api, new_agent(api), scoringCriteria=[])
    form = {"name": "Ready", "check": "says", "says.text": "ready", "rubric": "It is kind.", "advisory": "on"}

    visitor.submit(f"{page_of(suite)}/criterion", **form)
    visitor.submit(f"{page_of(suite)}/settings", name="Refills", minPassRate="90%")

    saved = data(api.get(suite))
    [criterion] = saved["scoringCriteria"]
    assert (criterion["text"], criterion["rubric"], criterion["advisory"]) == ("ready", "It is kind.", True)
    assert saved["minPassRate"] == 0.9


def test_python_line_cannot_be_chosen(api, visitor):
    answer = visitor.submit("/app/agents/new", name="x", type="python", **{"python.function": "os:system"})

    assert (answer.status_code, data(api.get("/api/v1/agents"))["agents"]) == (400, [])


def test_scenario_keeps_values_as_typed_and_an_emptied_field_is_cleared(api, visitor):
    suite = new_suite(api, new_agent(api), scenarios=0)
    form = {
        "name": "One",
        "goal": "Ask.\r\nAgain.",
        "facts": "member_id: 00123\r\nsmoker: no",
        "isEnabled": "on",
    }

    visitor.submit(f"{page_of(suite)}/scenarios/new", **form, persona="Worried")
    [scenario] = data(api.get(f"{suite}/scenarios"))["scenarios"]
    visitor.submit(f"/app/scenarios/{scenario['id']}", **form | {"isEnabled": ""})

    [saved] = data(api.get(f"{suite}/scenarios"))["scenarios"]
    assert (saved["goal"], saved["facts"]) == ("Ask.\nAgain.", {"member_id": "00123", "smoker": "no"})
    assert [(each["persona"], each["isEnabled"]) for each in (scenario, saved)] == [
        ("Worried", True),
        (None, False),
    ]


REFUSED_FORMS = [
    ("scenarios/new", {"name": "Typed <b>", "goal": ""}, "Goal is empty. Add one"),
    ("scenarios/new", {"name": "Case 0", "goal": "Typed <b>"}, "already has a scenario"),
    ("scenarios/new", {"name": "Typed <b>", "goal": "G", "facts": "a: b: c"}, "Facts, line 1"),
    ("settings", {"name": "Typed <b>", "maxTurns": "many"}, "Most turns in a call must be a whole number"),
    ("criterion", {"name": "Typed <b>", "check": "says", "says.pattern": "("}, "Pattern is no regular"),
    ("criterion", {"name": "Typed <b>", "check": "says", "says.text": ""}, "needs either Text"),
    ("criterion", {"name": "Typed <b>", "check": "end_state", "end_state.equals": "{"}, "Equals, line "),
    ("settings", {"name": "Typed <b>", "backend.setup": "url: ftp://x"}, "Url of Setup must start with"),
    ("settings", {"name": "Typed <b>", "noise.type": "car", "noise.packetLoss": "1"}, "Packet loss should"),
    ("scenarios/new", {"name": "Typed <b>", "script": "- Hi\n- a: b"}, "Item 2 of Script must be text"),
    ("criterion", {"name": "says it is ready", "rubric": "Typed <b>"}, "already has a criterion"),
]


def test_refused_form_says_why_keeps_what_was_typed_and_stores_nothing(api, visitor):
    suite = new_suite(api, new_agent(api))
    before = data(api.get(suite))

    for path, form, message in REFUSED_FORMS:
        answer = visitor.submit(f"{page_of(suite)}/{path}", **form)

        assert answer.status_code in (400, 409), message
        assert message in re.search(r'class="mistake .*?>(.*?)</p>', answer.text, re.S)[1]
        assert "Typed &lt;b&gt;" in answer.text.partition("</h1>")[2], message
    assert data(api.get(suite)) == before


def test_criteria_and_noise_are_edited_without_touching_each_other(api, visitor):
    suite = new_suite(api, new_agent(api))
    page = page_of(suite)

    visitor.submit(
        f"{page}/criterion?key=ready", name="Renamed", check="never_says", **{"never_says.text": "no"}
    )
    visitor.submit(f"{page}/criterion/delete?key=accuracy")
    visitor.submit(f"{page}/settings", name="Refills", **{"noise.type": "cafe", "noise.level": "heavy"})

    saved = data(api.get(suite))
    assert [(each["key"], each["name"], each["text"]) for each in saved["scoringCriteria"]] == [
        ("ready", "Renamed", "no")
    ]
    assert (saved["noise"]["type"], saved["noise"]["level"]) == ("cafe", "heavy")
    visitor.submit(f"{page}/settings", name="Refills", **{"noise.type": "", "noise.level": "heavy"})
    assert data(api.get(suite))["noise"] is None


def test_library_suite_is_not_added_over_an_edited_one(api, visitor):
    form = f"{page_of(new_agent(api))}/suites/new"

    assert [visitor.submit(form, starter="refills").status_code for _ in range(2)] == [200, 409]


def test_exported_suite_comes_back_with_its_backends_secrets(api, visitor, database):
    agent = new_agent(api, apiKey="other")
    backend = {"setup": {"url": NOWHERE}, "apiKey": "s3cret"}
    suite = new_suite(api, agent, backend=backend)
    exported = visitor.get(f"{page_of(suite)}/suite.yaml").text

    for choice in ("replace", "copy"):
        assert visitor.submit(f"{page_of(agent)}/suites/new", text=exported, ifTaken=choice).is_success
    elsewhere = exported.replace("agent.invalid", "other.invalid")
    assert visitor.submit(f"{page_of(agent)}/suites/new", text=elsewhere, ifTaken="copy").status_code == 400

    with database.read() as session:
        stored = [row.settings["backend"] for row in session.query(SuiteRow)]
    vault = Vault(Settings.load())
    assert [unsealed(each, vault).api_key.get_secret_value() for each in stored] == ["s3cret"] * 2


@given(st.text("ab1 #&!*", min_size=1, max_size=12).map(str.strip).filter(lambda text: text.strip("1")))
def test_no_sign_cuts_a_fact_short(value):
    assert fields_of(Scenario)["facts"].read(f"# A comment.\nid: {value}") == {"id": value}


def test_second_to_save_an_agent_a_criterion_or_settings_is_told(api, visitor):
    suite = new_suite(api, agent := new_agent(api))
    forms = {
        f"{page_of(agent)}/edit": {"type": "openai", "openai.url": NOWHERE},
        f"{page_of(suite)}/criterion?key=ready": {"rubric": "It is kind."},
        f"{page_of(suite)}/settings": {},
    }

    for address, form in forms.items():
        seen = unescape(re.search(r'name="seen" value="(.*?)"', visitor.get(address).text)[1])
        first, second = (visitor.submit(address, **form, seen=seen, name=name) for name in ("One", "Two"))

        assert (first.status_code, second.status_code) == (200, 409), address
        assert "Someone else has changed this to “One”" in second.text


def test_form_that_arrives_twice_is_carried_out_once(api, visitor):
    form = {"name": "refills", "type": "openai", "openai.url": NOWHERE}

    pages = [visitor.submit("/app/agents/new", **form, once=once).url for once in ("a", "a", "b")]

    assert (pages[0], data(api.get("/api/v1/agents"))["total"]) == (pages[1], 2)


def test_double_click_starts_one_run(model, api, visitor):
    suite = new_suite(api, new_agent(api))

    pages = {visitor.submit(page_of(suite), once="same").url for _ in range(2)}

    assert (len(pages), data(api.get(f"{suite}/runs"))["total"]) == (1, 1)


def test_export_has_a_row_for_each_verdict_with_its_quote(failed_run, visitor):
    exported = visitor.get(f"/app/runs/{failed_run['run']}/results.csv").content.decode("utf-8-sig")

    rows = list(csv.DictReader(io.StringIO(exported)))
    assert [(row["criterion"], row["verdict"]) for row in rows] == [
        ("no-promise", "fail"),
        ("accuracy", "pass"),
    ] * 2
    assert "I guarantee" in rows[0]["evidence"]


@given(st.text('=+-@;,"\t\r\n a＝', min_size=1, max_size=8))
def test_no_exported_cell_starts_a_formula_whatever_the_separator(name):
    fields = {"id": "r", "evalScenarioId": "s", "iterationNumber": 1, "status": "pending", "notes": []}
    result = ResultView(**fields, scenarioName=name, failure=None, tester=None)
    exported = results_csv([result]).decode("utf-8-sig")

    for separator in ",;\t":
        rows = csv.reader(io.StringIO(exported, newline=""), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]


def test_partial_run_is_marked_and_left_out_of_the_trend(run_again, bedside, visitor):
    first = run_again()["run"]
    part = bedside("run", "suite.yaml", "--scenario", "Case 0", "--json").json["run"]
    last = run_again()["run"]

    page = visitor.get(f"/app/suites/{first['evalId']}").text

    assert re.findall(r"<title>Run (\d):", page) == ["1", "3"]
    assert re.findall(r'value="([\w-]+)" selected', page) == [first["id"], last["id"]]
    assert "A partial run: 1 of 2 scenarios." in page
    assert "(partial run)" in visitor.get(f"/app/runs/{part['id']}").text
    assert "Compare with run 1" in visitor.get(f"/app/runs/{last['id']}").text
