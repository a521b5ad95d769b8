import json
import shutil
import subprocess

import pytest

from bedside.packs.exports import export
from bedside.packs.question import Question, written
from tests.packs.examples import EVERY_KIND, pack_of


def records(tool):
    return [json.loads(line) for line in export(pack_of(*EVERY_KIND), tool).splitlines()]


def test_inspect_sample_has_one_target_and_its_whole_question():
    for question, sample in zip(EVERY_KIND, records("inspect"), strict=True):
        assert (sample["input"], sample["target"]) == (question.question, written(question.answer))
        assert Question(**sample["metadata"]) == question


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_promptfoo_assertions_pass_the_right_answer_and_no_other():
    cases = [
        [test["assert"][0], [written(question.answer).upper(), "", f"{written(question.answer)} or 7"]]
        for question, test in zip(EVERY_KIND, records("promptfoo"), strict=True)
    ]
    script = f"""console.log(JSON.stringify({json.dumps(cases)}.map(([{{value, config}}, replies]) =>
        replies.map((reply) => new Function("output", "context", value)(reply, {{config}}))
            .map((verdict) => verdict.pass ?? verdict))))"""
    verdicts = json.loads(subprocess.check_output(["node", "-e", script]))
    assert verdicts == [[True, False, False]] * len(EVERY_KIND)
