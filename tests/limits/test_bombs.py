"""Small files that would grow without bound are refused by every command that reads them, under hard caps."""

import gzip
import io
import resource
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.reference.made_files import workbook, zipped

MAX_BYTES, MAX_CPU_SECONDS = 1_000_000_000, 30
FILLER = b"a,b\n" * 6_000_000
SUITE = "{name: S, scoringCriteria: [{key: k, check: says, text: hi}]}"


def growing_workbook():
    archive = zipfile.ZipFile(io.BytesIO(workbook([])))
    return zipped(
        {name: archive.read(name) for name in archive.namelist()} | {"xl/sharedStrings.xml": FILLER}
    )


def entities():
    declared = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))
    return f'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "x">{declared}]><ICD10CM.tabular>&e40;'.encode()


BOMBS = {
    "aliases.yaml": lambda: (
        b"a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35)).encode()
    ),
    "nested.json": lambda: b'{"transcript": ' + b"[" * 1_000_000 + b"]" * 1_000_000 + b"}",
    "growing.zip": lambda: zipped({"UPDATED.csv": FILLER}),
    "growing.gz": lambda: gzip.compress(FILLER),
    "growing.xlsx": growing_workbook,
    "entities.xml": entities,
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run aliases.yaml", "aliases"),
        ("score suite.yaml nested.json", "deep"),
        ("score suite.yaml growing.xlsx", "limit"),
        ("data load exclusions growing.zip", "limit"),
        ("data load exclusions growing.gz", "limit"),
        ("data load shortages nested.json", "deep"),
        ("data load icd10cm entities.xml", "entit"),
    ],
)
def test_bomb_is_refused_with_its_cause(command, cause, database, tmp_path):
    [name] = set(command.split()) & set(BOMBS)
    (tmp_path / name).write_bytes(BOMBS[name]())
    (tmp_path / "suite.yaml").write_text(SUITE)

    done = subprocess.run(
        [sys.executable, "-m", "bedside", *command.split()],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=capped,
    )

    assert done.returncode == 2, done.stderr
    assert Path(name).stem in done.stderr
    assert cause in " ".join(done.stderr.replace(name, "").split())
