"""A table's game: commands go in, and time passes."""

from collections.abc import Callable, Collection

from bot.clock import MINUTE, SECOND
from bot.model.delays import delays_of
from bot.model.messages import GROUP, PostedMessage
from bot.model.slots import Slot, read_slot
from bot.model.table import Table
from bot.store.feed_monitor import FeedMonitor
from bot.table.page_wait import wait_for_players
from bot.table.sources import heard_until, learn_shard_key, outages_owed
from bot.table.wall_time import follow_wall_clock
from core.commands import (
    Bluff,
    Command,
    Delivered,
    Outage,
    Pick,
    Postpone,
    Slap,
    StandIn,
    Tick,
    Warned,
)
from core.deadlines import deadlines_of
from core.outcomes import Event, Refusal
from core.races import race_of
from core.secrecy import view
from core.state import Cry, Game, Showdown
from core.step import deadline, step

_LONGEST_HOLD = 5 * MINUTE  # for a hand that does not get through
_SLOW_SEND = 2 * SECOND
_UNHEARD = 5 * SECOND  # longer than between two beats of a live game
_MOST_TICKS = 50  # in one commit


def play(table: Table, command: Command) -> tuple[Event, ...] | Refusal:
    """Step the game, and mark the chats whose messages may have changed."""
    if table.game is None:
        return Refusal.NOT_PLAYING
    if table.waiting_since and isinstance(command, Pick | Slap | Bluff):
        return Refusal.RACE_IS_ON  # the cards are on hold
    outcome = step(table.game, command)
    if isinstance(outcome, Refusal):
        return outcome
    standing = table.game.cry_numbers
    table.game, events = outcome
    for cry in set(table.game.cry_numbers) - set(standing):
        _close_missing_copies(table, cry, command.at)
    if table.live and isinstance(command, Pick) and events == (Event.PICKED,):
        _mark_stale_for_pick(table, table.game, command.player)
    elif events != (Event.DELIVERED,):
        table.mark_stale()
    if Event.HAND_ENDED in events:
        for member in table.members:
            member.ordering = False
    return events


def _mark_stale_for_pick(table: Table, game: Game, player: int) -> None:
    """A live pick is the commonest move and rarely changes a screen, so mark only those it does."""
    if table.members[player].edits_are_free:
        table.chat_state(table.members[player].key).stale = True
    if table.home and view(game, None).overdue:
        table.chat_state(GROUP).stale = True


def _close_missing_copies(table: Table, cry: int, at: int) -> None:
    """Tell a race which copies of its call will never be sent."""
    if not (table.home and table.live):
        play(table, Delivered(at, cry, None, "closed"))
    for player, member in enumerate(table.members):
        if member.dm and member.dm.only_for:
            play(table, Delivered(at, cry, player, "closed"))


def _announce_waits(table: Table, game: Game, at: int) -> None:
    """Say which copies of a wait are about to be sent, so that its word is held for them."""
    for wait, player in game.unsent_waits:
        chat = table.home if player is None else table.members[player].dm
        play(table, Warned(at, wait, player, "sending" if chat and not chat.only_for else "closed"))


def _stand_in(table: Table, monitor: FeedMonitor, now: int) -> None:
    """Move for those who cannot see their hands. A move may end a pass and begin another."""
    players = delays_of(table).played_for
    if players and now - heard_until(table, monitor, now) > _UNHEARD:
        return  # their wait may be our own outage, or a jump of the clock
    while any(not isinstance(play(table, StandIn(now, player)), Refusal) for player in players):
        players = delays_of(table).played_for


def _postpone_past_nights(table: Table, now: int) -> None:
    """Move each player's deadline out of their quiet hours."""
    if table.live or table.game is None:
        return
    for player in table.game.ring:
        if hours := table.members[player].quiet_hours:
            for due in deadlines_of(table.game, player):
                if (later := hours.first_deadline(due)) > due:
                    play(table, Postpone(now, player, due, later))


def credit_outages(table: Table, monitor: FeedMonitor, now: int) -> None:
    learn_shard_key(table, monitor)
    if table.game is None or not (owed := outages_owed(table, monitor, now)):
        return
    due = deadline(table.game)
    for outage in owed:
        credit_time(table, outage.since, outage.until)
        for state in table.chat_states.values():
            if state.failing_since:  # the wait for a hand that is held up starts again
                state.failing_since = max(state.failing_since, outage.until)
    if not table.live and due is not None and due <= table.repaid:
        # It has waited its turn ever since, and its players have not been told their new deadline.
        credit_time(table, table.repaid, heard_until(table, monitor, now))


def advance_time(table: Table, monitor: FeedMonitor, now: int) -> int | None:
    """Run what is due, and say when more will be."""
    if table.over:
        return None
    if table.game is None:
        if now < table.expires:
            return table.expires
        table.closed = "expired"
        table.mark_stale()
        return None
    if not table.live:
        follow_wall_clock(table, monitor.clock_lead)
    if table.waiting_since:
        due = wait_for_players(table, now, heard_until(table, monitor, now))
        if due:
            return due
    if table.game.cry_numbers:
        # If the process sending a call died, its arrival time is unknown: run the race again.
        for posted in _under_way(table, lambda slot: slot.is_cry):
            if posted.claimed and posted.busy_until <= now and posted.message is None:
                credit_time(table, _owed_since(table, monitor, posted.claimed_at), now)
    if (held_until := _hold_for_hands(table, table.game, monitor, now)) is not None:
        return held_until
    _stand_in(table, monitor, now)
    _postpone_past_nights(table, now)
    _announce_waits(table, table.game, now)
    due = deadline(table.game)
    if due is None or due > now:
        return due
    heard = heard_until(table, monitor, now)
    for _ in range(_MOST_TICKS):
        if due is None or due > now:
            break
        if due > heard:
            # A platform is disconnected, and may yet deliver a move made before the deadline.
            return now + min(max(250, (now - heard) // 2), 2 * SECOND if table.live else MINUTE)
        play(table, Tick(heard))
        _stand_in(table, monitor, now)
        _postpone_past_nights(table, now)
        _announce_waits(table, table.game, now)
        due = deadline(table.game)
    return due


def _hold_for_hands(table: Table, game: Game, monitor: FeedMonitor, now: int) -> int | None:
    """Stop the clock while a hand or a seal is not getting through, and say until when."""
    played_for = [table.members[player].key for player in delays_of(table).played_for]
    awaited = _under_way(table, lambda slot: slot.holds_pick_clock, but=played_for)
    if not table.live:
        # Whoever waits for an edit has their prompt, and each credit calls for another edit.
        awaited = [posted for posted in awaited if posted.message is None or posted.failures]
    late = [since for posted in awaited if (since := _late_since(posted, now))]
    if late and table.stuck_since is None:
        table.stuck_since = min(late)
    if table.stuck_since is None:
        return None
    racing_since = _racing_since(game)
    ours = not table.live and any(not posted.failures for posted in awaited)
    if ours and racing_since is None and now - table.stuck_since > _LONGEST_HOLD // 2:
        # The limit is for a chat that fails. However long we keep a prompt back, the clock waits.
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
    """For a message whose send has failed, is put off or very slow, or died with its process."""
    if posted.failures:
        return now
    if not posted.claimed:
        return min(now, posted.busy_until)
    return posted.claimed_at if now - posted.claimed_at > _SLOW_SEND else None


def _owed_since(table: Table, monitor: FeedMonitor, since: int) -> int:
    """Time is credited in order, so a gap in listening that is still open must be taken in."""
    return heard_until(table, monitor, since) or since


def credit_time(table: Table, since: int, until: int) -> None:
    """Give the clocks that time back, and rerun any race that it interrupted."""
    if until > max(since, table.repaid):
        play(table, Outage(at=until, since=max(since, table.repaid)))
        table.repaid = until
