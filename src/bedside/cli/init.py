"""`bedside init` and `bedside schema`."""

import asyncio
import os
import re
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated, Any

import typer
import yaml
from rich.table import Table

from bedside.cli.output import JsonFlag, check_writable, print_json, write_file
from bedside.demo import STARTER_SUITE
from bedside.demo.library import starter_suite, starter_suites
from bedside.errors import BadInput, Unavailable
from bedside.presenting.console import printable, results

if TYPE_CHECKING:
    from bedside.calling.discovery import Found

DEFAULT_NAME = "suite.yaml"

# The starter's agent, with the comments above it.
_AGENT = re.compile(r"^(#.*\n)*agent:.*\n( .*\n)*", re.MULTILINE)


def init(
    path: Annotated[Path, typer.Argument(help="The file to write, or a folder for it.")] = Path(DEFAULT_NAME),
    library: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write this suite of the scenario library instead.")
    ] = None,
    list_library: Annotated[
        bool, typer.Option("--list", help="List the library, and write nothing.")
    ] = False,
    url: Annotated[
        str | None, typer.Option(help="Greet the agent at this address, and write how it is reached.")
    ] = None,
    key_from: Annotated[
        str | None,
        typer.Option(metavar="VARIABLE", help="The environment variable with the API key for --url."),
    ] = None,
    model: Annotated[str | None, typer.Option(help="The model to ask for at --url.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a starter suite."""
    if list_library:
        _show_library(as_json)
        return
    text = STARTER_SUITE.read_text(encoding="utf-8") if library is None else starter_suite(library).text
    path = path / DEFAULT_NAME if path.is_dir() else path
    if path.exists():
        raise BadInput(f"{path} already exists. Name another file: bedside init other.yaml")
    check_writable(path)
    if url is not None:
        _write_for(_discovered(url.strip(), key_from, model), text, path, as_json)
        return
    if key_from or model:
        raise BadInput("--key-from and --model describe the agent at --url. Give that too.")
    write_file(path, text)
    if as_json:
        print_json({"path": str(path)})
    else:
        results.print(printable(f"Set the agent's url in it, then: bedside run {quote(str(path))}"))
        if library is None:
            results.print("For the library of ready-made scenarios: bedside init --list")


def _discovered(url: str, key_from: str | None, model: str | None) -> "Found":
    from pydantic import ValidationError

    from bedside.calling.discovery import Discovery
    from bedside.calling.network import Network

    if key_from and not (re.fullmatch(r"\w+", key_from) and os.environ.get(key_from)):
        raise BadInput("--key-from takes the name of an environment variable that is set, such as AGENT_KEY.")

    async def discover() -> "Found":
        key, secret = (f"${{{key_from}}}", os.environ[key_from]) if key_from else (None, "")
        async with Network() as network:
            return await Discovery(url, network, model, key, secret).run()

    try:
        return asyncio.run(discover())
    except ValidationError as error:
        problem = error.errors()[0]
        option = "The key" if problem["loc"] == ("apiKey",) else "--url"
        raise BadInput(f"{option} {problem['msg'].removeprefix('Value error, ')}.") from None
    except Unavailable as error:
        raise Unavailable(
            f"{error}\nNothing was written. Add --key-from or --model if the agent needs them, "
            "or run `bedside init` and describe the agent in the file."
        ) from None


def _write_for(found: "Found", starter: str, path: Path, as_json: bool) -> None:
    agent: dict[str, Any] = {"name": "agent", **found.connection}
    block = yaml.safe_dump({"agent": agent}, sort_keys=False, allow_unicode=True, width=4_000)
    write_file(path, _AGENT.sub(lambda _: block, starter, count=1))
    if as_json:
        print_json({"path": str(path), "agent": agent, "reply": found.reply, "notes": found.notes})
        return
    said = f' It said: "{found.reply[:300]}"' if found.reply else ""
    for line in (f"The agent answers on the {agent['type']} line.{said}", *found.notes):
        results.print(printable(line))
    results.print(printable(f"Fit the scenarios to it, then: bedside run {quote(str(path))}"))


def _show_library(as_json: bool) -> None:
    listed = [
        {"name": name, "scenarios": len(each.suite.scenarios), "description": each.suite.description}
        for name, each in starter_suites().items()
    ]
    if as_json:
        print_json({"suites": listed})
        return
    table = Table("Name", "Scenarios", "About", box=None, pad_edge=False)
    for row in listed:
        table.add_row(*map(str, row.values()))
    results.print(table)
    results.print("Write one with: bedside init --library NAME")


def schema() -> None:
    """Print the JSON Schema of suite files, with the lines and checks that are installed."""
    from bedside.running.schema import suite_schema

    print_json(suite_schema())
