"""Editing or rejecting the scenario that triage drafted, before it is created."""

from bedside.errors import Conflict, NotFound
from bedside.production.triage import Triage
from bedside.running.mistakes import refuse, scenario_mistakes
from bedside.service.imports.tables import ImportedCallRow, ImportRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Scenario


def draft_of(scope: Scope, imported: ImportRow, call_id: str) -> Scenario:
    return Triage.model_validate(_triaged(scope, imported, call_id).triage).suggested_scenario


def edit_draft(scope: Scope, imported: ImportRow, call_id: str, draft: Scenario) -> None:
    refuse(scenario_mistakes(draft), draft, "the scenario")
    row = scope.lock(_triaged(scope, imported, call_id))
    if row.scenario_id:
        raise Conflict("This draft has already become a scenario. Edit that scenario instead.")
    row.triage = Triage.model_validate(row.triage).model_copy(update={"suggested_scenario": draft}).to_json()


def set_rejected(scope: Scope, imported: ImportRow, call_id: str, is_rejected: bool) -> None:
    _triaged(scope, imported, call_id).is_rejected = is_rejected


def _triaged(scope: Scope, imported: ImportRow, call_id: str) -> ImportedCallRow:
    row = scope.find(
        ImportedCallRow, ImportedCallRow.import_id == imported.id, ImportedCallRow.call_id == call_id
    )
    if row is None or row.triage is None:
        raise NotFound("This import has no draft for that call.")
    return row
