"""Every speed figure: python -m benchmarks.speed [packs] [calls] [turns] [service] [voice]

Run it on a quiet machine. It takes about twenty minutes.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.speed import calls, long_turns, packs


def python(*arguments, folder):
    subprocess.run([sys.executable, *arguments], check=True)


PARTS = {
    "packs": packs.measure,
    "calls": calls.measure,
    "turns": long_turns.measure,
    "service": partial(python, "benchmarks/service/run.py"),
    "voice": partial(python, "-m", "benchmarks.voice.timing"),
}

for name in [name for name in os.environ if name.startswith("BEDSIDE_")]:
    del os.environ[name]
# Start-up is measured with bytecode compiled, as it is for an installed package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
for name in sys.argv[1:] or PARTS:
    print(f"\n{name}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BEDSIDE_HOME"] = folder
        PARTS[name](folder=Path(folder))
