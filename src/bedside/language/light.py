"""The light reader: a small network, on the CPU, that rates every act of an English turn in one pass.

It is a published encoder. light.safetensors has what `python -m benchmarks.reader.train` taught it.
"""

import json
import threading
import time
from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bedside.errors import Unavailable
from bedside.language.acts import Act
from bedside.models import hub
from bedside.settings import Settings
from bedside.transcript import Role, Transcript, Turn

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from bedside.language.windows import Window
    from bedside.models.bert import Bert

    # Confidences, by segment and act.
    _Ratings = NDArray[np.float64]

LEARNT = Path(__file__).with_name("light.safetensors")
FILES = ("config.json", "model.safetensors", "tokenizer.json", "vocab.txt")
# Several checks read the same call, and an agent repeats itself from call to call.
MAX_REMEMBERED_TURNS = 2_000
RETRY_AFTER_SECONDS = 60
# In 8 bits the network is twice as quick, but its odds are off by up to 16 times, and differently on each
# kind of processor. So that pass only rules an act out, and a rating above this is taken again in full.
_RULED_OUT = 0.005

_Spoken = tuple[Role, str]


class LightReader:
    """Loads nothing until it is asked. The first question on a machine downloads the encoder."""

    def __init__(self, settings: Settings, progress: hub.Progress = hub.no_progress) -> None:
        self._settings = settings
        self._progress = progress

    @property
    def name(self) -> str:
        return str(about()["repository"])

    @property
    def fingerprint(self) -> str:
        return _fingerprint()

    def rate(self, turn: Turn, before: Sequence[Turn], act: Act) -> Sequence[float]:
        spoken = tuple((each.role, each.text) for each in (*before, turn))
        return self._network().rate(spoken, about()["acts"].index(act))

    def in_english(self, call: Transcript) -> None:
        return None

    def close(self) -> None:
        """The network stays loaded for the process."""

    def users_copy(self) -> Path | None:
        return _users_copy(self._settings.check_model, self.name)

    def needs_download(self) -> bool:
        return not (self.users_copy() or (self._settings.model_cache / f"reader-{_fingerprint()}").exists())

    def _network(self) -> "_Network":
        """A failure stands for a while, or every check of every call would wait for the download in turn."""
        key = (self._settings.model_cache, self._settings.check_model)
        with _loading:
            when, message = _failed.get(key, (-RETRY_AFTER_SECONDS, ""))
            if message and time.monotonic() - when < RETRY_AFTER_SECONDS:
                raise Unavailable(message)
            try:
                _loaded[key] = _loaded.get(key) or _Network(self._settings, self._progress)
            except Unavailable as error:
                _failed[key] = time.monotonic(), str(error)
                raise
            return _loaded[key]


class _Network:
    def __init__(self, settings: Settings, progress: hub.Progress) -> None:
        from safetensors.numpy import load_file

        from bedside.language.windows import Windows
        from bedside.models.bert import Bert, Tuning

        learnt, repository = load_file(LEARNT), about()["repository"]
        tuning = Tuning(f"reader-{_fingerprint()}", about()["layers"], learnt)
        folder = _users_copy(settings.check_model, repository)
        fetch = folder.joinpath if folder else None
        self._exact = Bert(repository, "float32", settings, progress, tuning, fetch)
        self._quick = self._exact.in_8_bits()
        self._windows = Windows(self._exact.folder / "tokenizer.json")
        self._weight, self._bias = (learnt[f"head.{part}"].astype("float32") for part in ("weight", "bias"))
        self._read = lru_cache(MAX_REMEMBERED_TURNS)(self._windows_of)

    def rate(self, spoken: tuple[_Spoken, ...], act: int) -> list[float]:
        """The confidence in the act, for each segment of the last turn."""
        ratings: list[float] = []
        for window, rated in self._read(spoken):
            for encoder in (self._quick, self._exact):
                if encoder not in rated:
                    rated[encoder] = self._rate(window, encoder)
                if rated[encoder][:, act].max() < _RULED_OUT:
                    break
            ratings += rated[encoder][:, act].tolist()
        return ratings

    def _windows_of(self, spoken: tuple[_Spoken, ...]) -> "list[tuple[Window, dict[Bert, _Ratings]]]":
        """Each has room for its ratings, by encoder."""
        *before, turn = (Turn(role=role, text=text) for role, text in spoken)
        return [(window, {}) for window in self._windows.of(turn, before)]

    def _rate(self, window: "Window", encoder: "Bert") -> "_Ratings":
        """A segment's odds are the mean of its pieces'."""
        import numpy as np

        logits = np.einsum("pw,aw->pa", encoder.states([window.pieces])[0], self._weight)
        odds = np.exp(logits + self._bias, dtype=np.float64)
        means = np.array([odds[start:stop].mean(axis=0) for start, stop in window.spans])
        return np.asarray(means / (1 + means))


_loading = threading.Lock()
_loaded: dict[tuple[Path, Path | None], _Network] = {}
_failed: dict[tuple[Path, Path | None], tuple[float, str]] = {}


@cache
def about() -> dict[str, Any]:
    """The encoder and its layers, the acts in their order, and a digest of the examples."""
    from safetensors import safe_open

    file: Any = safe_open(LEARNT, "numpy")
    return dict(json.loads(file.metadata()["about"]))


@cache
def _fingerprint() -> str:
    revision = hub.REVISIONS[about()["repository"]]
    return sha256(f"{revision} float32".encode() + LEARNT.read_bytes()).hexdigest()[:12]


def _users_copy(folder: Path | None, repository: str) -> Path | None:
    if folder is None:
        return None
    present = {name for name in FILES if (folder.expanduser() / name).is_file()}
    if present == set(FILES):
        return folder.expanduser()
    # Release 0.1.0 took a DeBERTa model here, which has no vocab.txt. That setting must not stop a download.
    if present >= {"model.safetensors", "tokenizer.json"} and "vocab.txt" not in present:
        return None
    raise Unavailable(f"BEDSIDE_CHECK_MODEL must name a copy of {repository}, with {', '.join(FILES)}.")
