"""What a person types to name a run: its id, the start of its id, or `last`."""

import re

from sqlalchemy import select

from bedside.errors import BadInput, NotFound
from bedside.service.agents.tables import AgentRow
from bedside.service.packs.tables import PackRunRow
from bedside.service.runs.tables import IS_WHOLE, RunRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Suite

LAST = "last"
IDS_SHOWN = 5


def run_id_of(scope: Scope, typed: str, *, suite: Suite | None = None, whole: bool = False) -> str:
    """Of a suite's run or a pack's. `last` is a suite's: that of `suite` with its agent, if one is given.

    With `whole`, `last` passes over runs that were partial or rescored, or did not complete.
    """
    name = typed.strip().lower()
    if name == LAST:
        return _last(scope, suite, whole=whole)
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


def _last(scope: Scope, suite: Suite | None, *, whole: bool) -> str:
    query = scope.select(RunRow).order_by(RunRow.created_at.desc()).limit(1)
    of_suite = ""
    if suite:
        query = query.join(SuiteRow).where(SuiteRow.name == suite.name)
        of_suite = f' of "{suite.name}"'
        # Another agent may have a suite of this name, as the demo's faulty one has the starter's.
        if suite.agent:
            query = query.join(AgentRow, AgentRow.id == SuiteRow.agent_id)
            query = query.where(AgentRow.name == suite.agent.name)
            of_suite += f' with the agent "{suite.agent.name}"'
    if whole:
        query = query.where(IS_WHOLE, RunRow.status == "completed", RunRow.rescored_from.is_(None))
    if run := scope.session.scalar(query):
        return run.id
    kind = "whole, completed run" if whole else "run"
    raise NotFound(f"There is no {kind}{of_suite} yet. `bedside run SUITE.yaml` makes one.")
