"""A run as JUnit XML: a test case for each call, and one for the gate if the calls alone would mislead."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from bedside.presenting.faults import fault_lines, why_undecided
from bedside.running.report import Result, RunReport
from bedside.scoring.comparison import Comparison
from bedside.scoring.wording import difference_words, figure

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_xml(report: RunReport, comparison: Comparison | None = None) -> str:
    run = report.run
    root = Element("testsuites", name="bedside")
    suite = SubElement(root, "testsuite", {"name": run.suite_name} | ({"id": run.id} if run.id else {}))
    if run.partial:
        SubElement(SubElement(suite, "properties"), "property", name="partial", value=run.partial.words)
    for result in report.results:
        _add_call(suite, result, run.suite_name)
    if run.gate and run.gate.verdict != "passed" and not _count(suite, "failure") + _count(suite, "error"):
        case = SubElement(suite, "testcase", classname=run.suite_name, name="gate")
        kind = "failure" if run.gate.verdict == "failed" else "error"
        SubElement(case, kind, message=" ".join(run.gate.reasons), type=run.gate.verdict)
    if comparison:
        _add_comparison(suite, comparison, run.suite_name)
    if run.gate:
        lines = [
            f"Gate {run.gate.verdict}.",
            *([run.partial.words] if run.partial else []),
            *run.gate.reasons,
        ]
        SubElement(suite, "system-out").text = "\n".join(lines)
    totals = {
        "tests": str(len(suite.findall("testcase"))),
        "failures": str(_count(suite, "failure")),
        "errors": str(_count(suite, "error")),
        "skipped": str(_count(suite, "skipped")),
        "time": f"{sum(result.duration_seconds or 0 for result in report.results):.3f}",
    }
    root.attrib |= totals
    suite.attrib |= totals
    indent(root)
    return _NOT_IN_XML.sub("\ufffd", f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n')


def _count(suite: Element, kind: str) -> int:
    return len(suite.findall(f"testcase/{kind}"))


def _add_call(suite: Element, result: Result, suite_name: str) -> None:
    seconds = f"{result.duration_seconds or 0:.3f}"
    case = SubElement(suite, "testcase", classname=suite_name, name=result.title, time=seconds)
    details = "\n".join(fault_lines(result))
    if result.failure:
        SubElement(case, "error", message=result.failure.message, type=result.failure.kind)
    elif result.passed is False:
        message = details.partition("\n")[0] or f"The score is {figure(result.overall_score)}."
        SubElement(case, "failure", message=message).text = details
    elif result.status != "completed":
        SubElement(case, "skipped", message="The run was stopped before this call finished.")
    elif result.passed is None and (causes := why_undecided(result)):
        SubElement(case, "error", message="The call could not be scored.", type="judge").text = "\n".join(
            causes
        )
    elif result.passed is None:
        SubElement(case, "skipped", message="No criterion applied, or only advisory ones.")
    if result.transcript:
        SubElement(case, "system-out").text = "\n".join(
            f"{turn.role}: {turn.text}" for turn in result.transcript
        )


def _add_comparison(suite: Element, comparison: Comparison, suite_name: str) -> None:
    case = SubElement(suite, "testcase", classname=suite_name, name="baseline")
    if kind := {"regressed": "failure", "inconclusive": "error"}.get(comparison.verdict):
        message = f"Against the baseline: {comparison.verdict}, {difference_words(comparison)}."
        SubElement(case, kind, message=message, type=comparison.verdict).text = "\n".join(comparison.notes)
