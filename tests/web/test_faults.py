"""In Chromium, no page loses what was typed or says what is not so. The tests share one server."""

import shutil

import pytest
from playwright.sync_api import expect

from bedside.api.app import create_app
from bedside.service.sessions.tables import SessionRow
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.web.app import add_pages
from tests.api import fixtures
from tests.api.evals import NOWHERE, create, data, new_agent, new_suite, start
from tests.production.calls import every_role, new_import
from tests.standins.servers import Response, Server
from tests.web.chromium import check
from tests.web.test_forms import page_of

api_url = pytest.fixture(scope="module")(fixtures.api_url.__wrapped__)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, empty_store):
    return shutil.copytree(empty_store, tmp_path_factory.mktemp("faults") / "home")


@pytest.fixture(autouse=True)
def home(home, folder, monkeypatch):
    monkeypatch.setenv("BEDSIDE_HOME", str(folder))


@pytest.fixture(scope="module")
def database(folder):
    opened = Database(Settings(home=folder, database_url=None))
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def servers_model():
    server = Server(every_role)
    yield server
    server.stop()


@pytest.fixture(scope="module")
def app(folder, database, servers_model):
    app = create_app(Settings(home=folder, model="stand-in", model_url=servers_model.url), database)
    add_pages(app)
    return app


@pytest.fixture
def agent(api):
    return new_agent(api)


@pytest.fixture
def suite(api, agent):
    return new_suite(api, agent)


def field(page, label):
    return page.get_by_label(label, exact=True).filter(visible=True)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def scenario_of(api, suite):
    return data(api.get(f"{suite}/scenarios"))["scenarios"][0]


def test_number_signs_are_saved_as_typed(api, suite, page):
    page.goto(f"/app/scenarios/{scenario_of(api, suite)['id']}")
    field(page, "Facts").fill("address: 12 Elm St Apt #4")
    press(page, "Save")
    page.goto(f"{page_of(suite)}/settings")
    field(page, "Test patients").fill("- member_id: ID #12345")
    press(page, "Save")

    assert scenario_of(api, suite)["facts"] == {"address": "12 Elm St Apt #4"}
    assert data(api.get(suite))["testPatients"] == [{"member_id": "ID #12345"}]


def test_each_mistake_stands_beside_its_field_and_the_first_has_the_focus(suite, page):
    page.goto(f"{page_of(suite)}/criterion")
    field(page, "Name").fill("Quick")
    field(page, "How it is scored").select_option("latency")
    field(page, "Max ms").fill("2 seconds")
    field(page, "Weight").fill("0")
    press(page, "Add the criterion")

    expect(page.locator(".field:has([aria-invalid]) .mistake")).to_have_text(
        ["Max ms must be a whole number.", "Weight should be greater than 0."]
    )
    expect(field(page, "Max ms")).to_be_focused()
    expect(field(page, "Max ms")).to_have_value("2 seconds")
    check(page)


def test_refused_ruling_is_in_view_on_a_phone_with_its_own_sentence(failed_run, page):
    page.set_viewport_size({"width": 375, "height": 600})
    page.goto(f"/app/runs/{failed_run['run']}")
    page.get_by_role("link", name="Fail", exact=True).first.click()
    expect(page.locator(".verdict.fail q")).to_be_in_viewport()

    page.get_by_label("Overrule: accuracy").click()
    field(page, "Why").fill(" ")
    press(page, "Save the ruling")

    expect(page.locator(".mistake")).to_have_text("Add a note that says why the verdict is wrong.")
    expect(page.locator(".mistake")).to_be_in_viewport()
    expect(field(page, "Why")).to_be_focused()


def test_second_to_save_is_told_and_undoes_nothing_of_the_first(api, suite, page):
    scenario = scenario_of(api, suite)["id"]
    page.goto(f"/app/scenarios/{scenario}")
    api.patch(f"{suite}/scenarios/{scenario}", json={"persona": "Theirs", "goal": "Their goal."})
    field(page, "Goal").fill("My goal.")
    press(page, "Save")

    expect(page.get_by_role("alert")).to_contain_text("Someone else saved this")
    expect(page.locator(".mistake")).to_contain_text("Their goal.")
    assert scenario_of(api, suite)["goal"] == "Their goal."
    press(page, "Save")
    assert [scenario_of(api, suite)[key] for key in ("persona", "goal")] == ["Theirs", "My goal."]


def test_saving_what_someone_deleted_says_so_and_keeps_the_typing(api, suite, page):
    scenario = scenario_of(api, suite)["id"]
    for address, noun, delete in (
        (f"/app/scenarios/{scenario}", "scenario", lambda: api.delete(f"{suite}/scenarios/{scenario}")),
        (
            f"{page_of(suite)}/criterion?key=ready",
            "criterion",
            lambda: api.patch(suite, json={"scoringCriteria": []}),
        ),
    ):
        page.goto(address)
        delete()
        field(page, "Name").fill("Mine")
        press(page, "Save")
        expect(page.get_by_role("alert")).to_contain_text(f"Someone else has deleted this {noun}")
        press(page, f"Add the {noun}")

    assert [each["name"] for each in data(api.get(suite))["scoringCriteria"]] == ["Mine"]
    assert scenario_of(api, suite)["name"] == "Mine"


def test_double_click_and_two_requests_at_once_each_create_one_suite(api, agent, page):
    page.goto(f"{page_of(agent)}/suites/new")
    field(page, "Name of an empty suite").fill("Raced")
    send_twice = """form => Promise.all([1, 2].map(async () =>
        (await fetch(form.action, {method: "POST", body: new FormData(form)})).url))"""
    assert len(set(page.locator("form:has([name=name])").evaluate(send_twice))) == 1

    field(page, "Name of an empty suite").fill("Clicked")
    page.get_by_role("button", name="Create").dblclick()

    expect(page.get_by_role("heading", name="Clicked")).to_be_visible()
    assert [each["name"] for each in data(api.get(f"{agent}/evals"))["evals"]] == ["Raced", "Clicked"]


@pytest.mark.parametrize("lost", ["session", "cookie"])
def test_form_sent_after_the_session_ended_is_kept_through_signing_in(
    api, suite, page, database, new_key, lost
):
    page.goto(f"{page_of(suite)}/criterion?key=ready")
    field(page, "Rubric").fill('It is "kind".\nAlways.')
    if lost == "cookie":
        page.context.clear_cookies()
    with database.write() as session:
        session.query(SessionRow).delete()
    press(page, "Save")

    expect(page.get_by_role("alert")).to_contain_text("has ended, so nothing is saved yet")
    assert page.url.endswith("/criterion?key=ready")
    for key in ("bsk_wrong", new_key()):
        field(page, "Key").fill(key)
        press(page, "Sign in and send it")
    expect(page.get_by_role("status")).to_contain_text("The criterion is saved")
    assert data(api.get(suite))["scoringCriteria"][0]["rubric"] == 'It is "kind".\nAlways.'


def test_watched_run_says_when_it_is_cut_off_signed_out_or_deleted(api, suite, page, new_key):
    run = start(api, suite)
    page.clock.install()
    page.goto(f"{page_of(run)}?page=1")
    page.route("**/runs/**", lambda route: route.abort())
    page.clock.run_for(2_000)
    expect(page.get_by_role("alert")).to_contain_text("Bedside did not answer")
    expect(page.locator(".gate h2")).to_have_text("Not up to date")
    page.unroute("**/runs/**")
    page.clock.run_for(5_000)
    expect(page.locator(".gate h2")).to_have_text("Waiting for a worker")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.context.clear_cookies()
    expect(page.get_by_role("status")).to_contain_text("Your session has ended")
    field(page, "Key").fill(new_key())
    press(page, "Sign in")
    assert page.url.endswith(f"{page_of(run)}?page=1")

    api.post(f"{run}/cancel")
    assert api.delete(run).is_success
    expect(page.get_by_role("alert")).to_have_text("What this page shows has been deleted.")


def test_triage_names_a_dropped_request_and_a_refusing_model_and_goes_on_when_asked(
    api, agent, suite, page, servers_model
):
    imported = new_import(api, agent, suite, 1)
    servers_model.answer = lambda _: Response({"error": {"message": "Bad key"}}, 401)
    page.route("**/triage*", lambda route: route.abort(), times=1)
    page.goto(page_of(imported))

    for cause in ("Bedside did not answer", "401"):
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.get_by_text("Triage goes on")).to_have_count(0)
        if cause == "401":
            servers_model.answer = every_role
        page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("1 of 1 call triaged")).to_be_visible()


def test_uploading_an_exported_suite_asks_whether_to_copy_or_replace(api, agent, suite, page):
    exported = page.request.get(f"{page_of(suite)}/suite.yaml").body()
    create(api, f"{suite}/scenarios", name="Later edit", goal="Ask.")

    for choice, counts in (("Add a copy", [2, 1]), ("Replace the suite", [1, 1])):
        page.goto(f"{page_of(agent)}/suites/new")
        field(page, "A suite file").set_input_files({"name": "a.yaml", "mimeType": "", "buffer": exported})
        press(page, "Upload")
        press(page, choice)
        suites = data(api.get(f"{agent}/evals"))["evals"]
        assert [each["name"] for each in suites] == ["Refills", "Refills (2)"]
        assert [each["scenarioCount"] for each in suites] == counts


def test_new_criterion_takes_no_key_that_the_suite_or_a_scenario_has(api, agent, page):
    suite = create(api, f"{agent}/evals", name="Refills")
    own = [{"key": "next-step", "rubric": "It says what is next."}]
    create(api, f"{suite}/scenarios", name="One", goal="Ask.", scoringCriteria=own)

    for name in ("Next step", "Facts"):
        page.goto(f"{page_of(suite)}/criterion")
        field(page, "Name").fill(name)
        field(page, "Rubric").fill("It is good.")
        press(page, "Add the criterion")

    keys = [each["key"] for each in data(api.get(suite))["scoringCriteria"]]
    assert keys[-3:] == ["facts", "next-step-2", "facts-2"]


SCENARIO = {
    "name": "Everything",
    "script": ["Hello: it's #4", "007"],
    "language": "es",
    "counterpart": "ivr",
    "menu": {"say": "Welcome", "options": [{"key": "#", "say": "Wait!", "hold": 2, "person": True}]},
    "state": {},
    "toolResults": {"find": {"id": 1234567890123456789, "rate": 1e-7, "none": None}},
    "toolFaults": {"book": {"type": "hang", "when": "first", "seconds": 2.5}},
    "scoringCriteria": [{"key": "gone", "check": "end_state", "path": "slot", "equals": None}],
    "interrupts": True,
}
CRITERIA = [
    {"check": "tool_called", "tool": "book", "arguments": {"at": "9"}, "times": 2, "after": "find"},
    {"check": "tool_not_called", "tool": "book", "succeeded": False, "result": "12", "anyOrder": True},
    {"check": "end_state", "path": "slots", "equals": []},
    {"check": "end_state", "equals": None},
    {"check": "latency", "maxMs": 900, "metric": "firstTokenMs"},
    {"check": "says", "pattern": " at 9"},
]


def test_renaming_keeps_every_other_field_and_shows_no_secret(api, agent, page):
    criteria = [each | {"key": f"k{index}", "name": f"Old {index}"} for index, each in enumerate(CRITERIA)]
    backend = {"state": {"method": "GET", "url": NOWHERE}, "apiKey": "s3cret", "headers": {"X-A": "s3cret"}}
    suite = new_suite(api, agent, 0, scoringCriteria=criteria, backend=backend, asOf="2026-01-02")
    scenario = page_of(create(api, f"{suite}/scenarios", **SCENARIO))
    expected, expected_scenario = data(api.get(suite)), scenario_of(api, suite)
    forms = {scenario: expected_scenario, f"{page_of(suite)}/settings": expected}
    forms |= {f"{page_of(suite)}/criterion?key={each['key']}": each for each in expected["scoringCriteria"]}

    for address, record in forms.items():
        page.goto(address)
        assert "s3cret" not in page.content()
        record["name"] += " renamed"
        field(page, "Name").fill(record["name"])
        press(page, "Save")

    assert (data(api.get(suite)), scenario_of(api, suite)) == (expected, expected_scenario)


def test_backend_is_edited_around_its_secret_which_never_follows_to_another_host(api, agent, page):
    suite = new_suite(api, agent, backend={"setup": {"url": NOWHERE}, "apiKey": "s3cret"})
    page.goto(f"{page_of(suite)}/settings")
    check(page)

    field(page, "As of").fill("2026-03-04")
    field(page, "Teardown").fill(f"url: {NOWHERE}/end")
    press(page, "Save")
    field(page, "Setup").fill("url: https://other.invalid")
    press(page, "Save")

    expect(page.get_by_role("alert")).to_contain_text("Give the backend's apiKey again")
    saved = data(api.get(suite))
    assert (saved["asOf"], saved["backend"]["apiKey"]) == ("2026-03-04", "**********")
    assert [saved["backend"][step]["url"] for step in ("setup", "teardown")] == [NOWHERE, f"{NOWHERE}/end"]


def test_key_that_may_only_read_sees_a_scenario_and_cannot_type_in_it(api, suite, page, new_key):
    press(page, "Sign out")
    field(page, "Key").fill(new_key(scopes=["evals:read"]))
    press(page, "Sign in")
    page.goto(f"{page_of(suite)}/scenarios")
    page.get_by_role("link", name="Case 0").click()

    expect(field(page, "Goal")).to_have_value("Get a refill.")
    expect(field(page, "Goal")).not_to_be_editable()
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(0)
