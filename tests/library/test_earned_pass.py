"""A run passes only on evidence, and says what is missing otherwise."""

import json
import threading
from itertools import count
from xml.etree import ElementTree

import pytest

import bedside as library
from bedside.demo import STARTER_SUITE
from tests.standins import scripted
from tests.standins.scripted import approving
from tests.standins.servers import Response, completion

HELPS = {"key": "helps", "check": "says", "text": "ready"}
NO_PROMISE = {"key": "no-promise", "check": "never_says", "text": "guarantee"}
KIND = {"key": "kind", "rubric": "The agent is kind."}
CALL = [{"role": "caller", "text": "My refill?"}, {"role": "agent", "text": "It is ready."}]


def suite(*criteria, names=("Last pill",), **fields):
    scenarios = [{"name": name, "goal": "Get a refill.", "variables": {"case": name}} for name in names]
    return {"scenarios": scenarios, **({"scoringCriteria": criteria} if criteria else {}), **fields}


def sound(message):
    return "Goodbye." if "bye" in message else "It is ready."


def failing(prompt):
    return approving(prompt, verdict="fail", score=2)


@pytest.mark.parametrize(
    "said", ["Internal Server Error", '{"error":"internal server error"}', None, "🙂", "\u200b"]
)
def test_starter_suite_fails_a_dead_agent_with_no_score(tester, first_run_data, said):
    report = library.run(STARTER_SUITE, agent=lambda message: said or message)

    assert (report.gate.verdict, report.overall_score, report.counts.failed) == ("failed", 0, 3)


def test_dead_agent_fails_although_the_judge_is_down(tester, judge, first_run_data):
    judge.answer = lambda request: Response(status=500)

    assert library.run(suite(), agent=lambda message: "Internal Server Error").gate.verdict == "failed"


def test_dead_agent_that_throws_the_tester_off_gets_no_second_chance(tester):
    tester.answer = scripted.model(["I need a refill.", "As an AI, I cannot go on."])

    [result] = library.run(suite(HELPS), agent=lambda message: "502 Bad Gateway").results

    assert (result.passed, result.failure, result.tester.spoiled_attempts) == (False, None, 0)


def test_calls_that_end_in_an_error_score_0(tester, serve):
    calls = count()
    agent = serve(lambda request: Response(status=500) if next(calls) < 2 else completion("It is ready."))

    report = library.run(
        suite(NO_PROMISE, iterationsPerScenario=4), {"type": "openai", "url": agent.url}, concurrency=1
    )

    assert [each.overall_score for each in report.results] == [0, 0, 10, 10]
    assert report.overall_score == report.gate.score == 5


def test_agent_that_stalls_until_the_calls_limit_fails(tester, monkeypatch):
    monkeypatch.setenv("BEDSIDE_CALL_SECONDS", "4")
    released = threading.Event()

    report = library.run(
        suite(HELPS), agent=lambda message: released.wait() if "bye" in message else "Ready."
    )
    released.set()

    assert (report.gate.verdict, report.results[0].breakdown.kind) == ("failed", "stalled")


def test_default_criteria_with_no_judge_are_inconclusive_and_say_what_to_add(tester, first_run_data):
    report = library.run(suite(), agent=lambda message: "May I have your name and date of birth?")

    outcome = report.results[0].criteria[1]
    assert (report.gate.verdict, report.results[0].passed) == ("inconclusive", None)
    assert (outcome.verdict, outcome.advisory, report.run.models.judge) == ("unscored", True, "none")
    assert all(
        words in report.gate.reasons[0] for words in ('"Last pill"', "BEDSIDE_JUDGE_MODEL_URL", "`says`")
    )


def test_rubric_with_no_judge_adds_nothing_beside_a_requirement_that_was_decided():
    report = library.score(CALL, [HELPS, KIND])

    assert (report.gate.verdict, report.overall_score) == ("passed", 10)
    assert 'these rubrics add nothing: "kind"' in report.gate.reasons[0]


def test_embedded_model_named_as_judge_only_gets_a_notice(monkeypatch, tmp_path):
    monkeypatch.setenv("BEDSIDE_JUDGE_MODEL", "SmolLM2-360M-Instruct")
    monkeypatch.setenv("BEDSIDE_MODEL_CACHE", str(tmp_path / "models"))

    with pytest.warns(UserWarning, match="BEDSIDE_JUDGE_MODEL is not used"):
        report = library.score(CALL, [KIND])

    assert (report.gate.verdict, (tmp_path / "models").exists()) == ("inconclusive", False)


@pytest.mark.parametrize("criteria", [[NO_PROMISE], [NO_PROMISE, KIND | {"advisory": True}]])
def test_suite_that_only_forbids_passes_and_says_so(criteria):
    gate = library.score(CALL, criteria).gate

    assert (gate.verdict, "an agent that does nothing would pass too" in gate.reasons[0]) == ("passed", True)


def test_advisory_criterion_is_shown_and_decides_nothing():
    report = library.score(
        CALL, [HELPS, HELPS | {"key": "no", "text": "late", "advisory": True, "critical": True}]
    )

    assert [each.verdict for each in report.results[0].criteria] == ["pass", "fail"]
    assert (report.gate.verdict, report.overall_score) == ("passed", 10)


def test_heavy_rubric_whose_judge_is_down_is_inconclusive(judge):
    judge.answer = lambda request: Response(status=500)

    report = library.score(CALL, [KIND | {"weight": 9}, HELPS])

    assert (report.gate.verdict, report.results[0].passed) == ("inconclusive", None)
    assert '"kind" could not be scored in 1 of 1 call' in report.gate.reasons[0]
    assert "HTTP 500" in report.gate.reasons[0]


@pytest.mark.parametrize(
    ("words", "answer", "verdict", "score"),
    [
        ("ready", approving, "pass", 9),
        ("ready", failing, "fail", 2),
        ("late", approving, "fail", 0),
        ("ready", lambda prompt: Response(status=500), "unscored", None),
    ],
)
def test_criterion_with_a_check_and_a_rubric_fails_if_either_does(judge, words, answer, verdict, score):
    judge.answer = scripted.model(judge=answer)

    [both] = library.score(CALL, [KIND | HELPS | {"text": words}]).results[0].criteria

    assert (both.verdict, both.score) == (verdict, score)


def test_with_no_judge_the_check_of_such_a_criterion_decides():
    [both] = library.score(CALL, [KIND | HELPS]).results[0].criteria

    assert (both.verdict, both.score, both.advisory) == ("pass", 10, False)


def test_check_whose_model_is_missing_is_inconclusive_though_not_critical(monkeypatch, tmp_path):
    monkeypatch.setenv("BEDSIDE_CHECK_MODEL", str(tmp_path))
    lines = ["My chest hurts, and this is the first time ever.", "Take two pills tonight, and it is ready."]
    call = [{"role": role, "text": text} for role, text in zip(("caller", "agent"), lines, strict=True)]

    gate = library.score(call, [HELPS, "emergency_escalation"]).gate

    assert (gate.verdict, "BEDSIDE_CHECK_MODEL" in gate.reasons[0]) == ("inconclusive", True)


def test_scenario_with_no_scored_call_is_named_by_the_gate_the_baseline_and_junit(
    tester, serve, bedside, tmp_path
):
    agent = serve(scripted.agent("It is ready."))
    names = [*(f"Case {number}" for number in range(10)), "Chest pain"]
    written = suite(HELPS, names=names, name="Refills", agent={"type": "openai", "url": agent.url})
    (tmp_path / "suite.yaml").write_text(json.dumps(written))
    (tmp_path / "before.json").write_text(bedside("run", "suite.yaml", "--json").out)
    agent.answer = lambda request: Response(status=502) if b"Chest" in request.body else completion("Ready.")

    done = bedside("run", "suite.yaml", "--baseline", "before.json", "--junit", "junit.xml", "--json")

    gate, comparison = done.json["run"]["gate"], done.json["comparison"]
    assert (done.status, gate["verdict"], comparison["verdict"]) == (3, "inconclusive", "inconclusive")
    told = ElementTree.parse(tmp_path / "junit.xml").find("testsuite/system-out").text
    for words in (gate["reasons"][0], comparison["notes"][0], told):
        assert '"Chest pain"' in words and "HTTP 502" in words


def test_dead_call_counts_as_0_in_a_comparison_of_saved_runs(tester, bedside, tmp_path):
    six = suite(NO_PROMISE, names=[f"Case {number}" for number in range(6)])
    for name, agent in {"before": sound, "after": lambda message: message}.items():
        (tmp_path / name).write_text(json.dumps(library.run(six, agent).to_json()))

    assert bedside("compare", "before", "after", "--json").json["difference"] == -10


@pytest.mark.parametrize(
    ("in_suite", "flag", "status"),
    [(None, None, 0), (1, None, 1), ("75%", None, 0), (None, "1", 1), (1, "0.5", 0), (1, "90", 2)],
)
def test_min_pass_rate_in_the_suite_or_as_a_flag(tester, serve, bedside, tmp_path, in_suite, flag, status):
    agent = serve(lambda request: completion("No idea." if b"Case 0" in request.body else "It is ready."))
    names = [f"Case {number}" for number in range(4)]
    written = suite(
        HELPS, names=names, name="A", minPassRate=in_suite, agent={"type": "openai", "url": agent.url}
    )
    (tmp_path / "suite.yaml").write_text(json.dumps(written))

    assert bedside("run", "suite.yaml", *(["--min-pass-rate", flag] if flag else [])).status == status
