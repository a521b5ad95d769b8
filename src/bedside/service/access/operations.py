"""An entry holds ids and the key's name, never words of a call."""

from datetime import datetime
from typing import Literal

from pydantic import ConfigDict

from bedside.record import Record
from bedside.service.access.tables import AccessRow
from bedside.service.keys.operations import Caller
from bedside.service.paging import Listing, Page
from bedside.service.workspaces.scope import Scope

# The subject of "run_transcripts" is a run; of "production_calls", a source, a suite or, in the first
# release, a call.
Read = Literal["transcript", "run_transcripts", "recording", "production_call", "production_calls"]


class Access(Record):
    model_config = ConfigDict(from_attributes=True)

    key_id: str | None
    key_name: str
    what: Read
    subject_id: str
    created_at: datetime


class AccessList(Listing):
    accesses: list[Access]


def log_access(caller: Caller, what: Read, subject_id: str) -> None:
    """Call it once the subject is found and before it is shown, so that nothing is read unlogged."""
    with caller.workspace.write() as scope:
        scope.add(AccessRow(key_id=caller.key_id, key_name=caller.key_name, what=what, subject_id=subject_id))


def list_readers(scope: Scope) -> list[str]:
    names = scope.select(AccessRow).with_only_columns(AccessRow.key_name).distinct()
    return sorted(scope.session.scalars(names))


def list_accesses(scope: Scope, page: Page, *, key_name: str = "", subject_id: str = "") -> AccessList:
    """Newest first. An empty value is no filter."""
    filters = ((AccessRow.key_name, key_name), (AccessRow.subject_id, subject_id))
    query = scope.select(AccessRow, *(column == value for column, value in filters if value))
    rows, total = page.of(scope, query.order_by(AccessRow.created_at.desc()))
    return AccessList(accesses=[Access.model_validate(row) for row in rows], total=total)
