"""BERT models and their kin, run in CTranslate2 from their publishers' weights."""

import json
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from bedside.errors import Unavailable
from bedside.models import hub
from bedside.settings import Settings

Precision = Literal["int8", "float32"]
Weights = dict[str, NDArray[Any]]
Fetch = Callable[[str], Path]

# MPNet is BERT with a bias for the distance between two tokens, and other names for the same parts.
_BERTS_NAMES = {
    "attention.attn.q": "attention.self.query",
    "attention.attn.k": "attention.self.key",
    "attention.attn.v": "attention.self.value",
    "attention.attn.o": "attention.output.dense",
    "attention.LayerNorm": "attention.output.LayerNorm",
}
DISTANCE_BIAS = "encoder.relative_attention_bias.weight"
MAX_DISTANCE = 128
MPNETS_FIRST_POSITION = 2


@dataclass(frozen=True)
class Tuning:
    """What Bedside has taught a published model, as low-rank changes (LoRA; Hu and others, 2021).

    `changes` has `NAME.up` and `NAME.down` for a matrix, whose product is added to it.
    """

    name: str
    layers: int
    changes: Mapping[str, NDArray[Any]] = field(repr=False)


class Bert:
    """Safe to share between threads. The first one on a machine downloads and converts the model."""

    def __init__(
        self,
        repository: str,
        precision: Precision,
        settings: Settings,
        progress: hub.Progress,
        tuning: Tuning | None = None,
        fetch: Fetch | None = None,
    ) -> None:
        """`fetch` gives the publisher's files, where they are not to come from the hub."""
        fetch = fetch or partial(hub.fetch, repository, progress=progress)
        self.folder = hub.build_once(
            settings.model_cache / (tuning.name if tuning else repository.partition("/")[2]),
            partial(_convert, fetch, precision, tuning),
        )
        try:
            self._encoder = ctranslate2.Encoder(str(self.folder), compute_type=precision)
            # The classifier on top, if the model has one.
            self.head = dict(np.load(self.folder / "head.npz"))
        except (RuntimeError, OSError, ValueError):
            raise Unavailable(f"The model in {self.folder} is damaged. Delete that folder.") from None
        self._takes_positions = "takes_positions" in self.head

    def in_8_bits(self) -> Self:
        """A quicker and rougher copy."""
        rough = copy(self)
        rough._encoder = ctranslate2.Encoder(str(self.folder), compute_type="int8")
        return rough

    def states(self, batch: Sequence[Sequence[int]]) -> NDArray[np.float32]:
        """The last layer, by sentence and token. Rows past a sentence's end mean nothing."""
        positions = [list(range(len(each))) for each in batch] if self._takes_positions else None
        return np.array(self._encoder.forward_batch(batch, token_type_ids=positions).last_hidden_state)


def word_pieces(vocabulary: Path) -> list[str]:
    return vocabulary.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def published_weights(path: Path, layers: int) -> Weights:
    """Of the first so many layers, under BERT's names."""
    file: Any = safe_open(path, "numpy")
    weights = {}
    for stored in file.keys():  # noqa: SIM118 (it is no dictionary)
        name = stored.removeprefix("bert.")
        for other, berts in _BERTS_NAMES.items():
            name = name.replace(other, berts)
        if not name.startswith("encoder.layer.") or int(name.split(".")[2]) < layers:
            weights[name] = file.get_tensor(stored)
    return weights


def _convert(fetch: Fetch, precision: Precision, tuning: Tuning | None, folder: Path) -> None:
    """CTranslate2's own converter would need PyTorch."""
    vocabulary = fetch("vocab.txt")
    try:
        _write(fetch, vocabulary, precision, tuning, folder)
    except (LookupError, ValueError, SafetensorError):
        raise Unavailable(f"The model in {vocabulary.parent} is damaged, or is another one.") from None


def _write(fetch: Fetch, vocabulary: Path, precision: Precision, tuning: Tuning | None, folder: Path) -> None:
    config = json.loads(fetch("config.json").read_bytes())
    layers = tuning.layers if tuning else config["num_hidden_layers"]
    weights = published_weights(fetch("model.safetensors"), layers)
    changes = tuning.changes if tuning else {}
    for name in weights:
        if f"{name}.up" in changes:
            up, down = (changes[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
            weights[name] = weights[name] + up @ down

    model = ctranslate2.specs.TransformerEncoderModelSpec(_encoder_spec(config, layers, weights))
    model.register_vocabulary(word_pieces(vocabulary))
    model.config.unk_token, model.config.layer_norm_epsilon = "[UNK]", config["layer_norm_eps"]
    model.validate()
    model.optimize(quantization=precision)
    folder.mkdir()
    model.save(str(folder))
    head = {part: weights[name] for part in ("weight", "bias") if (name := f"classifier.{part}") in weights}
    if DISTANCE_BIAS in weights:
        head["takes_positions"] = np.array(True)
    np.savez(folder / "head.npz", allow_pickle=False, **head)
    (folder / "vocab.txt").write_bytes(vocabulary.read_bytes())
    if tuning:
        (folder / "tokenizer.json").write_bytes(fetch("tokenizer.json").read_bytes())


def _encoder_spec(config: dict[str, Any], layers: int, weights: Weights) -> Any:
    def stacked(part: str, *names: str) -> Any:
        return np.concatenate([weights[f"{name}.{part}"] for name in names])

    def linear(target: Any, *names: str) -> None:
        target.weight, target.bias = stacked("weight", *names), stacked("bias", *names)

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = stacked("weight", name), stacked("bias", name)

    specs, is_mpnet = ctranslate2.specs, DISTANCE_BIAS in weights
    encoder = specs.TransformerEncoderSpec(
        layers,
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.common_spec.EmbeddingsMerge.ADD,
        relative_attention_bias=is_mpnet,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = stacked("weight", "embeddings.word_embeddings")
    positions = stacked("weight", "embeddings.position_embeddings")
    if is_mpnet:
        # CTranslate2 adds no positions to a model with a distance bias, so they go in as token types.
        encoder.embeddings[1].weight = positions[MPNETS_FIRST_POSITION:]
    else:
        encoder.embeddings[1].weight = stacked("weight", "embeddings.token_type_embeddings")
        encoder.position_encodings.encodings = positions
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        attention = layer.self_attention
        if is_mpnet:
            attention.relative_attention_bias = weights[DISTANCE_BIAS]
            attention.relative_attention_max_distance = np.int32(MAX_DISTANCE)
        linear(attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{at}.attention.output.dense")
        norm(attention.layer_norm, f"{at}.attention.output.LayerNorm")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output.LayerNorm")
    return encoder
