"""The least that calling takes: URL CALLS TURNS CONCURRENCY"""

import asyncio
import sys

import aiohttp

url, (count, turns, concurrency) = sys.argv[1], map(int, sys.argv[2:])
waiting = iter(range(count))


async def place_calls(session):
    async def complete(messages):
        async with session.post(f"{url}/chat/completions", json={"messages": messages}) as response:
            return (await response.json())["choices"][0]["message"]

    for _ in waiting:
        history = []
        for _ in range(turns):
            said = await complete([{"role": "system", "content": "You play a patient."}, *history])
            history.append(said | {"role": "user"})
            history.append(await complete(history))
        await complete([{"role": "user", "content": f"{history} The criterion: accuracy"}])


async def main():
    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(place_calls(session) for _ in range(concurrency)))


asyncio.run(main())
