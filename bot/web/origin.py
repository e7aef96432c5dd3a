"""Which pages may open a socket. A browser says where a page came from, and the page cannot lie."""

import ipaddress

from yarl import URL


def is_ours(origin: str, *, page_url: str, host: str) -> bool:
    """The page's own address or, when reached directly, the `host` that was asked for.

    Another site can make any name of its own lead here, so that host must be a number or localhost.
    """
    try:
        came_from = URL(origin)
        if _place(came_from) == _place(URL(page_url)):
            return True
        if _place(came_from) != _place(URL(f"http://{host}")):
            return False
        return came_from.host == "localhost" or bool(ipaddress.ip_address(came_from.host or ""))
    except ValueError:
        return False


def _place(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.raw_host, url.port
