"""The embedded model's own process. It serves on loopback until its standard input closes.

llama.cpp writes to the terminal, aborts on a damaged file and cannot be interrupted. Here, none of
that reaches Bedside; and the pipe closes however Bedside ends, so no server is left behind.
"""

import json
import os
import sys
import threading

CONTEXT_TOKENS = 8_192
# Prompts of calls that wait their turn are kept here, so that they are not read again.
PROMPT_CACHE_MEGABYTES = 1_024
# In place of the server's address, before the reason.
CANNOT_RUN = "cannot run:"


def _exit_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    order = json.loads(sys.stdin.readline())
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()

    # OpenMP's threads spin while they wait. When other programs want the cores too, that is ten times slower.
    os.environ.setdefault("GOMP_SPINCOUNT", "1000")
    try:
        import xllamacpp
    except (ImportError, OSError) as error:
        print(CANNOT_RUN, f"{type(error).__name__}:", *str(error).split(), file=answers, flush=True)
        os._exit(1)

    options = xllamacpp.CommonParams()
    options.model.path = order["path"]
    options.hostnames = ["127.0.0.1"]
    options.api_keys = [order["key"]]
    options.ui = options.endpoint_slots = options.warmup = options.fit_params = False
    options.n_ctx = CONTEXT_TOKENS
    options.cache_ram_mib = PROMPT_CACHE_MEGABYTES
    options.verbosity = 0
    for threads in (options.cpuparams, options.cpuparams_batch):
        threads.n_threads = order["threads"]
        threads.poll = 0
    server = xllamacpp.Server(options)
    print(server.listening_address, file=answers, flush=True)
    watcher.join()


if __name__ == "__main__":
    main()
