import os

import pytest

from bedside import retries


@pytest.fixture(autouse=True)
def direct_and_quick(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(retries, "FIRST_PAUSE_SECONDS", 0.001)
