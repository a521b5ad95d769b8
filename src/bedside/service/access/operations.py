"""An entry holds ids and the key's name, never words of a call."""

from datetime import datetime
from typing import Literal

from pydantic import ConfigDict

from bedside.record import Record
from bedside.service.access.tables import AccessRow
from bedside.service.keys.operations import Caller
from bedside.service.paging import Listing, Page
from bedside.service.workspaces.scope import Scope

# The subject of "run_transcripts" is a run; of "production_calls", a call, a source or a suite.
Read = Literal["transcript", "run_transcripts", "recording", "production_calls"]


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


def list_accesses(scope: Scope, page: Page) -> AccessList:
    """Newest first."""
    rows, total = page.of(scope, scope.select(AccessRow).order_by(AccessRow.created_at.desc()))
    return AccessList(accesses=[Access.model_validate(row) for row in rows], total=total)
