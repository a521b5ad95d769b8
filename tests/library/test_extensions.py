"""Other people's lines and checks, found through the entry points of an installed package."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"

# As the first release documented them: plain records, with deep imports.
RELEASED = """
from contextlib import asynccontextmanager
from typing import ClassVar

from bedside.calling.line import Exchange
from bedside.record import Record
from bedside.scoring.check import Resources
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Metrics, Transcript, Turn


class Polite(Record):
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        assert resources.database.engine
        return Finding("pass", "It was polite.", (Evidence(absence="a rude word"),))


class Canned(Record):
    carries_audio: ClassVar[bool] = True
    words: str

    async def prepare(self, noise, progress=None):
        print("prepared")

    @asynccontextmanager
    async def dial(self, setup, network):
        yield self

    async def opening(self):
        return Exchange([])

    async def say(self, text):
        return Exchange([Turn(role="caller", text=text), Turn(role="agent", text=self.words)])

    def metrics(self):
        return Metrics()
"""
WAITING = """
import asyncio

from bedside import Check, Finding


class Waits(Check):
    async def examine(self, call, resources):
        await asyncio.sleep(0)
        return Finding("pass", f"It saw {resources.scenario.name}.")
"""
ENTRY_POINTS = """
[bedside.checks]
polite = released:Polite
brief = acme_checks:Brief
signs_off = acme_reading:SignsOff
waits = waiting:Waits
end_state = released:Polite
acme:polite = released:Polite
[bedside.lines]
ag_ui = released:Canned
canned = released:Canned
acme = acme_lines:AcmeLine
"""

AS_CLASS = """
from bedside import Check


class Brief(Check):
    max_words: int = 60

    def examine(self, call, resources):
        found = brief(call, self.max_words)
        return Finding("pass", "Every turn was brief.") if found is True else found
"""


def example(page, having):
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(), re.S)
    return next(block for block in blocks if having in block)


@pytest.fixture
def installed(tmp_path):
    """The environment of a process that has the package. Its newer extensions are the docs' examples."""
    files = {
        "released.py": RELEASED,
        "acme_checks.py": example("checks.md", "def brief") + AS_CLASS,
        "acme_reading.py": example("reading.md", "class SignsOff"),
        "waiting.py": WAITING,
        "acme_lines.py": example("lines.md", "class AcmeLine"),
        "acme-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n",
        "acme-1.0.dist-info/entry_points.txt": ENTRY_POINTS,
    }
    for name, text in files.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(text)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(tmp_path / "site"), os.getenv("PYTHONPATH")]))}


def write_suite(folder, agent):
    criteria = [{"key": "polite", "check": "polite"}, {"key": "brief", "check": "brief", "maxWords": 3}]
    scenarios = [{"name": "One", "goal": "Get a refill."}]
    suite = {
        "name": "A",
        "agent": agent,
        "noise": {"type": "car"},
        "scoringCriteria": criteria,
        "scenarios": scenarios,
    }
    (folder / "suite.yaml").write_text(json.dumps(suite))


def test_extensions_written_for_the_first_release_run_from_the_command(installed, tester, bedside, tmp_path):
    write_suite(tmp_path, {"type": "canned", "words": "It is ready for you."})

    done = bedside("run", "suite.yaml", "--json", **installed)

    [result] = done.json["results"]
    assert [each["verdict"] for each in result["criteria"]] == ["pass", "fail"]
    assert (result["tester"]["noiseApplied"], "prepared" in done.err) == (True, True)
    assert {"canned", "acme"} <= set(
        bedside("schema", **installed).json["$defs"]["SuiteAgent"]["properties"]["type"]["enum"]
    )


def test_extension_keeps_a_name_that_bedside_has_since_given_a_meaning(installed, bedside, tmp_path):
    suite = {
        "name": "A",
        "agent": {"type": "ag-ui", "words": "It is ready for you."},
        "scoringCriteria": [{"key": name, "check": name} for name in ("end_state", "acme:polite")],
        "scenarios": [{"name": "One", "script": ["Is it ready?"]}],
    }
    (tmp_path / "suite.yaml").write_text(json.dumps(suite))

    [result] = bedside("run", "suite.yaml", "--json", **installed).json["results"]

    assert [each["reason"] for each in result["criteria"]] == ["It was polite."] * 2


def test_line_and_check_from_the_docs_run_from_the_library(installed, tester, serve, tmp_path):
    agent = serve(lambda request: "It is ready.")
    write_suite(tmp_path, {"type": "acme", "url": agent.url})
    script = "import bedside; print(bedside.run('suite.yaml').gate.verdict)"

    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | installed)

    assert (said.strip(), agent.requests[0].body) == (b"passed", b"I need a refill.")


def test_async_check_is_awaited_and_knows_the_scenario(installed, tester, bedside, tmp_path):
    suite = {
        "name": "A",
        "agent": {"type": "canned", "words": "It is ready for you."},
        "scoringCriteria": [{"key": "waits", "check": "waits"}],
        "scenarios": [{"name": "One", "goal": "Get a refill."}],
    }
    (tmp_path / "suite.yaml").write_text(json.dumps(suite))

    [verdict] = bedside("run", "suite.yaml", "--json", **installed).json["results"][0]["criteria"]

    assert (verdict["verdict"], verdict["reason"]) == ("pass", "It saw One.")


def test_check_that_asks_for_the_reading_is_unscored_in_another_language(installed, bedside, tmp_path):
    replies = [
        "It is ready. Goodbye, and take care!",
        "It is ready.",
        "Ya está lista su receta. Que le vaya bien.",
    ]
    calls = [
        {"transcript": [{"role": "caller", "text": "Is it ready?"}, {"role": "agent", "text": reply}]}
        for reply in replies
    ]
    (tmp_path / "calls.json").write_text(json.dumps(calls))
    (tmp_path / "suite.yaml").write_text("name: A\nscoringCriteria: [{key: bye, check: signs_off}]")

    done = bedside("score", "suite.yaml", "calls.json", "--json", **installed)

    assert [each["criteria"][0]["verdict"] for each in done.json["results"]] == ["pass", "fail", "unscored"]
