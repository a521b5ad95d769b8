"""Sentences as vectors, for comparing meanings on the CPU."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bedside.models import hub
from bedside.settings import Settings

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 384
MAX_TOKENS = 256
# Far more than MAX_TOKENS ever covers; it spares the tokenizer the rest of a huge text.
MAX_CHARACTERS = 4_000
BATCH = 32


class Embedder:
    """Safe to share between threads."""

    def __init__(self, settings: Settings, progress: hub.Progress) -> None:
        from tokenizers import BertWordPieceTokenizer

        from bedside.models.bert import Bert

        self._model = Bert(REPOSITORY, "float32", settings, progress)
        self._tokenizer = BertWordPieceTokenizer(str(self._model.folder / "vocab.txt"))
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """A row of length 1 for each text, so that a dot product is the cosine. Reads 256 tokens of each."""
        import numpy as np

        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for start in range(0, len(texts), BATCH):
            rows = by_length[start : start + BATCH]
            readable = [texts[row][:MAX_CHARACTERS].encode(errors="replace").decode() for row in rows]
            batch = [self._tokenizer.encode(text).ids for text in readable]
            for row, ids, states in zip(rows, batch, self._model.states(batch), strict=True):
                summed = states[: len(ids)].sum(axis=0)
                vectors[row] = summed / np.linalg.norm(summed)
        return vectors


_loading = threading.Lock()
_loaded: list[Embedder] = []


def embedder(settings: Settings, progress: hub.Progress = hub.no_progress) -> Embedder:
    """The process's one embedder. The first call on a machine downloads 90 MB."""
    with _loading:
        if not _loaded:
            _loaded.append(Embedder(settings, progress))
        return _loaded[0]
