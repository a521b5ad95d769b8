"""The same questions through pydantic-evals: URL QUESTIONS.json CONCURRENCY

It runs in an environment of its own, without Logfire, so it has nowhere to send telemetry.
"""

import json
import sys
from pathlib import Path

from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

url, path, concurrency = sys.argv[1:]
agent = Agent(OpenAIChatModel("agent", provider=OpenAIProvider(base_url=url, api_key="none")))
cases = [
    Case(inputs=question, expected_output=f"I looked that up. The answer is {answer}.")
    for question, answer in json.loads(Path(path).read_text()).items()
]


async def ask(question):
    return (await agent.run(question)).output


dataset = Dataset(name="coding", cases=cases, evaluators=[EqualsExpected()])
report = dataset.evaluate_sync(ask, max_concurrency=int(concurrency), progress=False)
sys.exit(bool(report.failures) or report.averages().assertions != 1)
