"""`bedside pack`: cited questions, and how well an agent answers them."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer
from pydantic import ValidationError

from bedside.calling.lines import line_for
from bedside.cli import pack_builds, pack_view
from bedside.cli.output import GATE_EXIT_STATUS, JsonFlag, print_json
from bedside.errors import BadInput
from bedside.packs import exports
from bedside.packs.asking import MAX_CONCURRENCY
from bedside.packs.catalogue import PACKS, unknown_pack
from bedside.presenting.console import notices, printable, progress, results
from bedside.service.packs import operations
from bedside.service.packs.own import build_own_pack, list_own_packs
from bedside.service.packs.runs import DEFAULT_CONCURRENCY, run_pack
from bedside.service.workspaces.operations import DEFAULT_NAME, workspace_named
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import Noise, SuiteAgent

app = typer.Typer(help="Build packs of cited questions, ask an agent, and grade its answers.")

PackName = Annotated[
    str, typer.Argument(metavar="NAME", help="coding, drugs, providers, or a pack of your own.")
]
WorkspaceName = Annotated[
    str, typer.Option("--workspace", help="The workspace whose packs and runs these are.")
]
VersionOption = Annotated[str | None, typer.Option(metavar="YYYY.MM.N", help="Without it, the newest.")]


def _workspace(name: str) -> Workspace:
    return workspace_named(Database(Settings.load()), name)


@app.command()
def build(
    name: Annotated[
        str, typer.Argument(metavar="NAME|FILE", help="A published pack, or your own pack's YAML file.")
    ],
    size: Annotated[int | None, typer.Option(help="How many questions, data permitting.")] = None,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="Ask about the data of this day.")] = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Build a version from the loaded data, or your table. With --size or --as-of it is used only by name."""
    from bedside.reading.dates import parse_date

    if name not in PACKS:
        _build_own(_workspace(workspace_name), name, size, as_of, as_json)
        return
    day = None if as_of is None else parse_date(as_of)
    built = pack_builds.build(_workspace(workspace_name).database, name, size, day)
    if as_json:
        print_json(built.to_json())
        return
    results.print(pack_builds.describe(built))
    if built.missing_datasets:
        results.print(f"Left out, with no release to ask about: {', '.join(built.missing_datasets)}.")
    if size or day:
        results.print(f"To use it, add --version {built.version}")


def _build_own(workspace: Workspace, name: str, size: int | None, as_of: str | None, as_json: bool) -> None:
    file = Path(name)
    if file.suffix.lower() not in (".yaml", ".yml"):
        advice = "To build a pack of your own, name its YAML file: bedside pack build benefits.yaml"
        is_own = file.suffix or name in (each.pack for each in list_own_packs(workspace))
        raise BadInput(advice if is_own else f"{unknown_pack(name)} {advice}")
    if as_of is not None:
        raise BadInput("--as-of is for the published packs. A table's answers hold for the day of the build.")
    built = build_own_pack(workspace, file, size=size)
    if as_json:
        print_json(built.to_json())
        return
    results.print(pack_builds.describe(built))
    for note in built.notes:
        results.print(printable(f"  {note}"), style="yellow")
    options = f" --version {built.version}" if size else ""
    results.print(f"To ask an agent: bedside pack run {built.pack}{options} --agent-url URL", style="dim")


@app.command("list")
def list_(workspace_name: WorkspaceName = DEFAULT_NAME, as_json: JsonFlag = False) -> None:
    """List every pack's versions, newest first."""
    workspace = _workspace(workspace_name)
    pack_builds.build_first_versions(workspace.database)
    listings = operations.list_packs(workspace)
    if as_json:
        print_json([listing.to_json() for listing in listings])
    else:
        pack_view.show_listings(listings)


@app.command()
def show(
    name: PackName,
    version: VersionOption = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Show a version. With --json, every question with its answer and citation."""
    pack = pack_builds.ready_pack(_workspace(workspace_name), name, version)
    if as_json:
        print_json(pack.to_json())
    else:
        pack_view.show_pack(pack)


@app.command()
def diff(
    name: PackName,
    old: Annotated[str | None, typer.Argument(help="Without it, the version before the newest.")] = None,
    new: Annotated[str | None, typer.Argument(help="Without it, the newest.")] = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Show what changed between two versions."""
    changes = operations.diff_versions(_workspace(workspace_name), name, old, new)
    if as_json:
        print_json(changes.to_json())
    else:
        pack_view.show_diff(changes)


@app.command()
def export(
    name: PackName,
    tool: Annotated[
        exports.Format, typer.Option("--format", case_sensitive=False, help="The tool to read it.")
    ],
    version: VersionOption = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
) -> None:
    """Print a version as a dataset for Inspect AI or promptfoo, in JSON Lines."""
    sys.stdout.write(exports.export(pack_builds.ready_pack(_workspace(workspace_name), name, version), tool))


@app.command()
def grade(
    name: PackName,
    answers: Annotated[Path, typer.Argument(help="JSON, JSON Lines, CSV or xlsx.")],
    version: VersionOption = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Grade a file of answers. Nothing is stored."""
    from bedside.packs.answers import read_answers

    given = read_answers(answers)
    workspace = _workspace(workspace_name)
    pack = pack_builds.ready_pack(workspace, name, version)
    graded = operations.grade_answers(workspace, name, given, pack.version)
    if as_json:
        print_json(graded.to_json())
    else:
        pack_view.show_scores(pack, graded)


@app.command()
def run(
    name: PackName,
    agent_url: Annotated[
        str | None, typer.Option(metavar="URL", help="A chat completions endpoint, such as http://host/v1.")
    ] = None,
    agent_file: Annotated[
        Path | None,
        typer.Option("--agent", metavar="FILE", help="An agent on any line, or a suite with one."),
    ] = None,
    model: Annotated[str | None, typer.Option(help="The model to ask for at --agent-url.")] = None,
    version: VersionOption = None,
    concurrency: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_CONCURRENCY, help=f"{DEFAULT_CONCURRENCY} in text, 1 by voice."),
    ] = None,
    noise: Annotated[
        str | None, typer.Option(metavar="TYPE[:LEVEL]", help="On a voice line, such as cafe:heavy.")
    ] = None,
    min_score: Annotated[float, typer.Option(help="From 0 to 1. A lower score exits with 1.")] = 0,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Ask an agent every question, and grade its replies. Exit status: 0 passed, 1 failed, 3 inconclusive."""
    if not 0 <= min_score <= 1:
        raise BadInput("A pack's score runs from 0 to 1, so write --min-score as, say, 0.9.")
    agent, background = _agent(agent_url, agent_file, model), _noise(noise)
    workspace = _workspace(workspace_name)
    pack = pack_builds.ready_pack(workspace, name, version)
    with progress("Questions") as on_progress:
        done = asyncio.run(
            run_pack(
                workspace,
                pack,
                agent,
                address=_address(agent, agent_file),
                concurrency=concurrency,
                noise=background,
                min_score=min_score,
                on_progress=on_progress,
            )
        )
    if as_json:
        print_json(done.to_json())
    else:
        pack_view.show_scores(pack, done)
        results.print(f"\nStored as run {done.run_id}", style="dim")
    if noise and not done.noise:
        notices.print("This is a text line, so the noise was not applied.", style="yellow")
    assert done.gate
    for reason in done.gate.reasons:
        notices.print(printable(reason), style="red")
    raise typer.Exit(GATE_EXIT_STATUS[done.gate.verdict])


def _address(agent: SuiteAgent, file: Path | None) -> str:
    """Without a password or a query. A file's URL may have a ${SECRET} in its path too."""
    url = urlsplit(str(agent.options.get("url") or ""))
    host = url.netloc.rpartition("@")[2]
    if file is None:
        return f"{host}{url.path}"
    return f"{file}, {host}" if host else str(file)


def _noise(typed: str | None) -> Noise | None:
    if typed is None:
        return None
    kind, _, level = typed.partition(":")
    try:
        return Noise.model_validate({"type": kind, "level": level or "moderate"})
    except ValidationError as error:
        raise BadInput(f"--noise takes TYPE or TYPE:LEVEL. {error.errors()[0]['msg']}.") from None


def _agent(url: str | None, file: Path | None, model: str | None) -> SuiteAgent:
    if file and not (url or model):
        from bedside.running.suite_file import read_agent_file

        return read_agent_file(file)
    if file or not url:
        raise BadInput("Name the agent in one way: --agent-url URL (and --model), or --agent FILE.")
    try:
        agent = SuiteAgent.model_validate(
            {"type": "openai", "url": url} | dict.fromkeys(("name", "model"), model or "agent")
        )
        line_for(agent.connection)
    except ValidationError as error:
        problem = error.errors()[0]
        option = "--agent-url" if problem["loc"] == ("url",) else "--model"
        raise BadInput(f"{option} {problem['msg'].removeprefix('Value error, ')}.") from None
    return agent
