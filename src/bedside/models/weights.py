"""Which GGUF file the embedded model runs from: a published model's, or one that the user names."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from bedside.errors import BadInput
from bedside.models import hub

PUBLISHER = "HuggingFaceTB"
PUBLISHED = ("SmolLM2-135M-Instruct", "SmolLM2-360M-Instruct", "SmolLM2-1.7B-Instruct")
DEFAULT = "SmolLM2-135M-Instruct"
SOURCE_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
# Smaller models lose too much at four bits, and are quick enough at eight.
FOUR_BITS_FROM_BYTES = 2_000_000_000

_LATER_SHARD = re.compile(r"-(?!00001)\d{5}-of-\d{5}\.gguf$|^mmproj", re.IGNORECASE)


@dataclass(frozen=True)
class Weights:
    name: str
    # A GGUF file or a folder of safetensors. None for a published model.
    path: Path | None = None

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
        source = (self.path / "model.safetensors").stat()
        return "-" + hashlib.sha256(f"{self.path}{source.st_size}{source.st_mtime}".encode()).hexdigest()[:12]

    def _convert(self, target: Path, progress: hub.Progress) -> None:
        from bedside.models.conversion import convert

        files = {
            name: self.path / name if self.path else hub.fetch(f"{PUBLISHER}/{self.name}", name, progress)
            for name in SOURCE_FILES
        }
        large = files["model.safetensors"].stat().st_size >= FOUR_BITS_FROM_BYTES
        with progress(f"Converting {self.name} (tensors)") as show:
            convert(files, target, "Q4_0" if large else "Q8_0", show)


def find_weights(setting: str | None) -> Weights:
    """Reads BEDSIDE_MODEL when there is no endpoint. It downloads nothing."""
    wanted = setting or DEFAULT
    for name in PUBLISHED:
        spellings = (name, name.removesuffix("-Instruct"), f"{PUBLISHER}/{name}")
        if wanted.casefold() in map(str.casefold, spellings):
            return Weights(name)
    path = Path(wanted).expanduser().absolute()
    try:
        return _in_folder(path) if path.is_dir() else _in_file(path)
    except OSError as error:
        raise BadInput(
            f'BEDSIDE_MODEL is "{wanted}", which cannot be read as a file ({error.strerror}). For a hosted '
            "model, also set BEDSIDE_MODEL_URL. For the embedded one, name a GGUF file, a folder, "
            f"or one of: {', '.join(PUBLISHED)}."
        ) from None


def _in_file(path: Path) -> Weights:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise BadInput(f"{path} is not a GGUF file. Name one, or a model's folder, in BEDSIDE_MODEL.")
    return Weights(path.stem, path)


def _in_folder(folder: Path) -> Weights:
    ready = sorted(
        path.name
        for path in folder.iterdir()
        if path.suffix.lower() == ".gguf" and not _LATER_SHARD.search(path.name)
    )
    if len(ready) > 1:
        raise BadInput(f"{folder} holds several models ({', '.join(ready)}). Name one file in BEDSIDE_MODEL.")
    if ready:
        return _in_file(folder / ready[0])
    if missing := [name for name in SOURCE_FILES if not (folder / name).is_file()]:
        raise BadInput(f"{folder} holds no GGUF file, and lacks {', '.join(missing)} to make one from.")
    return Weights(folder.name, folder)
