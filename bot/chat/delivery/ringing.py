"""When the messages of a game over days make a phone ring.

One that comes in its reader's quiet hours is sent silently. If the table still waits for them in
the morning, their prompt is sent again, and rings.
"""

from msgspec.structs import replace

from bot.chat.screens.wanted_message import WantedMessage
from bot.model import slots
from bot.model.messages import GROUP, ChatState
from bot.model.table import Member, Table
from bot.model.turns import is_awaited
from core.secrecy import view


def ring_or_silence(table: Table, reader: str, wanted: WantedMessage, now: int) -> WantedMessage:
    """A message as it is to be posted at this moment."""
    if table.live or wanted.screen.silent:
        return wanted
    silent = replace(wanted, screen=replace(wanted.screen, silent=True))
    if reader == GROUP:
        return silent  # it may be night for anyone there, and each player's DM rings for them
    state = table.chat_state(reader)
    person = table.member(reader) or state.departure
    if person and person.quiet_hours and person.quiet_hours.covers(now):
        state.owed_ring = True
        return silent
    if isinstance(slots.read_slot(wanted.slot), slots.Reminder) and _just_woken(table, state, now):
        return silent
    state.rung_at, state.owed_ring = now, False
    return wanted


def resend_prompts(table: Table, now: int) -> None:
    """Have each prompt whose morning has come sent again."""
    for member in () if table.live else table.seated:
        if _next_ring(table, member, now) == now:
            state = table.chat_state(member.key)
            state.woken_at, state.owed_ring = now, False
            member.asked += 1


def schedule_mornings(table: Table, now: int) -> None:
    if not table.live:
        rings = (_next_ring(table, member, now) for member in table.seated)
        table.morning_at = min(filter(None, rings), default=None)


def _next_ring(table: Table, member: Member, now: int) -> int | None:
    """A prompt that came in the night rings, and so does any on the last morning of its clock."""
    state, hours = table.chat_state(member.key), member.quiet_hours
    if table.game is None or table.paused_at or not (hours or state.owed_ring):
        return None
    seen = view(table.game, table.player(member.key))
    if seen.until is None or not is_awaited(seen):
        return None
    if hours is None:
        return now
    if state.owed_ring:
        return hours.first_ring(now)
    morning = hours.last_morning(seen.until)
    unheard = morning > max(state.rung_at, state.woken_at)
    return hours.first_ring(max(morning, now)) if unheard else None


def _just_woken(table: Table, state: ChatState, now: int) -> bool:
    """Whether the morning's ring was so recent that a reminder would only nag."""
    recently = now - table.game.rules.clock // 4 if table.game else now
    return state.rung_at >= state.woken_at > recently
