"""Sentences as vectors, for comparing meanings on the CPU."""

import os
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bedside.errors import BadInput
from bedside.models import hub
from bedside.settings import Settings

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model.onnx", "tokenizer.json")
DIMENSIONS = 384
MAX_TOKENS = 256
# Far more than MAX_TOKENS ever covers; it spares the tokenizer the rest of a huge text.
MAX_CHARACTERS = 4_000
BATCH = 32


class Embedder:
    """Safe to share between threads."""

    def __init__(self, weights: Path, vocabulary: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.enable_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        # Threads that spin between batches would take the cores from the calls in progress.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(str(weights), options, ["CPUExecutionProvider"])

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """A row of length 1 for each text, so that a dot product is the cosine. Reads 256 tokens of each."""
        import numpy as np

        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for start in range(0, len(texts), BATCH):
            rows = by_length[start : start + BATCH]
            encoded = self._tokenizer.encode_batch(
                [texts[row][:MAX_CHARACTERS].encode(errors="replace").decode() for row in rows]
            )
            ids = np.array([each.ids for each in encoded], np.int64)
            mask = np.array([each.attention_mask for each in encoded], np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            summed = (self._session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1)
            vectors[rows] = summed / np.linalg.norm(summed, axis=1, keepdims=True)
        return vectors


_loading = threading.Lock()
_load = cache(Embedder)


def embedder(settings: Settings, progress: hub.Progress = hub.no_progress) -> Embedder:
    """The process's one embedder. The first call on a machine downloads 90 MB."""
    with _loading:
        if settings.embedding_model is None:
            return _load(*_downloaded(progress))
        paths = [settings.embedding_model.expanduser() / name for name in FILES]
        if not all(path.is_file() for path in paths):
            raise BadInput(
                f"BEDSIDE_EMBEDDING_MODEL must name a copy of {REPOSITORY}, with {' and '.join(FILES)}."
            )
        return _load(*paths)


_paths: list[Path] = []


def _downloaded(progress: hub.Progress) -> list[Path]:
    if not _paths:
        _paths.extend([hub.fetch(REPOSITORY, name, progress) for name in FILES])
    return _paths
