"""Who is reading which imported call. A claim lasts only while its request keeps renewing it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import func, or_, select, update

from bedside.production.call import Analysis
from bedside.production.triage import Triage
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Verdict
from bedside.service.calls.sources import criteria_of
from bedside.service.calls.tables import CallContentRow, CallRow, SourceRow
from bedside.service.imports.tables import ImportedCallRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.store.table import new_id, now
from bedside.suite import Criterion, SuiteSettings
from bedside.transcript import Transcript

CLAIM_SECONDS = 12.0
# Attempts that never reported count too, or a call that brings the process down would never be left.
MAX_ATTEMPTS = 5


@dataclass(frozen=True)
class Claim:
    id: str
    attempts: int
    has_failed_before: bool
    transcript: Transcript
    analysis: Analysis
    broken: list[tuple[Criterion, Verdict]]


@dataclass(frozen=True)
class Claims:
    """One request's claims. Each method is a transaction."""

    workspace: Workspace
    import_id: str
    holder: str = field(default_factory=new_id)

    def take(self, count: int) -> list[Claim]:
        """Calls that have not been tried come first."""
        row = ImportedCallRow
        is_free = or_(row.claimed_until.is_(None), row.claimed_until < now())
        with self.workspace.write() as scope:
            free = scope.select(row, row.import_id == self.import_id, row.status == "pending", is_free)
            ordered = free.order_by(row.error.is_not(None), row.position)
            # They lapse together, or the next request could find only some of them free.
            claims, expiry = [], _expiry()
            for each in scope.session.scalars(ordered.limit(count).with_for_update(skip_locked=True)).all():
                each.claimed_by, each.claimed_until, each.attempts = self.holder, expiry, each.attempts + 1
                call, content = scope.session.execute(
                    select(CallRow, CallContentRow).join(CallContentRow).where(CallRow.id == each.call_id)
                ).one()
                analysis = Analysis(call.sentiment, call.caller_intent, call.resolved)  # type: ignore[arg-type]
                transcript = Transcript.model_validate(content.transcript)
                broken = _broken(scope, each.suite_id, call, content)
                claims.append(
                    Claim(each.id, each.attempts, each.error is not None, transcript, analysis, broken)
                )
            return claims

    def renew(self) -> None:
        self._change(None, claimed_until=_expiry())

    def finish(self, claim: Claim, triage: Triage) -> bool:
        return self._release(claim.id, status="done", triage=triage.to_json(), error=None)

    def fail(self, claim: Claim, cause: str) -> bool:
        """Says whether the call is given up on, as it is at its second failure."""
        is_final = claim.has_failed_before or claim.attempts > MAX_ATTEMPTS
        return self._release(claim.id, status="failed" if is_final else "pending", error=cause) and is_final

    def give_back(self) -> None:
        """What is still claimed was not the calls' fault."""
        self._release(None, attempts=ImportedCallRow.attempts - 1)

    def reopen_failed(self) -> None:
        failed = (ImportedCallRow.import_id == self.import_id) & (ImportedCallRow.status == "failed")
        with self.workspace.write() as scope:
            scope.session.execute(
                update(ImportedCallRow).where(failed).values(status="pending", attempts=0, error=None)
            )

    def latest_expiry(self) -> datetime | None:
        """Of the claims on the import. It moves on for as long as one of their holders lives."""
        with self.workspace.read() as scope:
            return scope.session.scalar(
                select(func.max(ImportedCallRow.claimed_until)).where(
                    ImportedCallRow.import_id == self.import_id
                )
            )

    def _release(self, row_id: str | None, **values: Any) -> bool:
        return self._change(row_id, claimed_by=None, claimed_until=None, **values)

    def _change(self, row_id: str | None, **values: Any) -> bool:
        row = ImportedCallRow
        held = update(row).where(row.import_id == self.import_id, row.claimed_by == self.holder)
        if row_id:
            held = held.where(row.id == row_id)
        with self.workspace.write() as scope:
            return bool(scope.session.scalars(held.values(**values).returning(row.id)).all())


def _broken(
    scope: Scope, suite_id: str, call: CallRow, content: CallContentRow
) -> list[tuple[Criterion, Verdict]]:
    """The source's criteria that the call failed, as reviewers have ruled."""
    if not (content.scorecard and content.outcomes):
        return []
    verdicts = {each.criterion_key: each for each in Scorecard.stored(content.scorecard).criteria}
    suite = SuiteSettings.model_validate(scope.get(SuiteRow, suite_id).settings)
    of_suite = {each.key: each for each in suite.scoring_criteria}
    broken = []
    for criterion in criteria_of(scope.get(SourceRow, call.source_id)):
        if content.outcomes.get(key := criterion.key) == "fail":
            # A scenario's criterion replaces the suite's of that key, which may ask for something else.
            if key in of_suite and _question(of_suite[key]) != _question(criterion):
                criterion.key = f"{key[:180]}-in-production"
            broken.append((criterion, verdicts[key]))
    return broken


def _question(criterion: Criterion) -> object:
    return criterion.check, criterion.options, criterion.rubric


def _expiry() -> datetime:
    return now() + timedelta(seconds=CLAIM_SECONDS)
