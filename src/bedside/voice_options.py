"""What a suite says of how a call sounds: the tester's voice, and the noise behind it."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, StringConstraints, model_validator

from bedside.record import AnyCase, Record, as_choice

VOICE_FILES_ARE_LOCAL = (
    "Only a suite file on this machine may name a voice's file. "
    "On a server, list it in BEDSIDE_TTS_VOICES, and name it without its folder and .onnx."
)

_PATH = re.compile(r"^[/~.]|^\w+:/|\\|\.\.|\.onnx$", re.IGNORECASE)

NoiseType = Literal["office", "street", "car", "cafe", "home", "static"]


class Noise(Record):
    type: Annotated[NoiseType, AnyCase]
    level: Annotated[Literal["light", "moderate", "heavy"], AnyCase] = "moderate"
    packet_loss: float = Field(default=0, ge=0, le=0.5, description="The share of frames that are lost.")


class ScenarioNoise(Noise):
    """With the type `none`, the scenario has a quiet line whatever its suite has."""

    type: Annotated[Literal[NoiseType, "none"], AnyCase]  # type: ignore[assignment]

    @model_validator(mode="after")
    def _loses_nothing_if_none(self) -> Self:
        if self.type == "none" and self.packet_loss:
            raise ValueError("has `packetLoss` but the type none. Give it a type, such as static")
        return self


def _means_no_noise(written: object) -> bool:
    return written is False or as_choice(written) in ("none", "off", "no", "false")


def _as_noise(written: object) -> object:
    """Its type alone will do."""
    if _means_no_noise(written):
        return {"type": "none"}
    if isinstance(written, Noise):
        return written.to_json()
    return {"type": written} if isinstance(written, str) else written


def _as_suite_noise(written: object) -> object:
    noise = _as_noise(written)
    is_none = isinstance(noise, dict) and len(noise) == 1 and _means_no_noise(noise.get("type"))
    return None if is_none else noise


class CallerVoice(Record):
    """How the tester sounds on a voice line. What is left out follows from the persona."""

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)] | None = (
        Field(default=None, description="One of Piper's voices, or of the speech endpoint's.")
    )
    speed: float | None = Field(default=None, ge=0.5, le=2, description="1 is the voice's own pace.")
    spells_slowly: bool = Field(default=False, description="It pauses between the groups of an id or a name.")
    backchannels: bool = Field(default=False, description='It says "mm-hmm" while the agent speaks.')
    # It is private, so that no request and no stored row can set it.
    _file: Path | None = PrivateAttr(default=None)

    @property
    def is_path(self) -> bool:
        """An endpoint's voice may have a slash inside its name."""
        return bool(_PATH.search(self.name or ""))

    @property
    def file(self) -> Path | None:
        return self._file

    def find_file(self, folder: Path) -> None:
        """For a local suite, whose `folder` a relative path starts from."""
        if self.name and self.is_path:
            self._file = Path(self.name).expanduser() if self.name.startswith("~/") else folder / self.name


def _as_voice(written: object) -> object:
    """Its name alone will do."""
    return {"name": written} if isinstance(written, str) else written


_NoiseWord = Literal[NoiseType, "none"]
WrittenVoice = Annotated[CallerVoice | None, BeforeValidator(_as_voice, CallerVoice | str | None)]
WrittenSuiteNoise = Annotated[Noise | None, BeforeValidator(_as_suite_noise, Noise | _NoiseWord | None)]
WrittenScenarioNoise = Annotated[
    ScenarioNoise | None, BeforeValidator(_as_noise, ScenarioNoise | _NoiseWord | None)
]
