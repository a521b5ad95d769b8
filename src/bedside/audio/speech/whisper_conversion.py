"""Turns OpenAI's Whisper checkpoints into CTranslate2's format, without PyTorch."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

SOURCE_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


class _Checkpoint:
    def __init__(self, path: Path) -> None:
        content = np.memmap(path, mode="r")
        header_end = 8 + int.from_bytes(bytes(content[:8]), "little")
        self._index = json.loads(bytes(content[8:header_end]))
        self._tensors = content[header_end:]

    def __getitem__(self, name: str) -> Any:
        entry = self._index[f"model.{name}"]
        start, end = entry["data_offsets"]
        stored = np.frombuffer(self._tensors[start:end], {"F32": "<f4", "F16": "<f2"}[entry["dtype"]])
        return stored.reshape(entry["shape"]).astype(np.float32)

    def fill_norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def fill_linear(self, spec: Any, *names: str) -> None:
        """Several projections become one. Whisper's key projection has no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def fill_attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        self.fill_norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, (*fused, "out"), strict=True):
            self.fill_linear(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def fill_stack(self, spec: Any, name: str) -> None:
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.fill_norm(spec.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(spec.layer):
            prefix = f"{name}.layers.{number}"
            self.fill_attention(layer.self_attention, f"{prefix}.self_attn", ("q k v",))
            if name == "decoder":
                self.fill_attention(layer.attention, f"{prefix}.encoder_attn", ("q", "k v"))
            self.fill_norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self.fill_linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self.fill_linear(layer.ffn.linear_1, f"{prefix}.fc2")


def convert(files: Mapping[str, Path], folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from tokenizers import Tokenizer

    config = json.loads(files["config.json"].read_bytes())
    generation = json.loads(files["generation_config.json"].read_bytes())
    checkpoint = _Checkpoint(files["model.safetensors"])
    spec = WhisperSpec(
        *(
            config[f"{side}_{size}"]
            for side in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )
    checkpoint.fill_linear(spec.encoder.conv1, "encoder.conv1")
    checkpoint.fill_linear(spec.encoder.conv2, "encoder.conv2")
    checkpoint.fill_stack(spec.encoder, "encoder")
    checkpoint.fill_stack(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = checkpoint["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = checkpoint["decoder.embed_tokens.weight"]

    numbers = Tokenizer.from_file(str(files["tokenizer.json"])).get_vocab()
    timestamps = [f"<|{0.02 * step:.2f}|>" for step in range(config["vocab_size"] - len(numbers))]
    spec.register_vocabulary(sorted(numbers, key=numbers.__getitem__) + timestamps)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir()
    spec.save(str(folder))
    shutil.copyfile(files["tokenizer.json"], folder / "tokenizer.json")
