"""BERT models, run in CTranslate2 from their publishers' weights."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from bedside.errors import Unavailable
from bedside.models import hub
from bedside.settings import Settings

Precision = Literal["int8", "float32"]


class Bert:
    """Safe to share between threads. The first one on a machine downloads and converts the model."""

    def __init__(
        self, repository: str, precision: Precision, settings: Settings, progress: hub.Progress
    ) -> None:
        self.folder = hub.build_once(
            settings.model_cache / repository.partition("/")[2],
            lambda draft: _convert(lambda name: hub.fetch(repository, name, progress), precision, draft),
        )
        try:
            self._encoder = ctranslate2.Encoder(str(self.folder), compute_type=precision)
            # The classifier on top, if the model has one.
            self.head = dict(np.load(self.folder / "head.npz"))
        except (RuntimeError, OSError, ValueError):
            raise Unavailable(f"The model in {self.folder} is damaged. Delete that folder.") from None

    def states(self, batch: Sequence[Sequence[int]]) -> NDArray[np.float32]:
        """The last layer, by sentence and token. Rows past a sentence's end mean nothing."""
        return np.array(self._encoder.forward_batch(batch).last_hidden_state)


def word_pieces(vocabulary: Path) -> list[str]:
    return vocabulary.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def _convert(fetch: Callable[[str], Path], precision: Precision, folder: Path) -> None:
    """CTranslate2's own converter would need PyTorch."""
    config = json.loads(fetch("config.json").read_bytes())
    vocabulary = fetch("vocab.txt")
    weights = {
        name.removeprefix("bert."): each for name, each in load_file(fetch("model.safetensors")).items()
    }

    model = ctranslate2.specs.TransformerEncoderModelSpec(_encoder_spec(config, weights))
    model.register_vocabulary(word_pieces(vocabulary))
    model.config.unk_token, model.config.layer_norm_epsilon = "[UNK]", config["layer_norm_eps"]
    model.validate()
    model.optimize(quantization=precision)
    folder.mkdir()
    model.save(str(folder))
    head = {part: weights[name] for part in ("weight", "bias") if (name := f"classifier.{part}") in weights}
    np.savez(folder / "head.npz", allow_pickle=False, **head)
    (folder / "vocab.txt").write_bytes(vocabulary.read_bytes())


def _encoder_spec(config: dict[str, Any], weights: dict[str, Any]) -> Any:
    def stacked(part: str, *names: str) -> Any:
        return np.concatenate([weights[f"{name}.{part}"] for name in names])

    def linear(target: Any, *names: str) -> None:
        target.weight, target.bias = stacked("weight", *names), stacked("bias", *names)

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = stacked("weight", name), stacked("bias", name)

    specs = ctranslate2.specs
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = stacked("weight", "embeddings.word_embeddings")
    encoder.embeddings[1].weight = stacked("weight", "embeddings.token_type_embeddings")
    encoder.position_encodings.encodings = stacked("weight", "embeddings.position_embeddings")
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        attention = layer.self_attention
        linear(attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{at}.attention.output.dense")
        norm(attention.layer_norm, f"{at}.attention.output.LayerNorm")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output.LayerNorm")
    return encoder
