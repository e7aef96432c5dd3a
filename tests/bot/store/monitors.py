from adapters.optional import Listener
from bot.store.feed_monitor import FeedMonitor
from bot.store.heartbeat_writer import HeartbeatWriter


class Hearing(Listener):
    def __init__(self, feeds):
        self.hearing = lambda: feeds


def new_monitor(redis, clock, *details):
    return FeedMonitor(HeartbeatWriter(redis, clock, *details), clock)


def outages_of(monitor):
    return [outage for _, outage in monitor.outages_after(0)]
