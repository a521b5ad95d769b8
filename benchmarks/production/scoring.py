"""How many calls one worker scores in a minute, and how many verdicts redaction changes.

    python -m benchmarks.production.scoring [FOLDER] [--strict] [--changes]

Calls are stored in a source and scored by the worker's own job, and again as they were before redaction.
FOLDER holds star_doctor/: every third chat is scored on a new source's criteria. Without it, each call of the
checks' held-out part b is scored on the check that it was written for, which may turn on a name or a number.
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from pathlib import Path

from bedside.production.call import ExportedCall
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


def sets_of(folder: Path | None):
    """Each with its name, its criteria and its calls."""
    if folder:
        yield "STAR", list(DEFAULT_CRITERIA), [call for call, _ in star(folder)][::3]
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
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--strict", action="store_true")
    parser.add_argument("--changes", action="store_true", help="print each call whose verdict changed")
    options = parser.parse_args()
    with fresh_resources(with_data=not options.folder) as resources:
        total = sum((measure(resources, *each, options) for each in sets_of(options.folder)), Counter())
    print(
        f"{total['calls']} calls of {total['turns'] / total['calls']:.0f} turns, {total['refused']} refused: "
        f"{60 * total['calls'] / total['seconds']:.0f} scored in a CPU minute, from a cold start. "
        f"Redaction changed {total['changed']} of {total['verdicts']} verdicts, "
        f"of which {total['applied']} applied."
    )


if __name__ == "__main__":
    main()
