"""The files that a run is written to, by `run` and again by `runs show`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.markdown import run_markdown
from bedside.cli.output import check_writable, print_json, write_file
from bedside.scoring.comparison import Comparison
from bedside.service.runs.views import StoredReport

JunitFile = Annotated[Path | None, typer.Option(help="Write JUnit XML to this file.")]
HtmlFile = Annotated[Path | None, typer.Option(help="Write a self-contained report to this file.")]
MarkdownFile = Annotated[Path | None, typer.Option(help="Write a summary for a pull request to this file.")]


@dataclass(frozen=True)
class ReportFiles:
    junit: Path | None
    html: Path | None
    markdown: Path | None

    def __bool__(self) -> bool:
        return any((self.junit, self.html, self.markdown))

    def check(self, *inputs: Path | str | None) -> None:
        check_writable(self.junit, self.html, self.markdown, inputs=inputs)

    def write(self, report: StoredReport, comparison: Comparison | None) -> None:
        if self.junit:
            from bedside.presenting.junit import junit_xml

            write_file(self.junit, junit_xml(report, comparison))
        if self.html:
            from bedside.web.report import report_html

            write_file(self.html, report_html(report))
        if self.markdown:
            write_file(self.markdown, run_markdown(report, comparison))


def print_report(report: StoredReport, comparison: Comparison | None) -> None:
    print_json(report.to_json() | ({"comparison": comparison.to_json()} if comparison else {}))
