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
# A publisher's later change must not change a verdict. A model that the user names is not pinned.
REVISIONS = {
    "dslim/bert-base-NER-uncased": "301540b48433e31000058882c971ddd7bc726547",
    "google-bert/bert-base-cased": "cd5ef92a9fb2f889e972770a36d4ed042daf221e",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "31b70e2e869a7173562077fd711b654946d38674",
    "HuggingFaceTB/SmolLM3-3B": "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    "openai/whisper-base.en": "911407f4214e0e1d82085af863093ec0b66f9cd6",
    "openai/whisper-small.en": "e8727524f962ee844a7319d92be39ac1bd25655a",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
}


def no_progress(_label: str) -> AbstractContextManager[Show]:
    return nullcontext(lambda _done, _total: None)


def fetch(repository: str, filename: str, progress: Progress = no_progress) -> Path:
    """The file's path in Hugging Face's cache. Only a file that is missing there causes a request."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    import huggingface_hub

    revision = REVISIONS.get(repository)
    cached = huggingface_hub.try_to_load_from_cache(repository, filename, revision=revision)
    if isinstance(cached, str):
        return Path(cached)
    try:
        with progress(f"Downloading {repository}, {filename} (MB)") as show:
            bar = _reporter(show)
            return Path(
                huggingface_hub.hf_hub_download(repository, filename, revision=revision, tqdm_class=bar)
            )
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
