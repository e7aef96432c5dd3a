"""Short times when the bot stood still. Nothing was lost, but whatever came was read late."""

from collections.abc import Iterator, Sequence

Stall = tuple[int, int]  # since, until

# How long the bot must run after a stall before it has surely read all that was waiting. On
# Telegram that can take one more poll.
CATCHING_UP = 500


def stalls_before(stalls: Sequence[Stall], at: int, running: int = CATCHING_UP) -> Iterator[Stall]:
    """The stalls just before `at`, newest first, going back by `running` ms of running time."""
    for since, until in reversed(stalls):
        if since < at:
            running -= max(0, at - until)
            if running < 0:
                return
            yield since, min(until, at)
            at = since


def delay_of(stalls: Sequence[Stall], at: int) -> int:
    """The longest that stalls can have kept something waiting, if it was read at `at`."""
    return sum(until - since for since, until in stalls_before(stalls, at))


def stalled_between(stalls: Sequence[Stall], start: int, end: int) -> int:
    return sum(max(0, min(until, end) - max(since, start)) for since, until in stalls)
