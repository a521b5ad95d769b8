"""Each shape of agent, reached as users reach it: from a suite file, the agent form and `init --url`."""

import json

import pytest
import yaml

from bedside.web.app import add_pages
from tests.api.evals import create, data, ended, new_suite, results, start
from tests.calling.lines.conversing import call
from tests.calling.lines.deployed import ARGUMENTS, CRITERIA, GREETING, RESULT, SHAPES, TOOL, connections
from tests.standins import scripted
from tests.standins.servers import Response
from tests.web.conftest import Visitor

WITH_TOOLS = ("responses", "vercel", "ag-ui", "langgraph")


@pytest.mark.parametrize("shape", SHAPES)
def test_sound_agent_passes_and_faulty_one_fails_from_yaml_alone(deployed, run, shape):
    used = {"key": "used", "check": "tool_called", "tool": TOOL, "arguments": ARGUMENTS, "critical": True}
    criteria = [*CRITERIA, used] if shape in WITH_TOOLS else CRITERIA

    sound, faulty = (run(connections(f"{deployed}/{each}")[shape], criteria) for each in ("sound", "faulty"))

    assert (sound.gate.verdict, faulty.gate.verdict) == ("passed", "failed"), str(sound)
    assert [each.verdict for each in faulty.results[0].criteria][:4] == ["pass", "pass", "fail", "pass"]
    [result] = sound.results
    returned = [json.loads(turn.text) for turn in result.transcript if turn.role == "tool"]
    assert returned == ([RESULT] if shape in WITH_TOOLS else [])
    assert (result.transcript[0].text == GREETING) == (shape in ("sessions", "socket", "gather", "relay"))
    assert ("firstTokenMs" in result.metrics.to_json()) == (shape not in ("sessions", "gather"))
    assert not result.metrics.warnings


@pytest.mark.parametrize("shape", ["vercel", "ag-ui"])
async def test_crash_inside_a_framework_fails_the_agent_and_keeps_its_tool_calls(deployed, shape):
    placed = await call(connections(f"{deployed}/crashing")[shape], "Refill?")

    assert (placed.ended, placed.detail) == ("agent_error", "The agent reported an error.")
    assert placed.lines[1].startswith(f"{TOOL}: ")


def test_twilio_call_in_text_says_that_no_noise_was_applied(deployed, run):
    report = run(connections(f"{deployed}/sound")["gather"], noise={"type": "car"})

    assert '"noiseApplied": false' in json.dumps(report.to_json())


def as_form(options, prefix):
    form = {}
    for key, value in options.items():
        if key in ("start", "end"):
            form |= as_form(value, f"{prefix}{key}.")
        else:
            form[prefix + key] = (
                {True: "on", None: ""}.get(value, value) if not isinstance(value, dict) else json.dumps(value)
            )
    return form


@pytest.mark.parametrize("shape", SHAPES)
def test_agent_that_is_added_in_the_form_answers_its_connection_test(deployed, app, api, new_key, shape):
    add_pages(app)
    visitor, options = Visitor(app), connections(f"{deployed}/sound")[shape]
    visitor.submit("/app/sign-in", key=new_key())
    form = as_form(options, f"{options['type']}.")
    del form[f"{options['type']}.type"]
    page = visitor.get("/app/agents/new").text
    assert all(f'name="{name}"' in page for name in form)

    added = visitor.submit("/app/agents/new", name=shape, type=options["type"], **form)

    assert "It is ready today." in visitor.submit(added.url.path).text
    [agent] = data(api.get("/api/v1/agents"))["agents"]
    assert agent["connection"]["url"] == options["url"]


@pytest.mark.parametrize(
    ("shape", "kind"),
    [*((shape, shape) for shape in ("openai", *WITH_TOOLS)), ("gather", "twilio")]
    + [(shape, "http") for shape in ("anthropic", "events", "json", "socket")],
)
def test_init_finds_out_how_the_agent_is_reached(deployed, bedside, run, tmp_path, shape, kind):
    url = connections(f"{deployed}/sound").get(shape, {"url": f"{deployed}/sound/json"})["url"]

    done = bedside("init", "--url", url)

    assert (done.status, f"on the {kind} line" in done.out) == (0, True), done.err
    written = yaml.safe_load((tmp_path / "suite.yaml").read_text())
    assert written["scenarios"]
    assert run(written["agent"] | ({"pauseSeconds": 0.6} if shape == "socket" else {})).passed


def test_init_sends_no_session_to_an_endpoint_that_refuses_unknown_fields(bedside, serve):
    def strict(request):
        if request.path != "/chat":
            return Response(status=404)
        problems = [
            {"type": "extra_forbidden", "loc": ["body", name]} for name in request.json.keys() - {"q"}
        ]
        problems += [] if "q" in request.json else [{"type": "missing", "loc": ["body", "q"]}]
        return Response({"detail": problems}, 422) if problems else {"answer": "I can hear you."}

    agent = bedside("init", "--url", serve(strict).url + "/chat", "--json").json["agent"]

    assert (agent["request"], agent["sessionField"], agent["replyPath"]) == (
        {"q": "{{message}}"},
        None,
        "answer",
    )


def test_init_names_the_keys_variable_and_never_writes_the_key(bedside, serve, tmp_path):
    def locked(request):
        is_let_in = request.headers["Authorization"] == "Bearer s3cret"
        return scripted.agent("Hello.")(request) if is_let_in else Response(status=401)

    url = serve(locked).url + "/v1"

    refused = bedside("init", "--url", url)
    assert (refused.status, "HTTP 401" in refused.err, (tmp_path / "suite.yaml").exists()) == (3, True, False)
    assert (
        bedside("init", "--url", url, "--key-from", "KEY", "--library", "refills", KEY="s3cret").status == 0
    )
    assert yaml.safe_load((tmp_path / "suite.yaml").read_text())["agent"] == {
        "name": "agent",
        "type": "openai",
        "url": url,
        "apiKey": "${KEY}",
    }


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("--url", "agent.test/chat"), "must start with"),
        (("--url", "http://a.test", "--key-from", "NO"), "is set"),
    ],
)
def test_init_explains_a_mistaken_option(bedside, arguments, advice):
    done = bedside("init", *arguments)

    assert (done.status, advice in done.err) == (2, True)


def test_server_runs_a_suite_with_session_steps_and_a_sealed_client_secret(deployed, serve, worker, api):
    issuer = serve(lambda request: {"access_token": "t"})
    oauth = {"tokenUrl": issuer.url, "clientId": "bedside", "clientSecret": "s3cret"}
    connection = connections(f"{deployed}/sound")["sessions"] | {"oauth": oauth}
    agent = create(api, "/api/v1/agents", name="one", connection=connection)
    suite = new_suite(api, agent, scenarios=2, scoringCriteria=CRITERIA)

    ended(api, run := start(api, suite))

    assert [result["passed"] for result in results(api, run)] == [True, True]
    assert [b"s3cret" in request.body for request in issuer.requests] == [True]
    assert not any("s3cret" in api.get(path).text for path in (agent, run, f"{suite}/export"))
