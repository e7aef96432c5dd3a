"""Which pages may open a socket. A browser says where a page came from, and the page cannot lie."""

import ipaddress

import structlog
from aiohttp import hdrs, web
from yarl import URL

log = structlog.get_logger()

_OTHER_ADDRESS = (
    "The page was opened at an address that is not WEB_URL. Use that address, or set WEB_URL to"
    " this one. If no origin is shown, a proxy has removed the Origin header."
)
_NO_WEBSOCKETS = (
    "The page loads, but its WebSocket does not get through. Let your proxy pass WebSockets (the"
    " Upgrade and Connection headers). If others can play, that player's network blocks them."
)


class OriginCheck:
    """Refuses other sites, and tells the host once of each reason why a page cannot connect."""

    def __init__(self, page_url: str) -> None:
        self._page_url = page_url
        self._told: set[str] = set()

    def check_socket(self, request: web.Request) -> None:
        if hdrs.SEC_WEBSOCKET_KEY not in request.headers:  # a crawler, which the host need not fix
            raise web.HTTPBadRequest(text="This is the page's WebSocket.\n")
        origin = request.headers.get(hdrs.ORIGIN, "")
        self._check(origin, request)
        if not web.WebSocketResponse().can_prepare(request):
            self._tell(_NO_WEBSOCKETS, origin)
            raise web.HTTPBadRequest(text="A proxy did not pass the WebSocket on.\n")

    async def explain(self, request: web.Request) -> web.Response:
        """For a page whose socket fails, since a browser does not tell it why."""
        origin = request.query.get("origin", "")
        self._check(origin, request)
        self._tell(_NO_WEBSOCKETS, origin)
        return web.Response(status=204, headers={hdrs.CACHE_CONTROL: "no-store"})

    def _check(self, origin: str, request: web.Request) -> None:
        if not is_ours(origin, page_url=self._page_url, host=request.host):
            self._tell(_OTHER_ADDRESS, origin)
            raise web.HTTPForbidden(text="This socket is only for the page at WEB_URL.\n")

    def _tell(self, advice: str, origin: str) -> None:
        if advice not in self._told:
            self._told.add(advice)
            log.warning("a page cannot connect", advice=advice, origin=ascii(origin[:100]))


def is_ours(origin: str, *, page_url: str, host: str) -> bool:
    """The page's own address or, when reached directly, the `host` that was asked for.

    Another site can make any name of its own lead here. So that host must be one that no site can
    own: a number, localhost, or a `.local` name, which only the local network answers for.
    """
    try:
        came_from = URL(origin)
        if _place(came_from) == _place(URL(page_url)):
            return True
        if _place(came_from) != _place(URL(f"http://{host}")):
            return False
        name = (came_from.host or "").removesuffix(".")
        return name == "localhost" or name.endswith(".local") or bool(ipaddress.ip_address(name))
    except ValueError:
        return False


def _place(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.raw_host, url.port
