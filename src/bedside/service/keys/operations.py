import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Select, select, update

from bedside.errors import Forbidden, NotFound, Unauthorized
from bedside.service.keys.scopes import KeyScope, allows
from bedside.service.keys.tables import KeyRow
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.service.workspaces.tables import WorkspaceRow
from bedside.store.database import Database
from bedside.store.table import now
from bedside.suite import Name


class NewKey(BaseModel):
    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"name": "CI", "scopes": ["eval-packs"]}]}
    )

    name: Name = "key"
    scopes: list[KeyScope] = Field(default_factory=list, description="Left out, the parent key's.")


class KeyView(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str
    name: str
    prefix: str
    scopes: list[str]
    parent_id: str | None
    lookups: int = Field(description="Reference look-ups made with this key.")
    created_at: datetime
    revoked_at: datetime | None


class CreatedKey(KeyView):
    key: str = Field(description="Shown only once.")


@dataclass(frozen=True)
class Caller:
    """Whoever holds a valid key. Without a `key_id`, Bedside itself."""

    workspace: Workspace
    key_id: str | None = None
    scopes: Sequence[str] = ()
    key_name: str = ""

    def require(self, scope: KeyScope) -> None:
        if not allows(self.scopes, scope):
            raise Forbidden(
                f'This needs the "{scope}" scope, and the key has only: {", ".join(self.scopes)}.'
            )


def authenticate(database: Database, key: str) -> Caller:
    with database.read() as session:
        row = session.scalar(select(KeyRow).where(KeyRow.digest == _digest(key), KeyRow.revoked_at.is_(None)))
    if row is None:
        raise Unauthorized("The key is unknown or revoked. `bedside keys create` makes a new one.")
    return Caller(Workspace(database, row.workspace_id), row.id, row.scopes, row.name)


def create_key(caller: Caller, new: NewKey) -> CreatedKey:
    """The key is a child of the caller's: never wider, and revoked with it."""
    for wanted in new.scopes:
        caller.require(wanted)
    key = f"bsk_{secrets.token_urlsafe(32)}"
    with caller.workspace.write() as scope:
        _take_turn(scope)
        if caller.key_id and scope.get(KeyRow, caller.key_id).revoked_at:
            raise Unauthorized("The key has been revoked.")
        row = scope.add(
            KeyRow(
                name=new.name,
                digest=_digest(key),
                prefix=key[:10],
                scopes=sorted(set(new.scopes or caller.scopes)),
                parent_id=caller.key_id,
            )
        )
    return CreatedKey(key=key, **dict(KeyView.model_validate(row)))


def list_keys(caller: Caller) -> list[KeyView]:
    """The caller's key and its descendants."""
    with caller.workspace.read() as scope:
        rows = scope.session.scalars(_family(scope, caller.key_id).order_by(KeyRow.created_at))
        return [KeyView.model_validate(row) for row in rows]


def revoke_key(caller: Caller, key_id: str) -> KeyView:
    with caller.workspace.write() as scope:
        _take_turn(scope)
        row = scope.session.scalar(_family(scope, caller.key_id).where(KeyRow.id == key_id))
        if row is None:
            raise NotFound(f'There is no key with the id "{key_id[:64]}".')
        family = scope.session.scalars(_family(scope, key_id).where(KeyRow.revoked_at.is_(None)))
        for member in family.all():
            member.revoked_at = now()
        return KeyView.model_validate(row)


def _family(scope: Scope, key_id: str | None) -> Select[KeyRow]:
    if key_id is None:
        return scope.select(KeyRow)
    ids = select(KeyRow.id).where(KeyRow.id == key_id).cte(recursive=True)
    ids = ids.union_all(select(KeyRow.id).where(KeyRow.parent_id == ids.c.id))
    return scope.select(KeyRow, KeyRow.id.in_(select(ids.c.id)))


def _take_turn(scope: Scope) -> None:
    """Without it, a child made while its parent is being revoked would stay valid."""
    workspace = WorkspaceRow.id == scope.workspace_id
    scope.session.execute(update(WorkspaceRow).where(workspace).values(plan=WorkspaceRow.plan))


def _digest(key: str) -> str:
    # A key is 256 random bits, so a fast hash is enough.
    return hashlib.sha256(key.encode()).hexdigest()
