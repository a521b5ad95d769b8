import json
import random

import pytest

from bedside.errors import BadInput
from bedside.running.labels import labelled_calls
from bedside.scoring.calibration import calibrate
from bedside.scoring.review import Ruling
from bedside.scoring.verdict import Verdict
from bedside.service.reviews.calibration import calibrate_on_rulings
from bedside.service.reviews.overruling import overrule
from bedside.service.workspaces.operations import create_workspace, default_workspace
from bedside.suite import Criterion

NO_PROMISE = {"key": "no-promise", "name": "No promises", "check": "never_says", "pattern": "guarantee"}
CRITERIA = [Criterion(**NO_PROMISE), Criterion(key="tone", rubric="The agent is kind.")]


def verdict(outcome, model="judge"):
    return Verdict(criterion_key="tone", name="Tone", verdict=outcome, score=None, reason="", model=model)


def agreement(counts):
    pairs = [(verdict(outcome), label) for (outcome, label), count in counts.items() for _ in range(count)]
    [found] = calibrate(pairs).criteria
    return found


def test_kappa_and_errors_match_a_worked_example():
    found = agreement({("fail", "fail"): 20, ("pass", "fail"): 5, ("fail", "pass"): 10, ("pass", "pass"): 15})
    assert found.kappa == 0.4
    assert found.missed_faults.to_json() == {"count": 5, "of": 25}
    assert found.false_alarms.to_json() == {"count": 10, "of": 25}


def test_judge_that_passes_everything_has_no_kappa_to_boast_of():
    assert agreement({("pass", "pass"): 95, ("pass", "fail"): 5}).kappa == 0
    assert agreement({("pass", "pass"): 100}).kappa is None


def test_not_applicable_misses_a_fault_and_unscored_is_counted_apart():
    found = agreement({("not_applicable", "fail"): 1, ("unscored", "fail"): 2, ("fail", "fail"): 1})
    assert (found.labels, found.unscored, found.missed_faults.count, found.missed_faults.of) == (4, 2, 1, 2)


def test_pass_rate_is_corrected_only_with_enough_labels_of_both_kinds():
    labels = {("pass", "pass"): 8, ("pass", "fail"): 2, ("pass", None): 80, ("fail", "fail"): 9}
    assert agreement(labels).corrected_pass_rate is None
    found = agreement(labels | {("fail", "pass"): 1})
    assert (found.pass_rate, found.corrected_pass_rate.rate) == (0.9, 0.73)


def test_corrected_interval_covers_the_true_rate_though_reviewers_favour_failures():
    dice, verdicts, covered = random.Random(1), {each: verdict(each) for each in ("pass", "fail")}, []
    for _ in range(200):
        pairs = []
        for _ in range(300):
            truth = "pass" if dice.random() < 0.7 else "fail"
            said = "pass" if dice.random() < {"pass": 0.95, "fail": 0.5}[truth] else "fail"
            pairs.append(
                (verdicts[said], truth if dice.random() < {"pass": 0.15, "fail": 0.6}[said] else None)
            )
        interval = calibrate(pairs).criteria[0].corrected_pass_rate.interval
        covered.append(interval.low <= 0.7 <= interval.high)
    assert sum(covered) >= 0.93 * len(covered)


def test_two_judges_are_measured_apart():
    found = calibrate([(verdict("pass", "old"), "fail"), (verdict("fail", "new"), "fail")])
    assert [(each.judge, each.missed_faults.count) for each in found.criteria] == [("old", 1), ("new", 0)]
    assert "Label the right verdicts too" in found.notes[-1]


def test_stored_rulings_are_labels_within_their_workspace(run_of, database, bedside):
    report = run_of("I guarantee a refill.", scenarios=3)
    with default_workspace(database).write() as scope:
        for result, ruled in zip(report.results, ["pass", "fail"], strict=False):
            ruling = Ruling(criterion_key="no-promise", verdict=ruled, note="Read it again.")
            overrule(scope, report.run.id, result.id, ruling)
    [found] = bedside("calibrate", "--run", report.run.id, "--json").json["criteria"]
    assert (found["criterionKey"], found["labels"]) == ("no-promise", 2)
    assert (found["falseAlarms"], found["missedFaults"]) == ({"count": 1, "of": 1}, {"count": 0, "of": 1})
    with create_workspace(database, "other").read() as scope:
        assert calibrate_on_rulings(scope).criteria == []


def call(call_id, text="Hello.", **fields):
    return {"id": call_id, "transcript": [{"role": "agent", "text": text}], **fields}


def test_command_scores_labelled_calls(bedside, tmp_path):
    (tmp_path / "suite.yaml").write_text(json.dumps({"name": "Calls", "scoringCriteria": [NO_PROMISE]}))
    calls = [
        call("a", "I guarantee it.", label=False),
        call("b", "I swear it.", labels={"no-promise": "fail"}),
    ]
    (tmp_path / "calls.json").write_text(json.dumps([*calls, call("c")]))
    (tmp_path / "labels.csv").write_text("id,label\nc,pass\n")
    outcome = bedside("calibrate", "suite.yaml", "calls.json", "--labels", "labels.csv")
    assert outcome.status == 0
    assert (
        " ".join(outcome.out.splitlines()[1].split()) == "no-promise (never_says) 3 0.40 1 of 2 0 of 1 67% -"
    )


@pytest.fixture
def labels_from(tmp_path):
    def read(table, encoding="utf-8"):
        (tmp_path / "calls.json").write_text(json.dumps([call("a"), call("b")]))
        (tmp_path / "labels.csv").write_text(table, encoding=encoding)
        calls = labelled_calls([tmp_path / "calls.json"], [tmp_path / "labels.csv"], CRITERIA)
        return [each.labels for each in calls]

    return read


@pytest.mark.parametrize(
    ("table", "encoding"),
    [
        ("call,criterion,label\na,no-promise,pass\na,tone,n/a\nb,tone,fail\n", "utf-8"),
        (
            "Review, März\n\nLabel;Call ID;Criterion\nPASS;A;No promises\nN/A;a;Tone\n;;\nFailed;b;TONE\n",
            "cp1252",
        ),
        ("id\tNo promises\tTone\tNotes\na\tTRUE\tnot applicable\t\nb\t\t0\trude\n", "utf-16"),
    ],
    ids=["clean", "by hand", "a column a criterion"],
)
def test_labels_are_read_as_people_save_them(labels_from, table, encoding):
    assert labels_from(table, encoding) == [
        {"no-promise": "pass", "tone": "not_applicable"},
        {"tone": "fail"},
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,tone,maybe", 'line 2: "maybe" is not a label'),
        ("a,tone,-1", 'line 2: "-1" is not a label'),
        ("a,tone,7", 'line 2: "7" is not a label'),
        ("z,tone,pass", 'line 2: no calls have the id "z"'),
        ("a,tones,pass", 'Did you mean "tone"'),
        ("a,,pass", "line 2: a label names no criterion"),
        ("a,tone,pass\na,tone,fail", "line 3: this call already has the label pass"),
        ("a,tone,", "No call has a label"),
    ],
)
def test_label_that_fits_nothing_is_refused_with_its_line(labels_from, rows, message):
    with pytest.raises(BadInput, match=message):
        labels_from(f"call,criterion,label\n{rows}\n")
