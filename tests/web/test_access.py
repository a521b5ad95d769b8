"""Sessions, forged forms, scopes, workspaces and the access log."""

import re
from datetime import timedelta
from html import unescape
from pkgutil import resolve_name

from bedside.service.sessions import operations as sessions
from bedside.web.pages import GROUPS
from tests.api.evals import data, new_agent, new_suite
from tests.production.calls import new_import
from tests.web.conftest import Visitor

PAGES = [
    (method, f"/app{route.path}")
    for group in GROUPS
    if group != "sign_in"
    for route in resolve_name(f"bedside.web.pages.{group}:router").routes
    for method in route.methods
]


def is_signed_in(visitor):
    return visitor.get("/app/").url.path == "/app/"


def test_every_page_needs_a_session(app):
    stranger = Visitor(app)

    assert {stranger.request(method, path).url.path for method, path in PAGES} == {"/app/sign-in"}
    assert "bedside keys create" in stranger.get("/").text


def test_every_form_needs_this_sessions_token(visitor, visitor_as):
    others = re.search(r'name="csrf" value="(\w+)"', visitor_as().get("/app/").text)[1]
    forms = [path for method, path in PAGES if method == "POST"] + ["/app/sign-in", "/app/sign-out"]

    for token in ("", others, "é"):
        assert {visitor.post(path, data={"csrf": token}).status_code for path in forms} == {403}


def test_only_a_form_of_bedsides_own_is_offered_again_and_never_carried_out_unasked(
    app, api, visitor, new_key
):
    form = {"name": "Typed", "type": "openai", "openai.url": "https://agent.invalid", "signInKey": new_key()}

    for sender in (visitor, Visitor(app)):
        for origin, is_offered in (("http://testserver", True), ("https://elsewhere.test", False)):
            answer = sender.post("/app/agents/new", data=form, headers={"Origin": origin})
            assert ("Typed" in answer.text, form["signInKey"] in answer.text) == (is_offered, False)
    weak = Visitor(app).submit("/app/agents/new", **form | {"signInKey": new_key(scopes=["evals:read"])})

    assert (weak.status_code, "Typed" in weak.text) == (403, True)
    assert data(api.get("/api/v1/agents"))["total"] == 0


def test_cookie_is_new_at_sign_in_hidden_from_scripts_and_not_the_key(app, new_key):
    visitor, key = Visitor(app, base_url="https://bedside.test", follow_redirects=False), new_key()
    before = visitor.get("/app/sign-in").cookies["bedside_session"]

    answer = visitor.submit("/app/sign-in?next=//elsewhere.test", key=f" {key}\n")

    cookie = answer.headers["set-cookie"]
    assert answer.headers["location"] == "/app/"
    assert all(flag in cookie for flag in ("HttpOnly", "SameSite=lax", "Secure"))
    assert (before in cookie, key in cookie) == (False, False)


def test_wrong_key_is_refused(visitor_as):
    assert not is_signed_in(visitor_as("bsk_wrong"))


def test_session_ends_on_signing_out_even_if_the_cookie_was_kept(visitor):
    kept = visitor.cookies["bedside_session"]
    visitor.submit("/app/sign-out")
    visitor.cookies = {"bedside_session": kept}

    assert not is_signed_in(visitor)


def test_session_ends_with_its_key_or_its_time(api, visitor_as, monkeypatch):
    child = data(api.post("/v1/keys", json={"name": "Reviewer"}))
    visitor = visitor_as(child["key"])
    assert is_signed_in(visitor)
    api.delete(f"/v1/keys/{child['id']}")
    assert not is_signed_in(visitor)

    monkeypatch.setattr(sessions, "LIFETIME", timedelta(seconds=-1))
    assert not is_signed_in(visitor_as())


def test_key_that_may_only_read_can_send_no_form(failed_run, visitor_as):
    reader = visitor_as(scopes=["evals:read"])

    page = reader.get(f"/app/runs/{failed_run['run']}/calls/{failed_run['result']}")
    assert (page.status_code, "Overrule" in page.text) == (200, False)
    assert {reader.submit(path).status_code for method, path in PAGES if method == "POST"} == {403}


def test_key_that_may_only_read_is_offered_nothing_that_it_cannot_do(failed_run, api, visitor_as):
    reader, seen, waiting = visitor_as(scopes=["evals:read"]), set(), {"/app/"}
    new_agent(api)
    new_suite(api, new_agent(api), scenarios=0, scoringCriteria=[])

    while waiting:
        seen.add(address := waiting.pop())
        answer = reader.get(address)
        assert answer.status_code == 200, address
        content = answer.text.partition("<main")[2].partition("</main>")[0]
        for form in re.findall(r'<form[^>]*method="post".*?</form>', content, re.S):
            assert not re.search(r'<button(?![^>]*type="button")', form), address
        assert "</kbd> overrule" not in content
        waiting |= set(map(unescape, re.findall(r'<a [^>]*href="(/app/[^"#]*)', content))) - seen

    suite = f"/app/suites/{failed_run['suite']}"
    assert {f"/app/scenarios/{failed_run['scenario']}", f"{suite}/settings"} < seen
    assert f"{suite}/criterion?key=accuracy" in seen


def test_no_page_shows_or_changes_another_workspaces_things(failed_run, api, visitor, visitor_as):
    suite = failed_run["path"].partition("/runs")[0]
    agent = suite.partition("/evals")[0]
    imported = new_import(api, agent, suite, 1)
    [call] = data(api.get(f"{imported}/scenarios"))["calls"]
    [source] = data(api.get(f"{agent}/sources"))["callCenters"]
    ids = failed_run | {"import": imported.rpartition("/")[2], "call": call["id"], "source": source["id"]}
    outsider, run = visitor_as(workspace="other"), failed_run["run"]

    for method, path in PAGES:
        if ("_id}" in path or "compare" in path) and "pack" not in path:
            address = re.sub(r"\{(\w+)_id\}", lambda match: ids[match[1]], path)
            address += f"?key=accuracy&baseline={run}&candidate={run}"
            answer = outsider.get(address) if method == "GET" else outsider.submit(address)
            assert answer.status_code in (400, 404), f"{method} {path}"
            assert "Refills" not in answer.text
    assert visitor.get(f"/app/runs/{run}").status_code == 200
    assert "Refills" not in outsider.get("/app/").text


def test_reading_a_transcript_is_logged_on_pages_and_over_the_api(failed_run, api, visitor, visitor_as):
    run, result = failed_run["run"], failed_run["result"]
    before = visitor.get("/app/access-log").text

    visitor.get(f"/app/runs/{run}")
    visitor.get(f"/app/runs/{run}/calls/{result}")
    api.get(f"{failed_run['path']}/results/{result}")
    visitor.get(f"/app/runs/{run}/results.csv")
    visitor.get(f"/app/runs/{run}/report.html")

    log = visitor.get("/app/access-log").text
    assert [log.count(f"<code>{each}<") for each in (result, run)] == [2, 2 + before.count(f"<code>{run}<")]
    assert "guarantee" not in log
    assert run not in visitor_as(workspace="other").get("/app/access-log").text


def test_every_answer_is_a_page_with_a_strict_policy(visitor):
    statuses = {"": 200, "nowhere": 404, "runs/%00": 400, "?page=x": 400, "?page=9": 200}

    for address, status in statuses.items():
        answer = visitor.get(f"/app/{address}")
        policy = answer.headers["content-security-policy"]
        assert (answer.status_code, "<h1>" in answer.text) == (status, True), address
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy


def test_oversized_form_is_refused(visitor):
    assert visitor.submit("/app/agents/new", name="x" * 11 * 2**20).status_code == 413
