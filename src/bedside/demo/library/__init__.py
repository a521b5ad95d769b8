"""Starter suites, one YAML file each. None depends on what the user's own records hold."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bedside.errors import NotFound, suggest
from bedside.suite import Suite


@dataclass(frozen=True)
class StarterSuite:
    name: str
    text: str

    @cached_property
    def suite(self) -> Suite:
        # Imported here, so that writing a suite out does not load every check.
        from bedside.running.suite_file import parse_suite

        return parse_suite(self.text, f"{self.name}.yaml")


def starter_suites() -> dict[str, StarterSuite]:
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    return {path.stem: StarterSuite(path.stem, path.read_text(encoding="utf-8")) for path in paths}


def starter_suite(name: str) -> StarterSuite:
    suites = starter_suites()
    if found := suites.get(name.strip().lower().removesuffix(".yaml")):
        return found
    raise NotFound(f'The library has no suite "{name[:64]}". {suggest(name[:64], suites)}')
