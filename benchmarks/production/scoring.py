"""How many calls one worker scores in a minute, and how many verdicts redaction changes.

    python -m benchmarks.production.scoring [PATH] [--strict] [--changes] [--runs N]

Calls are stored in a source and scored by the worker's own job, and again as they were before redaction.
PATH is a folder that holds star_doctor/, scored on a new source's criteria, or JSON Lines of calls with
tools, such as tau-trait's telehealth calls, scored on `grounded` too. Redaction was adjusted on every third
chat and every second call (`--part studied`); the rest are held out. Without PATH, each call of the checks'
held-out part b is scored on the check that it was written for.
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from pathlib import Path

from bedside.production.call import ExportedCall
from bedside.production.records import read_records
from bedside.running.engine import Engine
from bedside.service.calls.ingest import ingest
from bedside.service.calls.listing import call_detail
from bedside.service.calls.scoring import score_due
from bedside.service.calls.sources import DEFAULT_CRITERIA, NamedSource
from bedside.service.calls.tables import CallRow
from bedside.service.imports.local import agent_for_calls
from bedside.service.workspaces.operations import default_workspace
from bedside.suite import Criterion, SuiteSettings
from bedside.transcript import Transcript
from benchmarks.checks.run import HERE, fresh_resources
from benchmarks.production.analysis import star


def sets_of(source: Path | None, part: str):
    """Each with its name, its criteria and its calls."""
    if source:
        if source.is_dir():
            step, criteria, calls = 3, [*DEFAULT_CRITERIA], [call for call, _ in star(source)]
        else:
            step, criteria = 2, [*DEFAULT_CRITERIA, Criterion(key="grounded", check="grounded")]
            records = ({"messages": json.loads(line)["messages"]} for line in source.read_text().splitlines())
            calls = [call.transcript for call in read_records(("", record) for record in records)]
        yield (
            part,
            criteria,
            [call for at, call in enumerate(calls) if (at % step == 0) == (part == "studied")],
        )
        return
    for path in sorted((HERE / "held_out" / "b").glob("*.jsonl")):
        calls = [
            Transcript.model_validate(json.loads(line)["call"]) for line in path.read_text().splitlines()
        ]
        yield path.stem, [Criterion(key=path.stem, check=path.stem)], calls


async def unredacted(resources, criteria, calls):
    suite = SuiteSettings(name="Calls", scoring_criteria=criteria)
    async with Engine(resources.settings, database=resources.database) as engine:
        return [await engine.score(suite, None, call) for call in calls]


def measure(resources, name, criteria, calls, options) -> Counter:
    workspace = default_workspace(resources.database)
    with workspace.write() as scope:
        agent_id = agent_for_calls(scope, "agent").id
    redaction = "strict" if options.strict else "standard"
    named = NamedSource(type="call_center", name=name, scoring_criteria=criteria, redaction=redaction)
    exported = [
        ExportedCall(call.model_copy(update={"id": str(at)}), direction=call.direction, where=str(at))
        for at, call in enumerate(calls)
    ]
    report = ingest(workspace, resources.settings, agent_id, named, exported)
    refused = {int(each.where) for each in report.rejected}
    calls = [call for at, call in enumerate(calls) if at not in refused]
    started = time.process_time()
    score_due(resources.database, resources.settings)
    counts = Counter(calls=len(calls), refused=len(refused), turns=sum(len(call.turns) for call in calls))
    counts["seconds"] = time.process_time() - started
    with workspace.read() as scope:
        stored = [call_detail(scope, scope.get(CallRow, each)) for each in report.call_ids]
    for before, after in zip(asyncio.run(unredacted(resources, criteria, calls)), stored, strict=True):
        for old, new in zip(before.criteria, after.criteria, strict=True):
            applied = {old.verdict, new.verdict} != {"not_applicable"}
            counts.update(verdicts=1, applied=applied, changed=old.verdict != new.verdict)
            if old.verdict != new.verdict:
                print(f"  {old.criterion_key}: {old.verdict} became {new.verdict}")
                if options.changes:
                    print(*(f"    {turn.role}: {turn.text}" for turn in after.transcript), sep="\n")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, nargs="?")
    parser.add_argument("--part", choices=("held-out", "studied"), default="held-out")
    parser.add_argument("--runs", type=int, default=1, help="each invents other values")
    parser.add_argument("--strict", action="store_true")
    parser.add_argument("--changes", action="store_true", help="print each call whose verdict changed")
    options = parser.parse_args()
    for run in range(options.runs):
        with fresh_resources(with_data=not options.path) as resources:
            sets = sets_of(options.path, options.part)
            total = sum((measure(resources, *each, options) for each in sets), Counter())
        # Later runs find turns already read.
        if run == 0:
            print(
                f"{total['calls']} calls of {total['turns'] / total['calls']:.0f} turns, {total['refused']} "
                f"refused: {60 * total['calls'] / total['seconds']:.0f} scored in a CPU minute, from cold."
            )
        print(
            f"Redaction changed {total['changed']} of {total['verdicts']} verdicts, "
            f"of which {total['applied']} applied."
        )


if __name__ == "__main__":
    main()
