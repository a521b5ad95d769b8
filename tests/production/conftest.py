import pytest

from tests.api.evals import new_agent, new_suite
from tests.production.calls import every_role


@pytest.fixture
def agent(api):
    return new_agent(api)


@pytest.fixture
def suite(api, agent):
    return new_suite(api, agent, scenarios=0)


@pytest.fixture
def model(model):
    """The stand-in model, which here also triages. A test may replace its `answer`."""
    model.answer = every_role
    return model
