"""Comparing runs, whether stored or saved as JSON."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError
from sqlalchemy import select

from bedside.errors import BadInput, BedsideError, NotFound
from bedside.language.dead_agent import Breakdown
from bedside.reading.json_records import json_values
from bedside.reading.text import read_text
from bedside.running.plan import Partial
from bedside.running.report import RunReport, View
from bedside.scoring.comparison import Comparison, PackRun, SuiteRun, compare_pack_runs, compare_suite_runs
from bedside.scoring.doubts import PlannedCall
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Verdict
from bedside.service.runs.naming import LAST, run_id_of
from bedside.service.runs.snapshot import Heading
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.suite import Suite
from bedside.transcript import EndReason

MAX_FILE_MEGABYTES = 500


def compare_runs(scope: Scope, baseline_id: str, candidate_id: str) -> Comparison:
    return compare(stored_run(scope, baseline_id), stored_run(scope, candidate_id))


def compare(baseline: SuiteRun | PackRun, candidate: SuiteRun | PackRun) -> Comparison:
    if isinstance(baseline, SuiteRun) and isinstance(candidate, SuiteRun):
        return compare_suite_runs(baseline, candidate)
    if isinstance(baseline, PackRun) and isinstance(candidate, PackRun):
        return compare_pack_runs(baseline, candidate)
    raise BadInput(f"Of {baseline.label} and {candidate.label}, one ran a suite and the other a pack.")


def compare_report(baseline: SuiteRun, report: RunReport) -> Comparison:
    return compare_suite_runs(baseline, _suite_run(report.run.id or "", report.to_json()))


def find_run(
    workspace: Workspace, name: str, *, suite: Suite | None = None, whole: bool = False
) -> SuiteRun | PackRun:
    """A file, or what `run_id_of` takes. For the command line only, since it reads this machine's files."""
    if os.path.lexists(name) and not Path(name).is_dir():
        return _saved_run(workspace, Path(name))
    with workspace.read() as scope:
        try:
            run_id = run_id_of(scope, name, suite=suite, whole=whole)
        except NotFound:
            if name.strip().lower() == LAST:
                raise
            raise NotFound(
                f'"{name[:200]}" is neither a file nor the id of a run. '
                "Give an id from `bedside runs list`, `last`, or a file saved from `bedside run --json`."
            ) from None
        with suppress(NotFound):
            return stored_run(scope, run_id)
    # Imported here, so that a suite's run does not load the packs.
    from bedside.service.packs.runs import get_pack_run

    return _pack_run(workspace, run_id, get_pack_run(workspace, run_id).to_json())


def find_suite_run(
    workspace: Workspace, name: str, *, suite: Suite | None = None, whole: bool = False
) -> SuiteRun:
    found = find_run(workspace, name, suite=suite, whole=whole)
    if not isinstance(found, SuiteRun):
        raise BadInput(f"{found.label} is a run of a pack. Name a run of a suite.")
    return found


def stored_run(scope: Scope, run_id: str) -> SuiteRun:
    run = scope.get(RunRow, run_id)
    heading = Heading.model_validate(run.heading)
    query = select(ResultRow.scenario_name, ResultRow.scorecard, ResultRow.failure)
    query = query.where(ResultRow.run_id == run.id).order_by(ResultRow.position)
    calls = [
        PlannedCall(scenario, Scorecard.stored(card) if card else None, (failure or {}).get("message"))
        for scenario, card, failure in scope.session.execute(query)
    ]
    partial = heading.partial.words if heading.partial else None
    return SuiteRun(run.id, heading.models.judge, heading.models.tester, calls, partial=partial)


# A saved baseline must outlive releases, so only what a comparison needs is read from it.
class _SavedVerdict(Verdict):
    model_config = View.model_config

    score: float | None = Field(ge=0, le=10)
    weight: float = Field(default=1, gt=0, le=1_000)
    evidence: list[Any] = Field(default_factory=list)


class _SavedBreakdown(Breakdown):
    model_config = View.model_config


class _SavedFailure(View):
    message: str


class _SavedResult(View):
    scenario_name: str
    end_reason: EndReason | None = None
    breakdown: _SavedBreakdown | None = None
    doubt: str | None = None
    failure: _SavedFailure | None = None
    call_id: str | None = None
    criteria: list[_SavedVerdict]

    def as_call(self) -> PlannedCall:
        card = Scorecard(
            criteria=list(self.criteria),
            end_reason=self.end_reason,
            breakdown=self.breakdown,
            doubt=self.doubt,
        )
        failure = self.failure.message if self.failure else None
        return PlannedCall(self.scenario_name, card if self.criteria or self.breakdown else None, failure)


class _SavedModels(View):
    judge: str | None = None
    tester: str | None = None


class _SavedPartial(Partial):
    model_config = View.model_config


class _SavedHeading(View):
    partial: _SavedPartial | None = None
    total_iterations: int = 0
    models: _SavedModels = Field(default_factory=_SavedModels)


class _SavedSuiteRun(View):
    # The JSON of `bedside score` has none.
    run: _SavedHeading = Field(default_factory=_SavedHeading)
    results: list[_SavedResult]


class _SavedAnswer(View):
    id: str
    score: float = Field(ge=0, le=1)
    tags: list[str] = Field(default_factory=list)


class _SavedGate(View):
    verdict: str
    reasons: list[str]


class _SavedPackRun(View):
    pack: str
    version: str
    gate: _SavedGate | None = None
    results: list[_SavedAnswer]


def _saved_run(workspace: Workspace, path: Path) -> SuiteRun | PackRun:
    values = [value for _, value in json_values(read_text(path, max_megabytes=MAX_FILE_MEGABYTES), str(path))]
    advice = "Save one with `bedside run SUITE.yaml --json` or `bedside pack run NAME --json`."
    if len(values) != 1 or not isinstance(values[0], dict):
        raise BadInput(f"{path} does not hold a run. {advice}")
    # An answer of the API has it under `data`.
    document = data if isinstance(data := values[0].get("data"), dict) else values[0]
    try:
        if "pack" in document:
            return _pack_run(workspace, str(path), document)
        return _suite_run(str(path), document)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise BadInput(f"{path} does not hold a run ({place}: {problem['msg']}). {advice}") from None


def _suite_run(label: str, document: dict[str, Any]) -> SuiteRun:
    saved = _SavedSuiteRun.model_validate(document)
    models = saved.run.models
    calls = [result.as_call() for result in saved.results]
    partial = saved.run.partial.words if saved.run.partial else None
    if len(calls) < saved.run.total_iterations:
        partial = f"A partial run: the file holds {len(calls):,} of {saved.run.total_iterations:,} calls."
    pooled = any(result.call_id for result in saved.results)
    return SuiteRun(label, models.judge, models.tester, calls, pooled, partial)


def _pack_run(workspace: Workspace, label: str, document: dict[str, Any]) -> PackRun:
    saved = _SavedPackRun.model_validate(document)
    tags = {result.id: result.tags for result in saved.results if result.tags}
    if not tags:
        # The JSON of `pack grade` has none, but this machine may have the version.
        from bedside.service.packs.operations import get_pack

        with suppress(BedsideError):
            tags = {each.id: each.tags for each in get_pack(workspace, saved.pack, saved.version).questions}
    doubts = saved.gate.reasons if saved.gate and saved.gate.verdict == "inconclusive" else []
    return PackRun(label, saved.version, {result.id: result.score for result in saved.results}, tags, doubts)
