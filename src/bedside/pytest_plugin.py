"""Collects suite files as tests: one for each scenario, and one for the gate.

pytest loads this module in every project that has Bedside installed, so the rest is imported late.
"""

import re
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from bedside.errors import BedsideError

if TYPE_CHECKING:
    from bedside.service.runs.views import StoredReport

PATTERNS = ["suite.y*ml", "*.suite.y*ml", "test_*.y*ml"]

_SUITE_FIELDS = [
    re.compile(rf"""\b(?:{names})["']?\s*:""") for names in ("scenarios", "agent|scoringCriteria", "goal")
]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("bedside_suites", "Names of Bedside suite files to collect.", "args", PATTERNS)
    parser.addini("bedside_min_score", "A Bedside suite's gate fails under this score.", default="7")
    parser.addini("bedside_min_pass_rate", "From 0 to 1, in place of a Bedside suite's `minPassRate`.")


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
        from bedside.running.suite_file import read_suite_file

        try:
            suite = read_suite_file(self.path)
        except BedsideError as error:
            raise self.CollectError(str(error)) from None
        for scenario in suite.scenarios:
            if scenario.is_enabled:
                yield ScenarioTest.from_parent(self, name=scenario.name)
        yield GateTest.from_parent(self, name="[gate]")

    @cached_property
    def outcome(self) -> "StoredReport | BedsideError":
        """One run places the calls of all selected scenarios, several at a time."""
        import asyncio

        try:
            return asyncio.run(self._run())
        except BedsideError as error:
            return error

    async def _run(self) -> "StoredReport":
        from bedside.running.plan import Selection, minimums_for
        from bedside.running.suite_file import read_runnable_suite
        from bedside.service.runs.local import LocalRun
        from bedside.service.workspaces.operations import default_workspace
        from bedside.settings import Settings
        from bedside.store.database import Database

        suite, agent = read_runnable_suite(self.path)
        mine = [item for item in self.session.items if item.parent is self]
        selection = Selection({item.name for item in mine if isinstance(item, ScenarioTest)} or None)
        minimums = minimums_for(suite, self._min_score(), self._min_pass_rate())
        with closing(Database(Settings.load())) as database:
            run = LocalRun.start(default_workspace(database), suite, agent, minimums, selection=selection)
            if notice := run.engine.models.judge_notice:
                self.warn(UserWarning(notice))
            await run.execute()
            return run.report()

    def _min_pass_rate(self) -> float | None:
        from bedside.suite import share_of

        written = self.config.getini("bedside_min_pass_rate")
        try:
            return share_of(written) if written else None
        except ValueError as error:
            raise BedsideError(f'bedside_min_pass_rate is "{written}". It {error}.') from None

    def _min_score(self) -> float:
        written = str(self.config.getini("bedside_min_score"))
        if not re.fullmatch(r"\d(\.\d+)?|10(\.0+)?", written):
            raise BedsideError(f'bedside_min_score is "{written}". Give a score from 0 to 10.')
        return float(written)


class _SuiteTest(pytest.Item):
    parent: SuiteFile

    def report(self) -> "StoredReport":
        if isinstance(outcome := self.parent.outcome, BedsideError):
            pytest.fail(str(outcome), pytrace=False)
        return outcome

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name


class ScenarioTest(_SuiteTest):
    def runtest(self) -> None:
        from bedside.presenting.faults import fault_lines, why_undecided

        calls = [result for result in self.report().results if result.scenario_name == self.name]
        lines = []
        for call in calls:
            if call.failure:
                lines.append(f"{call.title} got no score. {call.failure.message}")
            elif call.passed is False:
                lines += [f"{call.title} failed.", *fault_lines(call)]
            elif call.passed is None and (causes := why_undecided(call)):
                lines += [f"{call.title} was not scored.", *causes]
        if lines:
            pytest.fail("\n".join(lines), pytrace=False)
        if not any(call.passed for call in calls):
            pytest.skip("No criterion applied, or only advisory ones.")


class GateTest(_SuiteTest):
    """It keeps a suite whose scenarios were all skipped from passing."""

    def runtest(self) -> None:
        run = self.report().run
        assert run.gate
        if run.gate.verdict != "passed":
            reasons = [f"Gate {run.gate.verdict}.", *run.gate.reasons, run.error, f"Run id: {run.id}"]
            pytest.fail("\n".join(filter(None, reasons)), pytrace=False)
