"""Scores in the terminal: each failure with its quote, the breakdown per criterion, and the gate."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from bedside.presenting.console import printable, results
from bedside.presenting.faults import breakdown_lines
from bedside.running.report import Result, RunReport, RunSummary
from bedside.scoring.gate import Gate
from bedside.scoring.statistics import MIN_PAIRS
from bedside.scoring.summary import CriterionSummary
from bedside.scoring.wording import counts_words, evidence_words, figure, interval_words, pass_k_words

_GATE_STYLE = {"passed": "bold green", "failed": "bold red", "inconclusive": "bold yellow"}
_STANDINGS = {False: ("FAILED", "red"), True: ("Passed", "green"), None: ("Undecided", "yellow")}

# Its words, its style and its indent.
Line = tuple[str, str, int]


def show_run(report: RunReport, console: Console = results) -> None:
    def show(lines: Iterator[Line]) -> None:
        for text, style, indent in lines:
            for line in Text(printable(text), style).wrap(console, console.width - indent):
                line.rstrip()
                console.print(Text(" " * indent) + line)

    show(_calls(report))
    console.print()
    if report.aggregates.criteria:
        console.print(_table(report.aggregates.criteria))
        console.print()
    show(_totals(report))
    show(_gate(report.gate))


def _calls(report: RunReport) -> Iterator[Line]:
    yield f"\n{report.run.title}", "bold", 0
    for result in report.results:
        yield from _faults(result)
    for cause, count in Counter(each.failure.message for each in report.results if each.failure).items():
        yield f"\nNO SCORE for {count:,} of the calls", "bold yellow", 0
        yield cause, "", 2


def _faults(call: Result) -> Iterator[Line]:
    # That no judge is named is said once, by the gate.
    faults = [each for each in call.criteria if each.verdict in ("fail", "unscored") and not each.lacks_judge]
    if not (faults or call.doubt or call.passed is False):
        return
    word, style = _STANDINGS[call.passed]
    yield f"\n{word}: {call.title} (score {figure(call.overall_score)})", f"bold {style}", 0
    yield from ((line, "red", 2) for line in breakdown_lines(call))
    for verdict in sorted(faults, key=lambda verdict: verdict.advisory):
        marks = [verdict.verdict, *["critical"] * verdict.critical, *["advisory"] * verdict.advisory]
        faint = "dim" if verdict.advisory else ""
        yield f"{verdict.name} ({', '.join(marks)}): {verdict.reason}", faint, 2
        yield from ((evidence_words(each, call.transcript), faint or "cyan", 4) for each in verdict.evidence)


def _table(criteria: Sequence[CriterionSummary]) -> RenderableType:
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
    return table


def _totals(report: RunReport) -> Iterator[Line]:
    run = report.run
    score = "No score" if run.overall_score is None else f"Score {figure(run.overall_score)} of 10"
    yield f"{score}. Calls: {counts_words(run.counts)}.", "", 0
    # Calls that no run placed are no sample of scenarios.
    if run.interval and run.agent_name:
        few = " (too few scenarios to narrow it)" if len(report.aggregates.scenarios) < MIN_PAIRS else ""
        yield f"95% interval: {interval_words(run.interval)}{few}. {pass_k_words(run.pass_k)}", "", 0
    yield from ((line, "dim", 0) for line in _costs(run))
    remarks = (remark for result in report.results for remark in [*result.notes, *result.metrics.warnings])
    yield from ((remark, "yellow", 0) for remark in dict.fromkeys(remarks))
    if run.status == "cancelled":
        yield "The run was stopped. The calls that had finished are kept.", "yellow", 0
    if run.id:
        yield f"Run id: {run.id}", "dim", 0


def _costs(run: RunSummary) -> Iterator[str]:
    tester, usage = run.tester, run.usage
    if tester.attempts:
        yield (
            f"Tester: {tester.spoiled_attempts:,} of {tester.attempts:,} attempts spoiled, "
            f"{tester.poor_lines:,} lines poor, {tester.scripted_lines:,} worded by code."
        )
    if usage.requests:
        tokens = f"{usage.prompt_tokens:,} in and {usage.completion_tokens:,} out"
        used = tokens if usage.prompt_tokens else "not reported by the endpoint"
        yield f"Tokens used: {used}, in {usage.requests:,} model requests."


def _gate(gate: Gate) -> Iterator[Line]:
    decided_on = "" if gate.score is None else f" (score {figure(gate.score)}, minimum {gate.min_score:g})"
    yield f"\nGate {gate.verdict.upper()}{decided_on}", _GATE_STYLE[gate.verdict], 0
    yield from ((reason, "", 2) for reason in gate.reasons)
