"""Real `bedside serve` and `bedside worker` processes."""

import os
import subprocess
import sys

import pytest

from tests.api.evals import until


class Process:
    def __init__(self, log, *arguments, **environment):
        self._log = log
        with log.open("w") as output:
            command = [sys.executable, "-m", "bedside", *arguments]
            self.popen = subprocess.Popen(command, env=os.environ | environment, stdout=output, stderr=output)

    @property
    def output(self):
        return self._log.read_text()

    def ready(self):
        """Waits until it is at work, and returns the address that it announced."""

        def announcement():
            assert self.popen.poll() is None, self.output
            return [line for line in self.output.splitlines() if line.startswith("Bedside is")]

        return until(announcement)[0].split()[-1]

    def kill(self):
        self.popen.kill()
        self.popen.wait()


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
