"""For the command line: agents, sources and suites by name or file, and new scenarios into that file."""

import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import Any, TypeVar

import yaml
from sqlalchemy import ColumnElement, or_, select

from bedside.errors import BadInput, NotFound, suggest
from bedside.reading.text import read_text
from bedside.reading.yaml_document import parse_yaml
from bedside.running.suite_file import MAX_MEGABYTES, read_suite_file
from bedside.service.agents.tables import AgentRow
from bedside.service.calls.tables import SourceRow
from bedside.service.imports.tables import ImportRow
from bedside.service.suites.operations import save_suite
from bedside.service.suites.tables import ScenarioRow, SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Scenario, SuiteAgent

Named = TypeVar("Named", AgentRow, SourceRow, SuiteRow)


def named(scope: Scope, table: type[Named], name: str, *conditions: ColumnElement[bool]) -> Named:
    """By its name or its id."""
    kind = table.__tablename__.removesuffix("s")
    rows = scope.session.scalars(
        scope.select(table, or_(table.name == name, table.id == name), *conditions)
    ).all()
    if len(rows) > 1:
        raise BadInput(
            f'Several {kind}s are named "{name}". Give an id: {", ".join(row.id for row in rows)}.'
        )
    if not rows:
        names = scope.session.scalars(
            select(table.name).where(table.workspace_id == scope.workspace_id, *conditions)
        )
        known = names.all()
        raise NotFound(
            f'There is no {kind} "{name}". {suggest(name, known) if known else f"There is no {kind} yet."}'
        )
    return rows[0]


def agent_for_calls(scope: Scope, name: str) -> AgentRow:
    """A new name makes an agent, which a suite file's agent of that name will be."""
    try:
        return named(scope, AgentRow, name)
    except NotFound:
        return _local_agent(scope, name)


def suite_named(scope: Scope, name: str) -> SuiteRow:
    """A suite file, which is stored as it now stands, or the name or id of a stored suite."""
    if not is_file(name):
        return named(scope, SuiteRow, name)
    suite = read_suite_file(Path(name))
    agent = parse_yaml(read_text(Path(name), max_megabytes=MAX_MEGABYTES), name).value.get("agent") or {}
    agent_name = str(agent.get("name") or SuiteAgent.model_fields["name"].default).strip()
    return save_suite(scope, _local_agent(scope, agent_name), suite)[0]


def is_file(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def import_named(scope: Scope, suite: SuiteRow, import_id: str | None) -> ImportRow:
    """Without an id, the suite's newest import."""
    if import_id:
        return scope.get(ImportRow, import_id, ImportRow.suite_id == suite.id)
    newest = scope.select(ImportRow, ImportRow.suite_id == suite.id).order_by(ImportRow.created_at.desc())
    if row := scope.session.scalar(newest.limit(1)):
        return row
    raise NotFound(f'"{suite.name}" has no import. Choose calls with `bedside calls pick`.')


def append_scenarios(path: Path, rows: Sequence[ScenarioRow]) -> None:
    """Adds to the file's `scenarios`, and leaves the rest of it, comments included, as it was."""
    text = read_text(path, max_megabytes=MAX_MEGABYTES)
    start, end, margin, lead = _place_for_scenarios(text, path)
    added = lead + "".join(
        indent(f"# From the production call {row.source_call_id}\n{_as_yaml(row)}", margin) for row in rows
    )
    added = added.replace("\n", "\r\n") if "\r\n" in text else added
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes((text[:start] + added + text[end:]).encode())
        draft.chmod(path.stat().st_mode)
        read_suite_file(draft)
        draft.replace(path.resolve())
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}. Nothing was created.") from None
    finally:
        draft.unlink(missing_ok=True)


def _local_agent(scope: Scope, name: str) -> AgentRow:
    agent = scope.find(AgentRow, AgentRow.name == name, AgentRow.is_local.is_(True))
    return agent or scope.add(AgentRow(name=name, connection={}, version=0, is_local=True))


def _as_yaml(row: ScenarioRow) -> str:
    fields = Scenario.model_validate(row.definition).model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump([fields], sort_keys=False, allow_unicode=True, width=100)


def _place_for_scenarios(text: str, path: Path) -> tuple[int, int, str, str]:
    """The span to replace, the margin of the list's items, and the text to put before them."""
    root: Any = yaml.compose(text, Loader=yaml.SafeLoader)
    items: Any
    key, items = next(((key, value) for key, value in root.value if key.value == "scenarios"), (None, None))
    is_empty = not isinstance(items, yaml.SequenceNode) or not items.value
    if root.flow_style or (not is_empty and items.flow_style):
        raise BadInput(f'{path} lists its scenarios in brackets. Write each on lines of its own, after "- ".')
    if key is None or items is None:
        return len(text), len(text), "  ", "\nscenarios:\n"
    if is_empty:
        return key.end_mark.index, items.end_mark.index, "  ", ":\n"
    # Comments and blank lines after the last item belong to what follows it.
    lines = text[: items.end_mark.index].splitlines(keepends=True)
    while re.fullmatch(r"(#.*)?\s*", lines[-1]):
        lines.pop()
    end = sum(map(len, lines))
    return end, end, " " * items.start_mark.column, "" if lines[-1].endswith("\n") else "\n"
