"""`bedside workspaces`."""

from typing import Annotated

import typer

from bedside.cli.output import JsonFlag, print_json
from bedside.presenting.console import results
from bedside.service.workspaces import operations
from bedside.service.workspaces.operations import Plan
from bedside.settings import Settings
from bedside.store.database import Database

app = typer.Typer(help="Keep teams apart: a key sees only its own workspace.")


@app.command()
def create(
    name: str,
    plan: Annotated[Plan, typer.Option(case_sensitive=False, help="Eval packs need team.")] = "team",
    as_json: JsonFlag = False,
) -> None:
    """Make a workspace."""
    workspace = operations.create_workspace(Database(Settings.load()), name, plan)
    if as_json:
        print_json({"id": workspace.id, "name": name, "plan": plan})
    else:
        results.print(f'Made "{name}". Give it a key: bedside keys create --workspace "{name}"')


@app.command("list")
def list_(as_json: JsonFlag = False) -> None:
    """List the workspaces."""
    rows = operations.list_workspaces(Database(Settings.load()))
    if as_json:
        print_json({"workspaces": [{"id": row.id, "name": row.name, "plan": row.plan} for row in rows]})
    else:
        results.print("\n".join(f"{row.name} ({row.plan})" for row in rows))


@app.command("set-plan")
def set_plan(
    name: str, plan: Annotated[Plan, typer.Argument(case_sensitive=False)], as_json: JsonFlag = False
) -> None:
    """Change a workspace's plan."""
    workspace = operations.workspace_named(Database(Settings.load()), name)
    operations.set_plan(workspace, plan)
    if as_json:
        print_json({"id": workspace.id, "name": name, "plan": plan})
    else:
        results.print(f'"{name}" is on the {plan} plan.')
