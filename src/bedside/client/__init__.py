"""The Python client. Each method returns the route's JSON, so its answer is under `["data"]`."""

import os
from typing import Self

import httpx2

from bedside.client.agents import Agents
from bedside.client.calls import Calls
from bedside.client.eval_packs import EvalPacks
from bedside.client.imports import Imports
from bedside.client.keys import Keys
from bedside.client.reference import Codes, Drugs, Providers
from bedside.client.reviews import Reviews
from bedside.client.runs import Runs
from bedside.client.scenarios import Scenarios
from bedside.client.suites import Suites
from bedside.client.transport import ApiError
from bedside.client.webhooks import Webhooks
from bedside.errors import BadInput

__all__ = ["ApiError", "Bedside"]


class Bedside:
    """The key and the address default to BEDSIDE_API_KEY and BEDSIDE_URL."""

    def __init__(
        self, api_key: str | None = None, base_url: str | None = None, *, timeout: float = 300
    ) -> None:
        key = api_key or os.environ.get("BEDSIDE_API_KEY")
        if not key:
            raise BadInput("Pass api_key or set BEDSIDE_API_KEY. `bedside keys create` makes a key.")
        self._http = httpx2.Client(
            base_url=base_url or os.environ.get("BEDSIDE_URL") or "http://127.0.0.1:8000",
            headers={"Authorization": f"Bearer {key.strip()}"},
            timeout=timeout,
        )
        self.eval_packs = EvalPacks(self._http)
        self.agents = Agents(self._http)
        self.suites = Suites(self._http)
        self.scenarios = Scenarios(self._http)
        self.runs = Runs(self._http)
        self.calls = Calls(self._http)
        self.imports = Imports(self._http)
        self.webhooks = Webhooks(self._http)
        self.keys = Keys(self._http)
        self.codes = Codes(self._http)
        self.drugs = Drugs(self._http)
        self.providers = Providers(self._http)
        self.reviews = Reviews(self._http)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()
