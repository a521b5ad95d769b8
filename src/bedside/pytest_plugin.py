"""Collects suite files as tests: one for each scenario, and one for the gate.

pytest loads this module in every project that has Bedside installed, so the rest is imported late.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from bedside.errors import BedsideError

if TYPE_CHECKING:
    from bedside.service.runs.views import RunReport

PATTERNS = ["suite.y*ml", "*.suite.y*ml", "test_*.y*ml"]

_SUITE_FIELDS = [
    re.compile(rf"""\b(?:{names})["']?\s*:""") for names in ("scenarios", "agent|scoringCriteria", "goal")
]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("bedside_suites", "Names of Bedside suite files to collect.", "args", PATTERNS)
    parser.addini("bedside_min_score", "A Bedside suite's gate fails under this score.", default="7")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "SuiteFile | None":
    if file_path.suffix not in (".yaml", ".yml"):
        return None
    is_wanted = parent.session.isinitpath(file_path) or any(
        map(file_path.match, parent.config.getini("bedside_suites"))
    )
    if is_wanted and _is_suite(file_path):
        return SuiteFile.from_parent(parent, path=file_path)
    return None


def _is_suite(path: Path) -> bool:
    """By its words and not by parsing, so that a suite with a mistake is reported and not passed over."""
    from bedside.reading.text import read_text

    if ".suite" in path.suffixes:
        return True
    try:
        text = read_text(path, max_megabytes=50)
    except BedsideError:
        return False
    return sum(bool(field.search(text)) for field in _SUITE_FIELDS) >= 2


class SuiteFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from bedside.service.suites.file import read_suite_file

        try:
            suite = read_suite_file(self.path)
        except BedsideError as error:
            raise self.CollectError(str(error)) from None
        for scenario in suite.scenarios:
            if scenario.is_enabled:
                yield ScenarioTest.from_parent(self, name=scenario.name)
        yield GateTest.from_parent(self, name="[gate]")

    @cached_property
    def outcome(self) -> "RunReport | BedsideError":
        """One run places the calls of all selected scenarios, several at a time."""
        import asyncio

        try:
            return asyncio.run(self._run())
        except BedsideError as error:
            return error

    async def _run(self) -> "RunReport":
        from bedside.models.hub import no_progress
        from bedside.models.roles import Models
        from bedside.service.runs.local import plan_local_run
        from bedside.service.suites.file import read_runnable_suite
        from bedside.service.workspaces.operations import default_workspace
        from bedside.settings import Settings
        from bedside.store.database import Database

        suite, agent = read_runnable_suite(self.path)
        mine = [item for item in self.session.items if item.parent is self]
        if selected := {item.name for item in mine if isinstance(item, ScenarioTest)}:
            for scenario in suite.scenarios:
                scenario.is_enabled = scenario.name in selected
        settings, min_score = Settings.load(), self._min_score()
        database = Database(settings)
        try:
            async with Models(settings) as models:
                run = plan_local_run(default_workspace(database), suite, agent, models, min_score)
                await run.execute(settings, models, None, no_progress)
            return run.report()
        finally:
            database.close()

    def _min_score(self) -> float:
        written = str(self.config.getini("bedside_min_score"))
        if not re.fullmatch(r"\d(\.\d+)?|10(\.0+)?", written):
            raise BedsideError(f'bedside_min_score is "{written}". Give a score from 0 to 10.')
        return float(written)


class _SuiteTest(pytest.Item):
    parent: SuiteFile

    def report(self) -> "RunReport":
        if isinstance(outcome := self.parent.outcome, BedsideError):
            pytest.fail(str(outcome), pytrace=False)
        return outcome

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name


class ScenarioTest(_SuiteTest):
    def runtest(self) -> None:
        from bedside.service.runs.faults import fault_lines

        calls = [result for result in self.report().results if result.scenario_name == self.name]
        lines = []
        for call in calls:
            is_unscored = call.passed is None and any(fault_lines(call))
            if call.failure:
                lines.append(f"{call.title} got no score. {call.failure.message}")
            elif call.passed is False or is_unscored:
                lines += [
                    f"{call.title} {'was not scored' if is_unscored else 'failed'}.",
                    *fault_lines(call),
                ]
        if lines:
            pytest.fail("\n".join(lines), pytrace=False)
        if not any(call.passed for call in calls):
            pytest.skip("No criterion applied, or only advisory ones.")


class GateTest(_SuiteTest):
    """It keeps a suite whose scenarios were all skipped from passing."""

    def runtest(self) -> None:
        run = self.report().run
        assert run.gate
        if run.gate.verdict != "passed" or run.error:
            reasons = [f"Gate {run.gate.verdict}.", *run.gate.reasons, run.error, f"Run id: {run.id}"]
            pytest.fail("\n".join(filter(None, reasons)), pytrace=False)
