"""An event loop whose clock jumps ahead while nothing is happening.

A call of a minute takes a moment, over real sockets, and its timings are the same on a busy machine.
"""

import asyncio
import functools
import selectors

STEP_SECONDS = 0.02


class _Selector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        # With no frame due, something is connecting, and the kernel gets a moment for that.
        is_idle = timeout is None or timeout > 2 * STEP_SECONDS
        ready = super().select(0.001 if is_idle else 0)
        if not ready:
            self.now += STEP_SECONDS if is_idle else timeout
        return ready


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.selector = _Selector()
        super().__init__(self.selector)

    def time(self):
        return self.selector.now

    def run_in_executor(self, executor, work, *arguments):
        future = self.create_future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


def in_simulated_time(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        with asyncio.Runner(loop_factory=_Loop) as runner:
            return runner.run(test(*arguments, **fixtures))

    return run


def stall(seconds):
    """Time passes in which this machine runs nothing."""
    asyncio.get_running_loop().selector.now += seconds
