"""Listing, reading and grading packs, which need the Team plan. None of it stores anything."""

from collections.abc import Mapping
from typing import Any

from bedside.errors import NotFound
from bedside.packs import grading, versions
from bedside.packs.catalogue import PACKS, unknown_pack
from bedside.packs.diff import Diff, diff
from bedside.packs.grading import Grade
from bedside.packs.question import Pack
from bedside.packs.versions import Listing
from bedside.service.packs.own import list_own_packs, read_own_pack
from bedside.service.workspaces.operations import require_team_plan
from bedside.service.workspaces.scope import Workspace


def list_packs(workspace: Workspace) -> list[Listing]:
    require_team_plan(workspace)
    return [*versions.list_packs(workspace.database), *list_own_packs(workspace)]


def get_pack(workspace: Workspace, name: str, version: str | None = None) -> Pack:
    require_team_plan(workspace)
    return read_pack(workspace, name, version)


def read_pack(workspace: Workspace, name: str, version: str | None) -> Pack:
    """On any plan, so that a stored run can always be shown."""
    if name in PACKS:
        return versions.read_pack(workspace.database, name, version)
    if pack := read_own_pack(workspace, name, version):
        return pack
    raise unknown_pack(name, (each.pack for each in list_own_packs(workspace)))


def diff_versions(workspace: Workspace, name: str, old: str | None = None, new: str | None = None) -> Diff:
    """Without `old`, from the version that was the newest before the present one."""
    after = get_pack(workspace, name, new)
    if old is None:
        listing = next(each for each in list_packs(workspace) if each.pack == name)
        earlier = [each.version for each in listing.versions if not each.custom][1:]
        if not earlier:
            raise NotFound(f"{name} has no version before {after.version}, so there is nothing to compare.")
        old = earlier[0]
    return diff(get_pack(workspace, name, old), after)


def grade_answers(
    workspace: Workspace, name: str, answers: Mapping[str, Any], version: str | None = None
) -> Grade:
    return grading.grade(get_pack(workspace, name, version), answers)
