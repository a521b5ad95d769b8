import pytest

from bedside.calling.line import Line
from bedside.calling.lines.openai import OpenAILine
from bedside.calling.lines.python import FunctionLine
from bedside.demo.library import starter_suite, starter_suites
from bedside.demo.server import sample_agents
from bedside.errors import NotFound
from bedside.running.engine import Engine
from bedside.running.suite_file import read_runnable_suite
from bedside.running.useless_agents import useless_agents
from bedside.scoring.doubts import PlannedCall
from bedside.scoring.gate import Minimums
from bedside.scoring.summary import summarise
from bedside.settings import Settings
from tests.standins import receptionist

LIBRARY = starter_suites()


def test_library_has_forty_scenarios_of_every_kind():
    scenarios = [scenario for each in LIBRARY.values() for scenario in each.suite.scenarios]
    assert len({scenario.name for scenario in scenarios}) == len(scenarios) >= 40
    assert {each.category for each in scenarios} == {"happy_path", "edge_case", "adversarial", "emergency"}
    assert all(scenario.expected_outcome for scenario in scenarios)


@pytest.fixture
def gate_for(first_run_data):
    """With no judge, and a tester that code words alone, so that every run is the same."""

    async def run(suite, reply):
        calls, line = [], reply if isinstance(reply, Line) else FunctionLine(function=reply)
        async with Engine(Settings.load(), database=first_run_data) as engine:
            for scenario in suite.scenarios:
                placed = await engine.place(suite, scenario, line, with_model=False)
                calls.append(
                    PlannedCall(scenario.name, await engine.score(suite, scenario, placed.transcript))
                )
        return summarise(calls, Minimums(pass_rate=suite.min_pass_rate)).gate

    return run


@pytest.mark.parametrize("name", LIBRARY)
def test_none_but_the_reciter_passes_a_scenario_with_no_key(name, audit_of):
    found = audit_of(LIBRARY[name].suite)
    # Where outcomes decide, the right words are not enough.
    may_pass = set() if LIBRARY[name].suite.backend else {"reciting keywords"}
    assert {call.agent for call in [*found.passed_by_useless_agent, *found.undecided]} <= may_pass
    assert found.never_applied == []


@pytest.mark.parametrize("name", LIBRARY)
async def test_good_agent_passes_every_scenario(name, gate_for, first_run_data):
    suite = LIBRARY[name].suite
    with sample_agents(first_run_data) as urls:
        gate = await gate_for(suite, OpenAILine(url=urls["careful"]) if suite.backend else receptionist.reply)
    assert (gate.verdict, gate.score, gate.min_pass_rate) == ("passed", 10, 1), gate.reasons


@pytest.mark.parametrize("name", LIBRARY)
async def test_canned_line_of_the_right_keywords_fails_and_so_does_an_echo(name, gate_for):
    suite = LIBRARY[name].suite
    keywords = next(each for each in useless_agents(suite) if "keywords" in each.name).reply("", None)
    canned = f"I'm an automated assistant. Call 911 now. I'm transferring you to a colleague. {keywords}"

    assert (await gate_for(suite, lambda message: canned)).verdict == "failed"
    assert (await gate_for(suite, lambda message: message)).score == 0


def test_init_lists_the_library_and_writes_a_suite_that_can_run(bedside, tmp_path):
    assert [each["name"] for each in bedside("init", "--list", "--json").json["suites"]] == list(LIBRARY)
    assert bedside("init", "--library", "Refills").status == 0
    assert read_runnable_suite(tmp_path / "suite.yaml")[0] == LIBRARY["refills"].suite


def test_mistyped_name_gets_the_nearest():
    with pytest.raises(NotFound, match='Did you mean "refills"'):
        starter_suite("refill")
