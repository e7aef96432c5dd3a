"""The way out, for a host that reaches the internet only through an HTTP proxy.

aiohttp's `trust_env` would read the environment and `.netrc` again, in a thread, for each request.
"""

from typing import NamedTuple
from urllib import request

from yarl import URL


class Proxies(NamedTuple):
    """The values of HTTPS_PROXY, HTTP_PROXY and NO_PROXY."""

    https: str | None = None
    http: str | None = None
    no: str = ""

    def to_reach(self, address: str) -> str | None:
        url = URL(address)
        place = f"{url.host}:{url.port}"
        if request.proxy_bypass_environment(place, {"no": self.no}):  # type: ignore[attr-defined]
            return None
        return self.https if url.scheme in ("https", "wss") else self.http


DIRECT = Proxies()
