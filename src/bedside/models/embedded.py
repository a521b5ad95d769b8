"""Runs the embedded model for as long as it is needed."""

import asyncio
import json
import os
import secrets
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from pydantic import Field

from bedside.models import llama_process
from bedside.models.chat import ChatModel, ModelRefused
from bedside.models.hub import Progress, Show
from bedside.models.weights import Weights
from bedside.settings import EnvironmentSettings


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Beyond this, a small model waits for memory and more threads only get in each other's way.
    return min(cores or 1, 8)


class EmbeddedSettings(EnvironmentSettings):
    model_threads: int = Field(default_factory=_usable_cores, ge=1, le=256)


@asynccontextmanager
async def serve(weights: Weights, cache: Path, progress: Progress) -> AsyncIterator[ChatModel]:
    threads = EmbeddedSettings.load().model_threads
    if weights.needs_download(cache):
        await require_llama_cpp()
    path = await _prepare(weights, cache, progress)
    # Other users of the machine, and pages in a browser, can reach loopback too.
    key = secrets.token_urlsafe()
    process = subprocess.Popen(  # noqa: ASYNC220 (asyncio's own processes must not outlive their loop)
        [sys.executable, "-P", llama_process.__file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # Ctrl-C is for Bedside, which first keeps what has finished.
        start_new_session=True,
    )
    assert process.stdin and process.stdout
    try:
        process.stdin.write(json.dumps({"path": str(path), "key": key, "threads": threads}).encode() + b"\n")
        process.stdin.flush()
        address = (await asyncio.to_thread(process.stdout.readline)).decode().strip()
        if address.startswith(llama_process.CANNOT_RUN):
            raise _cannot_run(address.removeprefix(llama_process.CANNOT_RUN).strip())
        if not address:
            raise ModelRefused(
                f"llama.cpp could not load {path}. The file may be damaged or cut short, or too large "
                f"for this machine's memory. Replace it, or name another model in {weights.setting}."
            )
        model = ChatModel(weights.name, f"{address}/v1", key, embedded=True, setting=weights.setting)
        try:
            yield model
        finally:
            await model.close()
    finally:
        process.kill()
        process.wait()
        process.stdout.close()
        with suppress(BrokenPipeError):
            process.stdin.close()


async def require_llama_cpp() -> None:
    """Nobody should download a model only to learn that it cannot run."""
    command = [sys.executable, "-P", "-c", "import xllamacpp"]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    if done.returncode:
        raise _cannot_run(done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}")


def _cannot_run(cause: str) -> ModelRefused:
    advice = "Install OpenMP's library (on Debian, libgomp1)" if "libgomp" in cause else "Reinstall xllamacpp"
    return ModelRefused(f"llama.cpp cannot run here ({cause}). {advice}, or set BEDSIDE_MODEL_URL.")


async def _prepare(weights: Weights, cache: Path, progress: Progress) -> Path:
    """A thread cannot be cancelled, so after Ctrl-C the work stops at its next report of progress."""
    abandoned = threading.Event()

    @contextmanager
    def interruptible(label: str) -> Iterator[Show]:
        with progress(label) as show:

            def report(done: int, total: int) -> None:
                if abandoned.is_set():
                    raise asyncio.CancelledError
                show(done, total)

            yield report

    try:
        return await asyncio.to_thread(weights.prepare, cache, interruptible)
    finally:
        abandoned.set()
