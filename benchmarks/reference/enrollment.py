"""Loads a generated enrollment file, beside bare `csv` plus `executemany` on the same file.

    python benchmarks/reference/enrollment.py [--rows 3000000]

Each side runs in a process of its own. The bare side stores every column, with no index and no check.
Bedside is measured on a new home twice: the load alone, and the command, which also builds a pack.
"""

import argparse
import csv
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MAX_MEGABYTES = 400
MAX_RATIO = 2

HEADER = (
    "NPI,MULTIPLE_NPI_FLAG,PECOS_ASCT_CNTL_ID,ENRLMT_ID,PROVIDER_TYPE_CD,PROVIDER_TYPE_DESC,STATE_CD,"
    "FIRST_NAME,MDL_NAME,LAST_NAME,ORG_NAME\r\n"
)
TYPES = [
    "14-08,PRACTITIONER - FAMILY PRACTICE",
    "14-50,PRACTITIONER - NURSE PRACTITIONER",
    "12-70,PART B SUPPLIER - CLINIC/GROUP PRACTICE",
    "33-88,ORDER AND REFERRING ONLY - UNKNOWN",
]
STATES = "AK AL AZ CA CO CT FL GA IL NY OH PR TX VT WA".split()


def generate(path: Path, rows: int) -> None:
    """NPIs come in no order and repeat, and the only accented names are near the end, as in CMS's file."""
    rng = random.Random(1)
    with path.open("w", encoding="cp1252", newline="") as file:
        file.write(HEADER)
        for number in range(rows):
            npi = 1_000_000_000 + rng.randrange(rows * 3) * 97 % 999_999_937
            name = "PEÑA" if number > rows - 12 else f"SURNAME{number % 997}"
            ids = f"{npi},N,{rng.randrange(10**10):010},I{20031103000000 + number}"
            file.write(f"{ids},{rng.choice(TYPES)},{rng.choice(STATES)},GIVEN,A,{name},\r\n")


def bare(path: Path) -> None:
    with (
        path.open(encoding="cp1252", newline="") as file,
        sqlite3.connect(path.with_suffix(".db")) as database,
    ):
        rows = csv.reader(file)
        header = next(rows)
        database.execute(f"CREATE TABLE enrollments ({','.join(header)})")
        database.executemany(f"INSERT INTO enrollments VALUES ({','.join('?' * len(header))})", rows)


def load_only(path: Path) -> None:
    from bedside.reference.loading import load
    from bedside.settings import Settings
    from bedside.store.database import Database

    load(Database(Settings.load()), "enrollment", [path])


def measure(label: str, arguments: list[str], home: Path) -> tuple[float, float]:
    started = time.perf_counter()
    environment = {**os.environ, "BEDSIDE_HOME": str(home), "BEDSIDE_DATABASE_URL": ""}
    process = subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{label} failed.")
    cpu, megabytes = (
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024),
    )
    print(f"{label:28} {cpu:6.1f} s CPU {time.perf_counter() - started:6.1f} s elapsed {megabytes:5.0f} MB")
    return cpu, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=3_000_000)
    parser.add_argument("--bare", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--load", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.bare or options.load:
        (bare if options.bare else load_only)(options.bare or options.load)
        return
    with tempfile.TemporaryDirectory() as folder:
        path, home = Path(folder) / "PPEF_Enrollment_Extract_2026.09.29.csv", Path(folder) / "home"
        generate(path, options.rows)
        print(f"{options.rows:,} rows, {path.stat().st_size / 1024**2:,.0f} MB")
        baseline, _ = measure("csv + executemany", [__file__, "--bare", str(path)], home)
        alone, _ = measure("load alone", [__file__, "--load", str(path)], home / "alone")
        command = ["-m", "bedside", "data", "load", "enrollment", str(path)]
        whole, megabytes = measure("bedside data load", command, home / "whole")
    print(f"ratio {alone / baseline:.2f} alone, {whole / baseline:.2f} with the pack (target {MAX_RATIO})")
    sys.exit(alone > baseline * MAX_RATIO or megabytes > MAX_MEGABYTES)


if __name__ == "__main__":
    main()
