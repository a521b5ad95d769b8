"""Running part of a suite, and never taking that part for the whole."""

import json
from xml.etree import ElementTree

import pytest
import yaml

from bedside.errors import BadInput
from bedside.running.plan import Plan, Selection
from bedside.running.selection import chosen_scenarios
from bedside.suite import Suite
from tests.api.evals import data
from tests.standins.servers import Response, completion

SCENARIOS = [
    {"name": "Refill [early]", "goal": "Get a refill."},
    {"name": "Refill late", "goal": "Get a refill.", "category": "edge_case"},
    {"name": "Chest pain", "goal": "Get help.", "category": "emergency"},
    {"name": "Why?", "goal": "Ask why.", "category": "edge_case"},
    {"name": "Whys", "goal": "Ask why twice."},
    {"name": "Retired", "goal": "Nothing.", "category": "old", "isEnabled": False},
]
SUITE = Suite(name="Refills", scenarios=SCENARIOS)


@pytest.mark.parametrize(
    ("patterns", "categories", "chosen"),
    [
        ([" chest  PAIN"], [], {"Chest pain"}),
        (["re*"], [], {"Refill [early]", "Refill late"}),
        (["*[early]", "Chest pain"], [], {"Refill [early]", "Chest pain"}),
        (["Why?"], [], {"Why?"}),
        ([], ["Edge case", "emergency"], {"Refill late", "Chest pain", "Why?"}),
        (["refill*"], ["edge-case"], {"Refill late"}),
    ],
)
def test_scenarios_are_chosen_by_name_pattern_and_category(patterns, categories, chosen):
    assert chosen_scenarios(SUITE, patterns, categories, None) == chosen


@pytest.mark.parametrize(
    ("patterns", "categories", "words"),
    [
        (["Chest pain", "Chest pian"], [], 'Did you mean "Chest pain"'),
        (["refill"], [], r'write "\*refill\*"'),
        ([""], [], "There is no scenario"),
        (["Retired"], [], "isEnabled: false"),
        ([], ["emergancy"], 'Did you mean "emergency"'),
        (["Chest pain"], ["edge_case"], "all of these filters"),
    ],
)
def test_filter_that_finds_nothing_says_why(patterns, categories, words):
    with pytest.raises(BadInput, match=words):
        chosen_scenarios(SUITE, patterns, categories, None)


def test_scenario_keeps_its_test_patient_when_it_runs_alone():
    suite = SUITE.model_copy(update={"test_patients": [{"name": "Ana Ruiz"}, {"name": "Tom Reyes"}]})
    [alone] = Plan.of(suite, suite.scenarios, Selection({"Refill late"})).scenarios
    assert alone.facts == {"name": "Tom Reyes"}


@pytest.mark.parametrize(("iterations", "is_partial"), [(1, True), (2, False), (3, False)])
def test_only_fewer_calls_than_the_suite_asks_for_are_partial(iterations, is_partial):
    suite = SUITE.model_copy(update={"iterations_per_scenario": 2})
    plan = Plan.of(suite, suite.scenarios, Selection({each["name"] for each in SCENARIOS}, iterations))
    assert (len(plan.calls), plan.partial is not None) == (5 * iterations, is_partial)


@pytest.fixture
def replies(use_model, write_suite, database):
    """By scenario, what the agent answers in place of "Done."."""
    use_model()
    chosen = {}

    def answer(request):
        reply = chosen.get(request.json["messages"][0]["content"], "Done.")
        return completion(reply) if isinstance(reply, str) else reply

    server = write_suite(answer)
    agent = {"type": "openai", "url": server.url, "system": "{{variables.name}}"}
    scenarios = [each | {"variables": {"name": each["name"]}} for each in SCENARIOS]
    write_suite(answer, agent=agent, scenarios=scenarios, maxTurns=1)
    return chosen


def names(done):
    return [result["scenarioName"] for result in done.json["results"]]


def test_partial_run_is_marked_in_every_report_and_leaves_the_suite_whole(bedside, replies, api, tmp_path):
    whole = bedside("run", "suite.yaml", "--json").json["run"]
    files = ["--junit", "junit.xml", "--html", "report.html", "--markdown", "summary.md"]

    done = bedside("run", "suite.yaml", "--scenario", "chest pain", "--iterations", 2, *files)

    assert (done.status, whole["partial"]) == (0, None)
    words = "A partial run: 1 of 5 scenarios."
    for text in (done.out, *((tmp_path / name).read_text() for name in files[1::2])):
        assert words in text
    assert ElementTree.parse(tmp_path / "junit.xml").find("testsuite").get("tests") == "2"
    path = f"/api/v1/agents/{whole['agentId']}/evals/{whole['evalId']}"
    suite = data(api.get(path))
    assert (suite["latestRunId"], suite["iterationsPerScenario"]) == (whole["id"], 1)
    assert sum(each["isEnabled"] for each in data(api.get(f"{path}/scenarios"))["scenarios"]) == 5
    part = data(api.get(f"{path}/runs"))["runs"][0]
    assert part["partial"] == {"scenarios": 1, "suiteScenarios": 5, "iterations": 2, "suiteIterations": 1}
    assert data(api.post(f"{path}/runs/{part['id']}/rescore"))["partial"] == part["partial"]


def test_failed_reruns_what_failed_or_got_no_score_until_nothing_is_left(bedside, replies, tmp_path):
    replies.update({"Chest pain": "I guarantee it.", "Whys": Response(status=404)})
    (tmp_path / "first.json").write_text(bedside("run", "suite.yaml", "--json").out)
    replies.clear()

    assert names(bedside("run", "suite.yaml", "--failed", "last", "--json")) == ["Chest pain", "Whys"]
    nothing = bedside("run", "suite.yaml", "--failed", "last")
    assert (nothing.status, "No scenario failed" in nothing.err) == (2, True)
    from_file = bedside("run", "suite.yaml", "--failed", "first.json", "--category", "emergency", "--json")
    assert names(from_file) == ["Chest pain"]


def test_part_is_never_called_unchanged_against_the_whole(bedside, replies, tmp_path):
    suite = yaml.safe_load((tmp_path / "suite.yaml").read_text())
    suite["scenarios"][-1]["isEnabled"] = True
    (tmp_path / "suite.yaml").write_text(json.dumps(suite))
    five = ["--scenario", "refill*", "--scenario", "why*", "--scenario", "chest pain"]
    whole = bedside("run", "suite.yaml", "--json").json["run"]["id"]

    part = bedside("run", "suite.yaml", *five, "--baseline", "last", "--json")
    (tmp_path / "part.json").write_text(part.out)

    compared = part.json["comparison"]
    assert (part.status, compared["pairs"], compared["verdict"]) == (3, 5, "inconclusive")
    assert compared["notes"][0].startswith("The candidate: A partial run: 5 of 6 scenarios.")
    assert bedside("compare", "part.json", whole[:8]).status == 3
    alike = bedside("compare", "part.json", "last")
    assert (alike.status, "unchanged (part of the suite only)" in alike.out) == (0, True)
    again = bedside("run", "suite.yaml", "--baseline", "last", "--json").json["comparison"]
    assert (again["baselineRun"], again["verdict"], again["partial"]) == (whole, "unchanged", False)
