"""How often a source's calls fail each criterion, by day and by the agent's version."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from math import sqrt
from typing import Any

from pydantic import ConfigDict, Field
from sqlalchemy import ColumnElement, func, select

from bedside.record import Record
from bedside.scoring.statistics import Interval
from bedside.service.calls.groups import Group, groups_of
from bedside.service.calls.listing import Period
from bedside.service.calls.sources import awaiting_score, criteria_of
from bedside.service.calls.tables import CallRow, FailureRow, SourceRow, TallyRow
from bedside.service.calls.verdicts import WHOLE_CALL
from bedside.service.workspaces.scope import Scope
from bedside.store.table import now
from bedside.suite import Criterion, Name

DEFAULT_DAYS = 30
_Z = 1.959964


class RateFilter(Period):
    """Whole days. Without `from`, the 30 up to `to`, or up to the latest scored call."""

    model_config = ConfigDict(extra="ignore")

    agent_version: Name | None = None


class Rate(Record):
    passed: int
    failed: int
    not_applicable: int
    unscored: int
    rate: float | None = Field(description="The share that failed, of those that passed or failed.")
    interval: Interval | None = Field(description="Wilson's.")


class DayRate(Rate):
    day: date


class VersionRate(Rate):
    agent_version: str | None


class Rates(Rate):
    days: list[DayRate] = Field(description="Newest first.")
    versions: list[VersionRate] = Field(description="The one that was first seen last comes first.")
    groups: list[Group] = Field(description="Similar failures among the latest 200, the largest 10 groups.")


class CriterionRates(Rates):
    criterion_key: str
    name: str
    critical: bool


class Failures(Record):
    since: date = Field(alias="from")
    until: date = Field(alias="to")
    awaiting_score: int
    calls: Rates = Field(description="Of whole calls. Its groups are those of dead agents.")
    criteria: list[CriterionRates] = Field(description="The source's, and then those that it used to have.")


def failures_of(scope: Scope, source: SourceRow, wanted: RateFilter) -> Failures:
    of_version = [TallyRow.agent_version == wanted.agent_version] if wanted.agent_version else []
    of_source = [TallyRow.source_id == source.id, *of_version]
    today = now().date().isoformat()
    latest = scope.session.scalar(select(func.max(TallyRow.day)).where(*of_source, TallyRow.day <= today))
    last = wanted.until.date() if wanted.until else date.fromisoformat(latest or today)
    first = wanted.since.date() if wanted.since else last - min(timedelta(DEFAULT_DAYS - 1), last - date.min)
    last = last if wanted.until else max(first, last)
    in_period = select(TallyRow.__table__).where(*of_source, TallyRow.day.between(str(first), str(last)))
    tallies: defaultdict[str, list[Any]] = defaultdict(list)
    for row in scope.session.execute(in_period.order_by(TallyRow.day, TallyRow.agent_version)):
        tallies[row.criterion_key].append(row)
    shown: list[ColumnElement[bool]] = [
        FailureRow.started_at.between(
            datetime.combine(first, time.min, UTC), datetime.combine(last, time.max, UTC)
        )
    ]
    if wanted.agent_version:
        shown.append(CallRow.agent_version == wanted.agent_version)

    def rates(key: str) -> dict[str, Any]:
        figures = _figures(tallies[key])
        return figures | {"groups": groups_of(scope, source.id, key, *shown) if figures["failed"] else []}

    criteria = {each.key: each for each in criteria_of(source)}
    criteria |= {key: Criterion(key=key) for key in tallies if key not in (*criteria, WHOLE_CALL)}
    return Failures(
        since=first,
        until=last,
        awaiting_score=awaiting_score(scope, source.id),
        calls=Rates(**rates(WHOLE_CALL)),
        criteria=[
            CriterionRates(criterion_key=key, name=each.name or key, critical=each.critical, **rates(key))
            for key, each in criteria.items()
        ],
    )


def _figures(oldest_first: list[Any]) -> dict[str, Any]:
    days: defaultdict[str, Counter[str]] = defaultdict(Counter)
    versions: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in oldest_first:
        days[row.day][row.outcome] += row.calls
        versions[row.agent_version][row.outcome] += row.calls
    return _rate(sum(versions.values(), Counter())) | {
        "days": [_rate(counts) | {"day": day} for day, counts in reversed(days.items())],
        "versions": [
            _rate(counts) | {"agent_version": name or None} for name, counts in reversed(versions.items())
        ],
    }


def _rate(counts: Counter[str]) -> dict[str, Any]:
    failed, decided = counts["fail"], counts["fail"] + counts["pass"]
    return {
        "passed": counts["pass"],
        "failed": failed,
        "not_applicable": counts["not_applicable"],
        "unscored": counts["unscored"],
        "rate": round(failed / decided, 6) if decided else None,
        "interval": _wilson(failed, decided) if decided else None,
    }


def _wilson(failed: int, calls: int) -> Interval:
    """It has a width although no call failed, as on most days."""
    middle = (failed + _Z**2 / 2) / (calls + _Z**2)
    margin = _Z * sqrt(failed * (calls - failed) / calls + _Z**2 / 4) / (calls + _Z**2)
    return Interval(low=round(max(0, middle - margin), 6), high=round(min(1, middle + margin), 6))
