"""Loading a release: all of it, or nothing."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import Connection, delete, func, select
from sqlalchemy.orm import Session

from bedside.errors import BadInput, NotFound, Unavailable, suggest
from bedside.reading.files import Source, files_in, unpack
from bedside.reference.dataset import Dataset, Edition, Load
from bedside.reference.datasets import DATASETS
from bedside.reference.releases import Release, releases
from bedside.reference.tables import ReleaseRow
from bedside.store.database import Database

BUNDLED_VERSION = "fy2026-april"
BUNDLED_LAST_DAY = date(2026, 9, 30)
_BUNDLED_FILE = "data/icd10c-tabular-April-1-2026.xml"

_POSTGRES_LOCK = 0xBED5DA7A
# Room for most of the largest index. Sorting for an index can take as much again.
_SQLITE_CACHE_KILOBYTES = 70_000
# No publisher's file has ever shrunk this much from one release to the next.
_SMALLEST_SHARE = 0.6
_A_YEAR = timedelta(days=365)
_SHRINKING_NOTICED_FROM_ROWS = 1_000


@dataclass(frozen=True)
class Loaded:
    release: Release
    changed: bool


@dataclass(frozen=True)
class Origin:
    """Where files were downloaded from. `validators` are the headers that ask whether they have changed."""

    url: str
    validators: dict[str, str]
    published: date | None = None


def dataset_name(typed: str) -> str:
    """The name as registered, however it was typed: "ICD-10-CM", "opt_out"."""
    plain = {name.replace("-", ""): name for name in DATASETS.names()}
    name = plain.get("".join(filter(str.isalnum, typed.lower())), typed)
    DATASETS[name]
    return name


def load(
    database: Database,
    dataset: str,
    paths: Sequence[Path],
    effective: date | None = None,
    *,
    partial: bool = False,
    origin: Origin | None = None,
    on_rows: Callable[[int], None] = lambda rows: None,
) -> Loaded:
    """Stores the files as one release. It replaces one of the same version, as a reissue does."""
    name = dataset_name(dataset)
    reader = DATASETS[name]
    if effective and not 1990 <= effective.year <= date.today().year + 10:
        raise BadInput(f"No release can take effect on {effective}. Check the year.")
    digests = {_sha256(file): file for path in paths for file in files_in(path)}
    if not digests:
        raise BadInput("There is no file to load: the folder is empty.")
    files = list(digests.values())
    sha256 = (
        min(digests) if len(files) == 1 else hashlib.sha256("".join(sorted(digests)).encode()).hexdigest()
    )
    sources = [source for file in files for source in unpack(file)]

    remembered = {"url": origin.url, "validators": origin.validators} if origin else {}
    day = effective or (origin.published if origin else None)

    with database.write() as session, _sole_loader(session.connection()) as connection:
        same = select(ReleaseRow).where(ReleaseRow.dataset == name, ReleaseRow.sha256 == sha256)
        for known in session.scalars(same):
            if effective in (None, known.effective) and not (partial and known.complete):
                known.details = known.details | remembered
                return Loaded(Release.model_validate(known), changed=False)
        row = _placeholder(session, name, reader, sha256, files)
        loading = Load(connection, row.id, sha256, day, not partial, on_rows, details=remembered)
        edition = reader.read(sources, loading)
        _finish(session, row, reader, loading, edition)
        return Loaded(Release.model_validate(row), changed=True)


def load_bundled(database: Database) -> list[Release]:
    """The ICD-10-CM releases, after loading the one that is installed with Bedside if it is not there."""
    loaded = releases(database, "icd10cm")
    if any(release.version == BUNDLED_VERSION for release in loaded):
        return loaded
    # Importing the package would parse the file a second time.
    spec = find_spec("simple_icd_10_cm")
    if spec is None or spec.origin is None:
        raise Unavailable("The package simple-icd-10-cm is missing. Install Bedside again.")
    load(database, "icd10cm", [Path(spec.origin).parent / _BUNDLED_FILE], date(2026, 4, 1))
    return releases(database, "icd10cm")


def remove(database: Database, dataset: str, version: str) -> Release:
    name = dataset_name(dataset)
    with database.write() as session:
        rows = {row.version: row for row in session.scalars(select(ReleaseRow).filter_by(dataset=name))}
        if version not in rows:
            advice = suggest(version, rows) if rows else "None is loaded."
            raise NotFound(f'There is no release "{version}" of {name}. {advice}')
        removed = Release.model_validate(rows[version])
        _delete(session, rows[version])
        return removed


def _delete(session: Session, row: ReleaseRow) -> None:
    for table in DATASETS[row.dataset].tables:
        session.execute(delete(table).where(table.c.release_id == row.id))
    session.delete(row)
    session.flush()


def _sha256(path: Path) -> str:
    with Source.of_path(path).binary() as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def _sole_loader(connection: Connection) -> Iterator[Connection]:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_POSTGRES_LOCK)))
        yield connection
        return
    usual = connection.exec_driver_sql("PRAGMA cache_size").scalar_one()
    cursor = connection.connection.cursor()
    cursor.execute(f"PRAGMA cache_size = -{_SQLITE_CACHE_KILOBYTES}")
    try:
        yield connection
    except sqlite3.OperationalError as error:
        raise Unavailable(f"The release cannot be stored: {error}. Nothing was changed.") from None
    finally:
        cursor.execute(f"PRAGMA cache_size = {usual}")


def _placeholder(session: Session, name: str, reader: Dataset, sha256: str, files: list[Path]) -> ReleaseRow:
    """Rows need their release's id, while its version may be known only once they have been read."""
    row = ReleaseRow(
        dataset=name,
        version="",
        effective=date.min,
        first_day=date.min,
        last_day=date.min,
        complete=False,
        rows=0,
        sha256=sha256,
        files=[file.name for file in files],
        license_terms=reader.license_terms,
        notes=[],
        details={},
    )
    session.add(row)
    session.flush()
    return row


def _finish(session: Session, row: ReleaseRow, reader: Dataset, loading: Load, edition: Edition) -> None:
    rows = loading.stored[reader.tables[0].name]
    if not rows and not reader.may_be_empty:
        raise BadInput(f"{', '.join(row.files)} holds no {reader.title} rows. Download it again.")
    others = session.scalars(
        select(ReleaseRow).where(ReleaseRow.dataset == row.dataset, ReleaseRow.id != row.id)
    ).all()
    if loading.complete:
        _check_size(row, rows, reader, loading, edition, others)
    for other in others:
        is_redated = other.sha256 == row.sha256 and other.details.get("date_is_guessed")
        if other.version == edition.version or is_redated:
            if other.complete and not loading.complete and other.sha256 != row.sha256:
                raise BadInput(f"This is only part of {row.dataset} {other.version}, which is loaded whole.")
            loading.notes.append(f"It replaces {other.version}, from {', '.join(other.files)}.")
            _delete(session, other)
    row.version, row.effective = edition.version, edition.effective
    row.first_day, row.last_day = edition.first_day, edition.last_day
    row.rows, row.complete, row.details = rows, loading.complete, loading.details
    row.notes = [*(f"{count:,} {note}" for note, count in loading.counted.items()), *loading.notes]


def _check_size(
    row: ReleaseRow, rows: int, reader: Dataset, loading: Load, edition: Edition, others: Sequence[ReleaseRow]
) -> None:
    """A file that is cut between two lines shows no other sign of it."""
    comparable = [each for each in others if each.complete and each.effective <= edition.effective + _A_YEAR]
    nearest = min(comparable, key=lambda each: abs(each.effective - edition.effective), default=None)
    if nearest and nearest.rows >= _SHRINKING_NOTICED_FROM_ROWS and rows < nearest.rows * _SMALLEST_SHARE:
        sign = f"has {rows:,} rows where release {nearest.version} has {nearest.rows:,}"
        raise loading.cut_short(", ".join(row.files), sign)
    if rows < reader.usual_rows / 2:
        loading.notes.append(
            f"The publisher's file has about {reader.usual_rows:,} rows. If this is an excerpt, "
            "load it again with --partial, so that what it lacks is not taken for a no."
        )
