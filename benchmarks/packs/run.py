"""What `pack run` costs, beside a bare aiohttp client that sends the same questions.

python benchmarks/packs/run.py [QUESTIONS]

The agent is a stand-in on loopback that answers in prose after 200 ms. Each figure is the best of three.
"""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from aiohttp import web

CONCURRENCY = 64
DELAY_SECONDS = 0.2

BARE_CLIENT = f"""
import aiohttp, asyncio, json, sys
questions = iter(json.load(open(sys.argv[2])))
async def ask(session):
    for question in questions:
        body = {{"model": "agent", "messages": [{{"role": "user", "content": question}}]}}
        async with session.post(sys.argv[1] + "/chat/completions", json=body) as response:
            await response.json()
async def main():
    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(ask(session) for _ in range({CONCURRENCY})))
asyncio.run(main())
"""


def bedside(command, *arguments):
    return [sys.executable, "-m", "bedside", "pack", command, "--json", *map(str, arguments)]


def questions_of(size):
    version = json.loads(subprocess.check_output(bedside("build", "coding", "--size", size)))["version"]
    pack = json.loads(subprocess.check_output(bedside("show", "coding", "--version", version)))
    return version, {each["question"]: each["answer"] for each in pack["questions"]}


def run_to_end(command):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return usage


async def measure(command, arrivals):
    runs = []
    for _ in range(3):
        arrivals.clear()
        launched = time.monotonic()
        usage = await asyncio.to_thread(run_to_end, command)
        busy = arrivals[-1] + DELAY_SECONDS - arrivals[0]
        runs.append((arrivals[0] - launched, busy, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return [min(column) for column in zip(*runs, strict=True)]


async def main(size, home):
    (version, answers), (tiny_version, tiny_answers) = questions_of(size), questions_of(1)
    known, arrivals = answers | tiny_answers, []

    async def answer(request):
        arrivals.append(time.monotonic())
        right = known[(await request.json())["messages"][-1]["content"]]
        await asyncio.sleep(DELAY_SECONDS)
        words = f"I looked that up in the code set. The answer is {right}. Anything else?"
        return web.json_response({"choices": [{"message": {"content": words}}]})

    app = web.Application()
    app.router.add_post("/chat/completions", answer)
    await (runner := web.AppRunner(app)).setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener).start()
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    (home / "questions.json").write_text(json.dumps(list(answers)))

    ours = bedside("run", "coding", "--agent-url", url, "--concurrency", CONCURRENCY, "--version")
    _, bare_busy, _, _ = await measure(
        [sys.executable, "-c", BARE_CLIENT, url, home / "questions.json"], arrivals
    )
    start, busy, cpu, megabytes = await measure([*ours, version], arrivals)
    _, _, fixed_cpu, _ = await measure([*ours, tiny_version], arrivals)
    await runner.cleanup()

    print(f"Rate: {size / busy:.0f} questions/s, {bare_busy / busy:.0%} of the bare client's")
    print(
        f"CPU: {1000 * (cpu - fixed_cpu) / size:.2f} ms a question, after {fixed_cpu:.2f} s for a run of one"
    )
    print(f"Peak memory: {megabytes:.0f} MB")
    print(f"Launch to first request: {start:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("BEDSIDE_DATABASE_URL", None)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["BEDSIDE_HOME"] = folder
        asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 2_000, Path(folder)))
