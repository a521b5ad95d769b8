"""Settings of `bedside serve` and `bedside worker`."""

from pydantic import Field, SecretStr

from bedside.settings import EnvironmentSettings


class ServiceSettings(EnvironmentSettings):
    secret_key: SecretStr | None = Field(default=None, min_length=32)
    allow_private_addresses: bool | None = None
    requests_per_minute: int = Field(default=12_000, ge=1)
    max_calls: int = Field(default=64, ge=1)
    max_calls_per_agent: int = Field(default=8, ge=1)
    max_calls_per_worker: int = Field(default=32, ge=1)
    model_outage_seconds: float = Field(default=60, ge=0)
    worker_timeout_seconds: int = Field(default=15, ge=2)
