"""A chat completions endpoint that answers in 200 ms, and what a command costs against it."""

import asyncio
import os
import socket
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

CONCURRENCY = 64
DELAY_SECONDS = 0.2
BASELINES = Path(__file__).with_name("baselines")


def bedside(*arguments):
    return [sys.executable, "-m", "bedside", *map(str, arguments)]


@dataclass(frozen=True)
class Cost:
    # From launch to the first request, and from there to the last reply.
    start_seconds: float
    busy_seconds: float
    cpu_seconds: float
    megabytes: float
    requests: int


class StandIn:
    """Replies with `words(messages)`."""

    def __init__(self, words):
        self._words, self._arrivals = words, []
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        app = web.Application()
        app.router.add_post("/chat/completions", self._answer)
        options = {"sock": listener, "print": None, "handle_signals": False}
        threading.Thread(target=web.run_app, args=(app,), kwargs=options, daemon=True).start()

    async def _answer(self, request):
        self._arrivals.append(time.monotonic())
        message = {"role": "assistant", "content": self._words((await request.json())["messages"])}
        await asyncio.sleep(DELAY_SECONDS)
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        about = {"id": "1", "object": "chat.completion", "created": 1, "model": "stand-in"}
        return web.json_response(about | {"choices": [choice]})

    def cost(self, command, tries=2):
        """Each figure is the best of the tries."""
        runs = []
        for _ in range(tries):
            self._arrivals.clear()
            launched = time.monotonic()
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit(f"{command} failed")
            first, last = self._arrivals[0], self._arrivals[-1] + DELAY_SECONDS
            cpu = usage.ru_utime + usage.ru_stime
            runs.append((first - launched, last - first, cpu, usage.ru_maxrss / 1024, len(self._arrivals)))
        return Cost(*map(min, zip(*runs, strict=True)))


def cpu_ms_each(many, one, count):
    return 1000 * (many.cpu_seconds - one.cpu_seconds) / (count - 1)


def show_growth(small, large):
    time_ratio = (large.busy_seconds / large.requests) / (small.busy_seconds / small.requests)
    memory_ratio = large.megabytes / small.megabytes
    print(f"Ten times as many: {time_ratio:.2f}x the time for each, {memory_ratio:.2f}x the memory")
