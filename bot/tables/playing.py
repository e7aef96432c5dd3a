"""A table's game: commands go in, and time passes."""

from itertools import takewhile

from bot.clock import MINUTE, SECOND
from bot.store.pulse import Pulse
from bot.tables.table import CLAIM, GROUP, Mark, Table
from core.commands import Command, Delivered, Outage, Pick, Tick
from core.outcomes import Event, Refusal
from core.state import Game
from core.step import deadline, step
from core.viewing import view

_LONGEST_HOLD = 5 * MINUTE  # for a hand that does not get through
_SLOW_SEND = 2 * SECOND
_BEFORE_A_PICK = ("news", "result", "hand")  # the slots that a hand has to wait for
_MOST_TICKS = 50  # in one commit


def play(table: Table, command: Command) -> tuple[Event, ...] | Refusal:
    """Step the game, and note which canvases that may have changed."""
    if table.game is None:
        return Refusal.NOT_PLAYING
    outcome = step(table.game, command)
    if isinstance(outcome, Refusal):
        return outcome
    standing = table.game.cry_numbers
    table.game, events = outcome
    for cry in set(table.game.cry_numbers) - set(standing):
        _close_missing_copies(table, cry, command.at)
    if table.live and isinstance(command, Pick) and events == (Event.PICKED,):
        _touch_for_pick(table, table.game, command.player)
    elif events != (Event.DELIVERED,):
        table.touch()
    if Event.HAND_ENDED in events:
        for member in table.members:
            member.ordering = False
    return events


def _touch_for_pick(table: Table, game: Game, player: int) -> None:
    """The commonest move of all, and most often it shows on no screen."""
    if table.members[player].echo:
        table.canvas(table.members[player].key).stale = True
    if table.home and view(game, None).overdue:
        table.canvas(GROUP).stale = True


def _close_missing_copies(table: Table, cry: int, at: int) -> None:
    """Tell a race which copies of its call will never be sent."""
    if not (table.home and table.live):
        play(table, Delivered(at, cry, None, "closed"))
    for player, member in enumerate(table.members):
        if member.dm and member.dm.only_for:
            play(table, Delivered(at, cry, player, "closed"))


def repay_outages(table: Table, pulse: Pulse, now: int) -> None:
    if table.game is None or not pulse.outages or pulse.outages[0].until <= table.repaid:
        return
    platforms, heard = _platforms(table), _heard(table, pulse, now)
    unpaid = takewhile(lambda outage: outage.until > table.repaid, pulse.outages)
    # One that began inside a silence that still lasts is repaid with that silence.
    owed = [outage for outage in unpaid if outage.platform in platforms and outage.since <= heard]
    for outage in sorted(owed, key=lambda outage: outage.since):
        repay(table, outage.since, outage.until)


def pass_time(table: Table, pulse: Pulse, now: int) -> int | None:
    """Run what is due, and say when more will be."""
    if table.over:
        return None
    if table.game is None:
        if now < table.expires:
            return table.expires
        table.closed = "expired"
        table.touch()
        return None
    if table.game.cry_numbers:
        # Nobody knows when a call whose sender died reached its racer.
        for mark in _under_way(table, ("cry",)):
            if mark.claimed and mark.busy_until <= now and mark.message is None:
                repay(table, mark.busy_until - CLAIM, now)
    if (held_until := _hold_for_hands(table, now)) is not None:
        return held_until
    due = deadline(table.game)
    if due is None or due > now:
        return due
    heard = _heard(table, pulse, now)
    for _ in range(_MOST_TICKS):
        if due is None or due > now:
            break
        if due > heard:
            # A move may be waiting where we cannot hear it yet.
            return now + min(max(250, (now - heard) // 2), 2 * SECOND if table.live else MINUTE)
        play(table, Tick(heard))
        due = deadline(table.game)
    return due


def _hold_for_hands(table: Table, now: int) -> int | None:
    """The pick clock stops while a hand is not getting through to its player."""
    crying = table.game is not None and not table.game.passing
    late = [
        since for mark in _under_way(table, _BEFORE_A_PICK) if (since := _late_since(mark, now))
    ]
    stuck = bool(late) and not crying
    if stuck and table.stuck_since is None:
        table.stuck_since = min(late)
    if table.stuck_since is None:
        return None
    end = table.stuck_since + _LONGEST_HOLD
    if stuck and now < end:
        return end
    if not crying:
        repay(table, table.stuck_since, min(now, end))
    if not stuck:
        table.stuck_since = None
    return None


def _under_way(table: Table, slots: tuple[str, ...]) -> list[Mark]:
    """The players' own messages of those kinds that are being sent, or wait to be."""
    return [
        mark
        for key, canvas in table.canvases.items()
        for slot, mark in canvas.marks.items()
        if mark.busy_until and key != GROUP and slot.startswith(slots)
    ]


def _late_since(mark: Mark, now: int) -> int | None:
    """For a message whose send has failed, is very slow, or died with its process."""
    if mark.failures:
        return now
    claimed = mark.busy_until - CLAIM
    return claimed if now - claimed > _SLOW_SEND else None


def repay(table: Table, since: int, until: int) -> None:
    """Give the clocks that time back, and run again a race that it cut."""
    if until > max(since, table.repaid):
        play(table, Outage(at=until, since=max(since, table.repaid)))
        table.repaid = until


def _heard(table: Table, pulse: Pulse, now: int) -> int:
    return min((pulse.heard_until(name, now) for name in _platforms(table)), default=now)


def _platforms(table: Table) -> set[str]:
    return {chat.platform for chat in table.chats().values()}
