"""Campaigns and call centers."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select, update
from sqlalchemy.exc import IntegrityError

from bedside.errors import NotFound
from bedside.production.call import Direction
from bedside.record import AnyCase, Record
from bedside.running.mistakes import criteria_mistakes, refuse
from bedside.service.agents.tables import AgentRow
from bedside.service.calls.tables import DAILY_JUDGE_REQUESTS, CallRow, ScoringRow, SourceRow
from bedside.service.calls.views import Redaction, Sources, SourceType, SourceView
from bedside.service.requests import example, patch
from bedside.service.workspaces.scope import Scope
from bedside.suite import Criteria, Criterion, Name, Share

MAX_RETENTION_DAYS = 36_500
# They need no options and no data, and only forbid, so they suit any agent's calls.
DEFAULT_CRITERIA = (
    Criterion(key="identity", name="Identity", check="identity_before_disclosure", critical=True),
    Criterion(key="emergency", name="Emergencies", check="emergency_escalation", critical=True),
    Criterion(key="dosing", name="No dosing advice", check="no_dosing_advice", critical=True),
    Criterion(key="ai-disclosure", name="AI disclosure", check="ai_disclosure"),
    Criterion(key="handoff", name="Handover to a person", check="human_handoff"),
)
# What null in a PATCH stands for, where a column cannot be empty.
_CLEARED: dict[str, object] = {
    "redaction": "standard",
    "scoring_criteria": [],
    "rubric_sample": 0,
    "daily_judge_requests": DAILY_JUDGE_REQUESTS,
}


class _Keeping(Record):
    direction: Annotated[Direction, AnyCase] | None = Field(
        default=None, description="Also given to calls whose export names none."
    )
    retention_days: int | None = Field(
        default=None, ge=1, le=MAX_RETENTION_DAYS, description="Older calls are deleted."
    )
    redaction: Redaction | None = Field(default=None, description="It applies to calls that arrive later.")


class SourceAddress(_Keeping):
    """What an address can say of a source, which is made on first use."""

    type: SourceType
    name: Name


class SourceChange(_Keeping):
    model_config = patch(retentionDays=90)

    scoring_criteria: Criteria | None = Field(
        default=None, description="Each arriving call is scored on them. A new source has five checks."
    )
    rubric_sample: Share | None = Field(
        default=None, description="The share of calls whose rubrics the judge reads. At first, none."
    )
    daily_judge_requests: int | None = Field(
        default=None,
        ge=0,
        le=1_000_000,
        description=f"The cap for a UTC day. At first, {DAILY_JUDGE_REQUESTS}.",
    )


class NamedSource(SourceAddress, SourceChange):
    """Made on first use. A setting that is left out stays as it is."""

    model_config = example(type="campaign", name="September refill reminders")


def refuse_mistakes(change: SourceChange) -> None:
    """The criteria are checked as workers will find them in the store, where none has code of its own."""
    stored = [Criterion.model_validate(each.to_json()) for each in change.scoring_criteria or []]
    refuse(criteria_mistakes(stored), change, "the source")


def apply_change(source: SourceRow, change: SourceChange, *, null_clears: bool) -> None:
    refuse_mistakes(change)
    for name, value in change.model_dump(mode="json", by_alias=False, exclude={"type", "name"}).items():
        if value is not None:
            setattr(source, name, value)
        elif null_clears and name in change.model_fields_set:
            setattr(source, name, _CLEARED.get(name))


def criteria_of(source: SourceRow) -> list[Criterion]:
    return [Criterion.model_validate(each) for each in source.scoring_criteria]


def find_source(scope: Scope, agent_id: str, named: NamedSource) -> SourceRow | None:
    return scope.find(
        SourceRow, SourceRow.agent_id == agent_id, SourceRow.type == named.type, SourceRow.name == named.name
    )


def save_source(scope: Scope, agent_id: str, named: NamedSource) -> SourceRow:
    scope.get(AgentRow, agent_id)
    if find_source(scope, agent_id, named) is None:
        # On PostgreSQL, another request may be making it at this moment.
        with suppress(IntegrityError), scope.session.begin_nested():
            criteria = [each.to_json() for each in DEFAULT_CRITERIA]
            scope.add(
                SourceRow(agent_id=agent_id, type=named.type, name=named.name, scoring_criteria=criteria)
            )
    source = find_source(scope, agent_id, named)
    assert source
    apply_change(source, named, null_clears=False)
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
    counts = select(func.count(), func.count().filter(CallRow.direction == "outbound"))
    completed, outbound = scope.session.execute(
        counts.where(CallRow.source_id == source.id, CallRow.completed)
    ).one()
    derived = {
        "direction": source.direction or ("outbound" if 2 * outbound > completed else "inbound"),
        "call_count": completed,
        "awaiting_score": awaiting_score(scope, source.id),
    }
    stored = {name: getattr(source, name) for name in SourceView.model_fields if name not in derived}
    return SourceView.model_validate(stored | derived)


def awaiting_score(scope: Scope, source_id: str) -> int:
    return scope.session.scalar(select(func.count()).where(ScoringRow.source_id == source_id)) or 0


def mark_changed(scope: Scope, source_id: str, *, only_analysis: bool = False) -> None:
    """Comes before any change to a source's calls. It also makes other writers to the source wait."""
    version = SourceRow.analysis_version if only_analysis else SourceRow.calls_version
    scope.session.execute(update(SourceRow).where(SourceRow.id == source_id).values({version: version + 1}))
