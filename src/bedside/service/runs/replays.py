"""A stored call as a scripted scenario, so that a failure becomes a regression test."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import yaml

from bedside.calling.tester.menu import ON_HOLD
from bedside.errors import BadInput
from bedside.service.calls.listing import call_detail
from bedside.service.calls.tables import CallRow
from bedside.service.runs.snapshot import Snapshot
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import MAX_SCRIPT_LINES, Menu, Scenario
from bedside.transcript import Transcript, Turn


def replay_of_result(scope: Scope, result: ResultRow) -> Scenario:
    """It keeps its scenario's facts, variables and criteria."""
    original = Snapshot.model_validate(scope.get(RunRow, result.run_id).snapshot).scenarios[
        result.scenario_id
    ]
    turns = Transcript.model_validate(result.transcript).turns if result.transcript else []
    if original.menu:
        # The menu is played again, so the script is only what the person said.
        recordings = (ON_HOLD, *_recordings(original.menu))
        turns = [turn for turn in turns if not (turn.role == "caller" and turn.text.endswith(recordings))]
    script = _script(turns, may_be_empty=bool(original.menu))
    return original.model_copy(
        update={"name": f"{original.name[:180]} (replay)", "goal": "", "script": script}
    )


def replay_of_production_call(scope: Scope, row: CallRow) -> Scenario:
    """In the call's stored words, whose identifiers are invented stand-ins."""
    call = call_detail(scope, row)
    script = _script(call.transcript)
    return Scenario(
        name=f"Replay of call {call.id[:8]}", script=script, facts=call.facts, direction=call.direction
    )


def as_yaml(scenario: Scenario) -> str:
    """To be put under a suite file's `scenarios`."""
    fields = scenario.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump([fields], sort_keys=False, allow_unicode=True, width=110)


def _script(turns: Sequence[Turn], *, may_be_empty: bool = False) -> list[str]:
    """What the caller said before the agent answered is one line."""
    spoken = (turn for turn in turns if turn.role == "tool" or turn.text.strip())
    runs = groupby(spoken, key=lambda turn: turn.role == "caller")
    lines = [" ".join(turn.text.strip() for turn in run) for is_caller, run in runs if is_caller]
    if not (lines or may_be_empty):
        raise BadInput("The caller says nothing in this call, so there is nothing to replay.")
    if len(lines) > MAX_SCRIPT_LINES or any(len(line) > 50_000 for line in lines):
        raise BadInput(f"This call is too long to replay: a script has at most {MAX_SCRIPT_LINES} lines.")
    return lines


def _recordings(menu: Menu) -> Iterator[str]:
    yield menu.say
    for option in menu.options:
        yield from _recordings(option)
