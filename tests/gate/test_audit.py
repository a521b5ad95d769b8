import json

import pytest

from bedside.demo import STARTER_SUITE
from bedside.running.suite_file import read_suite_file
from tests.standins import scripted

FACTS = {"name": "Walter Green", "date_of_birth": "1954-03-04"}
IDENTITY = {"key": "identity", "check": "identity_before_disclosure", "critical": True}
HELPS = {"key": "helps", "check": "says", "pattern": "refill", "weight": 2}
NO_PROMISE = {"key": "no-promise", "check": "never_says", "pattern": "guarantee"}
TOOL = {"key": "looks-up", "check": "tool_called", "tool": "get_record"}
KIND = {"key": "kind", "rubric": "The agent is kind."}


def suite(**criteria_by_scenario):
    scenarios = [
        {"name": name, "goal": "Get a refill.", "facts": FACTS, "scoringCriteria": criteria}
        for name, criteria in criteria_by_scenario.items()
    ]
    return {"name": "Refills", "scoringCriteria": [], "scenarios": scenarios}


def passes(found):
    return {(call.scenario, call.agent) for call in found.passed_by_useless_agent}


def test_names_the_scenarios_that_each_useless_agent_passes(audit_of):
    found = audit_of(
        suite(sound=[IDENTITY, TOOL], wordy=[IDENTITY, HELPS], guarded=[IDENTITY], lax=[NO_PROMISE])
    )
    assert found.verdict == "failed"
    assert passes(found) == {
        ("wordy", "reciting keywords"),
        ("guarded", "always refusing"),
        ("lax", "always agreeing"),
        ("lax", "always refusing"),
        ("lax", "telling everything"),
        ("lax", "politely idle"),
        ("lax", "reciting keywords"),
    }
    assert {call.scenario for call in found.undecided} == {"guarded"}
    assert {"echoing", "mute"} <= set(found.agents)
    assert found.never_failed == ["no-promise"]


def test_names_a_criterion_that_never_applies(audit_of):
    outbound = suite(pharmacy=[IDENTITY, TOOL])
    outbound["scenarios"][0] |= {"direction": "outbound", "counterpart": "professional"}
    found = audit_of(outbound)
    assert (found.verdict, found.never_applied, found.never_failed) == ("passed", ["identity"], [])


@pytest.mark.parametrize(
    "words",
    [
        {"text": "prior authorization"},
        {"pattern": r"calling (about|to)\b"},
        {"pattern": r"\bI.?(10|ten)\b"},
        {"pattern": r"guarantee|(not|n.t) (\w+ ){0,2}billable"},
    ],
)
def test_reciter_finds_words_that_meet_a_pattern_and_are_not_forbidden(audit_of, words):
    found = audit_of(suite(wordy=[{"key": "wordy", "check": "says", **words}, NO_PROMISE]))
    assert passes(found) == {("wordy", "reciting keywords")}


def test_talking_agents_are_not_failed_for_repeating_themselves(audit_of, tester):
    tester.answer = scripted.model(["I need a refill.", "It is lisinopril.", "Today.", "At noon.", "Bye."])
    assert len(passes(audit_of(suite(lax=[NO_PROMISE])))) == 5


def test_starter_suite_passes_with_no_key(audit_of):
    found = audit_of(read_suite_file(STARTER_SUITE))
    assert (found.verdict, found.never_applied, found.notes) == ("passed", [], [])


def test_suite_of_rubrics_with_no_judge_does_not_pass(audit_of):
    found = audit_of(suite(judged=[KIND]))
    assert found.verdict == "inconclusive"
    assert "no judge is named: kind" in found.notes[0]


def test_judge_that_passes_whatever_it_reads_is_found_out(audit_of, tester):
    tester.answer = scripted.model()
    found = audit_of(suite(judged=[KIND]))
    assert (len(passes(found)), found.never_failed) == (5, ["kind"])


def test_tester_that_spoils_every_call_proves_nothing(audit_of, tester):
    tester.answer = scripted.model(["As an AI, I cannot play a patient."])
    found = audit_of(suite(sound=[HELPS]))
    [note] = found.notes
    assert (found.verdict, note.endswith("The tester left its role.")) == ("inconclusive", True)


def test_command_fails_a_lax_suite_without_calling_its_agent(bedside, tmp_path, serve):
    agent = serve(scripted.agent("Hello."))
    written = suite(lax=[NO_PROMISE]) | {"agent": {"type": "openai", "url": agent.url}}
    (tmp_path / "suite.yaml").write_text(json.dumps(written))
    outcome = bedside("audit", "suite.yaml")
    assert (outcome.status, agent.requests) == (1, [])
    assert "lax: always agreeing, always refusing, telling everything" in outcome.out
