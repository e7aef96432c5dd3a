"""Lets time pass at a table: runs what is due, once every move made before it has been heard."""

from msgspec.structs import replace

from bot.clock import DAY, MINUTE, SECOND
from bot.model.delays import delays_of
from bot.model.table import LONGEST_PAUSE, Table
from bot.store.feed_monitor import FeedMonitor
from bot.table.lost_time import hold_for_hands, rerun_if_call_lost
from bot.table.page_wait import wait_for_players
from bot.table.playing import play
from bot.table.sources import confirm_heard, heard_until
from core.commands import Postpone, StandIn, Tick, Warned
from core.deadlines import deadlines_of
from core.outcomes import Refusal
from core.step import deadline, judged_at

_UNHEARD = 5 * SECOND  # longer than between two beats of a live game
_MOST_TICKS = 50  # in one commit


def advance_time(table: Table, monitor: FeedMonitor, now: int) -> int | None:
    """Run what is due, and say when more will be."""
    if table.over:
        return None
    if table.game is None:
        if now < table.expires:
            return table.expires
        table.closed = "expired"
        return None
    if not table.live:
        _follow_wall_clock(table, monitor.clock_lead)
    pause_ends = table.paused_at + (DAY if table.on_page else LONGEST_PAUSE)
    if table.paused_at and now < pause_ends:
        return pause_ends
    table.paused_at = 0
    if table.waiting_since:
        due = wait_for_players(table, now, heard_until(table, monitor, now))
        if due:
            return due
    if not table.on_page:
        rerun_if_call_lost(table, table.game, monitor, now)
        if (held_until := hold_for_hands(table, table.game, monitor, now)) is not None:
            return held_until
    due = _follow_chats(table, monitor, now)
    if due is None or due > now:
        return due
    heard = heard_until(table, monitor, now)
    for _ in range(_MOST_TICKS):
        if due is None or due > now:
            break
        if due > heard:
            # A platform is disconnected, and may yet deliver a move made before the deadline.
            return _next_try(table, now, waited=now - heard)
        if due == judged_at(table.game) and not confirm_heard(table, monitor, due):
            return _next_try(table, now, waited=now - due)
        play(table, Tick(heard, confirmed=due))
        due = _follow_chats(table, monitor, now)
    return due


def _follow_chats(table: Table, monitor: FeedMonitor, now: int) -> int | None:
    """Tell the game of whatever in its chats can move its next deadline, and return that."""
    if not table.on_page:
        _stand_in(table, monitor, now)
        _postpone_past_nights(table, now)
        _announce_waits(table, now)
    assert table.game
    return deadline(table.game)


def _follow_wall_clock(table: Table, lead: int) -> None:
    """If the host's clock was set back, the bot's is ahead. Quiet hours must follow the host's."""
    if not (lead or table.clock_lead):
        return
    table.clock_lead = lead
    for member in table.members:
        member.quiet_hours = member.quiet_hours and replace(member.quiet_hours, clock_lead=lead)


def _next_try(table: Table, now: int, waited: int) -> int:
    return now + min(max(250, waited // 2), 2 * SECOND if table.live else MINUTE)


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


def _announce_waits(table: Table, at: int) -> None:
    """Tell the game which warnings are about to be sent, so that its call waits for them."""
    for wait, player in table.game.unsent_waits if table.game else ():
        group = table.home if table.plays_in_group else None
        chat = group if player is None else table.members[player].dm
        play(table, Warned(at, wait, player, "sending" if chat and not chat.only_for else "closed"))
