"""Reviewing what triage found, and turning it into scenarios."""

from collections.abc import Sequence

from pydantic import Field

from bedside.errors import BadInput
from bedside.production.similarity import near_duplicates
from bedside.production.triage import Triage
from bedside.record import Record
from bedside.service.imports.operations import CallIds, listed
from bedside.service.imports.tables import ImportedCallRow, ImportRow
from bedside.service.imports.views import CreatedScenarios, Review, ReviewedCall, SimilarScenario, Skipped
from bedside.service.paging import EVERYTHING, Page
from bedside.service.requests import example
from bedside.service.suites.operations import scenarios_of
from bedside.service.suites.scenarios import add_scenario
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.settings import Settings
from bedside.suite import Scenario


class Selection(Record):
    model_config = example(callIds=["5f1c", "6a2d"])

    call_ids: CallIds | None = Field(default=None, description="Without it, every call of the import.")


def review(scope: Scope, settings: Settings, imported: ImportRow, page: Page = EVERYTHING) -> Review:
    rows, total = _calls(scope, imported, page)
    scenarios = scenarios_of(scope, scope.get(SuiteRow, imported.suite_id))
    drafts = {row.id: Triage.model_validate(row.triage) for row in rows if row.triage}
    found = near_duplicates(
        settings,
        [each.suggested_scenario for each in drafts.values()],
        [Scenario.model_validate(each.definition) for each in scenarios],
    )
    similar = dict(zip(drafts, found, strict=True))
    calls = [
        ReviewedCall(
            id=row.call_id,
            triage_status=row.status,
            triage=drafts.get(row.id),
            error=row.error,
            scenario_id=row.scenario_id,
            is_rejected=row.is_rejected,
            near_duplicates=[
                SimilarScenario(id=scenarios[index].id, name=scenarios[index].name, similarity=similarity)
                for index, similarity in similar.get(row.id, ())
                if scenarios[index].id != row.scenario_id
            ],
        )
        for row in rows
    ]
    return Review(calls=calls, total=total)


def create_scenarios(scope: Scope, imported: ImportRow, selection: Selection) -> CreatedScenarios:
    """A call that already has a scenario in the suite, or has no draft, is skipped."""
    suite = scope.lock(scope.get(SuiteRow, imported.suite_id))
    rows = {row.call_id: row for row in _calls(scope, imported)[0]}
    wanted = list(dict.fromkeys(selection.call_ids or rows))
    if strangers := [each for each in wanted if each not in rows]:
        raise BadInput(f"Not calls of this import: {listed(strangers)}. Nothing was created.")
    by_call = {each.source_call_id: each.id for each in scenarios_of(scope, suite)}
    made, skipped = [], []
    for row in (rows[call_id] for call_id in wanted):
        if row.call_id in by_call:
            row.scenario_id = by_call[row.call_id]
            skipped.append(Skipped(call_id=row.call_id, reason="already_created"))
        elif row.triage is None:
            skipped.append(Skipped(call_id=row.call_id, reason="not_triaged"))
        elif row.is_rejected and not selection.call_ids:
            skipped.append(Skipped(call_id=row.call_id, reason="rejected"))
        else:
            row.is_rejected = False
            draft = Triage.model_validate(row.triage).suggested_scenario
            row.scenario_id = add_scenario(scope, suite, draft, renumber=True, source_call_id=row.call_id).id
            made.append(row.scenario_id)
    return CreatedScenarios(created=len(made), scenario_ids=made, skipped=skipped)


def _calls(
    scope: Scope, imported: ImportRow, page: Page = EVERYTHING
) -> tuple[Sequence[ImportedCallRow], int]:
    query = scope.select(ImportedCallRow, ImportedCallRow.import_id == imported.id)
    return page.of(scope, query.order_by(ImportedCallRow.position))
