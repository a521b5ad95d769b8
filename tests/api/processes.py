"""Real `bedside serve` and `bedside worker` processes."""

import os

import pytest

from tests.api.evals import until
from tests.standins.command import start_command


class Process:
    def __init__(self, log, *arguments, **environment):
        self._log = log
        log.touch()
        self._process = start_command(
            list(arguments), log.parent, os.environ | environment, [os.devnull, log]
        )

    @property
    def output(self):
        return self._log.read_text()

    def ready(self):
        """Waits until it is at work, and returns the address that it announced."""

        def announcement():
            assert self._process.is_alive(), self.output
            return [line for line in self.output.splitlines() if line.startswith("Bedside is")]

        return until(announcement)[0].split()[-1]

    def send(self, signal):
        os.kill(self._process.pid, signal)

    def stop(self):
        """With SIGTERM. Returns the exit status."""
        self._process.terminate()
        self._process.join(60)
        return self._process.exitcode

    def kill(self):
        self._process.kill()
        self._process.join()


@pytest.fixture
def launch(tmp_path):
    """Keyword arguments become environment variables."""
    processes = []

    def start(*arguments, **environment):
        processes.append(Process(tmp_path / f"process-{len(processes)}.log", *arguments, **environment))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
