"""Gives a game back the time that it lost to an outage, or to a message that was held up."""

from collections.abc import Callable, Collection

from bot.clock import MINUTE, SECOND
from bot.model.delays import delays_of
from bot.model.messages import GROUP, PostedMessage
from bot.model.slots import Slot, read_slot
from bot.model.table import Table
from bot.store.feed_monitor import FeedMonitor
from bot.table.playing import play
from bot.table.sources import heard_until, learn_shard_key, outages_owed
from core.commands import Outage, Stalled
from core.races import race_of
from core.state import Cry, Game, Showdown
from core.step import deadline

_LONGEST_HOLD = 5 * MINUTE  # for a hand that does not get through
_SLOW_SEND = 2 * SECOND


def credit_time(table: Table, since: int, until: int) -> None:
    """Give the clocks that time back, and rerun any race that it interrupted."""
    if until > max(since, table.repaid):
        play(table, Outage(at=until, since=max(since, table.repaid)))
        table.repaid = until


def credit_outages(table: Table, monitor: FeedMonitor, now: int) -> None:
    if table.paused_at:  # first, as time is credited in order
        credit_time(table, table.paused_at, now)
    learn_shard_key(table, monitor)
    _credit_gaps(table, monitor, now)
    if (game := table.game) and (table.live or game.cries) and not table.waiting_since:
        known = game.stalls[-1][1] if game.stalls else 0
        began = min(game.clock.since, game.now)
        for since, until in monitor.stalls_after(max(known, began, table.repaid)):
            play(table, Stalled(at=until, since=since))


def _credit_gaps(table: Table, monitor: FeedMonitor, now: int) -> None:
    if table.game is None or not (owed := outages_owed(table, monitor, now)):
        return
    due = deadline(table.game)
    for outage in owed:
        credit_time(table, outage.since, outage.until)
        for state in table.chat_states.values():
            if state.failing_since:  # the wait for a hand that is held up starts again
                state.failing_since = max(state.failing_since, outage.until)
    if not table.live and due is not None and due <= table.repaid:
        # The table has been in the backlog since the outage, so its players have not been told
        # their new deadline. They get that time back too.
        credit_time(table, table.repaid, heard_until(table, monitor, now))


def rerun_if_call_lost(table: Table, game: Game, monitor: FeedMonitor, now: int) -> None:
    """If the process sending a call died, nobody knows when it arrived."""
    if game.cry_numbers:
        for posted in _under_way(table, lambda slot: slot.is_cry):
            if posted.claimed and posted.busy_until <= now and posted.message is None:
                credit_time(table, _owed_since(table, monitor, posted.claimed_at), now)


def hold_for_hands(table: Table, game: Game, monitor: FeedMonitor, now: int) -> int | None:
    """Stop the clock while a hand or a sealed call is not getting through to its player.

    Returns when to look again, or None if the clock is running.
    """
    played_for = [table.members[player].key for player in delays_of(table).played_for]
    awaited = _under_way(table, lambda slot: slot.holds_pick_clock, but=played_for)
    if not table.live:
        # An edit does not stop the clock. Its reader already has their prompt, and giving time
        # back changes the deadline shown, which would need yet another edit.
        awaited = [posted for posted in awaited if posted.message is None or posted.failures]
    late = [since for posted in awaited if (since := _late_since(posted, now))]
    if late and table.stuck_since is None:
        table.stuck_since = min(late)
    if table.stuck_since is None:
        return None
    racing_since = _racing_since(game)
    ours = not table.live and any(not posted.failures for posted in awaited)
    if ours and racing_since is None and now - table.stuck_since > _LONGEST_HOLD // 2:
        # `_LONGEST_HOLD` is only for a chat that fails. If it is our own send budget that holds
        # the prompt back, the clock waits for as long as that takes.
        credit_time(table, _owed_since(table, monitor, table.stuck_since), now)
        table.stuck_since = now
    end = table.stuck_since + _LONGEST_HOLD
    if late and now < end and racing_since is None:
        return end
    # A bluff or a race must go on, so the time held before it is given back as it begins.
    since = _owed_since(table, monitor, table.stuck_since)
    credit_time(table, since, min(end, now if racing_since is None else racing_since))
    if not late:
        table.stuck_since = None
    return None


def _racing_since(game: Game) -> int | None:
    match game.phase:
        case Showdown():
            return game.clock.since
        case Cry():
            return race_of(game).began_at(game)
        case _:
            return None


def _under_way(
    table: Table, matches: Callable[[Slot], bool], but: Collection[str] = ()
) -> list[PostedMessage]:
    """The players' own messages in matching slots that are being sent, or wait to be."""
    return [
        posted
        for key, chat_state in table.chat_states.items()
        for slot, posted in chat_state.messages.items()
        if posted.awaited and key != GROUP and key not in but and matches(read_slot(slot))
    ]


def _late_since(posted: PostedMessage, now: int) -> int | None:
    """Since when a message has been late: failed, put off, very slow or lost with its process."""
    if posted.failures:
        return now
    if not posted.claimed:
        return min(now, posted.busy_until)
    return posted.claimed_at if now - posted.claimed_at > _SLOW_SEND else None


def _owed_since(table: Table, monitor: FeedMonitor, since: int) -> int:
    """`since` or, if an outage began earlier and is still going on, the start of that outage.

    `Table.repaid` only moves forward, so time that is skipped now can never be given back.
    """
    return heard_until(table, monitor, since) or since
