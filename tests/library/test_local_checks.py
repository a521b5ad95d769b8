"""A check in a file beside the suite."""

import asyncio
import json
import sys

import pytest

import bedside as library
from bedside.errors import BadInput
from bedside.running.engine import Engine
from bedside.running.suite_file import read_suite_file
from bedside.settings import Settings
from bedside.suite import Suite
from bedside.transcript import Transcript
from tests.api.evals import data, new_agent, refusal
from tests.standins import scripted

CALL = {
    "transcript": [{"role": "caller", "text": "Is it ready?"}, {"role": "agent", "text": "Yes, it is ready."}]
}
CHECKS = '''
from __future__ import annotations
import sys
from dataclasses import dataclass
from bedside import Check, Evidence, Finding
from house_style import WORDS

print("loading")

@dataclass
class Unused:
    words: int

class Brief(Check):
    max_words: int = WORDS

    def examine(self, call, resources):
        for index, turn in call.spoken_by("agent"):
            if len(turn.text.split()) > self.max_words:
                return Finding("fail", "Too long.", (Evidence(turn=index, quote=turn.text),))
        return Finding("pass", "Brief.")

def mentions(call, the_word: str = "ready"):
    """The agent uses the word."""
    return the_word in call.turns[-1].text
mentions.is_requirement = True

async def later(call, resources):
    return Finding("not_applicable", f"Scenario: {resources.scenario}.")

def forgets(call):
    pass

def breaks(call):
    return {}[call.turns[0].text]

def leaves(call):
    sys.exit(0)

def misspells(call):
    return Finding("passed", "Fine.")

def invents(call):
    return Finding("pass", "Fine.", (Evidence(turn=1, quote="never said"),))


class Plain(Check):
    def examine(self, call, resources):
        return False
'''


@pytest.fixture
def suite_with(tmp_path, monkeypatch):
    """Writes a suite in a folder that is not the current one."""
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(check, source=CHECKS, folder="evals", fields=None, **options):
        (place := tmp_path / folder).mkdir(exist_ok=True)
        (place / "My-Checks.py").write_text(source)
        (place / "house_style.py").write_text("WORDS = 60\n")
        suite = {"name": "Refills", "scoringCriteria": [{"key": "own", "check": check, **options}]}
        (place / "suite.yaml").write_text(json.dumps(suite | (fields or {})))
        return place / "suite.yaml"

    return write


def verdict_of(suite):
    return library.score(CALL, suite).results[0].criteria[0]


@pytest.mark.parametrize(
    ("name", "options", "outcome", "reason"),
    [
        ("Brief", {}, "pass", "Brief."),
        ("Brief", {"maxWords": 2}, "fail", "Too long."),
        ("mentions", {}, "pass", "mentions returned True. The agent uses the word."),
        ("mentions", {"theWord": "late"}, "fail", "mentions returned False. The agent uses the word."),
        ("Plain", {}, "fail", "Plain returned False."),
        ("later", {}, "not_applicable", "Scenario: None."),
        ("forgets", {}, "unscored", "forgets returned nothing. Return True, False or a Finding."),
        ("breaks", {}, "unscored", "The check stopped with KeyError at My-Checks.py, line 35."),
        ("leaves", {}, "unscored", "The check stopped with SystemExit at My-Checks.py, line 38."),
        ("misspells", {}, "unscored", "A Finding takes one of pass, fail"),
        ("invents", {}, "unscored", "The check quoted words that are not in the call."),
    ],
)
def test_class_or_function_decides_and_a_faulty_one_never_passes(suite_with, name, options, outcome, reason):
    verdict = verdict_of(suite_with(f"My-Checks.py:{name}", **options))
    assert (verdict.verdict, verdict.reason[: len(reason)]) == (outcome, reason)
    assert verdict.required == (name == "mentions")


@pytest.mark.parametrize(
    ("check", "source", "options", "words"),
    [
        ("absent.py:Brief", CHECKS, {}, r"line 1: criterion \"own\".*absent.py, which is not a file"),
        ("My-Checks.py", CHECKS, {}, "like my_checks.py:Brief"),
        ("My-Checks.py:brief", CHECKS, {}, 'Did you mean "Brief"'),
        ("My-Checks.py:WORDS", CHECKS, {}, "neither a function nor a class"),
        ("My-Checks.py:mentions", CHECKS, {"theWords": "x"}, 'Did you mean "theWord"'),
        ("My-Checks.py:f", "def f(:", {}, r"SyntaxError.*line 1"),
        ("My-Checks.py:f", "\nimport absent_package", {}, "at My-Checks.py, line 2: No module named"),
        ("My-Checks.py:f", "def f(): ...", {}, "must take the call"),
    ],
)
def test_mistake_is_named_before_any_call(suite_with, check, source, options, words):
    with pytest.raises(BadInput, match=words):
        read_suite_file(suite_with(check, source, **options))


def test_fingerprint_follows_the_files_text_and_not_its_place(suite_with):
    def verdict(answer, folder):
        return verdict_of(suite_with("My-Checks.py:f", f"def f(call): return 1 == {answer}", folder))

    first, copied, edited = verdict(1, "a"), verdict(1, "b"), verdict(2, "a")

    assert (first.verdict, edited.verdict) == ("pass", "fail")
    assert first.fingerprint == copied.fingerprint != edited.fingerprint


def test_only_a_local_file_runs_one(suite_with, bedside, serve, model, api, tmp_path):
    ran = tmp_path / "ran"
    source = f"print('hello')\nopen({str(ran)!r}, 'w').close()\ndef f(call): return print('hello') is None"
    check = f"{tmp_path}/evals/My-Checks.py:f"
    agent = {"type": "openai", "url": serve(scripted.agent("Done.")).url}
    fields = {"agent": agent, "scenarios": [{"name": "Refill", "goal": "Get a refill."}]}
    file = suite_with(check, source, fields=fields)

    run = bedside("run", file, "--json").json["run"]
    assert run["gate"]["verdict"] == "passed"
    ran.unlink()

    suite, own = f"/api/v1/agents/{run['agentId']}/evals/{run['evalId']}", new_agent(api)
    criteria = {"name": "Mine", "scoringCriteria": [{"key": "own", "check": check}]}
    for refused in (
        api.post(f"{suite}/runs"),
        api.post(f"{suite}/runs/{run['id']}/rescore"),
        api.patch(suite, json=criteria),
        api.post(f"{suite}/scenarios", json=criteria | {"goal": "Any."}),
        api.post(f"{own}/evals", json=criteria),
        api.post(
            f"{own}/evals/import", content=file.read_text(), headers={"Content-Type": "application/yaml"}
        ),
    ):
        assert "only a suite file may do" in refusal(refused)
    assert data(api.get(suite))["runCount"] == 1

    async def as_a_worker_would():
        stored = Suite.model_validate(json.loads(file.read_text()))
        async with Engine(Settings.load()) as engine:
            return await engine.score(stored, None, Transcript.model_validate(CALL))

    assert asyncio.run(as_a_worker_would()).criteria[0].verdict == "unscored"
    assert not ran.exists()
