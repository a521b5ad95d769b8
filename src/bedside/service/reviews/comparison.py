"""Comparing runs, whether stored or saved as JSON."""

import os
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import select

from bedside.errors import BadInput, NotFound
from bedside.reading.json_records import json_values
from bedside.reading.text import read_text
from bedside.scoring.comparison import Comparison, PackRun, SuiteRun, compare_pack_runs, compare_suite_runs
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.summary import PlannedCall
from bedside.scoring.verdict import Verdict
from bedside.service.runs.snapshot import Heading
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.runs.views import View
from bedside.service.workspaces.scope import Scope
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


def find_run(scope: Scope, id_or_file: str) -> SuiteRun | PackRun:
    """For the command line only, since it reads this machine's files."""
    if os.path.lexists(id_or_file):
        return _saved_run(scope, Path(id_or_file))
    try:
        return stored_run(scope, id_or_file.strip().lower())
    except NotFound:
        raise NotFound(
            f'"{id_or_file[:200]}" is neither a file nor the id of a run. '
            "Give the id that `bedside run` printed, or a file saved from `bedside run --json`."
        ) from None


def stored_run(scope: Scope, run_id: str) -> SuiteRun:
    run = scope.get(RunRow, run_id)
    models = Heading.model_validate(run.heading).models
    query = select(ResultRow.scenario_name, ResultRow.scorecard).where(ResultRow.run_id == run.id)
    calls = [
        PlannedCall(scenario, Scorecard.model_validate(card) if card else None)
        for scenario, card in scope.session.execute(query.order_by(ResultRow.position))
    ]
    return SuiteRun(run.id, models.judge, models.tester, calls)


# A saved baseline must outlive releases, so only what a comparison needs is read from it.
class _SavedVerdict(Verdict):
    model_config = View.model_config

    score: float | None = Field(ge=0, le=10)
    weight: float = Field(default=1, gt=0, le=1_000)
    evidence: list[Any] = Field(default_factory=list)


class _SavedResult(View):
    scenario_name: str
    end_reason: EndReason | None = None
    criteria: list[_SavedVerdict]

    def as_call(self) -> PlannedCall:
        card = Scorecard(criteria=list(self.criteria), end_reason=self.end_reason)
        return PlannedCall(self.scenario_name, card if self.criteria else None)


class _SavedModels(View):
    judge: str | None = None
    tester: str | None = None


class _SavedHeading(View):
    models: _SavedModels = Field(default_factory=_SavedModels)


class _SavedSuiteRun(View):
    run: _SavedHeading
    results: list[_SavedResult]


class _SavedAnswer(BaseModel):
    id: str
    score: float = Field(ge=0, le=1)
    tags: list[str] = []


class _SavedPackRun(BaseModel):
    pack: str
    version: str
    results: list[_SavedAnswer]


def _saved_run(scope: Scope, path: Path) -> SuiteRun | PackRun:
    values = [value for _, value in json_values(read_text(path, max_megabytes=MAX_FILE_MEGABYTES), str(path))]
    advice = "Save one with `bedside run SUITE.yaml --json` or `bedside pack run NAME --json`."
    if len(values) != 1 or not isinstance(values[0], dict):
        raise BadInput(f"{path} does not hold a run. {advice}")
    # An answer of the API has it under `data`.
    document = data if isinstance(data := values[0].get("data"), dict) else values[0]
    try:
        if "pack" in document:
            return _pack_run(scope, str(path), _SavedPackRun.model_validate(document))
        saved = _SavedSuiteRun.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise BadInput(f"{path} does not hold a run ({place}: {problem['msg']}). {advice}") from None
    models = saved.run.models
    return SuiteRun(str(path), models.judge, models.tester, [result.as_call() for result in saved.results])


def _pack_run(scope: Scope, label: str, saved: _SavedPackRun) -> PackRun:
    scores = {result.id: result.score for result in saved.results}
    tags = {result.id: result.tags for result in saved.results}
    return PackRun(label, saved.version, len(saved.results), scores, tags)
