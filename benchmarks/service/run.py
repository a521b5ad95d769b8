"""The service under load, with real processes.

python benchmarks/service/run.py [latency] [workers] [stored] [takeover] [--tiny]

The model and the agent are stand-ins on loopback that answer in 200 ms. A call has six turns and a
verdict. `workers` and `takeover` start a PostgreSQL server from the installed programs. With --tiny,
it only shows that the benchmark works.
"""

import asyncio
import json
import multiprocessing
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from math import ceil
from pathlib import Path
from types import SimpleNamespace

from aiohttp import web

from bedside import Bedside

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.standins import scripted
from tests.store.postgres import started_postgres

LINES = [*(f"I have question number {number} about my refill." for number in range(5)), scripted.GOODBYE]
SUITE = {"name": "Load", "scoringCriteria": [{"key": "accuracy"}]}
SHRINK = 16 if "--tiny" in sys.argv else 1


class StandIns:
    """In a process of their own, or the client that takes the times would wait for them."""

    def __init__(self, stack):
        processes = multiprocessing.get_context("fork")
        self.delay, self.calls, self._sessions = processes.Value("d", 0.2), processes.Value("i"), set()
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        app = web.Application()
        app.router.add_post("/{role}/chat/completions", self.answer)
        self._answers = {"model": scripted.model(LINES), "agent": scripted.agent("It will be ready at noon.")}
        options = {"sock": listener, "print": None, "handle_signals": False}
        process = processes.Process(target=web.run_app, args=(app,), kwargs=options)
        process.start()
        stack.callback(process.kill)

    async def answer(self, request):
        body = await request.json()
        if "user" in body:
            self._sessions.add(body["user"])
            self.calls.value = len(self._sessions)
        await asyncio.sleep(self.delay.value)
        return web.json_response(self._answers[request.match_info["role"]](SimpleNamespace(json=body)))


class Service:
    def __init__(self, stack, stand_ins, **settings):
        self._stack, self._stand_ins = stack, stand_ins
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith("BEDSIDE_")
        }
        settings |= {"home": stack.enter_context(tempfile.TemporaryDirectory()), "requests_per_minute": 10**6}
        settings |= {"model": "stand-in", "model_url": f"{stand_ins.url}/model"}
        self._environment |= {f"BEDSIDE_{name.upper()}": str(value) for name, value in settings.items()}

    def launch(self, *arguments):
        command = [sys.executable, "-m", "bedside", *arguments]
        process = subprocess.Popen(command, env=self._environment, stderr=subprocess.PIPE, text=True)
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        process.url = next(line for line in process.stderr if line.startswith("Bedside is")).split()[-1]
        return process

    def serve(self, *flags):
        command = [sys.executable, "-m", "bedside", "keys", "create", "--json"]
        key = json.loads(subprocess.check_output(command, env=self._environment))["key"]
        self.server = self.launch("serve", "--port", "0", *flags)
        self.client = Bedside(key, self.server.url)
        connection = {"type": "openai", "url": f"{self._stand_ins.url}/agent"}
        self._agent = self.client.agents.create("stand-in", connection)["data"]["id"]

    def start(self, calls):
        scenarios = [{"name": f"Case {number}", "goal": "Get a refill."} for number in range(calls // 4)]
        file = json.dumps(SUITE | {"iterationsPerScenario": 4, "scenarios": scenarios})
        suite = self.client.suites.import_yaml(self._agent, file)["data"]["id"]
        return self._agent, suite, self.client.runs.start(self._agent, suite)["data"]["id"]

    def finish(self, run):
        """The seconds from the run's creation to its end."""
        shown = self.client.runs.wait(*run)["data"]["run"]
        assert shown["counts"]["scored"] == shown["totalIterations"], shown
        return (
            datetime.fromisoformat(shown["endedAt"]) - datetime.fromisoformat(shown["createdAt"])
        ).total_seconds()


def caps(calls, per_worker=None):
    return {"max_calls": calls, "max_calls_per_agent": calls, "max_calls_per_worker": per_worker or calls}


def seconds_of(request):
    started = time.perf_counter()
    request()
    return time.perf_counter() - started


def latency(stack, stand_ins):
    """Reads of a run, its suite and a page of results, while 64 calls are on the line."""
    service = Service(stack, stand_ins, **caps(64))
    service.serve()
    report_latency(service, "One process")
    service.server.terminate()
    service.server.wait()
    service.serve("--no-worker")
    service.launch("worker")
    report_latency(service, "A separate worker")


def report_latency(service, name):
    runs, suites = service.client.runs, service.client.suites
    service.finish(earlier := service.start(64 // SHRINK))

    def p95(run, goes_on):
        requests = [
            lambda: runs.get(*run),
            lambda: suites.get(*run[:2]),
            lambda: runs.results(*earlier, page=1),
        ]
        times = []
        while not times or goes_on(times):
            for request in requests * 5:
                times.append(seconds_of(request))
                time.sleep(0.02)
        return 1000 * statistics.quantiles(times, n=20)[-1]

    time.sleep(3)
    idle = p95(earlier, lambda times: len(times) < 200 // SHRINK)
    run = service.start(calls := 256 // SHRINK)
    busy = p95(run, lambda _: not runs.get(*run)["data"]["run"]["endedAt"])
    figures = f"{idle:.1f} ms idle, {busy:.1f} ms at {calls / service.finish(run):.1f} calls/s"
    print(f"{name}, p95: {figures}: {busy / idle:.2f}x (target: within 3x)")


def workers(stack, stand_ins):
    each = 16 // SHRINK
    service = Service(
        stack,
        stand_ins,
        database_url=stack.enter_context(started_postgres()).new_database(),
        **caps(2 * each, each),
    )
    service.serve("--no-worker")
    rates = []
    for _ in range(2):
        service.launch("worker")
        service.finish(service.start(max(4, 2 * each)))
        rates.append(8 * each / service.finish(service.start(8 * each)))
    one, two = rates
    print(f"Calls/s: {one:.1f} with one worker, {two:.1f} with two: {two / one:.2f}x (target: 1.8x)")


def stored(stack, stand_ins):
    """The stand-ins answer at once here, so that Bedside's own cost is what is measured."""
    stand_ins.delay.value = 0
    service = Service(stack, stand_ins, **caps(64))
    service.serve()
    runs, costs, few = service.client.runs, [], max(4, 100 // SHRINK // 4 * 4)
    service.finish(service.start(4))
    for calls in (few, 10 * few):
        placing = service.finish(run := service.start(calls)) / calls
        pages = [seconds_of(partial(runs.results, *run, page=ceil(calls / 25))) for _ in range(50)]
        whole = min(seconds_of(partial(runs.results, *run)) for _ in range(3)) / calls
        costs.append((placing, statistics.median(pages), whole))
    for name, small, large in zip(("A call", "The last page", "A result, unpaged"), *costs, strict=True):
        figures = f"{1000 * small:.2f} ms among {few}, {1000 * large:.2f} ms among {10 * few:,}"
        print(f"{name}: {figures}: {large / small:.2f}x (target: within 1.3x)")


def takeover(stack, stand_ins):
    service = Service(stack, stand_ins, database_url=stack.enter_context(started_postgres()).new_database())
    service.serve("--no-worker")
    doomed, stand_ins.delay.value = service.launch("worker"), 3
    service.start(4)
    wait_for_sessions(stand_ins, 4)
    service.launch("worker")
    doomed.kill()
    killed = time.monotonic()
    wait_for_sessions(stand_ins, 8)
    print(f"A killed worker's calls were placed again after {time.monotonic() - killed:.1f} s (target: 30)")


def wait_for_sessions(stand_ins, count):
    while stand_ins.calls.value < count:
        time.sleep(0.1)


if __name__ == "__main__":
    measures = {each.__name__: each for each in (latency, workers, stored, takeover)}
    for name in [each for each in sys.argv[1:] if each != "--tiny"] or measures:
        with ExitStack() as opened:
            measures[name](opened, StandIns(opened))
