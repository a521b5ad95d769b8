"""Publishing, listing and reading versions. A published version never changes."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from pydantic import ConfigDict, Field, TypeAdapter
from sqlalchemy import Text, cast, func, select
from sqlalchemy.orm import Session

from bedside.errors import BadInput, NotFound
from bedside.packs.catalogue import PACKS, pack_named
from bedside.packs.question import Pack, Question, Source
from bedside.packs.tables import PackVersionRow, VersionColumns
from bedside.reference.releases import Published
from bedside.store.database import Database
from bedside.store.table import now

Row = TypeVar("Row", bound=VersionColumns)

_VERSION = re.compile(r"[0-9]{4}\.(?:0[1-9]|1[0-2])\.[0-9]{1,9}")
_POSTGRES_LOCK = 0xBED5BAC5
_QUESTIONS = TypeAdapter(list[Question], config=ConfigDict(defer_build=True))


class Version(Published):
    version: str
    custom: bool = Field(description="Built with a size or a date, and so used only where it is named.")
    question_count: int
    datasets: list[Source]
    built_at: datetime


class Listing(Published):
    pack: str
    description: str
    latest_version: str | None = Field(description="The version that is used when none is named.")
    versions: list[Version] = Field(description="Newest first.")


def publish(
    database: Database, name: str, questions: list[Question], sources: list[Source], *, custom: bool
) -> tuple[Version, bool]:
    """The version that holds these questions, and whether it is new."""
    asked = [[each.id, each.question, each.answer_type, each.answer] for each in questions]
    digest = hashlib.sha256(json.dumps(asked).encode()).hexdigest()
    with database.write() as session:
        if database.engine.dialect.name == "postgresql":
            session.execute(select(func.pg_advisory_xact_lock(_POSTGRES_LOCK)))
        same, number = version_after(_versions(session, name), digest, custom=custom)
        if same:
            return Version.model_validate(same), False
        row = PackVersionRow(
            pack=name,
            version=number,
            custom=custom,
            digest=digest,
            question_count=len(questions),
            datasets=[source.to_json() for source in sources],
            questions=[question.to_json() for question in questions],
        )
        session.add(row)
        session.flush()
        return Version.model_validate(row), True


def list_packs(database: Database) -> list[Listing]:
    with database.read() as session:
        return [listing_of(name, kind.description, _versions(session, name)) for name, kind in PACKS.items()]


def read_pack(database: Database, name: str, version: str | None = None) -> Pack:
    kind = pack_named(name)
    with database.read() as session:
        row = chosen_version(_versions(session, name), name, version)
        if row is None:
            raise NotFound(
                f"{name} has no version yet. Load its data: bedside data sync {' '.join(kind.datasets)}"
            )
        # Straight from the JSON text, which shares repeated strings and needs no copy as dictionaries.
        text = select(cast(PackVersionRow.questions, Text)).filter_by(pack=name, version=row.version)
        return Pack(
            pack=name,
            version=row.version,
            description=kind.description,
            question_count=row.question_count,
            datasets=row.datasets,
            questions=_QUESTIONS.validate_json(session.scalars(text).one()),
        )


def _versions(session: Session, name: str) -> list[PackVersionRow]:
    return newest_first(session.scalars(select(PackVersionRow).where(PackVersionRow.pack == name)))


def newest_first(rows: Iterable[Row]) -> list[Row]:
    """The functions below take one pack's rows in this order."""
    return sorted(rows, key=lambda row: [int(part) for part in row.version.split(".")], reverse=True)


def listing_of(name: str, description: str, rows: Sequence[VersionColumns]) -> Listing:
    return Listing(
        pack=name,
        description=description,
        latest_version=next((row.version for row in rows if not row.custom), None),
        versions=[Version.model_validate(row) for row in rows],
    )


def chosen_version(rows: Sequence[Row], name: str, version: str | None) -> Row | None:
    """The one that is named, or else the newest, if there is any."""
    if version is None:
        return next((row for row in rows if not row.custom), None)
    if not _VERSION.fullmatch(version):
        raise BadInput(f'"{version[:40]}" is not a version. Write it as YYYY.MM.N, such as 2026.10.1.')
    if row := next((row for row in rows if row.version == version), None):
        return row
    raise NotFound(f"{name} has no version {version}. `bedside pack list` shows its versions.")


def version_after(rows: Sequence[Row], digest: str, *, custom: bool) -> tuple[Row | None, str]:
    """The version that already holds what was built, if one does, and the number for a new one."""
    candidates = rows if custom else [row for row in rows if not row.custom][:1]
    same = next((row for row in candidates if row.digest == digest), None)
    return same, _next_version(rows[0].version if rows else None)


def _next_version(newest: str | None) -> str:
    """Always after the newest, even if the clock has been set back."""
    month = f"{now():%Y.%m}"
    newest_month, _, number = (newest or "").rpartition(".")
    return f"{month}.1" if month > newest_month else f"{newest_month}.{int(number) + 1}"
