"""The connections through which agents are reached."""

import asyncio
import socket
from functools import cache
from typing import TYPE_CHECKING, Any, Self

from bedside.calling.addresses import check_address

if TYPE_CHECKING:
    import aiohttp


class Network:
    """One pool of connections, shared by all the calls of a run. Use it with `async with`."""

    def __init__(self, *, allow_private: bool = True) -> None:
        self._allow_private = allow_private

    async def __aenter__(self) -> Self:
        import aiohttp

        # The caller limits concurrency; a limit here would count queueing as the agent's latency.
        self._connector = aiohttp.TCPConnector(limit=0, socket_factory=self._checked_socket)
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self._connector.close()

    def session(self) -> "aiohttp.ClientSession":
        """A session for one call: it shares the pool, but keeps its cookies to itself."""
        import aiohttp

        return aiohttp.ClientSession(
            connector=self._connector,
            connector_owner=False,
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            middlewares=(_without_redirects_of_sockets,),
            response_class=_response_class(),
        )

    async def check_host(self, host: str) -> str:
        """For lines that open sockets of their own. Raises `OSError` if the host may not be called.

        Connect to the address that it returns: asked again, the name may lead somewhere else.
        """
        try:
            found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
        except UnicodeError:
            raise socket.gaierror(socket.EAI_NONAME, "that is no host name") from None
        # IPv4 first, since "localhost" often resolves to ::1 where agents listen on 127.0.0.1 alone.
        addresses = [
            str(entry[4][0]) for entry in sorted(found, key=lambda entry: entry[0] != socket.AF_INET)
        ]
        for address in addresses:
            check_address(address, allow_private=self._allow_private)
        return addresses[0]

    def _checked_socket(self, target: Any) -> socket.socket:
        """Sees the address of every connection, whether a name, a literal or a redirect led to it."""
        family, kind, protocol, _, (address, *_) = target
        check_address(address, allow_private=self._allow_private)
        return socket.socket(family, kind, protocol)


@cache
def _response_class() -> "type[aiohttp.ClientResponse]":
    import aiohttp

    class Response(aiohttp.ClientResponse):
        """Servers drop a connection unannounced: uvicorn after an error, and llama.cpp after a stream.

        The next request on it would be lost, and may be another call's, or a teardown.
        """

        async def start(self, connection: aiohttp.connector.Connection) -> aiohttp.ClientResponse:
            protocol = connection.protocol
            await super().start(connection)
            if protocol is not None and (self.status >= 500 or self.content_type == "text/event-stream"):
                # With a whole body in hand, the connection is back in the pool already.
                if self.connection is None:
                    protocol.close()
                else:
                    protocol.force_close()
            return self

    return Response


async def _without_redirects_of_sockets(
    request: "aiohttp.ClientRequest", send: "aiohttp.ClientHandlerType"
) -> "aiohttp.ClientResponse":
    """aiohttp has no option for this, and would take the agent's headers to any server."""
    import aiohttp

    response = await send(request)
    if "Upgrade" in request.headers and 300 <= response.status < 400:
        response.close()
        raise aiohttp.WSServerHandshakeError(
            response.request_info, (), status=response.status, headers=response.headers
        )
    return response
