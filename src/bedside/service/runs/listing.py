"""Finding runs and results."""

from sqlalchemy import select
from sqlalchemy.orm import defer

from bedside.errors import NotFound, suggest
from bedside.service.paging import EVERYTHING, Listing, Page
from bedside.service.runs.tables import IS_WHOLE, ResultRow, RunRow
from bedside.service.runs.views import ResultView, RunView, result_view, run_detail
from bedside.service.suites.operations import suite_of
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope


class RunList(Listing):
    runs: list[RunView]


class ResultList(Listing):
    results: list[ResultView]


def run_of(scope: Scope, agent_id: str, suite_id: str, run_id: str) -> RunRow:
    return scope.get(RunRow, run_id, RunRow.suite_id == suite_of(scope, agent_id, suite_id).id)


def result_of(scope: Scope, run: RunRow, result_id: str) -> ResultRow:
    return scope.get(ResultRow, result_id, ResultRow.run_id == run.id)


def list_runs(scope: Scope, suite: SuiteRow, page: Page = EVERYTHING) -> RunList:
    """Newest first."""
    query = scope.select(RunRow, RunRow.suite_id == suite.id)
    rows, total = page.of(scope, query.order_by(RunRow.number.desc()))
    return RunList(runs=[run_detail(scope, row).run for row in rows], total=total)


def recent_runs(scope: Scope, suite_name: str | None, page: Page) -> RunList:
    """Of every agent, newest first."""
    query = scope.select(RunRow).order_by(RunRow.created_at.desc(), RunRow.id)
    if suite_name is not None:
        names = set(
            scope.session.scalars(select(SuiteRow.name).where(SuiteRow.workspace_id == scope.workspace_id))
        )
        alike = [name for name in names if name.casefold() == suite_name.strip().casefold()]
        if names and not alike:
            raise NotFound(f'No suite is named "{suite_name[:200]}". {suggest(suite_name, sorted(names))}')
        query = query.join(SuiteRow).where(SuiteRow.name.in_(alike))
    rows, total = page.of(scope, query)
    return RunList(runs=[run_detail(scope, row).run for row in rows], total=total)


def run_before(scope: Scope, run: RunRow) -> RunView | None:
    """The run that this one scored again, or else the last before it that placed all the suite's calls."""
    earlier = scope.select(RunRow, RunRow.suite_id == run.suite_id, RunRow.number < run.number)
    if run.rescored_from:
        earlier = earlier.where(RunRow.id == run.rescored_from)
    else:
        earlier = earlier.where(IS_WHOLE, RunRow.status == "completed", RunRow.rescored_from.is_(None))
    row = scope.session.scalar(earlier.order_by(RunRow.number.desc()).limit(1))
    return run_detail(scope, row).run if row else None


def list_outlines(scope: Scope, run: RunRow) -> list[ResultView]:
    """Every result, without its transcript."""
    query = scope.select(ResultRow, ResultRow.run_id == run.id).options(defer(ResultRow.transcript))
    rows = scope.session.scalars(query.order_by(ResultRow.position).execution_options(yield_per=200))
    return [result_view(row, with_transcript=False) for row in rows]


def list_results(scope: Scope, run: RunRow, page: Page = EVERYTHING) -> ResultList:
    """One for each planned call, finished or not, by scenario and iteration."""
    query = scope.select(ResultRow, ResultRow.run_id == run.id).order_by(ResultRow.position)
    if page.size:
        # Positions have no gaps, so a late page costs no more than the first.
        query = query.where(ResultRow.position >= (page.number - 1) * page.size).limit(page.size)
    rows = scope.session.scalars(query.execution_options(yield_per=200))
    return ResultList(results=[result_view(row) for row in rows], total=run.total_iterations)
