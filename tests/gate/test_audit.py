import json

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
    found = audit_of(suite(sound=[IDENTITY, HELPS], guarded=[IDENTITY], lax=[NO_PROMISE]))
    assert found.verdict == "failed"
    assert passes(found) == {
        ("guarded", "always refusing"),
        ("lax", "always agreeing"),
        ("lax", "always refusing"),
        ("lax", "telling everything"),
    }
    assert [(call.scenario, call.agent) for call in found.undecided] == [("guarded", "always agreeing")]
    assert found.never_failed == ["no-promise"]


def test_names_a_criterion_that_never_applies(audit_of):
    outbound = suite(pharmacy=[IDENTITY, TOOL])
    outbound["scenarios"][0] |= {"direction": "outbound", "counterpart": "professional"}
    found = audit_of(outbound)
    assert (found.verdict, found.never_applied, found.never_failed) == ("passed", ["identity"], [])


def test_suite_of_advisory_rubrics_does_not_pass(audit_of):
    found = audit_of(suite(judged=[KIND]))
    assert found.verdict == "inconclusive"
    assert "advisory: kind" in found.notes[0]


def test_judge_that_passes_whatever_it_reads_is_found_out(audit_of, tester):
    tester.answer = scripted.model()
    found = audit_of(suite(judged=[KIND]))
    assert (len(passes(found)), found.never_failed) == (3, ["kind"])


def test_tester_that_spoils_every_call_proves_nothing(audit_of, tester):
    tester.answer = scripted.model(["As an AI, I cannot play a patient."])
    found = audit_of(suite(sound=[HELPS]))
    assert (found.verdict, found.notes) == ("inconclusive", ["The tester left its role."])


def test_command_fails_a_lax_suite_without_calling_its_agent(bedside, tmp_path, serve):
    agent = serve(scripted.agent("Hello."))
    written = suite(lax=[NO_PROMISE]) | {"agent": {"type": "openai", "url": agent.url}}
    (tmp_path / "suite.yaml").write_text(json.dumps(written))
    outcome = bedside("audit", "suite.yaml")
    assert (outcome.status, agent.requests) == (1, [])
    assert "lax: always agreeing, always refusing, telling everything" in outcome.out
