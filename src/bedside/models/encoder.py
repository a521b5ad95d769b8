"""Sentences as an entailment model reads them, halfway through: vectors that keep negation, tense and intent.

The model is DeBERTa-v3 (He, Gao and Chen, 2021). Its first layers are run here in NumPy, from the publisher's
weights.
"""

import threading
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from bedside.errors import Unavailable
from bedside.models import hub
from bedside.settings import Settings

REPOSITORY = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
FILES = ("model.safetensors", "tokenizer.json")
# Of twelve. The last ones keep little but the answer to the model's own task.
LAYERS = 8
# Within this distance the model gives each relative position a vector of its own.
MAX_TOKENS = 96
BATCH = 48
RETRY_AFTER_SECONDS = 60
_HEADS = 12

Matrix = NDArray[np.float32]


class Encoder:
    """Safe to share between threads."""

    def __init__(self, weights: Path, vocabulary: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        file: Any = safe_open(weights, "numpy")
        self._tensor = cache(lambda name: file.get_tensor(f"deberta.{name}").astype(np.float32))
        # A call says little of the vocabulary, so its vectors stay on disk.
        self._words = file.get_slice("deberta.embeddings.word_embeddings.weight")
        relative = self._normalised(self._tensor("encoder.rel_embeddings.weight"), "encoder")
        near = relative[len(relative) // 2 - MAX_TOKENS : len(relative) // 2 + MAX_TOKENS]
        self._positions = [self._projected(near, layer, "query", "key") for layer in range(LAYERS)]

    def encode(self, sentences: Sequence[str], hypothesis: str | None = None) -> Matrix:
        """A row for each sentence: the mean over its tokens, then over those of a hypothesis read with it."""
        rows: list[Matrix] = []
        for start in range(0, len(sentences), BATCH):
            batch = [self._tokenizer.encode(each, hypothesis) for each in sentences[start : start + BATCH]]
            encoded = [each.ids for each in batch]
            ends = np.cumsum([len(ids) for ids in encoded])
            spans = [slice(end - len(ids), end) for ids, end in zip(encoded, ends, strict=True)]
            tokens = np.concatenate([self._words[token : token + 1] for ids in encoded for token in ids])
            states = self._normalised(tokens.astype(np.float32), "embeddings")
            for layer in range(LAYERS):
                states = self._layer(states, spans, layer)
            for each, span in zip(batch, spans, strict=True):
                parts = [np.array(each.sequence_ids) == part for part in range(each.n_sequences)]
                rows.append(np.concatenate([states[span][part].mean(axis=0) for part in parts]))
        return np.array(rows, np.float32)

    def _layer(self, states: Matrix, spans: list[slice], layer: int) -> Matrix:
        name = f"encoder.layer.{layer}"
        projected = self._projected(states, layer, "query", "key", "value")
        attended = np.concatenate([_attend(projected[:, :, span], self._positions[layer]) for span in spans])
        states = states + self._dense(attended, f"{name}.attention.output.dense")
        states = self._normalised(states, f"{name}.attention.output")
        inner = _gelu(self._dense(states, f"{name}.intermediate.dense"))
        return self._normalised(states + self._dense(inner, f"{name}.output.dense"), f"{name}.output")

    def _projected(self, states: Matrix, layer: int, *parts: str) -> Matrix:
        """Indexed by part, head and token."""
        each = [self._dense(states, f"encoder.layer.{layer}.attention.self.{part}_proj") for part in parts]
        return np.stack(each).reshape(len(parts), len(states), _HEADS, -1).swapaxes(1, 2)

    def _dense(self, states: Matrix, name: str) -> Matrix:
        return np.asarray(states @ self._tensor(f"{name}.weight").T + self._tensor(f"{name}.bias"))

    def _normalised(self, states: Matrix, name: str) -> Matrix:
        scaled = (states - states.mean(-1, keepdims=True)) / np.sqrt(states.var(-1, keepdims=True) + 1e-7)
        weight, bias = (self._tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return np.asarray(scaled * weight + bias)


def _attend(sentence: Matrix, positions: Matrix) -> Matrix:
    """Disentangled attention: content to content, content to position, and position to content."""
    query, key, value = sentence
    _, length, width = query.shape
    near_query, near_key = positions[:, :, MAX_TOKENS - length : MAX_TOKENS + length].swapaxes(2, 3)
    rows, columns = np.ogrid[:length, :length]
    distance = rows - columns + length
    scores = query @ key.swapaxes(1, 2)
    scores += (query @ near_key)[:, rows, distance] + (key @ near_query)[:, columns, distance]
    shares = np.exp((scores - scores.max(-1, keepdims=True)) / (3 * width) ** 0.5)
    mixed = shares @ value / shares.sum(-1, keepdims=True)
    return np.asarray(mixed.swapaxes(0, 1).reshape(length, -1))


def _gelu(values: Matrix) -> Matrix:
    return np.asarray(0.5 * values * (1 + np.tanh(0.7978846 * values * (1 + 0.044715 * values * values))))


_loading = threading.Lock()
_failed: list[tuple[float, str]] = []


def encoder(settings: Settings, progress: hub.Progress = hub.no_progress) -> Encoder:
    """The process's one encoder. The first call on a machine downloads 380 MB."""
    with _loading:
        if (folder := settings.check_model) is None:
            return _load(*_downloaded(progress))
        paths = [folder.expanduser() / name for name in FILES]
        if not all(path.is_file() for path in paths):
            raise Unavailable(
                f"BEDSIDE_CHECK_MODEL must name a copy of {REPOSITORY}, with {' and '.join(FILES)}."
            )
        return _load(*paths)


def _downloaded(progress: hub.Progress) -> list[Path]:
    """A failure stands for a while, or every check of every call would wait for the network in turn."""
    for when, message in _failed:
        if time.monotonic() - when < RETRY_AFTER_SECONDS:
            raise Unavailable(message)
    try:
        return [hub.fetch(REPOSITORY, name, progress) for name in FILES]
    except Unavailable as error:
        _failed[:] = [(time.monotonic(), str(error))]
        raise


@cache
def _load(weights: Path, vocabulary: Path) -> Encoder:
    try:
        return Encoder(weights, vocabulary)
    # The tokenizer's errors have no class of their own.
    except Exception:
        raise Unavailable(f"The model in {weights.parent} is damaged, or is not {REPOSITORY}.") from None
