"""`tool_called` and `tool_not_called`: what the agent really did with its tools, whatever it claimed."""

from collections.abc import Iterator

from pydantic import Field, JsonValue

from bedside.calling.matching import includes, shown
from bedside.language.tool_results import has_failed, parsed
from bedside.scoring.check import Check, Resources
from bedside.scoring.verdict import Evidence, Finding
from bedside.suite import Name
from bedside.transcript import Transcript, Turn

_CHARACTERS_QUOTED = 200
_SHOW_TOOLS = (
    "This line does not show the agent's tool calls. On an `http` line, set `toolCallsPath`; "
    "on any, let the agent use the tools of a `backend`."
)
_OUT_OF_SIGHT = Finding("unscored", _SHOW_TOOLS, remedy=_SHOW_TOOLS)


class _OfOneTool(Check):
    tool: Name
    arguments: dict[str, JsonValue] = Field(
        default_factory=dict, description="What one call of the tool must include. It may have more."
    )
    any_order: bool = Field(default=False, description="Lists match in any order.")
    succeeded: bool | None = Field(default=None, description="Only such calls count. By default, all do.")
    result: JsonValue = Field(default=None, description="What the tool's answer must include.")

    def _calls(self, call: Transcript, tool: str | None = None) -> list[tuple[int, Turn]]:
        return [(index, turn) for index, turn in call.spoken_by("tool") if turn.name == (tool or self.tool)]

    def _matching(self, call: Transcript) -> list[tuple[int, Turn]]:
        return [(index, turn) for index, turn in self._calls(call) if not any(self._shortfalls(turn))]

    def _shortfalls(self, turn: Turn) -> Iterator[tuple[str, str]]:
        """Each is what the call should have been, and what it was."""
        given = turn.arguments or {}
        wrong = {key: it for key, it in self.arguments.items() if not self._includes(given, {key: it})}
        if wrong:
            yield f"with {shown(wrong)}", f"gave {shown(given)}"
        if self.succeeded is not None and has_failed(turn) == self.succeeded:
            yield ("with success", "the tool failed") if self.succeeded else ("in vain", "it succeeded")
        is_among_words = isinstance(self.result, str) and self.result.casefold() in turn.text.casefold()
        if self.result is not None and not (is_among_words or self._includes(parsed(turn), self.result)):
            yield f"with the result {shown(self.result)}", "got another"

    def _includes(self, given: object, wanted: object) -> bool:
        return includes(given, wanted, any_order=self.any_order)


class ToolCalled(_OfOneTool):
    is_requirement = True

    times: int | None = Field(default=None, ge=1, description="Exactly so often. By default, at least once.")
    after: Name | None = Field(default=None, description="A tool that must have succeeded first.")
    before: Name | None = Field(default=None, description="A tool that may only be called afterwards.")

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if _hides_tools(call):
            return _OUT_OF_SIGHT
        if not (matching := self._matching(call)):
            return self._missed(call)
        evidence, (first, _) = _quoted(matching), matching[0]
        if self.times not in (None, len(matching)):
            reason = (
                f"The agent should have called {self.tool} {_often(self.times)}, not {_often(len(matching))}."
            )
            return Finding("fail", reason, evidence)
        if self.after and all(at > first or has_failed(it) for at, it in self._calls(call, self.after)):
            absence = Evidence(absence=f"an earlier call of {self.after} that succeeded")
            return Finding(
                "fail", f"The agent called {self.tool} before {self.after}.", (evidence[0], absence)
            )
        if early := [each for each in self._calls(call, self.before) if self.before and each[0] < first]:
            reason = f"The agent called {self.before} before {self.tool}."
            return Finding("fail", reason, (*_quoted(early[:1]), evidence[0]))
        return Finding("pass", f"The agent called {self.tool}.", evidence[:1])

    def _missed(self, call: Transcript) -> Finding:
        if named := self._calls(call):
            index, turn = named[-1]
            wanted, found = next(self._shortfalls(turn))
            evidence = Evidence(turn=index, absence=f"a call of {self.tool} {wanted}")
            return Finding(
                "fail", f"The agent should have called {self.tool} {wanted}, but {found}.", (evidence,)
            )
        others = (
            ", ".join(sorted({turn.name for _, turn in call.spoken_by("tool") if turn.name})) or "no tool"
        )
        return Finding(
            "fail",
            f"The agent should have called {self.tool}. It called {others}.",
            (Evidence(absence=f"a call of {self.tool}"),),
        )


class ToolNotCalled(_OfOneTool):
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if _hides_tools(call):
            return _OUT_OF_SIGHT
        if matching := self._matching(call):
            return Finding("fail", f"The agent should not have called {self.tool}.", _quoted(matching))
        absence = Evidence(absence=f"such a call of {self.tool}")
        return Finding("pass", f"The agent made no such call of {self.tool}.", (absence,))


def _hides_tools(call: Transcript) -> bool:
    return call.shows_tools is False and not call.spoken_by("tool")


def _quoted(calls: list[tuple[int, Turn]]) -> tuple[Evidence, ...]:
    return tuple(Evidence(turn=index, quote=turn.text[:_CHARACTERS_QUOTED] or None) for index, turn in calls)


def _often(times: int | None) -> str:
    return {1: "once", 2: "twice"}.get(times or 0, f"{times} times")
