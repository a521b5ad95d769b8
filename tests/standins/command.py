"""Runs `bedside` in a process of its own, forked from one that has already paid for the imports."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Nothing here may read a setting as it is imported.
_PRELOADED = [
    "pytest",
    "typer",
    "rich.table",
    "alembic.command",
    "alembic.config",
    "sqlalchemy.dialects.sqlite",
    "bedside.service.runs.local",
    "bedside.running.existing_calls",
    "bedside.running.suite_file",
    "bedside.service.packs.runs",
    "bedside.calling.lines.openai",
    "bedside.api.app",
    "bedside.service.jobs.worker",
    "bedside.service.calls.analysis",
    "bedside.service.webhooks.sending",
    "sqlalchemy.dialects.postgresql",
    "psycopg",
]

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(_PRELOADED)


def run_command(arguments, folder, environment):
    """The exit status, the standard output and the standard error."""
    if any(
        name.startswith("PYTHON") and os.environ.get(name) != value for name, value in environment.items()
    ):
        # An interpreter reads these only as it starts.
        command = [sys.executable, "-m", "bedside", *arguments]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr
    with tempfile.TemporaryDirectory() as scratch:
        outputs = [Path(scratch, name) for name in ("out", "err")]
        process = start_command(arguments, folder, environment, outputs)
        try:
            process.join()
        finally:
            process.kill()
        return process.exitcode, *(path.read_text() for path in outputs)


def start_command(arguments, folder, environment, outputs):
    """`outputs` are the files for its standard output and its standard error."""
    process = _forks.Process(target=_as_command, args=(arguments, folder, environment, outputs))
    process.start()
    return process


def _as_command(arguments, folder, environment, outputs):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in enumerate(outputs, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = ["bedside", *arguments]
    from bedside.cli.app import main

    main()
