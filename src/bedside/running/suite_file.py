"""Suite files and agent files. Every mistake is reported with its file, line and field."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bedside.calling.backend.session import why_tools_go_unused
from bedside.calling.lines import LINES
from bedside.errors import BadInput
from bedside.reading.text import read_text
from bedside.reading.yaml_document import Location, Node, parse_yaml
from bedside.running.backends import backend_mistakes, filled_in, from_local_file
from bedside.running.environment import with_environment
from bedside.running.mistakes import (
    Mistake,
    Mistakes,
    connection_mistakes,
    criteria_mistakes,
    validated,
    voice_mistakes,
)
from bedside.suite import Criterion, Suite, SuiteAgent

MAX_MEGABYTES = 5
MISTAKES_SHOWN = 10

# A file, or what one would hold.
Source = Path | dict[str, Any]


def parse_suite(text: str, source: str) -> Suite:
    """A suite from someone other than this machine's user: nothing is read from the environment."""
    document = _parsed(text, source)
    with _reported(document, source, "the suite"):
        suite = _suite_in(document)
        if suite.agent:
            _raise_any(connection_mistakes(suite.agent, ("agent",)))
    return suite


def read_suite_file(source: Source) -> Suite:
    """The suite without its agent, for work that places no call and so needs none of its secrets."""
    document = _document(source)
    with _reported(document, _file_name(source), "the suite"):
        return _suite_in(document, _folder(source)).model_copy(update={"agent": None})


def read_runnable_suite(source: Source) -> tuple[Suite, SuiteAgent]:
    """The suite as written, and its agent with ${VARIABLES} filled in from the environment."""
    document = _document(source)
    with _reported(document, _file_name(source), "the suite"):
        suite = _suite_in(document, _folder(source))
        if suite.agent is None:
            advice = 'Add one: agent: {type: openai, url: "http://127.0.0.1:9000/v1"}'
            raise Mistakes([Mistake((), f"has no agent. {advice}")])
        agent = _local_agent(suite.agent, source, ("agent",))
        if not any(scenario.is_enabled for scenario in suite.scenarios):
            advice = "Add one under `scenarios`, with a name and a goal."
            raise Mistakes([Mistake((), f"has no enabled scenario. {advice}", "scenarios")])
        _raise_any(_unused_tools(suite, agent))
        if suite.backend:
            filled_in(suite.backend)
    return suite, agent


def _unused_tools(suite: Suite, agent: SuiteAgent) -> Iterator[Mistake]:
    line = LINES[agent.type]
    for index, scenario in enumerate(suite.scenarios):
        if scenario.is_enabled and (cause := why_tools_go_unused(suite.backend, scenario, line)):
            yield Mistake(
                ("scenarios", index), cause, "toolResults" if scenario.tool_results else "toolFaults"
            )


def read_agent_file(source: Source) -> SuiteAgent:
    """From a file that holds only an agent's fields, or that has them under `agent`, as a suite does."""
    document = _document(source)
    nested = isinstance(document.value, dict) and "agent" in document.value
    at: Location = ("agent",) if nested else ()
    with _reported(document, _file_name(source), "the file" if nested else "the agent"):
        return _local_agent(
            validated(SuiteAgent, document.value["agent"] if nested else document.value, at), source, at
        )


def _document(source: Source) -> Node:
    if isinstance(source, Path):
        return _parsed(read_text(source, max_megabytes=MAX_MEGABYTES), str(source))
    return Node(source, 1, {})


def _file_name(source: Source) -> str | None:
    return str(source) if isinstance(source, Path) else None


def _folder(source: Source) -> Path:
    return source.absolute().parent if isinstance(source, Path) else Path.cwd()


def _parsed(text: str, source: str) -> Node:
    """Text copied from a web page has no-break spaces, which YAML does not take for spaces."""
    return parse_yaml(text.replace("\N{NO-BREAK SPACE}", " "), source)


@contextmanager
def _reported(document: Node, source: str | None, whole: str) -> Iterator[None]:
    if document.value is None:
        raise BadInput(f"{source} is empty. `bedside init` writes a suite to start from.")
    try:
        yield
    except Mistakes as mistakes:
        placed = sorted(
            (document.line_of(each.location), each.sentence(document.value, whole)) for each in mistakes.found
        )
        lines = [
            f"{source}, line {line}: {sentence}" if source else sentence[0].upper() + sentence[1:]
            for line, sentence in placed[:MISTAKES_SHOWN]
        ]
        if len(placed) > MISTAKES_SHOWN:
            lines.append("There are more mistakes after these.")
        raise BadInput("\n".join(lines)) from None


def _raise_any(*groups: Iterator[Mistake]) -> None:
    if found := [mistake for group in groups for mistake in group]:
        raise Mistakes(found)


def _suite_in(document: Node, folder: Path | None = None) -> Suite:
    suite = validated(Suite, _without_blanks(document.value))
    if folder:
        suite.backend = from_local_file(suite.backend, folder)
    _raise_any(
        backend_mistakes(suite.backend),
        _criteria_mistakes(suite.scoring_criteria, (), folder),
        *(
            _criteria_mistakes(scenario.scoring_criteria, ("scenarios", index), folder)
            for index, scenario in enumerate(suite.scenarios)
        ),
        *(
            voice_mistakes(scenario.voice, ("scenarios", index), folder)
            for index, scenario in enumerate(suite.scenarios)
        ),
    )
    return suite


def _without_blanks(suite: Any) -> Any:
    """A heading with nothing under it, as when its lines are commented out, counts as left out."""
    if not isinstance(suite, dict):
        return suite
    headings = {
        "scenarios",
        "scoringCriteria",
        "testPatients",
        "facts",
        "variables",
        "toolResults",
        "toolFaults",
    }
    kept = {key: value for key, value in suite.items() if value is not None or key not in headings}
    if isinstance(kept.get("scenarios"), list):
        kept["scenarios"] = [_without_blanks(scenario) for scenario in kept["scenarios"]]
    return kept


def _criteria_mistakes(criteria: list[Criterion], at: Location, folder: Path | None) -> Iterator[Mistake]:
    yield from criteria_mistakes(criteria, at, folder)
    for index, criterion in enumerate(criteria):
        if not (criterion.check or criterion.rubric or criterion.options):
            advice = "Add a `check` for code to decide, or a `rubric` for the judge."
            yield Mistake((*at, "scoringCriteria", index), f"has no way to be scored. {advice}")


def _local_agent(written: SuiteAgent, source: Source, at: Location) -> SuiteAgent:
    options = with_environment(written.options, at)
    if written.type in LINES.names() and "folder" in LINES[written.type].model_fields:
        options["folder"] = str(_folder(source) / str(options.get("folder", ".")))
    agent = SuiteAgent(name=written.name, type=written.type, **options)
    _raise_any(connection_mistakes(agent, at))
    return agent
