"""Scores in the terminal: each failure with its quote, the breakdown per criterion, and the gate."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from bedside.cli.output import printable, results
from bedside.models.chat import Usage
from bedside.scoring.gate import Gate
from bedside.scoring.statistics import MIN_PAIRS
from bedside.scoring.summary import Counts, CriterionSummary
from bedside.scoring.wording import counts_words, evidence_words, figure, interval_words, pass_k_words
from bedside.service.runs.views import RunReport, RunView, ScoredCall
from bedside.transcript import AGENT_FAILURES

if TYPE_CHECKING:
    from bedside.service.runs.existing_calls import ScoredFiles

GATE_EXIT_STATUS = {"passed": 0, "failed": 1, "inconclusive": 3}
_GATE_STYLE = {"passed": "bold green", "failed": "bold red", "inconclusive": "bold yellow"}


def show_run(report: RunReport) -> None:
    run = report.run
    _line(f"\n{run.suite_name}: run {run.run_number} of {run.agent_name}", "bold")
    for result in report.results:
        _show_faults(result.title, result)
    causes = Counter(result.failure.message for result in report.results if result.failure)
    for cause, count in causes.items():
        _line(f"\nNO SCORE for {count:,} of the calls", "bold yellow")
        _line(cause, indent=2)
    _show_totals(report.aggregates.criteria, run.overall_score, run.counts, advisory=run.advisory)
    if run.interval:
        few = " (too few scenarios to narrow it)" * (len(report.aggregates.scenarios) < MIN_PAIRS)
        _line(f"95% interval: {interval_words(run.interval)}{few}. {pass_k_words(run.pass_k)}")
    _show_tester(run)
    _show_usage(run.usage)
    remarks = (remark for result in report.results for remark in [*result.notes, *result.metrics.warnings])
    for remark in dict.fromkeys(remarks):
        _line(remark, "yellow")
    if run.status == "cancelled":
        _line("The run was stopped. The calls that had finished are kept.", "yellow")
    _line(f"Run id: {run.id}", "dim")
    if run.gate:
        _show_gate(run.gate, advisory=run.advisory)


def show_scored_files(scored: "ScoredFiles") -> None:
    for result in scored.results:
        _show_faults(result.title, result)
    _show_totals(scored.criteria, scored.overall_score, scored.counts, advisory=scored.advisory)
    _show_usage(scored.usage)
    _show_gate(scored.gate, advisory=scored.advisory)


def _line(text: str, style: str = "", *, indent: int = 0) -> None:
    for line in Text(printable(text), style).wrap(results, results.width - indent):
        line.rstrip()
        results.print(Text(" " * indent) + line)


def _show_faults(title: str, call: ScoredCall) -> None:
    faults = [verdict for verdict in call.criteria if verdict.verdict in ("fail", "unscored")]
    if not faults and call.passed is not False:
        return
    word, style = {False: ("FAILED", "red"), True: ("Passed", "green"), None: ("Undecided", "yellow")}[
        call.passed
    ]
    _line(f"\n{word}: {title} (score {figure(call.overall_score)})", f"bold {style}")
    if call.end_reason in AGENT_FAILURES:
        _line(f"{call.end_reason}: {call.end_detail or 'the call broke down.'}", "red", indent=2)
    for verdict in sorted(faults, key=lambda verdict: verdict.advisory):
        marks = [verdict.verdict, *["critical"] * verdict.critical, *["advisory"] * verdict.advisory]
        faint = "dim" if verdict.advisory else ""
        _line(f"{verdict.name} ({', '.join(marks)}): {verdict.reason}", faint, indent=2)
        for evidence in verdict.evidence:
            _line(evidence_words(evidence, call.transcript), faint or "cyan", indent=4)


def _show_totals(
    criteria: Sequence[CriterionSummary], score: float | None, counts: Counts, *, advisory: bool
) -> None:
    table = Table("Criterion", box=None, pad_edge=False)
    for heading in ("Weight", "Score", "Pass", "Fail", "N/A", "Unscored"):
        table.add_column(heading, justify="right")
    for each in criteria:
        marks = " (critical)" * each.critical + " (advisory)" * each.advisory
        tallies = (each.passed, each.failed, each.not_applicable, each.unscored)
        table.add_row(
            Text(printable(each.name) + marks),
            f"{each.weight:g}",
            figure(each.average_score),
            *(f"{tally:,}" for tally in tallies),
            style="dim" if each.advisory else "red" if each.failed else "",
        )
    results.print()
    if criteria:
        results.print(table)
    if advisory:
        _line("Advisory verdicts come from the embedded model, and never pass or fail the gate.", "dim")
    results.print()
    if score is None:
        _line(f"No score. Calls: {counts_words(counts)}.")
    else:
        _line(f"Score {figure(score)} of 10{' (advisory)' * advisory}. Calls: {counts_words(counts)}.")


def _show_tester(run: RunView) -> None:
    tester = run.tester
    if tester.attempts:
        _line(
            f"Tester: {tester.spoiled_attempts:,} of {tester.attempts:,} attempts spoiled, "
            f"{tester.poor_lines:,} lines poor, {tester.scripted_lines:,} worded by code.",
            "dim",
        )


def _show_usage(usage: Usage) -> None:
    if usage.requests:
        tokens = f"{usage.prompt_tokens:,} in and {usage.completion_tokens:,} out"
        used = tokens if usage.prompt_tokens else "not reported by the endpoint"
        _line(f"Tokens used: {used}, in {usage.requests:,} model requests.", "dim")


def _show_gate(gate: Gate, *, advisory: bool) -> None:
    score = figure(gate.score) + " without advisory verdicts" * advisory
    decided_on = "" if gate.score is None else f" (score {score}, minimum {gate.min_score:g})"
    _line(f"\nGate {gate.verdict.upper()}{decided_on}", _GATE_STYLE[gate.verdict])
    for reason in gate.reasons:
        _line(reason, indent=2)
