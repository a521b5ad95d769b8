"""A session stands for a key. It ends when it expires, on signing out, or when that key is revoked."""

import hashlib
import secrets
from datetime import timedelta

from sqlalchemy import delete, select

from bedside.service.keys.operations import Caller, authenticate
from bedside.service.keys.tables import KeyRow
from bedside.service.sessions.tables import SessionRow
from bedside.service.workspaces.scope import Workspace
from bedside.store.database import Database
from bedside.store.table import now

LIFETIME = timedelta(hours=12)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def sign_in(database: Database, key: str) -> str:
    """The session's token. Only its hash is stored."""
    caller, token = authenticate(database, key.strip()), new_token()
    with database.write() as session:
        session.execute(delete(SessionRow).where(SessionRow.expires_at < now()))
        session.add(SessionRow(digest=_digest(token), key_id=caller.key_id, expires_at=now() + LIFETIME))
    return token


def signed_in(database: Database, token: str) -> Caller | None:
    query = select(KeyRow).join(SessionRow).where(KeyRow.revoked_at.is_(None))
    with database.read() as session:
        key = session.scalar(query.where(SessionRow.digest == _digest(token), SessionRow.expires_at > now()))
    return Caller(Workspace(database, key.workspace_id), key.id, key.scopes, key.name) if key else None


def sign_out(database: Database, token: str) -> None:
    with database.write() as session:
        session.execute(delete(SessionRow).where(SessionRow.digest == _digest(token)))


def has_any_key(database: Database) -> bool:
    with database.read() as session:
        return session.scalar(select(KeyRow.id).where(KeyRow.revoked_at.is_(None)).limit(1)) is not None


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
