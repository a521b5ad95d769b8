"""What the README and docs/ show must exist, parse and run."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer
import yaml
from markdown_it import MarkdownIt

from bedside.cli.app import app
from bedside.demo.server import sample_agents
from bedside.running.suite_file import read_agent_file, read_runnable_suite
from tests.standins.sample_callers import model

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SAMPLE_URL = "http://127.0.0.1:9000/v1"

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text())
    return [token for block in blocks for token in (block, *(block.children or ()))]


def examples(page, language):
    return [each.content for each in tokens(page) if each.type == "fence" and each.info == language]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    targets = [each.attrs.get("href") or each.attrs.get("src") for each in tokens(page)]
    for target in filter(lambda target: target and "://" not in target, targets):
        path, _, anchor = target.partition("#")
        linked = page.parent / path if path else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), target


@each_page
def test_commands_and_their_flags_exist(page):
    lines = [line for block in examples(page, "sh") for line in block.splitlines()]
    lines += [each.content for each in tokens(page) if each.type == "code_inline"]
    for line in filter(lambda line: line.startswith("bedside "), lines):
        words, command = shlex.split(line, comments=True)[1:], typer.main.get_command(app)
        while hasattr(command, "get_command") and words and not words[0].startswith("-"):
            command = command.get_command(None, words.pop(0))
            assert command, line
        flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= flags | {"--help"}, line


@each_page
def test_suites_and_agents_are_valid(page, tmp_path, monkeypatch):
    for example in examples(page, "yaml"):
        for name in re.findall(r"\$\{(\w+)\}", example):
            monkeypatch.setenv(name, "secret")
        file, written = tmp_path / "example.yaml", yaml.safe_load(example)
        file.write_text(example)
        if "scenarios" in written:
            assert read_runnable_suite(file)[1].type == written["agent"]["type"]
        elif "agent" in written:
            assert read_agent_file(file).type == written["agent"]["type"]


def test_every_setting_is_documented():
    documented = set(re.findall(r"BEDSIDE_\w+", "".join(page.read_text() for page in PAGES)))
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    groups = re.findall(r"\(EnvironmentSettings\):\n((?:    .*\n|\n)+)", source)
    fields = {name for group in groups for name in re.findall(r"^    (\w+): ", group, re.M)}
    # A role's URL and key are described once, for all three roles.
    settings = {re.sub(r"^(tester|judge|triage)_(?=model_)", "", name) for name in fields}
    assert len(settings) > 20
    assert {f"BEDSIDE_{name.upper()}" for name in settings} <= documented


def test_manual_can_be_followed_from_top_to_bottom(database, serve, tmp_path):
    script = "\n".join(examples(ROOT / "docs" / "manual.md", "sh"))
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "BEDSIDE_MODEL": "stand-in",
        "BEDSIDE_MODEL_URL": serve(model).url,
    }
    with sample_agents(database) as urls:
        set_url = f"sed -i.bak s,{SAMPLE_URL},{urls['careful']}, suite.yaml"
        script = script.replace(SAMPLE_URL, urls["careful"]).replace("init ", f"init && {set_url} ")
        done = subprocess.run(
            ["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    assert done.returncode == 0, done.stdout + done.stderr
    assert "Last pill" in (tmp_path / "report.html").read_text()
    assert "Last pill" in (tmp_path / "junit.xml").read_text()
