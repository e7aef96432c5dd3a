"""Who a request is from, when a reverse proxy stands before the bot."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import structlog
from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

log = structlog.get_logger()

Network = IPv4Network | IPv6Network

_PROXY_HEADERS = (hdrs.X_FORWARDED_FOR, hdrs.X_FORWARDED_PROTO, hdrs.FORWARDED, "Via", "X-Real-IP")


def believe_proxies(named: Sequence[Network]) -> Middleware:
    """Makes `request.remote` the visitor's address, as told by these proxies or one on loopback."""
    warned = False

    @web.middleware
    async def believe(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal warned
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ()))
        if hops and (peer := _read(request.remote or "")):
            visitor = _first_stranger(peer, hops, named)
            if peer.is_private and not (warned or _is_trusted(peer, named)):
                warned = True
                advice = f"If {peer} is your proxy, put it in TRUSTED_PROXIES."
                log.warning("visitors share one address", advice=advice)
            request = request.clone(remote=str(visitor))
        return await handler(request)

    return believe


def is_direct_and_private(request: web.Request) -> bool:
    address = _read(request.remote or "")
    proxied = any(header in request.headers for header in _PROXY_HEADERS)
    return address is not None and address.is_private and not proxied


def _first_stranger(
    peer: IPv4Address | IPv6Address, hops: str, named: Sequence[Network]
) -> IPv4Address | IPv6Address:
    """Each proxy adds whom it heard from at the end. The visitor may have made up the rest."""
    for hop in reversed(hops.split(",")):
        if not (_is_trusted(peer, named) and (before := _read(hop.strip()))):
            break
        peer = before
    return peer


def _is_trusted(address: IPv4Address | IPv6Address, named: Sequence[Network]) -> bool:
    return address.is_loopback or any(address in network for network in named)


def _read(text: str) -> IPv4Address | IPv6Address | None:
    try:
        has_port = text.count(":") == 1 or text.startswith("[")  # some routers add it
        address = ip_address(URL(f"//{text}").host or "" if has_port else text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
