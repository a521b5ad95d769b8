import pytest


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    """Code words the tester, so that every run is the same."""
    from bedside.running.engine import Engine

    place = Engine.place

    async def ready(*_arguments):
        pass

    monkeypatch.setattr(Engine, "get_ready", ready)
    monkeypatch.setattr(
        Engine, "place", lambda *given, **named: place(*given, **named | {"with_model": False})
    )
