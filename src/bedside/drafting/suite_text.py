"""A draft as a suite file, with each citation in a comment above what it gave rise to."""

import math
from collections.abc import Iterator
from textwrap import indent
from typing import Any

import yaml

from bedside.drafting.draft import Citation, Draft


def suite_text(draft: Draft, policy: str, source: str) -> str:
    return "\n".join(_lines(draft, policy, source)) + "\n"


def _lines(draft: Draft, policy: str, source: str) -> Iterator[str]:
    yield _comment(
        f"Drafted from {source} by {draft.model}. Review it before you rely on it: does each caller"
    )
    yield "# put the sentence to the test, and do the criteria cover all of it? Then try `bedside audit`."
    yield _yaml({"name": " ".join(f"Rules of {source}"[:200].split())})
    yield "\n# Change the url to your agent's. The caller is made up: name yours in `testPatients`."
    yield 'agent: {type: openai, url: "http://127.0.0.1:9000/v1"}'
    yield "minPassRate: 1\nscoringCriteria: []\n\nscenarios:"
    for each in draft.scenarios:
        written = each.scenario.model_dump(mode="json", exclude_defaults=True)
        yield indent(f"{_cited(each.citation)}\n{_yaml([written])}\n", "  ")
    if draft.uncovered:
        yield "# No scenario covers these rules:"
        yield from (f"{_cited(each)}\n{_comment(f'  {each.reason}')}" for each in draft.uncovered)
    if draft.not_rules:
        yield "# These were not taken for rules:"
        yield from map(_cited, draft.not_rules)
    yield "\n# Only the judge reads this."
    yield _yaml({"agentPolicy": policy})


def _cited(citation: Citation) -> str:
    return _comment(citation.words)


def _comment(words: str) -> str:
    """Any line break would end the comment, and YAML refuses control characters even in one."""
    return "# " + "".join(each if each.isprintable() else " " for each in words)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only double quotes keep every character as it is.
        style = '"' if not data.replace("\n", "").isprintable() else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=math.inf).rstrip("\n")
