"""A workspace's own packs: building a version from a local file, and reading the stored ones."""

import hashlib
import json
from collections import defaultdict
from datetime import date
from pathlib import Path

from pydantic import Field
from sqlalchemy import select

from bedside.errors import NotFound
from bedside.packs.catalogue import check_size
from bedside.packs.question import Pack, Source
from bedside.packs.versions import Listing, chosen_version, listing_of, newest_first, version_after
from bedside.reference.releases import Published
from bedside.service.packs.tables import OwnPackVersionRow
from bedside.service.workspaces.operations import require_team_plan
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.service.workspaces.tables import WorkspaceRow


class OwnBuild(Published):
    pack: str
    version: str
    changed: bool
    question_count: int
    datasets: list[Source]
    notes: list[str] = Field(description="Which rows gave no question, or one of another type.")


def build_own_pack(workspace: Workspace, file: Path, *, size: int | None = None) -> OwnBuild:
    """For the command line only, since it reads this machine's files."""
    # Imported here, so that reading a pack loads no reader of files.
    from bedside.packs.own.questions import draft_questions
    from bedside.packs.own.rows import read_rows
    from bedside.service.packs.pack_file import read_pack_file

    require_team_plan(workspace)
    check_size(size)
    definition = read_pack_file(file)
    table = read_rows(definition, file.parent / definition.table)
    drafted = draft_questions(definition, table, date.today(), size)
    description = definition.description or f"From {table.file}"
    # Rows that only moved, or a file that was only saved again, make no version.
    asked = [each.model_dump(mode="json", exclude={"as_of", "citations"}) for each in drafted.questions]
    digest = hashlib.sha256(json.dumps([definition.description, asked]).encode()).hexdigest()
    with workspace.write() as scope:
        # Two builds at once take turns, and so cannot choose the same number.
        scope.session.execute(
            select(WorkspaceRow.id).filter_by(id=workspace.id).with_for_update(key_share=True)
        )
        rows = _versions(scope, definition.name)
        same, number = version_after(rows, digest, custom=size is not None)
        row = same or scope.add(
            OwnPackVersionRow(
                pack=definition.name,
                version=number,
                description=description,
                custom=size is not None,
                digest=digest,
                question_count=len(drafted.questions),
                datasets=[drafted.source.to_json()],
                questions=[each.to_json() for each in drafted.questions],
            )
        )
        return OwnBuild(
            pack=row.pack,
            version=row.version,
            changed=same is None,
            question_count=row.question_count,
            datasets=row.datasets,
            notes=drafted.notes,
        )


def list_own_packs(workspace: Workspace) -> list[Listing]:
    by_name = defaultdict(list)
    with workspace.read() as scope:
        for row in newest_first(scope.session.scalars(scope.select(OwnPackVersionRow))):
            by_name[row.pack].append(row)
        return [listing_of(name, rows[0].description, rows) for name, rows in sorted(by_name.items())]


def read_own_pack(workspace: Workspace, name: str, version: str | None) -> Pack | None:
    """None where the workspace has no pack of that name."""
    with workspace.read() as scope:
        if not (rows := _versions(scope, name)):
            return None
        if (row := chosen_version(rows, name, version)) is None:
            raise NotFound(f"{name} has only versions built with --size. Name one, or build it without.")
        return Pack(
            pack=name,
            version=row.version,
            description=row.description,
            question_count=row.question_count,
            datasets=row.datasets,
            questions=row.questions,
        )


def _versions(scope: Scope, name: str) -> list[OwnPackVersionRow]:
    if "\0" in name:
        return []
    return newest_first(
        scope.session.scalars(scope.select(OwnPackVersionRow, OwnPackVersionRow.pack == name))
    )
