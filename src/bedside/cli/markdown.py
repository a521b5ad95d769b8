"""A run or a comparison as Markdown, short enough for a comment on a pull request."""

import re
from collections.abc import Iterator, Sequence

from bedside.presenting.console import printable
from bedside.presenting.faults import fault_lines
from bedside.scoring.comparison import Comparison
from bedside.scoring.wording import (
    change_rows,
    comparison_words,
    counts_words,
    figure,
    interval_words,
    pass_k_words,
)
from bedside.service.runs.views import StoredReport

# GitHub takes 65,536 characters in a comment.
MAX_CHARACTERS = 60_000
MAX_TEXT_CHARACTERS = 400
MAX_REASON_CHARACTERS = 2_500
ITEMS_SHOWN = 15


def run_markdown(report: StoredReport, comparison: Comparison | None = None) -> str:
    run = report.run
    outcome = f"gate {run.gate.verdict if run.gate else run.status}"
    outcome += f", {comparison.verdict} against the baseline" if comparison else ""
    outcome += " (partial run)" if run.partial else ""
    score = f"Score **{figure(run.overall_score, run.gate)}** of 10"
    score += f", 95% interval {interval}" if (interval := interval_words(run.interval)) else ""
    figures = [score, f"Calls: {counts_words(run.counts)}", pass_k_words(run.pass_k)]
    reasons = [*(run.gate.reasons if run.gate else []), *filter(None, [run.error])]
    criteria = [
        [
            _text(each.name) + " (critical)" * each.critical + " (advisory)" * each.advisory,
            figure(each.average_score),
            *(f"{count:,}" for count in (each.passed, each.failed, each.not_applicable, each.unscored)),
        ]
        for each in report.aggregates.criteria
    ]
    return _document(
        f"## {_text(run.suite_name)}: {outcome}",
        run.partial.words if run.partial else "",
        f"{'. '.join(filter(None, figures))}.",
        _list([_text(reason, MAX_REASON_CHARACTERS) for reason in reasons]),
        _table(["Criterion", "Score", "Pass", "Fail", "N/A", "Unscored"], criteria),
        *(_comparison(comparison, "###") if comparison else []),
        *_failed_calls(report),
        f"Run {_text(run.id)}",
    )


def comparison_markdown(comparison: Comparison) -> str:
    return _document(*_comparison(comparison, "##"))


def _comparison(comparison: Comparison, level: str) -> Iterator[str]:
    headings, overall, *parts = change_rows(comparison)
    yield f"{level} Against the baseline: {comparison_words(comparison)}"
    yield _table(headings, [overall, *([_text(name), *cells] for name, *cells in parts)])
    yield _list([_text(note, MAX_REASON_CHARACTERS) for note in comparison.notes])
    if comparison.worse:
        yield f"Worse in {len(comparison.worse):,} of {comparison.pairs:,}:"
        yield _list(
            [f"{_text(it.name)}: {figure(it.baseline)} to {figure(it.candidate)}" for it in comparison.worse]
        )


def _failed_calls(report: StoredReport) -> Iterator[str]:
    items = []
    for result in report.results:
        if result.passed is False or result.failure:
            lines = [result.failure.message] if result.failure else list(fault_lines(result))
            items.append("\n  - ".join(map(_text, [result.title, *lines[:ITEMS_SHOWN]])))
    if items:
        yield "### Calls that failed or got no score"
        yield _list(items)


def _text(text: str, longest: int = MAX_TEXT_CHARACTERS) -> str:
    """A code span: the one place where GitHub makes no link, mention, image or HTML of anything."""
    line = " ".join(printable(text).split())
    line = line if len(line) <= longest else f"{line[:longest]}…"
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line or not line else f"`{line}`"


def _list(items: Sequence[str]) -> str:
    more = [f"And {len(items) - ITEMS_SHOWN:,} more."] if len(items) > ITEMS_SHOWN else []
    return "\n".join(f"- {item}" for item in [*items[:ITEMS_SHOWN], *more])


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    # Even inside a code span a bar ends the cell, and renderers differ on how it is escaped.
    lines = [headings, ["---"] * len(headings), *rows] if rows else []
    return "\n".join(f"| {' | '.join(cell.replace('|', '¦') for cell in line)} |" for line in lines)


def _document(*blocks: str) -> str:
    """It is cut between lines, so that no code span is left open."""
    text = "\n\n".join(filter(None, blocks)) + "\n"
    if len(text) > MAX_CHARACTERS:
        return text[: text.rindex("\n", 0, MAX_CHARACTERS)] + "\n\nThe rest is left out.\n"
    return text
