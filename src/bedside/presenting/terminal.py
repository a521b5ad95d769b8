"""A run in the terminal: the verdict, then the words that caused it, then the figures that say something."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from bedside.presenting.console import Line, print_lines, printable, results
from bedside.presenting.conversation import call_heading, conversation_lines, verdict_line
from bedside.presenting.faults import breakdown_lines, faults_of
from bedside.running.report import Result, RunReport, RunSummary
from bedside.scoring.summary import CriterionSummary
from bedside.scoring.wording import counts_words, evidence_words, figure, interval_words, pass_k_words

GATE_STYLES = {"passed": "bold green", "failed": "bold red", "inconclusive": "bold yellow"}
SHORT_ID = 8
# Of a stored run, whose other calls `runs show` prints.
FAULTY_CALLS_SHOWN = 15


def show_run(report: RunReport, console: Console = results) -> None:
    """Where there are faults, the gate's reasons wait for the end, so that the agent's words come first."""
    faults, reasons = list(_faults(report)), list(_reasons(report.run))
    print_lines([*_heading(report.run), *_remarks(report.results), *(faults or reasons)], console)
    if report.aggregates.criteria:
        console.print()
        console.print(_table(report.aggregates.criteria))
    print_lines(
        [("", "", 0), *_figures(report.run), _last_word(report.run), *(reasons if faults else [])], console
    )
    if report.run.id:
        command = f"bedside runs show {report.run.id[:SHORT_ID]}"
        print_lines([(f"Run id: {report.run.id}\nRead the calls: {command}", "dim", 0)], console)


def show_faults(report: RunReport, console: Console = results) -> None:
    """Each fault with the words that show it, and no statistics."""
    print_lines(_faults(report), console)


def show_calls(report: RunReport, calls: Sequence[Result], console: Console = results) -> None:
    print_lines([*_heading(report.run), *_reasons(report.run)], console)
    for call in calls:
        print_lines(conversation_lines(call), console)
    if len(calls) < len(report.results):
        print_lines(
            [(f"\nShown: {len(calls):,} of the run's {len(report.results):,} calls.", "dim", 0)], console
        )


def _heading(run: RunSummary) -> Iterator[Line]:
    words, style = _standing(run)
    yield f"\n{words} - {run.title}", style, 0
    if run.partial:
        yield f"{run.partial.words} This verdict is not the whole suite's.", "yellow", 2
    yield _score_words(run), "", 2


def _reasons(run: RunSummary) -> Iterator[Line]:
    yield from ((reason, "", 2) for reason in (run.gate.reasons if run.gate else []))
    if run.status == "cancelled":
        yield "The calls that had finished are kept.", "yellow", 2


def _standing(run: RunSummary) -> tuple[str, str]:
    if run.gate is None:
        return "In progress", "bold"
    return f"Gate {run.gate.verdict.upper()}", GATE_STYLES[run.gate.verdict]


def _score_words(run: RunSummary) -> str:
    score = "No score" if run.overall_score is None else f"Score {figure(run.overall_score, run.gate)} of 10"
    return f"{score}. Calls: {counts_words(run.counts)}."


def _last_word(run: RunSummary) -> Line:
    """The heading may have scrolled away."""
    words, style = _standing(run)
    return words + (" (partial run)" if run.partial else ""), style, 0


def _remarks(calls: Iterable[Result]) -> Iterator[Line]:
    remarks = (remark for call in calls for remark in [*call.notes, *call.metrics.warnings])
    yield from ((remark, "yellow", 2) for remark in dict.fromkeys(remarks))


def _faults(report: RunReport) -> Iterator[Line]:
    groups = _alike(report.results)
    shown = groups[:FAULTY_CALLS_SHOWN] if report.run.id else groups
    for first, *others in shown:
        words, style, _ = call_heading(first)
        yield words + (f", and {len(others):,} more like it" if others else ""), style, 0
        yield from ((line, "red", 2) for line in breakdown_lines(first))
        for verdict in faults_of(first):
            yield verdict_line(verdict, 2)
            style = "dim" if verdict.advisory else "cyan"
            # A check's reason has already said what is missing.
            telling = [each for each in verdict.evidence if each.quote or each.end_ms or verdict.prompt_hash]
            yield from ((evidence_words(each, first.transcript), style, 4) for each in telling)
    if hidden := sum(map(len, groups[len(shown) :])):
        yield f"\nMore calls with a fault: {hidden:,}. `bedside runs show --failed` prints them all.", "", 0
    for cause, count in Counter(each.failure.message for each in report.results if each.failure).items():
        yield f"\nNO SCORE for {count:,} of the calls", "bold yellow", 0
        yield cause, "", 2


def _alike(calls: Iterable[Result]) -> list[list[Result]]:
    """The calls with a fault, failed ones first. A scenario's calls that have the same faults go together."""
    groups = defaultdict(list)
    for call in sorted(calls, key=lambda call: call.passed is not False):
        faults = tuple((verdict.criterion_key, verdict.verdict) for verdict in faults_of(call))
        if faults or call.doubt or call.passed is False:
            groups[call.scenario_name, call.passed, faults, next(breakdown_lines(call), None)].append(call)
    return list(groups.values())


def _table(criteria: Sequence[CriterionSummary]) -> RenderableType:
    """A column of zeros is left out."""
    tallies = {
        "Pass": [each.passed for each in criteria],
        "Fail": [each.failed for each in criteria],
        "N/A": [each.not_applicable for each in criteria],
        "Unscored": [each.unscored for each in criteria],
    }
    columns = {"Score": [figure(each.average_score) for each in criteria]}
    if len({each.weight for each in criteria}) > 1:
        columns["Weight"] = [f"{each.weight:g}" for each in criteria]
    columns |= {name: [f"{count:,}" for count in counts] for name, counts in tallies.items() if any(counts)}
    table = Table("Criterion", box=None, pad_edge=False)
    for heading in columns:
        table.add_column(heading, justify="right")
    for each, *cells in zip(criteria, *columns.values(), strict=True):
        marks = [mark for mark in ("critical", "advisory") if getattr(each, mark)]
        name = printable(each.name) + (f" ({', '.join(marks)})" if marks else "")
        table.add_row(Text(name), *cells, style="dim" if each.advisory else "red" if each.failed else "")
    return table


def _figures(run: RunSummary) -> Iterator[Line]:
    tester, usage = run.tester, run.usage
    # Calls that no run placed are no sample of scenarios.
    if run.agent_name and (interval := interval_words(run.interval)):
        yield f"The score's 95% interval: {interval}.", "", 0
    if steadiness := pass_k_words(run.pass_k):
        yield f"{steadiness}.", "", 0
    if tester.spoiled_attempts:
        yield f"The tester spoiled {tester.spoiled_attempts:,} of {tester.attempts:,} attempts.", "yellow", 0
    if usage.requests:
        tokens = f"{usage.prompt_tokens:,} in and {usage.completion_tokens:,} out"
        used = tokens if usage.prompt_tokens else "not reported by the endpoint"
        yield f"Tokens used: {used}, in {usage.requests:,} model requests.", "dim", 0
