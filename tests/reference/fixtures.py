"""Loaded data. The databases that last for the session must not be written to."""

import gzip
import os
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import mkdtemp

import pytest
from filelock import FileLock

from bedside.reference.loading import load, load_bundled
from bedside.settings import Settings
from bedside.store.database import Database

PUBLISHED = [
    ("icd10cm", "icd10cm/fy2023/*.zip", None),
    ("icd10cm", "icd10cm/fy2023-april/*.zip", None),
    ("hcpcs", "hcpcs/2018/*.zip", None),
    ("hcpcs", "hcpcs/2019/*.zip", None),
    ("hcpcs", "hcpcs/2025-10/*.xlsx", None),
    ("ndc", "ndc/openfda/*.json", None),
    ("rxnorm", "rxnorm/*", None),
    ("shortages", "shortages/*.csv", None),
    ("shortages", "shortages/*.gz", None),
    ("enrollment", "ppef/*current_header.csv", date(2026, 3, 10)),
    ("opt-out", "opt_out/*.csv", None),
    ("exclusions", "leie/supplements", None),
    ("exclusions", "leie/2017/UPDATED.csv", None),
    ("exclusions", "leie/2026/UPDATED.csv", None),
]


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Opens a store that the first worker to want it has filled, starting from a copy of another."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder if worker_id == "master" else folder.parent

    def open_store(name, fill, copy_of=None):
        settings = Settings(home=folder / name, database_url=None)
        with FileLock(folder / f"{name}.lock"):
            if not (done := folder / f"{name}.done").exists():
                shutil.rmtree(settings.home, ignore_errors=True)
                if copy_of:
                    copy_store(copy_of, settings.home)
                with closing(Database(settings)) as database:
                    fill(database, settings)
                done.touch()
        return closing(Database(settings))

    return open_store


def copy_store(database, home):
    home.mkdir()
    shutil.copy(database.url.database, home)


@pytest.fixture(scope="session")
def first_run_data(built_once):
    """Only the ICD-10-CM release that is installed with Bedside."""
    with built_once("first-run", lambda database, _: load_bundled(database)) as database:
        yield database


def some_labelers(source, parent):
    """The directory's own bytes, but for a tenth of its products. ALL_NDCS=1 keeps the rest too."""
    kept = b"" if os.environ.get("ALL_NDCS") else (b"PRODUCTID", b"0", b"11446-", b"29500-")
    (folder := parent / source.name).mkdir()
    for path in source.iterdir():
        lines = gzip.decompress(path.read_bytes()).splitlines(keepends=True)
        (folder / path.stem).write_bytes(b"".join(line for line in lines if line.startswith(kept)))
    return folder


@pytest.fixture(scope="session")
def published_data(shared, first_run_data, built_once):
    """All eight datasets, from the publishers' files."""

    def fill(database, settings):
        load(database, "ndc", [some_labelers(shared / "data/ndc/2019-04-29", settings.home)])
        for dataset, pattern, effective in PUBLISHED:
            load(database, dataset, sorted((shared / "data").glob(pattern)), effective)

    with built_once("published", fill, copy_of=first_run_data) as database:
        yield database


@pytest.fixture
def load_files(database, tmp_path):
    """Writes {name: text or bytes} to a folder of its own, loads it, and returns the release."""

    def write_and_load(dataset, files, effective=None, **options):
        folder = Path(mkdtemp(dir=tmp_path, prefix="files"))
        for name, content in files.items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load(database, dataset, [folder], effective, **options).release

    return write_and_load
