"""Choosing the calls that a suite should learn from."""

from collections import Counter
from typing import Annotated

from pydantic import Field, StringConstraints
from sqlalchemy import func, select

from bedside.errors import BadInput, Conflict
from bedside.record import Record
from bedside.service.calls.groups import groups_of
from bedside.service.calls.listing import CallFilter, list_calls
from bedside.service.calls.sources import source_of
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.calls.views import Calls, SourceType
from bedside.service.imports.tables import ImportedCallRow, ImportRow
from bedside.service.imports.views import Imports, ImportView
from bedside.service.paging import EVERYTHING, Page
from bedside.service.requests import example
from bedside.service.suites.operations import suite_of
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Name

MAX_CALLS_PER_IMPORT = 1_000
_IDS_SHOWN = 5

CallIds = Annotated[
    list[Annotated[str, StringConstraints(max_length=200)]],
    Field(min_length=1, max_length=MAX_CALLS_PER_IMPORT),
]


class SourceRef(Record):
    source_type: SourceType
    source_id: Name


class NewImport(SourceRef):
    model_config = example(sourceType="campaign", sourceId="a1", callIds=["5f1c", "6a2d"])

    call_ids: CallIds
    label: Name | None = Field(default=None, description="Without it, the source's name.")


def import_of(scope: Scope, agent_id: str, suite_id: str, import_id: str) -> ImportRow:
    return scope.get(ImportRow, import_id, ImportRow.suite_id == suite_of(scope, agent_id, suite_id).id)


def candidates(scope: Scope, suite: SuiteRow, source: SourceRef, wanted: CallFilter, page: Page) -> Calls:
    """The source's calls that the suite has not imported."""
    imported = select(ImportedCallRow.call_id).where(ImportedCallRow.suite_id == suite.id)
    row = source_of(scope, suite.agent_id, source.source_id, source.source_type)
    return list_calls(scope, row, wanted, page, without=imported)


def typical_failures(scope: Scope, suite: SuiteRow, source: SourceRow, key: str) -> list[str]:
    """The id of one call from each group of a criterion's failures that the suite has no call of."""
    taken = set(
        scope.session.scalars(select(ImportedCallRow.call_id).where(ImportedCallRow.suite_id == suite.id))
    )
    groups = groups_of(scope, source.id, key)
    if not groups:
        raise BadInput(
            f'No call of "{source.name}" has failed "{key}". `bedside calls failures` lists the keys.'
        )
    if ids := [group.call_ids[0] for group in groups if taken.isdisjoint(group.call_ids)]:
        return ids
    raise Conflict("This suite has already imported a call from each group of these failures.")


def import_calls(scope: Scope, suite: SuiteRow, new: NewImport) -> ImportView:
    """Refuses all of the ids if one is not a completed call of the source. Skips those that the suite has."""
    scope.lock(suite)
    source = source_of(scope, suite.agent_id, new.source_id, new.source_type)
    ids = list(dict.fromkeys(new.call_ids))
    calls = scope.session.scalars(select(CallRow).where(CallRow.id.in_(ids)))
    usable = {call.id for call in calls if call.source_id == source.id and call.completed}
    if strangers := [each for each in ids if each not in usable]:
        raise BadInput(f'Not completed calls of "{source.name}": {listed(strangers)}. Nothing was imported.')
    of_suite = select(ImportedCallRow.call_id).where(ImportedCallRow.suite_id == suite.id)
    taken = set(scope.session.scalars(of_suite.where(ImportedCallRow.call_id.in_(ids))))
    if taken == usable:
        raise Conflict("This suite has already imported each of these calls. See its list of imports.")
    row = scope.add(ImportRow(suite_id=suite.id, source_id=source.id, label=new.label or source.name))
    owners = {"workspace_id": scope.workspace_id, "import_id": row.id, "suite_id": suite.id}
    scope.session.add_all(
        ImportedCallRow(**owners, call_id=call_id, position=position)
        for position, call_id in enumerate(ids)
        if call_id not in taken
    )
    return import_view(scope, row)


def list_imports(scope: Scope, suite: SuiteRow, page: Page = EVERYTHING) -> Imports:
    """Newest first."""
    query = scope.select(ImportRow, ImportRow.suite_id == suite.id)
    rows, total = page.of(scope, query.order_by(ImportRow.created_at.desc(), ImportRow.id))
    return Imports(imports=[import_view(scope, row) for row in rows], total=total)


def import_view(scope: Scope, row: ImportRow) -> ImportView:
    by_status = select(ImportedCallRow.status, func.count()).where(ImportedCallRow.import_id == row.id)
    counts = Counter(dict(scope.session.execute(by_status.group_by(ImportedCallRow.status)).all()))
    has_begun = counts["pending"] < counts.total()
    return ImportView.model_validate(
        {name: getattr(row, name) for name in ("id", "source_id", "label", "created_at")}
        | {
            "source_type": scope.get(SourceRow, row.source_id).type,
            "status": "triaged" if not counts["pending"] else "triaging" if has_begun else "pending",
            "total_calls": counts.total(),
            "triaged_calls": counts["done"],
            "failed_calls": counts["failed"],
        }
    )


def listed(ids: list[str]) -> str:
    more = f" and {len(ids) - _IDS_SHOWN} more" if len(ids) > _IDS_SHOWN else ""
    return ", ".join(f'"{each[:64]}"' for each in ids[:_IDS_SHOWN]) + more
