"""Loaded data. The databases that last for the session must not be written to."""

from datetime import date
from pathlib import Path
from tempfile import mkdtemp

import pytest

from bedside.reference.loading import load, load_bundled
from bedside.settings import Settings
from bedside.store.database import Database

PUBLISHED = [
    ("icd10cm", "icd10cm/fy2023/*.zip", None),
    ("icd10cm", "icd10cm/fy2023-april/*.zip", None),
    ("hcpcs", "hcpcs/2018/*.zip", None),
    ("hcpcs", "hcpcs/2019/*.zip", None),
    ("hcpcs", "hcpcs/2025-10/*.xlsx", None),
    ("ndc", "ndc/2019-04-29", None),
    ("ndc", "ndc/openfda/*.json", None),
    ("rxnorm", "rxnorm/*", None),
    ("shortages", "shortages/*.csv", None),
    ("shortages", "shortages/*.gz", None),
    ("enrollment", "ppef/*current_header.csv", date(2026, 3, 10)),
    ("opt-out", "opt_out/*.csv", None),
    ("exclusions", "leie/supplements", None),
    ("exclusions", "leie/2026/UPDATED.csv", None),
]


@pytest.fixture(scope="session")
def first_run_data(tmp_path_factory):
    """Only the ICD-10-CM release that is installed with Bedside."""
    database = Database(Settings(home=tmp_path_factory.mktemp("first-run"), database_url=None))
    load_bundled(database)
    yield database
    database.close()


@pytest.fixture(scope="session")
def published_data(shared, first_run_data, tmp_path_factory):
    """All eight datasets, from the publishers' files."""
    home = tmp_path_factory.mktemp("published")
    first_run_data.engine.raw_connection().execute("VACUUM INTO ?", [str(home / "bedside.db")])
    database = Database(Settings(home=home, database_url=None))
    for dataset, pattern, effective in PUBLISHED:
        load(database, dataset, sorted((shared / "data").glob(pattern)), effective)
    yield database
    database.close()


@pytest.fixture
def load_files(database, tmp_path):
    """Writes {name: text or bytes} to a folder of its own, loads it, and returns the release."""

    def write_and_load(dataset, files, effective=None, **options):
        folder = Path(mkdtemp(dir=tmp_path, prefix="files"))
        for name, content in files.items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load(database, dataset, [folder], effective, **options).release

    return write_and_load
