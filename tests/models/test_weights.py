import hashlib
import json
import os
import subprocess
import sys

import gguf
import jinja2
import numpy as np
import pytest

from bedside.errors import BadInput, Unavailable
from bedside.models import hub
from bedside.models.chat import ModelRefused
from bedside.models.roles import Models
from bedside.models.weights import DEFAULT, find_weights
from bedside.settings import Settings
from tests.standins.servers import Response

PREPARE = """
import contextlib, sys
from pathlib import Path
from bedside.errors import Unavailable
from bedside.models.weights import find_weights

def progress(label):
    return contextlib.nullcontext(lambda done, total: print(label, done, total))

try:
    find_weights(None).prepare(Path(sys.argv[1]), progress)
except Unavailable as error:
    print(error)
"""


def published_files():
    """A model of the published form, with one tensor of 2 MB."""
    weights = (np.full((32_768, 32), 0.5, np.float32).view(np.uint32) >> 16).astype("<u2").tobytes()
    tensor = {"dtype": "BF16", "shape": [32_768, 32], "data_offsets": [0, len(weights)]}
    header = json.dumps({"model.embed_tokens.weight": tensor}).encode()
    sizes = "num_hidden_layers max_position_embeddings hidden_size intermediate_size num_attention_heads"
    sizes += " num_key_value_heads bos_token_id eos_token_id"
    documents = {
        "config.json": dict.fromkeys(sizes.split(), 1)
        | {"model_type": "llama", "rms_norm_eps": 1e-5, "rope_theta": 1e5},
        "tokenizer.json": {
            "pre_tokenizer": {"pretokenizers": [{"type": "Digits"}, {"type": "ByteLevel"}]},
            "model": {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]},
            "added_tokens": [],
        },
        "tokenizer_config.json": {"chat_template": "{{ messages }}"},
    }
    files = {name: json.dumps(document).encode() for name, document in documents.items()}
    return files | {"model.safetensors": len(header).to_bytes(8, "little") + header + weights}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine").mkdir()
    for name, content in published_files().items():
        (tmp_path / "mine" / name).write_bytes(content)
    return tmp_path / "mine"


@pytest.fixture
def prepare(tmp_path):
    """Prepares the default model in a new process, whose hub is the given server."""

    def run(server, cache):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        environment |= {"HF_ENDPOINT": server.url, "HF_HOME": str(tmp_path / "hub"), "no_proxy": "*"}
        command = [sys.executable, "-c", PREPARE, tmp_path / cache]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout

    return run


def test_model_is_downloaded_once_with_progress_and_then_needs_no_network(serve, prepare, tmp_path):
    files = published_files()

    def answer(request):
        name = request.path.rpartition("/")[2]
        if name not in files:
            return Response(status=404)
        return Response(
            files[name], headers={"ETag": hashlib.sha256(files[name]).hexdigest(), "X-Repo-Commit": "a" * 40}
        )

    server = serve(answer)
    shown = prepare(server, "cache")
    assert "model.safetensors (MB) 2 2" in shown
    assert f"Converting {DEFAULT} (tensors) 1 1" in shown
    server.requests.clear()
    assert prepare(server, "cache") == ""
    assert "Downloading" not in prepare(server, "another cache")
    assert (tmp_path / "another cache" / f"{DEFAULT}.gguf").is_file()
    assert server.requests == []


def test_failed_download_points_to_offline_use_and_leaves_no_model(serve, prepare, tmp_path):
    assert "With no network" in prepare(serve(lambda _: Response(status=404)), "cache")
    assert not list(tmp_path.glob("cache/*.gguf"))


def test_folder_of_published_weights_is_converted(folder, tmp_path):
    [tensor] = gguf.GGUFReader(find_weights(str(folder)).prepare(tmp_path, hub.no_progress)).tensors
    assert tensor.name == "token_embd.weight"
    assert np.allclose(gguf.dequantize(tensor.data, tensor.tensor_type), 0.5, atol=0.01)


def test_weights_cut_short_are_refused_and_leave_no_model(folder, tmp_path):
    os.truncate(folder / "model.safetensors", 1_000)
    with pytest.raises(BadInput, match="damaged"):
        find_weights(str(folder)).prepare(tmp_path, hub.no_progress)
    assert not list(tmp_path.glob("*.gguf")) + list(tmp_path.glob("*.draft"))


def test_cache_that_cannot_be_written_names_its_setting(folder):
    with pytest.raises(Unavailable, match="BEDSIDE_MODEL_CACHE"):
        find_weights(str(folder)).prepare(folder / "config.json" / "cache", hub.no_progress)


def test_gguf_is_used_in_place_whether_named_by_file_or_folder(tmp_path):
    first = tmp_path / "big-00001-of-00002.gguf"
    for path in first, tmp_path / "big-00002-of-00002.gguf":
        path.write_bytes(b"GGUF")
    for setting in first, tmp_path:
        assert find_weights(str(setting)).prepare(tmp_path / "cache", hub.no_progress) == first


@pytest.mark.parametrize(
    ("files", "named", "advice"),
    [
        ([], "gpt-4o", "also set BEDSIDE_MODEL_URL"),
        (["a.gguf"], "a.gguf", "not a GGUF file"),
        (["a.gguf", "b.gguf"], "", "several models"),
        (["config.json"], "", "lacks tokenizer.json"),
    ],
)
def test_unusable_model_setting_says_what_to_do(tmp_path, files, named, advice):
    for name in files:
        (tmp_path / name).write_text("text")
    with pytest.raises(BadInput, match=advice):
        find_weights(str(tmp_path / named))


async def test_damaged_gguf_is_reported_and_does_not_crash_bedside(tmp_path):
    (tmp_path / "cut.gguf").write_bytes(b"GGUF\x03\0\0\0")
    async with Models(Settings(model=str(tmp_path / "cut.gguf"))) as models:
        with pytest.raises(ModelRefused, match="could not load"):
            await models.chat("tester")


def test_smollm3_is_converted_from_two_files_and_does_not_think(tmp_path):
    files = published_files()
    config = json.loads(files["config.json"]) | {"model_type": "smollm3"}
    tokenizer = json.loads(files["tokenizer.json"]) | {
        "pre_tokenizer": {"pretokenizers": [{"type": "Split"}, {"type": "ByteLevel"}]},
        "added_tokens": [
            {"id": 2, "content": "<think>", "special": False},
            {"id": 3, "content": "<|im_end|>", "special": True},
        ],
    }
    rows = (np.repeat(np.arange(4, dtype=np.float32), 32).view(np.uint32) >> 16).astype("<u2").tobytes()
    query = {"dtype": "BF16", "shape": [4, 32], "data_offsets": [0, len(rows)]}
    header = json.dumps({"model.layers.0.self_attn.q_proj.weight": query}).encode()
    for name, content in {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": b"{}",
        "model-00001-of-00002.safetensors": files["model.safetensors"],
        "model-00002-of-00002.safetensors": len(header).to_bytes(8, "little") + header + rows,
    }.items():
        (tmp_path / name).write_bytes(content)

    model = gguf.GGUFReader(find_weights(str(tmp_path)).prepare(tmp_path / "cache", hub.no_progress))
    fields = {name: field.contents() for name, field in model.fields.items()}
    assert (fields["general.architecture"], fields["tokenizer.ggml.pre"]) == ("smollm3", "smaug-bpe")
    assert fields["tokenizer.ggml.tokens"] == ["a", "b", "<think>", "<|im_end|>"]
    prompt = jinja2.Template(fields["tokenizer.chat_template"]).render(
        messages=[], add_generation_prompt=True
    )
    assert prompt == "<|im_start|>assistant\n<think>\n\n</think>\n"
    embedding, query = model.tensors
    assert (embedding.name, query.name) == ("token_embd.weight", "blk.0.attn_q.weight")
    assert np.allclose(gguf.dequantize(query.data, query.tensor_type)[:, 0], [0, 2, 1, 3], atol=0.02)


def test_smollm3_may_be_any_roles_model_in_any_case():
    assert Models(Settings(model="smollm3-3b")).describe("tester") == "SmolLM3-3B"
