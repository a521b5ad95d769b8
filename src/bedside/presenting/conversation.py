"""One call in the terminal: its turns and tool calls, with each verdict under the words that it quotes."""

import json
from collections.abc import Iterator

from bedside.audio.recordings import recording_of
from bedside.calling.matching import shown
from bedside.presenting.annotation import AnnotatedTurn, annotate
from bedside.presenting.changes import changes_in
from bedside.presenting.console import Line
from bedside.presenting.faults import breakdown_lines
from bedside.presenting.voice import hearing_notes, noise_words, timings
from bedside.running.report import Result
from bedside.scoring.verdict import Verdict
from bedside.scoring.wording import clock, evidence_words, figure, ruling_words

_STANDINGS = {False: ("FAILED", "red"), True: ("Passed", "green"), None: ("Undecided", "yellow")}
_UNFINISHED = {"failed": "NO SCORE", "cancelled": "Cancelled", "running": "Running", "pending": "Waiting"}
_VERDICT_STYLES = {"fail": "red", "unscored": "yellow", "pass": "green", "not_applicable": "dim"}
_SPEAKER_STYLES = {"caller": "bold", "agent": "bold cyan", "tool": "bold magenta"}


def call_heading(call: Result) -> Line:
    word, style = _STANDINGS[call.passed]
    score = "" if call.overall_score is None else f" (score {figure(call.overall_score)})"
    return f"\n{_UNFINISHED.get(call.status, word)}: {call.title}{score}", f"bold {style}", 0


def verdict_line(verdict: Verdict, indent: int) -> Line:
    marks = [
        verdict.verdict.replace("_", " "),
        *(it for it in ("critical", "advisory") if getattr(verdict, it)),
    ]
    style = "dim" if verdict.advisory else _VERDICT_STYLES[verdict.verdict]
    return f"{verdict.name} ({', '.join(marks)}): {verdict.reason}", style, indent


def conversation_lines(call: Result) -> Iterator[Line]:
    yield call_heading(call)
    annotated = annotate(call)
    for turn in annotated.turns:
        yield from _turn_lines(turn, is_recorded=bool(recording_of(call.metrics)))
        for verdict in turn.verdicts:
            yield from _verdict_lines(call, verdict, 6)
    if call.end_reason:
        yield f"Ended: {call.end_reason.replace('_', ' ')}.", "dim", 2
    if measured := timings(call.metrics):
        yield " ".join(f"{label}: {seconds}." for label, seconds in measured.items()), "dim", 2
    if noise := noise_words(call):
        yield noise, "dim", 2
    if call.session_id:
        yield f"Session: {call.session_id}", "dim", 2
    yield from ((line, "", 2) for line in backend_lines(call))
    yield from ((line, "red", 2) for line in breakdown_lines(call))
    if call.failure:
        yield call.failure.message, "yellow", 2
    for verdict in annotated.others:
        yield from _verdict_lines(call, verdict, 2)
    yield from ((remark, "yellow", 2) for remark in [*call.notes, *call.metrics.warnings])


def backend_lines(call: Result) -> list[str]:
    if call.backend is None:
        return []
    if (changes := changes_in(call.backend)) is None:
        return [f"The backend's state: {shown(call.backend.after)}"]
    return [f"In the backend, {change}" for change in changes or ["nothing changed."]]


def _turn_lines(annotated: AnnotatedTurn, *, is_recorded: bool) -> Iterator[Line]:
    """What was said is indented under its speaker, so that no line of it can pass for another turn."""
    turn = annotated.turn
    speaker = f"{annotated.number}. {turn.role}"
    if turn.role == "tool":
        arguments = json.dumps(turn.arguments, ensure_ascii=False) if turn.arguments else ""
        speaker += f" {' '.join((turn.name or '').split())}({arguments})"
    if is_recorded and turn.start_ms is not None:
        speaker += f" at {clock(turn.start_ms / 1000)}"
    if annotated.wait_ms is not None:
        speaker += f", after {annotated.wait_ms / 1000:.1f} s"
    yield speaker, _SPEAKER_STYLES[turn.role], 2
    if turn.reasoning:
        yield f"Reasoning, which is not scored: {turn.reasoning}", "dim", 5
    if turn.text.strip():
        yield turn.text.strip(), "", 5
    yield from ((note, "dim", 5) for note in hearing_notes(turn))


def _verdict_lines(call: Result, verdict: Verdict, indent: int) -> Iterator[Line]:
    words, style, _ = verdict_line(verdict, indent)
    yield f"> {words}", style, indent
    for evidence in (each for each in verdict.evidence if each.absence != verdict.reason):
        yield evidence_words(evidence, call.transcript), style, indent + 2
    yield from ((ruling_words(each), "bold", indent + 2) for each in call.rulings_on(verdict))
