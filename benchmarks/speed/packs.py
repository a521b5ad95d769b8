"""`pack run` on 2,000 questions, beside a bare aiohttp client and pydantic-evals."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.speed.standin import BASELINES, CONCURRENCY, StandIn, bedside, cpu_ms_each, show_growth

QUESTIONS = 2_000
PEER = Path(".venv/pydantic-evals")


def measure(folder):
    versions, answers = {}, {}
    for size in (1, QUESTIONS, 10 * QUESTIONS):
        versions[size] = _pack("build", "--size", size)["version"]
        asked = {
            each["question"]: each["answer"]
            for each in _pack("show", "--version", versions[size])["questions"]
        }
        (folder / f"{size}.json").write_text(json.dumps(asked))
        answers |= asked
    agent = StandIn(lambda messages: f"I looked that up. The answer is {answers[messages[-1]['content']]}.")

    def ours(size, tries=2):
        options = ("--agent-url", agent.url, "--concurrency", CONCURRENCY, "--version", versions[size])
        return agent.cost(bedside("pack", "run", "coding", *options), tries)

    def other(python, script, size, tries=1):
        return agent.cost(
            [python, BASELINES / script, agent.url, folder / f"{size}.json", str(CONCURRENCY)], tries
        )

    peer = _peer_python()
    costs = {
        "aiohttp": [other(sys.executable, "bare_questions.py", size) for size in (QUESTIONS, 1)],
        "Bedside": [ours(QUESTIONS), ours(1, 3)],
        "pydantic-evals": [
            other(peer, "peer_questions.py", QUESTIONS),
            other(peer, "peer_questions.py", 1, 3),
        ],
    }
    for name, (many, one) in costs.items():
        share = costs["aiohttp"][0].busy_seconds / many.busy_seconds
        print(
            f"{name}: {QUESTIONS / many.busy_seconds:.0f} questions/s ({share:.0%}), "
            f"{cpu_ms_each(many, one, QUESTIONS):.2f} ms of CPU each, {many.megabytes:.0f} MB, "
            f"first request after {many.start_seconds:.2f} s ({one.start_seconds:.2f} s for one question)"
        )
    show_growth(costs["Bedside"][0], ours(10 * QUESTIONS, 1))


def _pack(command, *options):
    return json.loads(subprocess.check_output(bedside("pack", command, "coding", "--json", *options)))


def _peer_python():
    if not (PEER / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", PEER], check=True)
        wanted = ["pydantic-evals==2.82.0", "pydantic-ai-slim[openai]==2.82.0"]
        subprocess.run([PEER / "bin/python", "-m", "pip", "install", "--quiet", *wanted], check=True)
        (PEER / "installed").touch()
    return PEER / "bin/python"
