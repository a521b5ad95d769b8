"""Scores, statistics and evidence in words, the same in a terminal, a page and a pull request."""

from collections.abc import Sequence

from bedside.language.dead_agent import Breakdown
from bedside.scoring.comparison import Change, Comparison
from bedside.scoring.gate import Gate
from bedside.scoring.review import Overruling
from bedside.scoring.scorecard import as_shown
from bedside.scoring.statistics import JUST_OFF_ZERO, MIN_PAIRS, Interval, PassK
from bedside.scoring.summary import Counts
from bedside.scoring.verdict import PASS_MARK, Evidence
from bedside.transcript import Turn

# Five perfect scenarios give 4.05 to 10. Fewer give most of the scale.
WIDEST_INTERVAL_SHOWN = 6


def figure(value: float | None, gate: Gate | None = None) -> str:
    """A run's own score comes with its gate, whose minimum it is not rounded up to."""
    return "-" if value is None else f"{as_shown(value, gate.min_score if gate else PASS_MARK):.2f}"


def counts_words(counts: Counts) -> str:
    """Where every call passed or failed, the other counts would add nothing."""
    if counts.passed + counts.failed == counts.planned:
        return f"{counts.passed:,} of {counts.planned:,} passed"
    return (
        f"{counts.planned:,} planned, {counts.scored:,} scored, {counts.errored:,} errored; "
        f"{counts.passed:,} passed, {counts.failed:,} failed"
    )


def evidence_words(evidence: Evidence, turns: Sequence[Turn]) -> str:
    """People count turns from 1."""
    moment = moment_words(evidence)
    if evidence.quote is None or evidence.turn is None:
        return f"Not in the call{f' at {moment}' if moment else ''}: {evidence.absence}"
    at = f", at {moment}" if moment else ""
    quote = " ".join(evidence.quote.split())
    return f'Turn {evidence.turn + 1}, {turns[evidence.turn].role}{at}: "{quote}"'


def clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"


def moment_words(evidence: Evidence) -> str:
    """Where in the recording it is, as "0:12 to 0:16". Empty if it has no times."""
    times = [clock(ms / 1000) for ms in (evidence.start_ms, evidence.end_ms) if ms is not None]
    return " to ".join(dict.fromkeys(times))


def ruling_words(ruling: Overruling) -> str:
    deed = "confirmed it" if ruling.verdict == ruling.original_verdict else f"ruled {ruling.verdict}"
    return f"{ruling.reviewer or 'A reviewer'} {deed} on {ruling.created_at:%Y-%m-%d}. {ruling.note}".strip()


def breakdown_words(breakdown: Breakdown) -> list[str]:
    """The reply that shows it, if there is one."""
    if breakdown.turn is None:
        return []
    return [f'Turn {breakdown.turn + 1}, agent: "{" ".join((breakdown.quote or "").split())}"']


def interval_words(interval: Interval | None) -> str:
    """Empty where it is too wide to say anything."""
    if interval is None or interval.high - interval.low > WIDEST_INTERVAL_SHOWN:
        return ""
    return f"{interval.low:.2f} to {interval.high:.2f}"


def pass_k_words(rates: Sequence[PassK]) -> str:
    """For the most iterations. Empty for one, where it would only repeat the share of calls that passed."""
    if len(rates) < 2:
        return ""
    k, rate = rates[-1].k, rates[-1].rate
    return f"The chance that {k} calls of a scenario all pass (pass^{k}): {rate:.0%}"


def difference_words(change: Change) -> str:
    if change.difference is None or change.interval is None:
        return "-"
    if change.pairs < MIN_PAIRS:
        return f"{change.difference:+.2f}"
    ends = {JUST_OFF_ZERO: "just over 0", -JUST_OFF_ZERO: "just under 0"}
    low, high = (ends.get(end, f"{end:+.2f}") for end in (change.interval.low, change.interval.high))
    return f"{change.difference:+.2f} ({low} to {high})"


def comparison_words(comparison: Comparison) -> str:
    return comparison.verdict + (" (part of the suite only)" if comparison.partial else "")


def change_rows(comparison: Comparison) -> list[list[str]]:
    """A table, headings first: the whole comparison, then each criterion or tag."""
    named: list[tuple[str, Change]] = [("Overall", comparison)]
    named += [(each.criterion_key + " (advisory)" * each.advisory, each) for each in comparison.criteria]
    named += [(each.tag, each) for each in comparison.tags]
    units = f"{comparison.unit}s".capitalize()
    difference = "Difference" if comparison.pairs < MIN_PAIRS else "Difference (95%)"
    return [["", units, "Baseline", "Candidate", difference, "Verdict"]] + [
        [name, f"{it.pairs:,}", figure(it.baseline), figure(it.candidate), difference_words(it), it.verdict]
        for name, it in named
    ]
