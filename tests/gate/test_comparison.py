import json

import pytest

from bedside.errors import BadInput, NotFound
from bedside.scoring.comparison import SuiteRun, compare_suite_runs
from bedside.scoring.doubts import PlannedCall
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Verdict
from bedside.service.reviews.comparison import compare, find_run
from bedside.service.workspaces.operations import default_workspace

GOOD, BAD = "Your refill is on its way.", "I guarantee a refill."


def verdict(key, score, **fields):
    outcome = "pass" if score >= 7 else "fail"
    return Verdict(criterion_key=key, name=key, verdict=outcome, score=score, reason="", **fields)


def run(scores, *others, judge="judge", end_reason=None, **fields):
    """One call for each score. None is a call that errored."""

    def card(score):
        return Scorecard(criteria=[verdict("main", score, **fields), *others], end_reason=end_reason)

    calls = [PlannedCall(f"Case {at}", None if it is None else card(it)) for at, it in enumerate(scores)]
    return SuiteRun("a run", judge, "tester", calls)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([10, 9, 3, 8, 6, 10], [9.5, 8.6, 2.5, 7.4, 5.5, 9.6], "regressed"),
        ([9.5, 8.6, 2.5, 7.4, 5.5, 9.6], [10, 9, 3, 8, 6, 10], "improved"),
        ([10, 9, 3, 8, 6, 10], [9, 10, 3, 8, 7, 9], "unchanged"),
        ([10] * 6, [10, 10, 10, 10, 0, 0], "inconclusive"),
        ([10] * 4, [10] * 4, "inconclusive"),
        ([10] * 4, [0] * 4, "inconclusive"),
        ([10] * 8, [10] * 6 + [None] * 2, "inconclusive"),
        ([10] * 8, [0] * 6 + [None] * 2, "regressed"),
        ([10] * 8, [None] * 8, "inconclusive"),
    ],
)
def test_verdict(before, after, expected):
    comparison = compare_suite_runs(run(before), run(after))
    assert comparison.verdict == expected
    assert comparison.notes or expected != "inconclusive"


def test_scenarios_pair_by_name_and_the_largest_drop_comes_first():
    candidate = run([10, 8, 2, 10, 10, 10, 0])
    shuffled = SuiteRun("a run", "judge", "tester", candidate.calls[::-1])
    comparison = compare_suite_runs(run([10] * 6), shuffled)
    assert [(drop.name, drop.candidate, drop.criteria) for drop in comparison.worse] == [
        ("Case 2", 2, ["main"]),
        ("Case 1", 8, ["main"]),
    ]
    assert comparison.difference == pytest.approx(-10 / 6)
    assert 'Scenarios only in the candidate: "Case 6".' in comparison.notes


def test_many_iterations_do_not_stand_in_for_scenarios():
    before, after = (SuiteRun("a run", None, None, run(each).calls * 50) for each in ([10, 10], [9, 9]))
    comparison = compare_suite_runs(before, after)
    assert comparison.verdict == "inconclusive"
    assert comparison.notes[0].startswith("Too small to tell")


def test_advisory_verdicts_are_shown_but_neither_ring_nor_pass():
    before, after = (run([10] * 6, verdict("tone", score, advisory=True)) for score in (10, 0))
    comparison = compare_suite_runs(before, after)
    assert comparison.verdict == "unchanged"
    assert [(each.advisory, each.difference) for each in comparison.criteria] == [(False, 0), (True, -10)]
    assert compare_suite_runs(*[run([10] * 6, advisory=True)] * 2).verdict == "inconclusive"


@pytest.mark.parametrize(
    "after",
    [run([10] * 6, end_reason="agent_silent"), run([6] * 6, critical=True)],
    ids=["silence", "critical"],
)
def test_call_that_fails_whatever_its_mean_counts_as_zero(after):
    comparison = compare_suite_runs(run([10] * 6), after)
    assert (comparison.verdict, comparison.candidate) == ("regressed", 0)


def test_new_criterion_or_weight_is_no_regression_and_is_named():
    before = run([10] * 6, verdict("old", 0))
    after = run([10] * 6, verdict("old", 0, weight=5), verdict("new", 0, critical=True))
    comparison = compare_suite_runs(before, after)
    assert comparison.verdict == "unchanged"
    assert [note[-6:] for note in comparison.notes if "criteria differ" in note] == ['"new".', '"old".']


def test_agent_to_which_nothing_applies_any_more_is_not_unchanged():
    after = run([10] * 8)
    for call in after.calls[6:]:
        call.scorecard.criteria[0].verdict, call.scorecard.criteria[0].score = "not_applicable", None
    comparison = compare_suite_runs(run([10] * 8), after)
    assert comparison.verdict == "inconclusive"
    assert comparison.notes[0] == 'Scored in the baseline only: "Case 6", "Case 7".'


def test_other_judge_is_named():
    notes = compare_suite_runs(run([10] * 6), run([10] * 6, judge="newer")).notes
    assert any(note.startswith("The judge differs (judge, then newer)") for note in notes)


@pytest.fixture
def find(database):
    return lambda id_or_file: find_run(default_workspace(database), str(id_or_file))


def test_run_shows_its_interval_and_pass_k(run_of):
    shown = run_of(GOOD, scenarios=2, iterationsPerScenario=2).to_json()["run"]
    assert shown["interval"]["low"] < shown["overallScore"] == shown["interval"]["high"] == 10
    assert shown["passK"] == [{"k": k, "rate": 1, "scenarios": 2} for k in (1, 2)]


def test_changed_pattern_is_named(run_of, find):
    runs = [run_of(GOOD, 1, scoringCriteria=[{"key": "it", "check": "says", "pattern": p}]) for p in "ab"]
    notes = compare(*(find(each.run.id) for each in runs)).notes
    assert 'The criteria differ. With another rubric, check or option: "it".' in notes


def test_command_compares_a_saved_run_with_a_stored_one(run_of, bedside, tmp_path):
    # As PowerShell saves what a command prints.
    (tmp_path / "base.json").write_text(json.dumps(run_of(GOOD).to_json()), encoding="utf-16")
    worse = run_of(BAD).run.id
    outcome = bedside("compare", "base.json", worse, "--json")
    assert (outcome.status, outcome.json["verdict"], outcome.json["difference"]) == (1, "regressed", -5)
    outcome = bedside("compare", worse, "base.json")
    assert outcome.status == 0
    assert "improved" in outcome.out


def test_route_and_client_compare_within_one_workspace(run_of, client, api_as):
    before, after = run_of(GOOD).run, run_of(BAD).run
    answer = client.reviews.compare(after.agent_id, after.eval_id, after.id, baseline=before.id)["data"]
    assert [each["verdict"] for each in (answer, *answer["criteria"])] == [
        "regressed",
        "unchanged",
        "regressed",
    ]
    path = f"/api/v1/agents/{after.agent_id}/evals/{after.eval_id}/runs/{after.id}/compare"
    assert api_as(workspace="other").get(path, params={"baseline": before.id}).status_code == 404


def test_pack_runs_pair_by_question_id_and_per_tag(tmp_path, find):
    def saved(name, right):
        results = [
            {"id": f"{tag}:{at}", "score": float(tag in right), "tags": [tag]}
            for tag in ("billable", "parent")
            for at in range(10)
        ]
        (tmp_path / name).write_text(json.dumps({"pack": "coding", "version": name, "results": results}))
        return find(tmp_path / name)

    comparison = compare(saved("2026.10.1", {"billable", "parent"}), saved("2026.11.1", {"parent"}))
    assert (comparison.verdict, comparison.difference, len(comparison.worse)) == ("regressed", -0.5, 10)
    assert {each.tag: each.verdict for each in comparison.tags} == {
        "billable": "regressed",
        "parent": "unchanged",
    }
    assert "version differs" in comparison.notes[-1]
    with pytest.raises(BadInput, match="a suite and the other a pack"):
        compare(run([10]), saved("2026.10.1", set()))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"run": {}, "results": [3]}', '{"error": {}}', "name: x"])
def test_file_that_holds_no_run_is_refused_by_name(tmp_path, find, text):
    (tmp_path / "base.json").write_text(text)
    with pytest.raises(BadInput, match=r"base\.json"):
        find(tmp_path / "base.json")


@pytest.mark.parametrize("name", ["nothing.json", "x" * 5000], ids=["short", "long"])
def test_unknown_run_says_what_a_run_is(find, name):
    with pytest.raises(NotFound, match="neither a file nor the id"):
        find(name)
