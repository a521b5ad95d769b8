"""Turns a publisher's SmolLM2 weights (safetensors) into the GGUF file that llama.cpp reads."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from bedside.errors import BadInput
from bedside.models.hub import Show

Tensor = NDArray[np.float32]


def convert(files: dict[str, Path], target: Path, quantisation: str, show: Show) -> None:
    """`files` are the publisher's, by name. `quantisation` is Q8_0 or Q4_0."""
    try:
        config = _read_json(files["config.json"])
        tokenizer = _read_json(files["tokenizer.json"])
        steps = [step["type"] for step in tokenizer["pre_tokenizer"]["pretokenizers"]]
        if config["model_type"] != "llama" or steps != ["Digits", "ByteLevel"]:
            raise ValueError("another family of models")
        writer = gguf.GGUFWriter(target, "llama")
        _describe_network(writer, config)
        _describe_vocabulary(writer, config, tokenizer)
        writer.add_chat_template(_read_json(files["tokenizer_config.json"])["chat_template"])
        _add_weights(writer, config, files["model.safetensors"], quantisation, show)
    except (LookupError, TypeError, ValueError):
        raise BadInput(
            f"The weights in {files['config.json'].parent} are damaged, or are not a SmolLM2 Instruct "
            "model, the one family that Bedside converts. For another, name a GGUF file in BEDSIDE_MODEL."
        ) from None
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _describe_network(writer: Any, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_vocabulary(writer: Any, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    ids = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(ids, key=ids.get))
    writer.add_token_types(
        [gguf.TokenType.CONTROL if index in special else gguf.TokenType.NORMAL for index in range(len(ids))]
    )
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _add_weights(writer: Any, config: dict[str, Any], path: Path, quantisation: str, show: Show) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weights in _read_tensors(path, show):
        if head_count := heads.get(name.split(".")[-2]):
            weights = _interleave_halves(weights, head_count)
        known_as = names.get_name(name, try_suffixes=(".weight",))
        if weights.ndim == 1:
            writer.add_tensor(known_as, weights)
            continue
        # The embedding doubles as the output layer, where four bits cost the most.
        kind = gguf.GGMLQuantizationType["Q8_0" if "embed_tokens" in name else quantisation]
        writer.add_tensor(known_as, gguf.quantize(weights, kind), raw_dtype=kind)


def _interleave_halves(weights: Tensor, heads: int) -> Tensor:
    """The publisher rotates a head's first half against its second; llama.cpp rotates neighbours."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _read_tensors(path: Path, show: Show) -> Iterator[tuple[str, Tensor]]:
    """The safetensors package cannot give bfloat16 to NumPy. It is the upper half of a float32."""
    content = np.memmap(path, np.uint8, "r")
    body = 8 + int.from_bytes(content[:8].tobytes(), "little")
    header = json.loads(content[8:body].tobytes())
    header.pop("__metadata__", None)
    for done, (name, entry) in enumerate(header.items(), 1):
        if entry["dtype"] != "BF16":
            raise ValueError("not bfloat16")
        start, end = entry["data_offsets"]
        halves = np.asarray(content[body + start : body + end]).view("<u2")
        yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
        show(done, len(header))
