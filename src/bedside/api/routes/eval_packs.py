"""Eval packs. These routes are not metered."""

from typing import Annotated, Any

from fastapi import Path, Query
from pydantic import BaseModel, ConfigDict, Field

from bedside.api.envelopes import Data
from bedside.api.routing import keyed_router, needs
from bedside.packs.grading import Grade
from bedside.packs.question import Pack
from bedside.packs.versions import Listing
from bedside.service.packs import operations
from bedside.service.workspaces.scope import Workspace

router = keyed_router("/v1/eval-packs", "Eval packs")

ThisWorkspace = Annotated[Workspace, needs("eval-packs")]
PackName = Annotated[
    str, Path(description="coding, drugs, providers, or one of the workspace's own.", examples=["coding"])
]
Version = Annotated[str | None, Query(description="YYYY.MM.N. Without it, the newest.")]


class Answers(BaseModel):
    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"answers": {"icd10cm-billable:E119": True}}]}
    )

    answers: dict[str, Any] = Field(description="By question id.")


@router.get("")
def list_eval_packs(workspace: ThisWorkspace) -> Data[list[Listing]]:
    """Every pack with its versions, newest first."""
    return Data(data=operations.list_packs(workspace))


@router.get("/{pack}")
def get_eval_pack(workspace: ThisWorkspace, pack: PackName, version: Version = None) -> Data[Pack]:
    """Every question and answer. Give an agent only the `question`."""
    return Data(data=operations.get_pack(workspace, pack, version))


@router.post("/{pack}/grade")
def grade_eval_pack(
    workspace: ThisWorkspace, pack: PackName, body: Answers, version: Version = None
) -> Data[Grade]:
    """A plain comparison, with no model. Nothing is stored."""
    return Data(data=operations.grade_answers(workspace, pack, body.answers, version))
