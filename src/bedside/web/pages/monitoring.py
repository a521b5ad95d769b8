"""A source of production calls: how often its calls fail each criterion, and its settings."""

from collections.abc import Sequence

from fastapi import APIRouter, Response

from bedside.errors import BadInput
from bedside.service.access.operations import log_access
from bedside.service.calls import queue, retention
from bedside.service.calls.listing import Period
from bedside.service.calls.rates import RateFilter, failures_of
from bedside.service.calls.sources import SourceChange, criteria_of, source_of
from bedside.service.calls.tables import SourceRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Criterion, SuiteSettings
from bedside.web.forms import as_typed, checked, fields_of, read_fields, refuse_if_overtaken
from bedside.web.pages.production import Keeper
from bedside.web.pages.suites import around

router = APIRouter(prefix="/suites/{suite_id}/production/sources/{source_id}")

_SETTINGS = ("scoringCriteria", "rubricSample", "dailyJudgeRequests", "redaction", "retentionDays")


@router.get("")
def failures_page(visit: Keeper, suite_id: str, source_id: str, criterion: str = "") -> Response:
    filters = {key: visit.request.query_params.get(key, "") for key in fields_of(RateFilter)}
    try:
        wanted = checked(RateFilter, filters, "the filter")
    except BadInput as error:
        wanted, visit.error = RateFilter(), error
    with visit.workspace.read() as scope:
        source, heading = _source(scope, suite_id, source_id), around(scope, suite_id)
        failures = failures_of(scope, source, wanted)
    log_access(visit.caller, "production_calls", source_id)
    worst = max(
        failures.criteria, key=lambda each: (each.critical and each.failed, each.failed), default=None
    )
    chosen = next((each for each in failures.criteria if each.criterion_key == criterion), worst)
    return visit.page(
        "production_failures.html",
        source=source,
        failures=failures,
        chosen=chosen,
        stored=filters,
        **heading,
    )


@router.get("/settings")
def settings_page(
    visit: Keeper, suite_id: str, source_id: str, of_suite: bool = False, expiring: int = 0
) -> Response:
    """`expiring` counts the calls that the typed retention period would delete."""
    with visit.workspace.read() as scope:
        source, heading = _source(scope, suite_id, source_id), around(scope, suite_id)
        suite = SuiteSettings.model_validate(scope.get(SuiteRow, suite_id).settings)
    saved = _shown(source, criteria_of(source))
    return visit.page(
        "production_settings.html",
        source=source,
        saved=saved,
        stored=_shown(source, suite.scoring_criteria) if of_suite else saved,
        expiring=expiring,
        **heading,
    )


@router.post("/settings")
def save_settings(visit: Keeper, suite_id: str, source_id: str) -> Response:
    expiring = 0
    with (
        visit.on_error(lambda: settings_page(visit, suite_id, source_id, expiring=expiring)),
        visit.workspace.write() as scope,
    ):
        source = scope.lock(_source(scope, suite_id, source_id))
        refuse_if_overtaken(visit, _shown(source, criteria_of(source)))
        typed = read_fields((fields_of(SourceChange)[key] for key in _SETTINGS), visit)
        change = checked(SourceChange, dict.fromkeys(_SETTINGS) | typed, "the source")
        if change.retention_days != source.retention_days:
            expiring = retention.count_expiring(scope, source, change.retention_days)
        if expiring and visit.typed("confirmed") != visit.typed("retentionDays"):
            raise BadInput(f"This period would delete {expiring:,} of the calls now. Confirm that below.")
        retention.change_source(scope, source, change)
        if visit.typed("rescore"):
            queue.enqueue_past(scope, source, Period())
    return visit.redirect(f"/suites/{suite_id}/production/sources/{source_id}", "The settings are saved.")


@router.post("/delete")
def delete_source(visit: Keeper, suite_id: str, source_id: str) -> Response:
    with visit.workspace.write() as scope:
        scope.delete(_source(scope, suite_id, source_id))
    return visit.redirect(f"/suites/{suite_id}/production", "The source and its calls are deleted.")


def _source(scope: Scope, suite_id: str, source_id: str) -> SourceRow:
    return source_of(scope, scope.get(SuiteRow, suite_id).agent_id, source_id)


def _shown(source: SourceRow, criteria: Sequence[Criterion]) -> dict[str, str]:
    values = {
        "scoringCriteria": [each.model_dump(mode="json", exclude_defaults=True) for each in criteria],
        "rubricSample": f"{100 * source.rubric_sample:g}%",
        "dailyJudgeRequests": source.daily_judge_requests,
        "redaction": source.redaction,
        "retentionDays": source.retention_days,
    }
    return as_typed((fields_of(SourceChange)[key] for key in _SETTINGS), values)
