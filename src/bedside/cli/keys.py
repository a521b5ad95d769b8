"""`bedside keys`."""

from typing import Annotated, get_args

import typer
from pydantic import ValidationError
from rich.table import Table

from bedside.cli.output import JsonFlag, print_json
from bedside.errors import BadInput, suggest
from bedside.presenting.console import notices, printable, results
from bedside.service.keys.operations import Caller, NewKey, create_key, list_keys, revoke_key
from bedside.service.keys.scopes import KeyScope
from bedside.service.workspaces.operations import DEFAULT_NAME, workspace_named
from bedside.settings import Settings
from bedside.store.database import Database

app = typer.Typer(help="Make, list and revoke API keys.")

WorkspaceName = Annotated[str, typer.Option("--workspace", help="The workspace's name.")]


def _operator(workspace: str) -> Caller:
    return Caller(workspace_named(Database(Settings.load()), workspace))


@app.command()
def create(
    name: Annotated[str, typer.Option(help="What the key is for.")] = "key",
    scopes: Annotated[
        list[str] | None, typer.Option("--scope", help="Repeat it for several. Without it, everything.")
    ] = None,
    workspace: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Make a key. It is shown once."""
    for scope in scopes or []:
        if scope not in get_args(KeyScope):
            raise BadInput(f'There is no scope "{scope}". {suggest(scope, get_args(KeyScope))}')
    try:
        new = NewKey.model_validate({"name": name, "scopes": scopes or []})
    except ValidationError:
        raise BadInput("--name takes 1 to 200 characters.") from None
    created = create_key(_operator(workspace), new)
    if as_json:
        print_json(created.model_dump(mode="json"))
    else:
        results.print(created.key, soft_wrap=True)
        notices.print("Keep this key: only its hash is stored.")


@app.command("list")
def list_(workspace: WorkspaceName = DEFAULT_NAME, as_json: JsonFlag = False) -> None:
    """List a workspace's keys."""
    keys = list_keys(_operator(workspace))
    if as_json:
        print_json({"keys": [key.model_dump(mode="json") for key in keys]})
        return
    table = Table(box=None)
    table.add_column("Id", no_wrap=True)
    for heading in ("Name", "Starts with", "Scopes", "Look-ups"):
        table.add_column(heading)
    for key in keys:
        scopes = "revoked" if key.revoked_at else ", ".join(key.scopes) or "all"
        table.add_row(key.id, printable(key.name), key.prefix, scopes, f"{key.lookups:,}")
    results.print(table)


@app.command()
def revoke(
    key_id: Annotated[str, typer.Argument(metavar="ID", help="From `bedside keys list`.")],
    workspace: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Revoke a key and its descendants."""
    revoked = revoke_key(_operator(workspace), key_id)
    if as_json:
        print_json(revoked.model_dump(mode="json"))
    else:
        results.print(printable(f'Revoked "{revoked.name}".'))
