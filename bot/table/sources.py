"""The feeds that a table's moves come by, and what the monitor knows of them."""

from typing import NamedTuple

from adapters.optional import carries
from bot.model.table import WEB, Table
from bot.store.feed_monitor import FeedMonitor
from bot.store.heartbeats import Downtime


class Source(NamedTuple):
    platform: str
    shard_key: int | None = None  # see `Sharded`; without one, any of the platform's feeds


def sources_of(table: Table) -> set[Source]:
    """On Discord that is the server's shard and also shard 0, which carries every DM."""
    if table.on_page:
        return {Source(WEB)}
    home = table.home and table.home.id
    return {
        Source(chat.platform, 0 if chat.private else table.shard_key if chat.id == home else None)
        for chat in table.chats().values()
    }


def learn_shard_key(table: Table, monitor: FeedMonitor) -> None:
    """Only a process that has heard from the group knows it, so the table keeps it for the rest."""
    if table.shard_key is None and table.home:
        table.shard_key = monitor.shard_key(table.home)


def heard_until(table: Table, monitor: FeedMonitor, now: int) -> int:
    times = (monitor.heard_until(platform, now, key) for platform, key in sources_of(table))
    return min(times, default=now)


def confirm_heard(table: Table, monitor: FeedMonitor, at: int) -> bool:
    """Whether no move made by `at` can be held in a feed that has hung."""
    answers = [monitor.confirm(platform, at, key) for platform, key in sources_of(table)]
    return all(answers)  # only now, so that every feed has been asked


def outages_owed(table: Table, monitor: FeedMonitor, now: int) -> list[Downtime]:
    """The outages of this table's feeds that its clocks have yet to get back, oldest first.

    If one feed is still down, outages that began after it are left until it is back.
    """
    if not (recent := monitor.outages_after(table.repaid)):
        return []
    sources, heard = sources_of(table), heard_until(table, monitor, now)
    owed = (
        outage
        for feed, outage in recent
        if outage.since <= heard
        and any(platform == outage.platform and carries(feed, key) for platform, key in sources)
    )
    return sorted(owed, key=lambda outage: outage.since)
