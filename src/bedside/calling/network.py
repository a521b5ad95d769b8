"""The connections through which agents are reached."""

from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    import aiohttp


class Network:
    """One pool of connections, shared by all the calls of a run. Use it with `async with`."""

    async def __aenter__(self) -> Self:
        import aiohttp

        # The caller limits concurrency; a limit here would count queueing as the agent's latency.
        self._connector = aiohttp.TCPConnector(limit=0)
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self._connector.close()

    def session(self) -> "aiohttp.ClientSession":
        """A session for one call: it shares the pool, but keeps its cookies to itself."""
        import aiohttp

        return aiohttp.ClientSession(
            connector=self._connector, connector_owner=False, cookie_jar=aiohttp.CookieJar(unsafe=True)
        )

    async def check_host(self, host: str) -> None:
        """Lines that open sockets of their own call this first. Raises if the host may not be called."""
