"""${VARIABLES} in a local file."""

import os
import re
from typing import Any

from bedside.reading.yaml_document import Location
from bedside.running.mistakes import Mistake, Mistakes

VARIABLE = re.compile(r"\$\{(\w+)\}")


def variable_for(owner: str, secret: str) -> str:
    """The agent's secret "headers.X-Token" is exported as ${AGENT_HEADERS_X_TOKEN}."""
    return "${" + re.sub(r"(?<=[a-z])(?=[A-Z])|\W", "_", f"{owner}.{secret}").upper() + "}"


def with_environment(value: Any, at: Location) -> Any:
    if isinstance(value, dict):
        return {key: with_environment(item, (*at, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [with_environment(item, (*at, index)) for index, item in enumerate(value)]
    if not isinstance(value, str):
        return value
    for name in VARIABLE.findall(value):
        if not os.environ.get(name):
            raise Mistakes([Mistake(at, f"needs the environment variable {name}, which is not set")])
    return VARIABLE.sub(lambda match: os.environ[match[1]], value)
