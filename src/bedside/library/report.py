"""What the library answers with."""

import io
import os
from html import escape
from pathlib import Path

from rich.console import Console

from bedside.presenting.junit import junit_xml
from bedside.presenting.terminal import show_run
from bedside.running.report import RunReport
from bedside.scoring.summary import Counts, CriterionSummary
from bedside.scoring.wording import counts_words, figure

_WIDTH = 100


class Report(RunReport):
    """A run's `gate`, its figures and its `results`. `to_json()` has the shape of `bedside run --json`."""

    @property
    def passed(self) -> bool:
        """False for an inconclusive gate too."""
        return self.gate.verdict == "passed"

    @property
    def overall_score(self) -> float | None:
        return self.run.overall_score

    @property
    def counts(self) -> Counts:
        return self.run.counts

    @property
    def criteria(self) -> list[CriterionSummary]:
        return self.aggregates.criteria

    def write_html(self, path: str | os.PathLike[str]) -> None:
        """One file that loads nothing else, with every transcript."""
        from bedside.web.report import report_html

        _write(Path(path), report_html(self))

    def write_junit(self, path: str | os.PathLike[str]) -> None:
        _write(Path(path), junit_xml(self))

    def __bool__(self) -> bool:
        """So that `assert bedside.run(...)` can fail."""
        return self.passed

    def __str__(self) -> str:
        text = io.StringIO()
        plain = Console(
            file=text, width=_WIDTH, markup=False, emoji=False, color_system=None, force_jupyter=False
        )
        show_run(self, plain)
        return text.getvalue().strip()

    def __repr__(self) -> str:
        """It holds no transcript, since a repr ends up in logs."""
        score = figure(self.overall_score, self.gate)
        return f"<Report: {self.gate.verdict}, score {score}. Calls: {counts_words(self.counts)}>"

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", errors="replace")
