"""Which GGUF file the embedded model runs from: a published model's, or one that the user names."""

import hashlib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from bedside.errors import BadInput
from bedside.models import hub
from bedside.settings import MODEL_SETTING

PUBLISHER = "HuggingFaceTB"
SMOLLM3 = "SmolLM3-3B"
PUBLISHED = ("SmolLM2-135M-Instruct", "SmolLM2-360M-Instruct", "SmolLM2-1.7B-Instruct", SMOLLM3)
DEFAULT = "SmolLM2-135M-Instruct"
DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")
ONE_TENSOR_FILE = ("model.safetensors",)
TWO_TENSOR_FILES = ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors")
# Smaller models lose too much at four bits, and are quick enough at eight.
FOUR_BITS_FROM_BYTES = 2_000_000_000

_LATER_SHARD = re.compile(r"-(?!00001)\d{5}-of-\d{5}\.gguf$|^mmproj", re.IGNORECASE)


@dataclass(frozen=True)
class Weights:
    name: str
    # A GGUF file or a folder of safetensors. None for a published model.
    path: Path | None = None
    # The variable that named it, for errors.
    setting: str = field(default=MODEL_SETTING, compare=False)

    @property
    def revision(self) -> str:
        """Changes when the weights do. A user's own are sampled, since gigabytes take long to read."""
        if self.path is None:
            return hub.REVISIONS[f"{PUBLISHER}/{self.name}"]
        first = self.path if self.path.is_file() else self.path / _tensor_files(self.path)[0]
        with first.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(size // 2)
            return f"{size}-{hashlib.sha256(file.read(hub.MEGABYTE)).hexdigest()[:12]}"

    def prepare(self, cache: Path, progress: hub.Progress) -> Path:
        """The GGUF file, downloaded and converted first where that has not been done yet."""
        if self.path and self.path.is_file():
            return self.path
        return hub.build_once(self._converted(cache), lambda draft: self._convert(draft, progress))

    def needs_download(self, cache: Path) -> bool:
        return self.path is None and not self._converted(cache).exists()

    def _converted(self, cache: Path) -> Path:
        return cache / f"{self.name}{self._fingerprint()}.gguf"

    def _fingerprint(self) -> str:
        if self.path is None:
            return ""
        source = (self.path / _tensor_files(self.path)[0]).stat()
        return "-" + hashlib.sha256(f"{self.path}{source.st_size}{source.st_mtime}".encode()).hexdigest()[:12]

    def _convert(self, target: Path, progress: hub.Progress) -> None:
        from bedside.models.conversion import convert

        published = TWO_TENSOR_FILES if self.name == SMOLLM3 else ONE_TENSOR_FILE
        tensor_files = _tensor_files(self.path) if self.path else published
        files = {
            name: self.path / name if self.path else hub.fetch(f"{PUBLISHER}/{self.name}", name, progress)
            for name in (*DESCRIPTIONS, *tensor_files)
        }
        large = sum(files[name].stat().st_size for name in tensor_files) >= FOUR_BITS_FROM_BYTES
        with progress(f"Converting {self.name} (tensors)") as show:
            convert(files, target, "Q4_0" if large else "Q8_0", show, self.setting)


def find_weights(wanted: str | None, setting: str = MODEL_SETTING) -> Weights:
    """Reads a model's setting when there is no endpoint. It downloads nothing."""
    wanted = wanted or DEFAULT
    for name in PUBLISHED:
        spellings = (name, name.removesuffix("-Instruct"), f"{PUBLISHER}/{name}")
        if wanted.casefold() in map(str.casefold, spellings):
            return Weights(name, None, setting)
    path = Path(os.path.expanduser(wanted)).absolute()  # noqa: PTH111 (Path's own raises for an unknown user)
    try:
        return _in_folder(path, setting) if path.is_dir() else _in_file(path, setting)
    except OSError as error:
        names = f"one of: {', '.join(PUBLISHED)}" if setting == MODEL_SETTING else SMOLLM3
        raise BadInput(
            f'{setting} is "{wanted}", which cannot be read as a file ({error.strerror}). For a hosted '
            f"model, also set {setting}_URL. For the embedded one, name a GGUF file, a folder, or {names}."
        ) from None


def _in_file(path: Path, setting: str) -> Weights:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise BadInput(f"{path} is not a GGUF file. Name one, or a model's folder, in {setting}.")
    return Weights(path.stem, path, setting)


def _in_folder(folder: Path, setting: str) -> Weights:
    ready = sorted(
        path.name
        for path in folder.iterdir()
        if path.suffix.lower() == ".gguf" and not _LATER_SHARD.search(path.name)
    )
    if len(ready) > 1:
        raise BadInput(f"{folder} holds several models ({', '.join(ready)}). Name one file in {setting}.")
    if ready:
        return _in_file(folder / ready[0], setting)
    if missing := [name for name in (*DESCRIPTIONS, *_tensor_files(folder)) if not (folder / name).is_file()]:
        raise BadInput(f"{folder} holds no GGUF file, and lacks {', '.join(missing)} to make one from.")
    return Weights(folder.name, folder, setting)


def _tensor_files(folder: Path) -> tuple[str, ...]:
    return (
        TWO_TENSOR_FILES if any((folder / name).is_file() for name in TWO_TENSOR_FILES) else ONE_TENSOR_FILE
    )
