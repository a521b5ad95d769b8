"""The path parameters of /api/v1."""

from typing import Annotated

from fastapi import Path

AgentId = Annotated[str, Path(alias="agentId")]
EvalId = Annotated[str, Path(alias="evalId", description="The suite's id.")]
ScenarioId = Annotated[str, Path(alias="scenarioId")]
RunId = Annotated[str, Path(alias="runId")]
ResultId = Annotated[str, Path(alias="resultId")]
