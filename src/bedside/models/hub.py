"""Model files: downloaded once from Hugging Face, converted once, and then read with no network."""

import io
import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from bedside.errors import Unavailable

Show = Callable[[int, int], None]
# Given a label, yields `show(done, total)`.
Progress = Callable[[str], AbstractContextManager[Show]]

MEGABYTE = 1_000_000


def no_progress(_label: str) -> AbstractContextManager[Show]:
    return nullcontext(lambda _done, _total: None)


def fetch(repository: str, filename: str, progress: Progress = no_progress) -> Path:
    """The file's path in Hugging Face's cache. Only a file that is missing there causes a request."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    import huggingface_hub

    cached = huggingface_hub.try_to_load_from_cache(repository, filename)
    if isinstance(cached, str):
        return Path(cached)
    try:
        with progress(f"Downloading {repository}, {filename} (MB)") as show:
            return Path(huggingface_hub.hf_hub_download(repository, filename, tqdm_class=_reporter(show)))
    # The hub's client lets through the errors of whichever HTTP library and transfer backend it has.
    except Exception as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
        raise Unavailable(
            f"{filename} of the model {repository} is not on this machine, and could not be downloaded from "
            f"Hugging Face ({cause}). Connect once, or see 'With no network' in docs/install.md."
        ) from None


def _reporter(show: Show) -> Any:
    from huggingface_hub.utils.tqdm import old_tqdm  # type: ignore[attr-defined]

    furthest = 0

    def display(bar: Any, *_arguments: object, **_options: object) -> None:
        nonlocal furthest
        # One download can have two bars, for the bytes received and the bytes written.
        furthest = max(furthest, int(bar.n))
        total = int(bar.total or 0)
        show(min(furthest, total) // MEGABYTE, total // MEGABYTE)

    silent = type("Reporter", (old_tqdm,), {"display": display})
    return lambda **options: silent(total=options.get("total"), file=io.StringIO())


def build_once(target: Path, build: Callable[[Path], None]) -> Path:
    """Has `build(draft)` make the file or folder, unless it exists. No process ever sees half of it."""
    if target.exists():
        return target
    from filelock import FileLock

    draft = target.with_name(f"{target.name}.draft")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{target.name}.lock")):
            if not target.exists():
                _discard(draft)
                try:
                    build(draft)
                    draft.rename(target)
                finally:
                    _discard(draft)
    except OSError as error:
        raise Unavailable(
            f"{target} cannot be written: {error.strerror or error}. "
            "Name a folder with room in BEDSIDE_MODEL_CACHE."
        ) from None
    return target


def _discard(draft: Path) -> None:
    if draft.is_dir():
        shutil.rmtree(draft)
    draft.unlink(missing_ok=True)
