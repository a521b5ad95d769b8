"""Settings, read from BEDSIDE_* environment variables."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self, get_args
from urllib.parse import urlsplit

from platformdirs import user_cache_path, user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, field_validator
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
    def load(cls, prefix: str = "BEDSIDE_") -> Self:
        try:
            return cls(_env_prefix=prefix)
        except ValidationError as error:
            problem = error.errors()[0]
            name = f"{prefix}{problem['loc'][0]}".upper()
            raise BadInput(f"{name} cannot be used: {problem['msg']}.") from None


def _web_address(url: str) -> str:
    if not (url.startswith(("http://", "https://")) and urlsplit(url).hostname):
        raise ValueError("it must start with http:// or https:// and name a host")
    return url


_WebAddress = Annotated[str, AfterValidator(_web_address)]


@dataclass(frozen=True)
class OAuthClient:
    token_url: str
    client_id: str
    client_secret: SecretStr
    scope: str | None


@dataclass(frozen=True)
class ModelChoice:
    """With a `url`, a model behind an endpoint. Without one, the embedded model that `name` picks."""

    name: str | None = None
    url: str | None = None
    key: str | None = field(default=None, repr=False)
    client: OAuthClient | None = None
    max_tokens: int | None = None
    reasoning_effort: str | None = None
    # The variable that errors name.
    setting: str = field(default=MODEL_SETTING, compare=False)


class EndpointSettings(EnvironmentSettings):
    """Read in general, for each role and for the reader, as in BEDSIDE_JUDGE_MODEL_MAX_TOKENS."""

    model_max_tokens: int | None = Field(default=None, ge=16)
    model_reasoning_effort: Annotated[str, AfterValidator(str.lower)] | None = None
    model_token_url: _WebAddress | None = Field(default=None, max_length=4_000)
    model_client_id: str | None = Field(default=None, max_length=1_000)
    model_client_secret: SecretStr | None = None
    model_scope: str | None = Field(default=None, max_length=4_000)

    @classmethod
    def choice(cls, setting: str) -> ModelChoice:
        """It has no name, URL or key yet."""
        given = cls.load(setting.removesuffix("MODEL"))
        url, name, secret = given.model_token_url, given.model_client_id, given.model_client_secret
        client = OAuthClient(url, name, secret, given.model_scope) if url and name and secret else None
        if (url or name or secret) and not client:
            raise BadInput(f"Set {setting}_TOKEN_URL, _CLIENT_ID and _CLIENT_SECRET together, or none.")
        if url and "@" in urlsplit(url).netloc:
            raise BadInput(f"{setting}_TOKEN_URL holds a user name. Give it in {setting}_CLIENT_ID.")
        return ModelChoice(
            client=client,
            max_tokens=given.model_max_tokens,
            reasoning_effort=given.model_reasoning_effort,
            setting=setting,
        )


class Settings(EnvironmentSettings):
    home: Path = Field(default_factory=lambda: user_data_path("bedside"))
    database_url: SecretStr | None = None

    model: str | None = None
    model_url: _WebAddress | None = None
    model_key: SecretStr | None = None
    tester_model: str | None = None
    tester_model_url: _WebAddress | None = None
    tester_model_key: SecretStr | None = None
    judge_model: str | None = None
    judge_model_url: _WebAddress | None = None
    judge_model_key: SecretStr | None = None
    triage_model: str | None = None
    triage_model_url: _WebAddress | None = None
    triage_model_key: SecretStr | None = None
    reader_model: str | None = None
    reader_model_url: _WebAddress | None = None
    reader_model_key: SecretStr | None = None
    # Converted weights can be rebuilt and hold nothing of the user's, so all homes share them.
    model_cache: Path = Field(default_factory=lambda: user_cache_path("bedside") / "models")
    check_model: Path | None = None

    @field_validator("home", "model_cache")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().absolute()

    def model_for(self, role: ModelRole) -> ModelChoice:
        name = getattr(self, f"{role}_model") or self.model
        own_url, key = getattr(self, f"{role}_model_url"), getattr(self, f"{role}_model_key")
        if not (url := own_url or self.model_url):
            return ModelChoice(name)
        general, own = self._general_options, self._role_options[role]
        client = own.client
        # The general credentials belong to the general endpoint, and are not sent to another host.
        if not (key or client) and urlsplit(url).netloc == urlsplit(self.model_url or url).netloc:
            key, client = self.model_key, general.client
        return ModelChoice(
            name,
            url,
            key.get_secret_value() if key else None,
            client,
            own.max_tokens or general.max_tokens,
            own.reasoning_effort or general.reasoning_effort,
            own.setting if own_url else MODEL_SETTING,
        )

    def model_for_reader(self) -> ModelChoice | None:
        """It inherits nothing from the general settings: checks send a call nowhere unless the user asks."""
        if not (self.reader_model or self.reader_model_url):
            return None
        key = self.reader_model_key.get_secret_value() if self.reader_model_key else None
        options = EndpointSettings.choice(READER_SETTING)
        return replace(options, name=self.reader_model, url=self.reader_model_url, key=key)

    @cached_property
    def _general_options(self) -> ModelChoice:
        return EndpointSettings.choice(MODEL_SETTING)

    @cached_property
    def _role_options(self) -> dict[ModelRole, ModelChoice]:
        return {
            role: EndpointSettings.choice(f"BEDSIDE_{role.upper()}_MODEL") for role in get_args(ModelRole)
        }
