"""Turns a publisher's SmolLM2 or SmolLM3 weights (safetensors) into the GGUF file that llama.cpp reads."""

import json
import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from bedside.errors import BadInput
from bedside.models.hub import Show

Tensor = NDArray[np.float32]

# By the publisher's model type and the steps of its pre-tokeniser: llama.cpp's name for those steps.
_PRE_TOKENISERS = {("llama", "Digits", "ByteLevel"): "smollm", ("smollm3", "Split", "ByteLevel"): "smaug-bpe"}
# An empty <think> block stops SmolLM3 thinking. The publisher's template also tells it today's date,
# which would change its answers from day to day.
_SMOLLM3_TEMPLATE = (
    "{% for message in messages %}{{ '<|im_start|>' + message.role + '\\n' }}"
    "{% if message.role == 'assistant' %}{{ '<think>\\n\\n</think>\\n' }}{% endif %}"
    "{{ message.content + '<|im_end|>\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}{% endif %}"
)
# SmolLM3's embedding would take a gigabyte in one piece.
_ROWS_AT_ONCE = 4_096
_BFLOAT16_BYTES = 2


@dataclass(frozen=True)
class _Stored:
    """A tensor in a safetensors file."""

    name: str
    path: Path
    offset: int
    shape: tuple[int, ...]

    def rows(self, start: int, stop: int) -> Tensor:
        """The safetensors package cannot give bfloat16 to NumPy. It is the upper half of a float32."""
        width = math.prod(self.shape[1:])
        count = (min(stop, self.shape[0]) - start) * width
        halves = np.fromfile(self.path, "<u2", count, offset=self.offset + start * width * _BFLOAT16_BYTES)
        return (halves.astype(np.uint32) << 16).view(np.float32).reshape(-1, *self.shape[1:])


def convert(files: dict[str, Path], target: Path, quantisation: str, show: Show, setting: str) -> None:
    """`files` are the publisher's, by name. `quantisation` is Q8_0 or Q4_0. One tensor is held at a time."""
    try:
        config = _read_json(files["config.json"])
        with closing(gguf.GGUFWriter(target, config["model_type"])) as writer:
            _describe_network(writer, config)
            _describe_vocabulary(writer, config, _read_json(files["tokenizer.json"]))
            if config["model_type"] == "smollm3":
                writer.add_chat_template(_SMOLLM3_TEMPLATE)
            else:
                writer.add_chat_template(_read_json(files["tokenizer_config.json"])["chat_template"])
            tensor_files = [path for name, path in files.items() if name.endswith(".safetensors")]
            tensors = [tensor for path in tensor_files for tensor in _tensors_in(path)]
            _write(writer, config, tensors, quantisation, show)
    except (LookupError, TypeError, ValueError):
        raise BadInput(
            f"The weights in {files['config.json'].parent} are damaged, or are not SmolLM2 Instruct or "
            f"SmolLM3, the families that Bedside converts. For another, name a GGUF file in {setting}."
        ) from None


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
    steps = [step["type"] for step in tokenizer["pre_tokenizer"]["pretokenizers"]]
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    added = {
        token["id"]: gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        for token in tokenizer["added_tokens"]
    }
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENISERS[config["model_type"], *steps])
    writer.add_token_list(sorted(ids, key=ids.get))
    writer.add_token_types([added.get(index, gguf.TokenType.NORMAL) for index in range(len(ids))])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _write(
    writer: Any, config: dict[str, Any], tensors: list[_Stored], quantisation: str, show: Show
) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for tensor in tensors:
        kind = _kind(tensor, quantisation)
        size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind))
        known_as = names.get_name(tensor.name, try_suffixes=(".weight",))
        if known_as is None:
            raise ValueError("an unknown tensor")
        writer.add_tensor_info(known_as, tensor.shape, np.dtype(np.float32), size, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for done, tensor in enumerate(tensors, 1):
        length = tensor.shape[0]
        parts = (tensor.rows(start, start + _ROWS_AT_ONCE) for start in range(0, length, _ROWS_AT_ONCE))
        weights = np.concatenate([gguf.quantize(part, _kind(tensor, quantisation)) for part in parts])
        if head_count := heads.get(tensor.name.split(".")[-2]):
            weights = _interleave_halves(weights, head_count)
        writer.write_tensor_data(weights)
        show(done, len(tensors))


def _kind(tensor: _Stored, quantisation: str) -> Any:
    if len(tensor.shape) == 1:
        return gguf.GGMLQuantizationType.F32
    # The embedding doubles as the output layer, where four bits cost the most.
    return gguf.GGMLQuantizationType["Q8_0" if "embed_tokens" in tensor.name else quantisation]


def _interleave_halves(weights: NDArray[Any], heads: int) -> NDArray[Any]:
    """The publisher rotates a head's first half against its second; llama.cpp rotates neighbours."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _tensors_in(path: Path) -> Iterator[_Stored]:
    size = path.stat().st_size
    with path.open("rb") as file:
        body = 8 + int.from_bytes(file.read(8), "little")
        if body > size:
            raise ValueError("cut short")
        header = dict(json.loads(file.read(body - 8)))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        start, end = entry["data_offsets"]
        if entry["dtype"] != "BF16" or body + end > size:
            raise ValueError("not bfloat16, or cut short")
        yield _Stored(name, path, body + start, tuple(entry["shape"]))
