"""The least that asking takes: URL QUESTIONS.json CONCURRENCY"""

import asyncio
import json
import sys
from pathlib import Path

import aiohttp

url, path, concurrency = sys.argv[1:]
questions = iter(json.loads(Path(path).read_text()))


async def ask(session):
    for question in questions:
        body = {"model": "agent", "messages": [{"role": "user", "content": question}]}
        async with session.post(f"{url}/chat/completions", json=body) as response:
            await response.json()


async def main():
    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(ask(session) for _ in range(int(concurrency))))


asyncio.run(main())
