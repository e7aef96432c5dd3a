"""Shares a process's sockets between addresses, so that no visitor can keep the others out.

Nobody is limited while there is room, as a school or a party may be one address. When room runs
out, the address that holds the most gives way.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import web

from bot.errors import UserError
from bot.web import limits
from bot.web.tickets import Ticket
from bot.web.visit import Visit

_HOME_PREFIX = 56  # the bits of an IPv6 address that its user cannot choose
_FRONT_PAGE, _ONLOOKER, _PLAYER = range(3)  # in the order in which they give way


def address_of(request: web.BaseRequest) -> str:
    """What a visitor is counted by."""
    try:
        address = ip_address(request.remote or "")
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), _HOME_PREFIX), strict=False))
    return str(address)


class _Sockets:
    """By address, oldest first."""

    def __init__(self) -> None:
        self._by_address: dict[str, dict[Visit, None]] = {}
        self.count = 0

    def __iter__(self) -> Iterator[Visit]:
        return (visit for visits in self._by_address.values() for visit in visits)

    def of(self, address: str) -> Collection[Visit]:
        return self._by_address.get(address, ())

    def of_fullest_address(self) -> Collection[Visit]:
        return max(self._by_address.values(), key=len)

    def add(self, visit: Visit) -> None:
        self._by_address.setdefault(visit.address, {})[visit] = None
        self.count += 1

    def discard(self, visit: Visit) -> None:
        if visit in (visits := self._by_address.get(visit.address, {})):
            del visits[visit]
            self.count -= 1
            if not visits:
                del self._by_address[visit.address]


class Capacity:
    def __init__(self) -> None:
        # Counted apart: until a socket has said who it is, it may be a player's.
        self._unknown, self._placed = _Sockets(), _Sockets()

    def __iter__(self) -> Iterator[Visit]:
        return iter([*self._unknown, *self._placed])

    def add(self, visit: Visit) -> None:
        """A socket that has just opened."""
        if self._unknown.count >= limits.MOST_UNKNOWN_SOCKETS:
            self._crowd_out(next(iter(self._unknown.of_fullest_address())))
        self._unknown.add(visit)

    def place(self, visit: Visit, ticket: Ticket | None) -> None:
        """One that has said who it is. Raises `UserError` if there is no room: never for a seat."""
        if visit.connection.closed:
            return
        if other := self._who_gives_way(visit.address, _rank(ticket)):
            self._crowd_out(other)
        elif self._placed.count >= limits.MOST_SOCKETS and _rank(ticket) != _PLAYER:
            raise UserError("page-busy")
        self._unknown.discard(visit)
        self._placed.add(visit)

    def remove(self, visit: Visit) -> None:
        self._unknown.discard(visit)
        self._placed.discard(visit)

    def _who_gives_way(self, address: str, rank: int) -> Visit | None:
        share, own = limits.SOCKETS_AN_ADDRESS, self._placed.of(address)
        if rank != _PLAYER and len(own) >= share:
            seatless = [visit for visit in own if _rank_of(visit) != _PLAYER]
            if len(seatless) >= share:
                return min(seatless, key=_rank_of)
        if self._placed.count < limits.MOST_SOCKETS:
            return None
        if len(fullest := self._placed.of_fullest_address()) > share:
            least = min(fullest, key=_rank_of)
            if least.address != address or _rank_of(least) <= rank:
                return least
        least = min(self._placed, key=_rank_of)
        return least if _rank_of(least) < rank else None

    def _crowd_out(self, visit: Visit) -> None:
        self.remove(visit)
        visit.crowded_out = not visit.connection.closed
        visit.close(UserError("page-busy"))


def make_room_at_table(visit: Visit, ticket: Ticket, there: Collection[Visit]) -> None:
    """Raises `UserError` for a watcher for whom there is none. `there` is oldest first."""
    alike = [
        other
        for other in there
        if other.ticket and other.ticket.viewer == ticket.viewer and not other.connection.closed
    ]
    if ticket.viewer.key:
        if len(alike) >= limits.SOCKETS_A_SEAT:
            # The oldest goes, or sockets that died in a pocket would lock their owner out.
            alike[0].close(UserError("page-too-many-tabs", most=limits.SOCKETS_A_SEAT))
    elif len(alike) >= limits.WATCHERS_A_TABLE:
        too_many = UserError("page-too-many-watchers", most=limits.WATCHERS_A_TABLE)
        held = Counter(other.address for other in alike)
        oldest = max(alike, key=lambda other: held[other.address])
        # Whoever holds the invite may have come for a seat, so they always get in.
        if ticket.viewer.role == "watcher" and held[oldest.address] <= held[visit.address] + 1:
            raise too_many
        oldest.close(too_many)


def _rank(ticket: Ticket | None) -> int:
    if ticket is None:
        return _FRONT_PAGE
    return _PLAYER if ticket.viewer.key else _ONLOOKER


def _rank_of(visit: Visit) -> int:
    return _rank(visit.ticket)
