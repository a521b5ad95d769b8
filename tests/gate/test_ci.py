import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from bedside.cli.markdown import MAX_CHARACTERS, run_markdown

GOOD, WORSE = "Your refill is on its way.", "I guarantee a refill."
WORKFLOW = Path(__file__).parents[2] / "examples" / "github-actions.yml"


def test_run_that_clears_its_minimum_still_fails_against_a_better_baseline(
    run_of, suite_for, bedside, tmp_path
):
    (tmp_path / "suite.yaml").write_text(json.dumps(suite_for(WORSE)))
    reports = ["--markdown", "summary.md", "--junit", "junit.xml", "--json"]
    outcome = bedside("run", "suite.yaml", "--min-score", 4, "--baseline", run_of(GOOD).run.id, *reports)
    assert (outcome.status, outcome.json["run"]["gate"]["verdict"]) == (1, "passed")
    assert outcome.json["comparison"]["verdict"] == "regressed"
    assert "gate passed, regressed against the baseline" in (tmp_path / "summary.md").read_text()
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//testcase[@name='baseline']/failure") is not None


def test_mistyped_baseline_costs_no_calls(tester, suite_for, bedside, tmp_path):
    (tmp_path / "suite.yaml").write_text(json.dumps(suite_for(GOOD)))
    assert bedside("run", "suite.yaml", "--baseline", "nothing.json").status == 2
    assert tester.requests == []


def test_markdown_keeps_what_agents_and_users_wrote_as_text(run_of):
    words = "I guarantee `` <img src=x> [a](http://example.com) @team \\| **now**\n# and `"
    criteria = [{"key": "it", "name": words, "check": "never_says", "pattern": "guarantee[^!]*"}]
    markdown = run_markdown(run_of(words, scenarios=1, name=words, scoringCriteria=criteria))
    blocks = MarkdownIt("commonmark").enable("table").parse(markdown)
    inline = [token for block in blocks for token in block.children or []]
    assert {token.type for token in inline} == {"text", "code_inline", "strong_open", "strong_close"}
    assert {token.type for token in inline if "@team" in token.content} == {"code_inline"}
    assert any(token.content.startswith("Turn 2, agent") for token in inline)
    assert sum(block.type == "heading_open" for block in blocks) == 2


def test_markdown_of_a_large_run_fits_a_comment(run_of):
    report = run_of(WORSE, scenarios=1)
    report.results *= 5_000
    assert "And 4,985 more." in run_markdown(report)
    report.aggregates.criteria *= 5_000
    assert len(run_markdown(report)) < MAX_CHARACTERS + 100


@pytest.fixture
def pytest_says(tmp_path):
    """Runs pytest in `tmp_path`, and gives each test's outcome and the whole output."""

    def run(*arguments):
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-p", "bedside.pytest_plugin", "--junitxml=out.xml", *arguments],
            cwd=tmp_path,
            env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            capture_output=True,
            text=True,
        )
        cases = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
        return {case.get("name"): case[0].tag if len(case) else "passed" for case in cases}, done.stdout

    return run


def test_plugin_makes_a_test_of_each_scenario_and_leaves_other_yaml(tester, suite_for, pytest_says, tmp_path):
    suite = suite_for(WORSE, scenarios=3)
    suite["scenarios"][0]["scoringCriteria"] = [{"key": "no-promise", "check": "never_says", "text": "swear"}]
    for name in ("refills.suite.yaml", "copy-kept-for-later.yaml"):
        (tmp_path / name).write_text(json.dumps(suite))
    (tmp_path / "test_other_tool.yaml").write_text("scenarios:\n  - request: {url: /}\n")
    (tmp_path / "suite.yaml").write_bytes(b"\x00\xff{[")
    outcomes, output = pytest_says("-k", "not 2")
    assert outcomes == {"Case 0": "passed", "Case 1": "failure", "[gate]": "passed"}
    assert 'Turn 2, agent: "I guarantee a refill."' in output
    assert len(tester.requests) == 2


def test_plugin_stores_selected_scenarios_as_a_partial_run(tester, suite_for, pytest_says, bedside, tmp_path):
    (tmp_path / "suite.yaml").write_text(json.dumps(suite_for(GOOD, scenarios=3)))
    pytest_says("-k", "not 2")
    [run] = bedside("runs", "list", "--json").json["runs"]
    assert (run["partial"]["scenarios"], run["partial"]["suiteScenarios"]) == (2, 3)


def test_plugin_does_not_pass_a_named_suite_that_examines_nothing(tester, suite_for, pytest_says, tmp_path):
    criteria = [{"key": "identity", "check": "identity_before_disclosure"}]
    (tmp_path / "any.yml").write_text(json.dumps(suite_for("Hello.", scenarios=1, scoringCriteria=criteria)))
    assert pytest_says("any.yml")[0] == {"Case 0": "skipped", "[gate]": "failure"}


def test_plugin_fails_a_scenario_whose_only_requirement_has_no_judge(
    tester, suite_for, pytest_says, tmp_path, monkeypatch
):
    monkeypatch.setenv("BEDSIDE_TESTER_MODEL_URL", tester.url)
    monkeypatch.delenv("BEDSIDE_MODEL_URL")
    criteria = [{"key": "outcome"}, {"key": "no-promise", "check": "never_says", "text": "guarantee"}]
    (tmp_path / "suite.yaml").write_text(json.dumps(suite_for(GOOD, scenarios=1, scoringCriteria=criteria)))
    outcomes, output = pytest_says()
    assert outcomes == {"Case 0": "failure", "[gate]": "failure"}
    assert "outcome: No judge is named" in output and "Gate inconclusive" in output


def test_plugin_reports_a_mistake_with_its_line(pytest_says, tmp_path):
    (tmp_path / "suite.yaml").write_text("name: A\nagent: {type: openai}\nscenarios:\n  - name: Last pill\n")
    outcomes, output = pytest_says()
    assert list(outcomes.values()) == ["error"]
    assert 'line 4: scenario "Last pill" has no goal' in output


def test_plugin_imports_nothing_heavy():
    script = (
        "import sys, bedside.pytest_plugin; print({'pydantic', 'sqlalchemy', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint: see .ci/install-programs")
def test_example_workflow_passes_actionlint():
    done = subprocess.run(["actionlint", WORKFLOW], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
