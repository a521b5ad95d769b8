"""What a person types to name a run: its id, the start of its id, or `last`."""

import re

from sqlalchemy import select

from bedside.errors import BadInput, NotFound
from bedside.service.packs.tables import PackRunRow
from bedside.service.runs.tables import IS_WHOLE, RunRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope

LAST = "last"
IDS_SHOWN = 5


def run_id_of(scope: Scope, typed: str, *, suite_name: str | None = None, whole: bool = False) -> str:
    """Of a suite's run or a pack's. `last` is a suite's: that of `suite_name`, if one is given.

    With `whole`, `last` passes over runs that were partial or did not complete.
    """
    name = typed.strip().lower()
    if name == LAST:
        return _last(scope, suite_name, whole=whole)
    ids = _ids_from(scope, name) if re.fullmatch(r"[0-9a-f-]+", name) else []
    if not ids:
        raise NotFound(f'There is no run "{typed[:200]}". `bedside runs list` shows their ids.')
    if len(ids) > 1:
        raise BadInput(f'Several runs start with "{name}": {", ".join(ids)}. Give more of the id.')
    return ids[0]


def _ids_from(scope: Scope, start: str) -> list[str]:
    queries = [
        select(table.id).where(table.workspace_id == scope.workspace_id, table.id.startswith(start))
        for table in (RunRow, PackRunRow)
    ]
    return [run_id for query in queries for run_id in scope.session.scalars(query.limit(IDS_SHOWN))]


def _last(scope: Scope, suite_name: str | None, *, whole: bool) -> str:
    query = scope.select(RunRow).order_by(RunRow.created_at.desc()).limit(1)
    if suite_name:
        query = query.join(SuiteRow).where(SuiteRow.name == suite_name)
    if whole:
        query = query.where(IS_WHOLE, RunRow.status == "completed")
    if run := scope.session.scalar(query):
        return run.id
    kind = "whole, completed run" if whole else "run"
    of_suite = f' of "{suite_name}"' if suite_name else ""
    raise NotFound(f"There is no {kind}{of_suite} yet. `bedside run SUITE.yaml` makes one.")
