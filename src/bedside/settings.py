"""Settings, read from BEDSIDE_* environment variables."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bedside.errors import BadInput

ModelRole = Literal["tester", "judge", "triage"]
# The variables that errors name. Each has a _URL and a _KEY beside it.
MODEL_SETTING = "BEDSIDE_MODEL"
READER_SETTING = "BEDSIDE_READER_MODEL"


class EnvironmentSettings(BaseSettings):
    """A group of settings. A part of Bedside that has settings of its own subclasses this."""

    model_config = SettingsConfigDict(
        env_prefix="BEDSIDE_", env_ignore_empty=True, str_strip_whitespace=True, protected_namespaces=()
    )

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            problem = error.errors()[0]
            name = f"BEDSIDE_{problem['loc'][0]}".upper()
            raise BadInput(f"{name} cannot be used: {problem['msg']}.") from None


@dataclass(frozen=True)
class ModelChoice:
    """With a `url`, a model behind an endpoint. Without one, the embedded model that `name` picks."""

    name: str | None = None
    url: str | None = None
    key: str | None = field(default=None, repr=False)


class Settings(EnvironmentSettings):
    home: Path = Field(default_factory=lambda: user_data_path("bedside"))
    database_url: SecretStr | None = None

    model: str | None = None
    model_url: str | None = None
    model_key: SecretStr | None = None
    tester_model: str | None = None
    tester_model_url: str | None = None
    tester_model_key: SecretStr | None = None
    judge_model: str | None = None
    judge_model_url: str | None = None
    judge_model_key: SecretStr | None = None
    triage_model: str | None = None
    triage_model_url: str | None = None
    triage_model_key: SecretStr | None = None
    reader_model: str | None = None
    reader_model_url: str | None = None
    reader_model_key: SecretStr | None = None
    # Converted weights can be rebuilt and hold nothing of the user's, so all homes share them.
    model_cache: Path = Field(default_factory=lambda: user_cache_path("bedside") / "models")
    check_model: Path | None = None

    @field_validator("home", "model_cache")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().absolute()

    @field_validator(
        "model_url", "tester_model_url", "judge_model_url", "triage_model_url", "reader_model_url"
    )
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is not None and not (url.startswith(("http://", "https://")) and urlsplit(url).hostname):
            raise ValueError("it must start with http:// or https:// and name a host")
        return url

    def model_for(self, role: ModelRole) -> ModelChoice:
        name = getattr(self, f"{role}_model") or self.model
        url = getattr(self, f"{role}_model_url") or self.model_url
        key = getattr(self, f"{role}_model_key")
        # The general key belongs to the general endpoint, and is not sent to another host.
        if key is None and (not self.model_url or urlsplit(url).netloc == urlsplit(self.model_url).netloc):
            key = self.model_key
        return ModelChoice(name, url, key.get_secret_value() if key else None)

    def model_for_reader(self) -> ModelChoice | None:
        """It inherits nothing from the general settings: checks send a call nowhere unless the user asks."""
        if not (self.reader_model or self.reader_model_url):
            return None
        key = self.reader_model_key
        return ModelChoice(self.reader_model, self.reader_model_url, key.get_secret_value() if key else None)
