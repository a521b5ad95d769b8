"""Campaigns and call centers."""

from collections import Counter
from contextlib import suppress
from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select, update
from sqlalchemy.exc import IntegrityError

from bedside.errors import NotFound
from bedside.production.call import Direction
from bedside.record import AnyCase, Record
from bedside.service.agents.tables import AgentRow
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.calls.views import Sources, SourceType, SourceView
from bedside.service.requests import example, patch
from bedside.service.workspaces.scope import Scope
from bedside.suite import Name

MAX_RETENTION_DAYS = 36_500


class SourceChange(Record):
    model_config = patch(retentionDays=90)

    direction: Annotated[Direction, AnyCase] | None = Field(
        default=None, description="Also given to calls whose export names none."
    )
    retention_days: int | None = Field(
        default=None, ge=1, le=MAX_RETENTION_DAYS, description="Older calls are deleted."
    )


class NamedSource(SourceChange):
    """Made on first use."""

    model_config = example(type="campaign", name="September refill reminders")

    type: SourceType
    name: Name


def find_source(scope: Scope, agent_id: str, named: NamedSource) -> SourceRow | None:
    return scope.find(
        SourceRow, SourceRow.agent_id == agent_id, SourceRow.type == named.type, SourceRow.name == named.name
    )


def save_source(scope: Scope, agent_id: str, named: NamedSource) -> SourceRow:
    scope.get(AgentRow, agent_id)
    if find_source(scope, agent_id, named) is None:
        # On PostgreSQL, another request may be making it at this moment.
        with suppress(IntegrityError), scope.session.begin_nested():
            scope.add(SourceRow(agent_id=agent_id, type=named.type, name=named.name))
    source = find_source(scope, agent_id, named)
    assert source
    source.direction = named.direction or source.direction
    source.retention_days = named.retention_days or source.retention_days
    return source


def source_of(scope: Scope, agent_id: str, source_id: str, source_type: str | None = None) -> SourceRow:
    source = scope.get(SourceRow, source_id, SourceRow.agent_id == agent_id)
    if source_type not in (None, source.type):
        raise NotFound(f'There is no {source_type} with the id "{source_id}". It is a {source.type}.')
    return source


def list_sources(scope: Scope, agent_id: str) -> Sources:
    scope.get(AgentRow, agent_id)
    rows = scope.session.scalars(scope.select(SourceRow, SourceRow.agent_id == agent_id).order_by("name"))
    views = [source_view(scope, row) for row in rows.all()]
    campaigns = [view for view in views if view.type == "campaign"]
    return Sources(
        outbound_campaigns=[view for view in campaigns if view.direction == "outbound"],
        inbound_campaigns=[view for view in campaigns if view.direction == "inbound"],
        call_centers=[view for view in views if view.type == "call_center"],
    )


def source_view(scope: Scope, source: SourceRow) -> SourceView:
    completed = select(CallRow.direction, func.count()).where(
        CallRow.source_id == source.id, CallRow.completed
    )
    counts = Counter(dict(scope.session.execute(completed.group_by(CallRow.direction)).all()))
    usual = "outbound" if counts["outbound"] > counts["inbound"] else "inbound"
    return SourceView.model_validate(
        {name: getattr(source, name) for name in ("id", "type", "name", "retention_days")}
        | {"direction": source.direction or usual, "call_count": counts.total()}
    )


def mark_changed(scope: Scope, source_id: str, *, only_analysis: bool = False) -> None:
    """Comes before any change to a source's calls. It also makes other writers to the source wait."""
    version = SourceRow.analysis_version if only_analysis else SourceRow.calls_version
    scope.session.execute(update(SourceRow).where(SourceRow.id == source_id).values({version: version + 1}))
