"""The loaded releases, and which of them answers for a day."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import bindparam, select

from bedside.errors import NotFound
from bedside.reference.tables import ReleaseRow
from bedside.store.database import Database

# Every look-up runs one of these, so they are made once and go round the ORM.
_EVERY = select(ReleaseRow.__table__).order_by(*ReleaseRow.__table__.c["dataset", "effective", "version"])
_OF_DATASET = _EVERY.where(ReleaseRow.__table__.c.dataset == bindparam("dataset"))


class Published(BaseModel):
    """The base of what look-ups return: the `data` of the matching route."""

    model_config = ConfigDict(frozen=True, from_attributes=True, defer_build=True)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class Cited(Published):
    """The release that an answer was read from."""

    dataset: str
    version: str
    effective: date
    complete: bool = Field(description="False for part of a release, whose silence proves nothing.")
    covers_as_of: bool = Field(description="False when the release cannot speak for the day asked about.")


class Release(Published):
    id: int = Field(exclude=True)
    dataset: str
    version: str
    effective: date
    first_day: date
    last_day: date
    complete: bool
    rows: int
    sha256: str
    files: list[str]
    license_terms: str
    notes: list[str]
    details: dict[str, Any] = Field(exclude=True)
    loaded_at: datetime

    def covers(self, day: date) -> bool:
        return self.first_day <= day <= self.last_day

    def cited(self, as_of: date | None) -> Cited:
        return Cited(
            dataset=self.dataset,
            version=self.version,
            effective=self.effective,
            complete=self.complete,
            covers_as_of=as_of is None or self.covers(as_of),
        )


def releases(database: Database, dataset: str | None = None) -> list[Release]:
    """Each dataset's releases, oldest first."""
    with database.engine.connect() as connection:
        rows = connection.execute(_OF_DATASET if dataset else _EVERY, {"dataset": dataset}).mappings()
        return [Release(**row) for row in rows]


def loaded_releases(database: Database, dataset: str) -> list[Release]:
    if found := releases(database, dataset):
        return found
    raise NotFound(f"No {dataset} data is loaded. Run: bedside data sync {dataset}")


def best_first(candidates: Sequence[Release], as_of: date | None) -> list[Release]:
    """The one in force on the day, then others that cover it, then earlier ones, then later ones."""
    if as_of is None:
        return list(reversed(candidates))
    begun = [each for each in reversed(candidates) if each.effective <= as_of]
    later = [each for each in candidates if each.effective > as_of]
    return sorted([*begun, *later], key=lambda each: not each.covers(as_of))
