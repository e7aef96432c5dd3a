import asyncio
from types import SimpleNamespace

from bot.clock import VirtualClock
from bot.model.table import WEB
from bot.store.feed_monitor import Downtime
from bot.store.page_hosts import RETURN_TIME
from tests.bot.store.monitors import Hearing, new_monitor, outages_of


def listener(store, clock):
    """The monitor of a process that has been hearing since now."""
    feeds = {"feed": clock.now()}
    return new_monitor(store, clock, {"chat": Hearing(feeds)})


async def after(ms, clock, monitor):
    clock.move_to(clock.now() + ms)
    await monitor.writer.beat()


async def test_the_silence_between_two_processes_is_an_outage(store, clock):
    start = clock.now()
    await after(500, clock, listener(store, clock))
    clock.move_to(start + 9000)
    await after(0, clock, successor := listener(store, clock))
    await after(500, clock, successor)
    assert outages_of(successor) == [Downtime("chat", start + 500, start + 9000)]


async def test_processes_that_overlap_leave_no_outage(store, clock):
    await after(500, clock, old := listener(store, clock))
    clock.move_to(clock.now() + 200)
    await after(100, clock, new := listener(store, clock))
    await after(200, clock, old)
    await after(5000, clock, new)
    assert outages_of(new) == []


async def test_a_successor_does_not_wait_for_a_process_that_signed_off(store, clock):
    start = clock.now()
    await listener(store, clock).writer.sign_off()
    clock.move_to(start + 250)
    await after(0, clock, new := listener(store, clock))
    assert outages_of(new) == [Downtime("chat", start, start + 250)]


async def test_a_process_that_does_not_listen_goes_by_the_one_that_does(store, clock):
    start = clock.now()
    await after(500, clock, listener(store, clock))
    standby = new_monitor(store, clock, {"chat": Hearing({"feed": None})})
    await after(3000, clock, standby)
    assert standby.heard_until("chat", clock.now()) == start + 500


async def test_nobody_gets_past_a_check_before_a_new_outage_is_known(store, clock):
    start = clock.now()
    await after(0, clock, monitor := listener(store, clock))
    monitor.writer.dropped()
    clock.move_to(start + 9000)

    async def checked():
        await monitor.writer.check()
        return outages_of(monitor)

    assert await asyncio.gather(checked(), checked()) == [[("chat", start, start + 9000)]] * 2


async def test_beats_and_outages_in_format_1_are_read(store, clock):
    await store.hset("tappo:{pulse}:heard", "feed", "1 1799999990000 0a1b2c3d")
    await store.lpush("tappo:{pulse}:outages", "1 chat 1700000000000 1700000060000")
    await after(0, clock, monitor := listener(store, clock))
    assert outages_of(monitor) == [
        Downtime("chat", 1_799_999_990_000, 1_800_000_000_000),
        Downtime("chat", 1_700_000_000_000, 1_700_000_060_000),
    ]


def page_server(store, clock, pages):
    feeds = {WEB: clock.now()}
    listeners = {WEB: Hearing(feeds)}
    return new_monitor(store, clock, listeners, lambda: [WEB], lambda: bool(pages))


async def test_pages_whose_process_stops_are_waited_for_and_then_are_an_outage(store, clock):
    start = clock.now()
    holder, other = page_server(store, clock, ["Ann"]), page_server(store, clock, [])
    await holder.writer.sign_off()
    await other.writer.beat()
    await after(RETURN_TIME - 1, clock, other)
    assert (other.heard_until(WEB, clock.now()), outages_of(other)) == (start, [])
    await after(1, clock, other)
    assert other.heard_until(WEB, clock.now()) == clock.now()
    assert outages_of(other) == [Downtime(WEB, start, start + RETURN_TIME)]


async def test_pages_that_their_players_close_are_not_waited_for(store, clock):
    holder, other = page_server(store, clock, pages := ["Ann"]), page_server(store, clock, [])
    await holder.writer.beat()
    pages.clear()
    await holder.writer.beat()
    await after(500, clock, other)
    assert (other.heard_until(WEB, clock.now()), outages_of(other)) == (clock.now(), [])


async def test_an_outage_begins_when_its_feed_last_showed_that_it_had_not_hung(store, clock):
    feeds = {"feed": (start := clock.now())}
    adapter = SimpleNamespace(
        hearing=lambda: feeds, confirmed_until=lambda _: start + 100, ask_to_confirm=lambda _: None
    )
    monitor = new_monitor(store, clock, {"chat": adapter})
    monitor.writer.doubts_quiet_feeds = True
    await after(5000, clock, monitor)
    assert (monitor.confirm("chat", start + 100), monitor.confirm("chat", start + 101)) == (1, 0)
    feeds["feed"] = start + 6000
    await after(1000, clock, monitor)
    assert outages_of(monitor) == [Downtime("chat", start + 100, start + 6000)]


async def test_another_process_learns_of_a_stall_and_waits_until_it_is_caught_up(store, clock):
    start, own = clock.now(), VirtualClock(clock.now())
    holder, other = page_server(store, own, ["Ann"]), page_server(store, clock, [])
    await holder.writer.beat()
    own.stall(2000)
    await holder.writer.beat()
    await after(2000, clock, other)
    assert other.heard_until(WEB, clock.now()) == start
    assert other.stalls_after(start) == [(start, start + 2000)]
    await after(300, own, holder)
    await after(300, clock, other)
    assert (other.heard_until(WEB, clock.now()), outages_of(other)) == (clock.now(), [])
