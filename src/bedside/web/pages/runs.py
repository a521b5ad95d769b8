from fastapi import APIRouter, Response

from bedside.service.access.operations import log_access
from bedside.service.paging import Page
from bedside.service.reviews.comparison import compare_runs
from bedside.service.runs import queued
from bedside.service.runs.deletion import delete_with_runs
from bedside.service.runs.listing import list_outlines, recent_runs, run_before
from bedside.service.runs.tables import RunRow
from bedside.service.runs.views import RunView, StoredReport, run_detail, run_report
from bedside.web.grid import failures_first, grid_of, needs_attention
from bedside.web.report import report_html
from bedside.web.spreadsheet import results_csv
from bedside.web.visit import Editor, PageNumber, Reader, Visit, download

router = APIRouter()

ROWS_ON_A_PAGE = 50
BASELINES_OFFERED = 50


@router.get("/runs/{run_id}")
def run_page(visit: Reader, run_id: str, page: PageNumber = 1) -> Response:
    with visit.workspace.read() as scope:
        row = scope.get(RunRow, run_id)
        detail, results, earlier = run_detail(scope, row), list_outlines(scope, row), run_before(scope, row)
        recent = recent_runs(scope, None, Page(1, BASELINES_OFFERED)).runs if row.ended_at else []
    baselines = [run for run in recent if run.id != run_id and run.status == "completed"]
    grid = grid_of(detail.aggregates, results)
    return visit.page(
        "run.html",
        run=detail.run,
        criteria=detail.aggregates.criteria,
        grid=grid,
        rows=grid.rows[(page - 1) * ROWS_ON_A_PAGE : page * ROWS_ON_A_PAGE],
        page=Page(page, ROWS_ON_A_PAGE),
        first_failure=next(filter(needs_attention, failures_first(results)), None),
        earlier=earlier,
        baselines=sorted(baselines, key=lambda run: run.suite_name != detail.run.suite_name),
    )


@router.post("/runs/{run_id}/cancel")
def cancel_run(visit: Editor, run_id: str) -> Response:
    with visit.on_error(lambda: run_page(visit, run_id)), visit.workspace.write() as scope:
        queued.cancel_run(scope, scope.get(RunRow, run_id))
    return visit.redirect(f"/runs/{run_id}")


@router.post("/runs/{run_id}/rescore")
def rescore_run(visit: Editor, run_id: str) -> Response:
    with visit.on_error(lambda: run_page(visit, run_id)), visit.workspace.write() as scope:
        once = visit.typed("once")[:100] or None
        run = queued.rescore_run(scope, scope.get(RunRow, run_id), visit.server.deployment, once)
    return visit.redirect(f"/runs/{run.id}")


@router.post("/runs/{run_id}/delete")
def delete_run(visit: Editor, run_id: str) -> Response:
    with visit.workspace.write() as scope:
        run = scope.get(RunRow, run_id)
        suite_id = run.suite_id
        delete_with_runs(scope, run)
    return visit.redirect(f"/suites/{suite_id}", "The run is deleted.")


@router.get("/runs/{run_id}/results.csv")
def results_file(visit: Reader, run_id: str) -> Response:
    report = _logged_report(visit, run_id)
    return download(results_csv(report.results), f"run-{report.run.run_number}.csv")


@router.get("/runs/{run_id}/report.html")
def report_file(visit: Reader, run_id: str) -> Response:
    report = _logged_report(visit, run_id)
    return download(report_html(report), f"run-{report.run.run_number}.html")


@router.get("/compare")
def side_by_side(visit: Reader, baseline: str, candidate: str) -> Response:
    with visit.workspace.read() as scope:
        rows = [scope.get(RunRow, run_id) for run_id in (baseline, candidate)]
        before, after = (run_detail(scope, row) for row in rows)
        grids = (
            grid_of(before.aggregates, list_outlines(scope, rows[0])),
            grid_of(after.aggregates, list_outlines(scope, rows[1])),
        )
        comparison = compare_runs(scope, baseline, candidate)
    scenarios = [{row.name: row for row in grid.rows} for grid in grids]
    worse = {drop.name: drop for drop in comparison.worse}
    moved = {each.name: each for each in comparison.moved}
    return visit.page(
        "compare.html",
        runs=(before.run, after.run),
        sides=_sides(before.run, after.run),
        comparison=comparison,
        criterion_names={each.criterion_key: each.name for each in after.aggregates.criteria},
        scenarios=scenarios,
        worse=worse,
        moved=moved,
        names=list({**worse, **moved, **scenarios[1], **scenarios[0]}),
    )


def _sides(*runs: RunView) -> list[str]:
    """What follows "run" in the name of each. Every suite numbers its runs from 1."""
    if len({run.eval_id for run in runs}) == 1:
        return [str(run.run_number) for run in runs]
    if len({run.suite_name for run in runs}) == 1:
        return [f"{run.run_number} of {run.agent_name}" for run in runs]
    return [f"{run.run_number} of {run.agent_name} ({run.suite_name})" for run in runs]


def _logged_report(visit: Visit, run_id: str) -> StoredReport:
    with visit.workspace.read() as scope:
        report = run_report(scope, scope.get(RunRow, run_id))
    log_access(visit.caller, "run_transcripts", run_id)
    return report
