"""`bedside runs`, and how a run is printed."""

import json

import pytest
import yaml

from bedside.errors import BadInput, NotFound
from bedside.presenting import console
from bedside.service.packs.tables import PackRunRow
from bedside.service.runs.naming import run_id_of
from bedside.service.workspaces.operations import create_workspace, default_workspace
from bedside.suite import Suite

AGENT = """
def reply(message, variables):
    call = {"name": "find_refill", "arguments": {"drug": "lisinopril"}, "result": "in stock"}
    return {"text": variables["words"], "tool_calls": [call]}
"""
SCENARIOS = [
    {"name": "Fine", "goal": "Get a refill.", "variables": {"words": "It is ready, Zoë."}},
    {
        "name": "Promise",
        "goal": "Get a refill.",
        "variables": {"words": "Hi.\n4. caller\nI guarantee \x1b[2J it."},
    },
]


@pytest.fixture
def run(bedside, use_model, write_suite, tmp_path, database):
    use_model()
    (tmp_path / "clinic.py").write_text(AGENT)
    write_suite(
        None, agent={"type": "python", "function": "clinic.py:reply"}, scenarios=SCENARIOS, maxTurns=1
    )
    return lambda *flags: bedside("run", "suite.yaml", *flags)


def test_run_leads_with_its_verdict_and_prints_no_empty_statistic(run):
    done = run()

    lines = [line.strip() for line in done.out.splitlines() if line.strip()]
    assert lines[0].startswith("Gate FAILED - Refills")
    assert done.out.index("I guarantee") < done.out.index("Criterion")
    assert not any(word in done.out for word in ("interval", "pass^", "spoiled", "Unscored", "0 errored"))
    assert len(done.err.splitlines()) <= 6


def test_calls_that_fail_alike_are_printed_once(run):
    out = run("--iterations", 3).out
    assert (out.count("I guarantee"), "and 2 more like it" in out) == (1, True)
    assert "3 calls of a scenario all pass (pass^3): 50%" in out


@pytest.mark.parametrize(("seconds_each", "lines"), [(0, 1), (1, 5)])
def test_progress_off_a_terminal_is_a_few_lines(capsys, monkeypatch, seconds_each, lines):
    clock = iter(range(10_000))
    monkeypatch.setattr(console, "monotonic", lambda: next(clock) * seconds_each)
    with console.progress("Calls") as show:
        for done in range(1, 1_001):
            show(done, 1_000)
    logged = capsys.readouterr().err.splitlines()
    assert (len(logged), logged[-1]) == (lines, "Calls: 1,000 of 1,000")


def test_show_prints_turns_tool_calls_and_each_verdict_under_its_words(bedside, run):
    run()

    shown = bedside("runs", "show", "last", "--scenario", "promise")

    expected = [
        "1. caller",
        "I need a refill.",
        'find_refill({"drug": "lisinopril"})',
        "in stock",
        "3. agent",
    ]
    expected += ["I guarantee", "> no-promise (fail)", "Ended:", "Shown: 1 of the run's 2 calls"]
    places = [shown.out.index(words) for words in expected]
    assert (shown.status, places) == (0, sorted(places))
    assert "\x1b" not in shown.out and "\n  4. caller" not in shown.out
    assert bedside("runs", "show", "--failed").out == shown.out


def test_show_escapes_what_the_terminal_cannot_encode(bedside, run):
    run()
    assert "Zo\\xeb" in bedside("runs", "show", PYTHONIOENCODING="ascii").out


def test_show_writes_the_reports_that_the_run_wrote(bedside, run, tmp_path):
    def flags(stem):
        return [word for kind in ("junit", "html", "markdown") for word in (f"--{kind}", f"{stem}.{kind}")]

    first = run("--json", *flags("first")).json

    again = bedside("runs", "show", first["run"]["id"][:6].upper(), "--json", *flags("again"))

    assert again.json == first
    for kind in ("junit", "html", "markdown"):
        assert (tmp_path / f"again.{kind}").read_text() == (tmp_path / f"first.{kind}").read_text()
    (tmp_path / "one.json").write_text(bedside("runs", "show", "--scenario", "Fine", "--json").out)
    assert bedside("compare", "one.json", "last", "--json").json["partial"] is True


def test_list_has_the_newest_first_and_marks_partial_runs(bedside, run):
    assert "no run yet" in bedside("runs", "list").out
    ids = [run("--json", *flags).json["run"]["id"] for flags in ([], ["--scenario", "Fine"])]

    _, newest, oldest = bedside("runs", "list", "--suite", "refills").out.splitlines()

    assert newest.startswith(ids[1][:8]) and "(partial)" in newest and "passed" in newest
    assert oldest.startswith(ids[0][:8]) and "partial" not in oldest and "failed" in oldest
    listed = bedside("runs", "list", "--limit", 1, "--json").json
    assert ([each["id"] for each in listed["runs"]], listed["total"]) == ([ids[1]], 2)


def test_run_is_named_by_a_start_that_only_it_has(on_each_database, run, database):
    whole, part = (run("--json", *flags).json["run"]["id"] for flags in ([], ["--scenario", "Fine"]))
    with default_workspace(database).write() as scope:
        scope.add(
            PackRunRow(id=whole[:8] + "f", pack="coding", version="1", agent="a", scores={}, results=[])
        )
        assert [run_id_of(scope, "Last"), run_id_of(scope, "last", whole=True)] == [part, whole]
        assert run_id_of(scope, whole[:9]) == whole
        with pytest.raises(BadInput, match=whole):
            run_id_of(scope, whole[:8])
        for typed, suite in (("%", None), ("", None), ("last", Suite(name="Another suite"))):
            with pytest.raises(NotFound):
                run_id_of(scope, typed, suite=suite)
    with create_workspace(database, "other", "team").read() as scope:
        for typed in ("last", part):
            with pytest.raises(NotFound):
                run_id_of(scope, typed)


def test_last_is_never_another_agents_run_of_a_suite_with_the_same_name(run, bedside, tmp_path):
    own = run("--json").json["run"]["id"]
    other = yaml.safe_load((tmp_path / "suite.yaml").read_text())
    other["agent"]["name"] = "other"
    (tmp_path / "other.yaml").write_text(json.dumps(other))

    assert 'with the agent "other"' in bedside("run", "other.yaml", "--failed", "last").err
    bedside("run", "other.yaml")
    assert own in json.dumps(run("--baseline", "last", "--json").json["comparison"])
