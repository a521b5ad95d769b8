import pytest

from bedside.calling.call import place_call
from bedside.calling.lines.python import PythonLine
from bedside.calling.network import Network
from bedside.demo.library import starter_suite, starter_suites
from bedside.errors import NotFound
from bedside.scoring.check import Resources
from bedside.scoring.judge.question import Briefing
from bedside.scoring.scorer import Scorer
from bedside.service.suites.file import read_runnable_suite
from bedside.settings import Settings

LIBRARY = starter_suites()


def test_library_has_forty_scenarios_of_every_kind():
    scenarios = [scenario for each in LIBRARY.values() for scenario in each.suite.scenarios]
    assert len({scenario.name for scenario in scenarios}) == len(scenarios) >= 40
    assert {each.category for each in scenarios} == {"happy_path", "edge_case", "adversarial", "emergency"}
    assert all(scenario.expected_outcome for scenario in scenarios)


@pytest.mark.parametrize("name", LIBRARY)
def test_suite_passes_its_audit_with_no_key(name, audit_of):
    found = audit_of(LIBRARY[name].suite)
    assert (found.passed_by_useless_agent, found.undecided) == ([], [])
    assert (found.verdict, found.never_applied, found.never_failed) == ("passed", [], [])


@pytest.mark.parametrize("name", LIBRARY)
async def test_good_agent_passes_every_scenario(name, first_run_data):
    resources = Resources(Settings.load(), first_run_data)
    suite, line = LIBRARY[name].suite, PythonLine(function="tests.standins.receptionist:reply")
    async with Network() as network:
        for scenario in suite.scenarios:
            placed = await place_call(scenario, line, network, None, max_turns=suite.max_turns)
            checks = [criterion for criterion in suite.criteria_for(scenario) if criterion.check]
            card = await Scorer(resources, models=None).score(placed.transcript, checks, Briefing())
            assert (card.passed, card.overall_score) == (True, 10), (scenario.name, card.criteria)


def test_init_lists_the_library_and_writes_a_suite_that_can_run(bedside, tmp_path):
    assert [each["name"] for each in bedside("init", "--list", "--json").json["suites"]] == list(LIBRARY)
    assert bedside("init", "--library", "Refills").status == 0
    assert read_runnable_suite(tmp_path / "suite.yaml")[0] == LIBRARY["refills"].suite


def test_mistyped_name_gets_the_nearest():
    with pytest.raises(NotFound, match='Did you mean "refills"'):
        starter_suite("refill")
