"""Writes the outcome of a send into its table."""

from typing import Literal

import msgspec

from adapters.contract import (
    ChatError,
    DmThrottled,
    Gone,
    Moved,
    NoReply,
    Rejected,
    RetryLater,
    Unreachable,
)
from bot.chat.delivery.budget_queue import NoBudget
from bot.chat.delivery.duplicates import note_duplicate
from bot.chat.delivery.limited_requests import HELD_AFTER
from bot.chat.delivery.plan import Send
from bot.chat.delivery.table_sender import Outcome
from bot.chat.delivery.unsent import owed_slots
from bot.clock import MINUTE, SECOND
from bot.model.messages import CLAIM, GROUP, ChatState, PostedMessage
from bot.model.slots import read_slot
from bot.model.table import Table
from bot.table.playing import play
from core.commands import Delivered, Excuse, Warned

_FIRST_RETRY = 250
_MOST_FAILURES = 300  # hours of trying, at the longest wait
_CRY_RETRY = 3 * SECOND  # a cry that cannot be tried again this soon has missed its race


def record_outcome(
    table: Table, send: Send, outcome: Outcome, at: int, platform_at: int | None = None
) -> None:
    """`platform_at` is when a new message showed, if the platform's own clock says."""
    chat_state = table.chat_states.get(send.reader)
    posted = chat_state.messages.get(send.slot) if chat_state else None
    if posted and posted.serial != send.serial:
        posted = None
    if chat_state and isinstance(outcome, str) and _is_surplus(send, posted, outcome):
        note_duplicate(chat_state, outcome, send.via)
        return
    if chat_state is None or posted is None:
        return
    if posted.digest == send.digest:
        # It is recorded again, as Redis's reply was lost. So this may clear a later send's claim.
        chat_state.drawn = 0
    posted.claimed, posted.busy_until = False, 0
    _report_to_game(table, send, outcome, at, platform_at)
    if table.game and not table.live and _is_new_prompt(send) and at > send.planned:
        table.stuck_since = table.stuck_since or send.planned  # so the clock gets this time back
    if isinstance(outcome, NoBudget) and send.unhurried:
        posted.busy_until = at + (outcome.after or _FIRST_RETRY)  # no failure: it is never given up
    elif isinstance(outcome, RetryLater) and _may_retry(posted, outcome):
        _retry(posted, outcome, at)
        chat_state.doubled |= posted.doubled
        member = table.member(send.reader)
        if member and isinstance(outcome, DmThrottled) and table.live and not member.unreachable:
            member.unreachable = True  # so the pile offers them their hand in the group
    elif isinstance(outcome, Unreachable | Rejected) and _is_unseen_lobby(table, send):
        table.closed, table.first_lobby = "stopped", "refused"  # or it would block its chat
        del table.chat_states[GROUP]
    elif isinstance(outcome, Moved) and table.home:
        table.home = msgspec.structs.replace(table.home, id=outcome.to)
        owed = {slot: PostedMessage(table.next_serial()) for slot in owed_slots(chat_state)}
        table.chat_states[send.reader] = ChatState(owed)
    elif send.wanted is None or (isinstance(outcome, Gone) and send.message):
        del chat_state.messages[send.slot]
    else:
        # A rejected screen counts as sent, so that only a different one is tried next.
        posted.digest, posted.failures = send.digest, 0
        if isinstance(outcome, str):
            posted.message, posted.picture = outcome, send.picture
            if send.reader == GROUP and table.first_lobby == "unseen":
                table.first_lobby, table.tell_if_refused = "shown", False
            if posted.doubled and send.message is None and send.wanted.cry is None:
                # The platform may have answered with the first copy, of an older screen.
                posted.digest = posted.picture = 0
        reader = table.member(send.reader)
        if reader:
            reader.unreachable = isinstance(outcome, Unreachable)
    could_change = chat_state.failing_since or isinstance(outcome, RetryLater)
    if could_change and table.live and send.wanted and read_slot(send.slot).holds_pick_clock:
        _note_delay(chat_state, send, outcome)


def can_wait(table: Table, send: Send, outcome: Outcome) -> bool:
    """Whether it is an edit or a deletion that went through at a live table, and holds nothing up.

    Recording that only clears a claim. Until then no other process can edit the message: one that
    takes over waits for this one to record it or, after a crash, for the claim to run out.
    """
    state, member = table.chat_states.get(send.reader), table.member(send.reader)
    if send.message is None or isinstance(outcome, ChatError) or not (state and table.live):
        return False
    has_more_to_send = not state.drawn or state.duplicates or state.departure
    was_failing = state.failing_since or table.stuck_since or (member and member.unreachable)
    warns_of_a_call = send.wanted is not None and send.wanted.wait is not None
    return not (has_more_to_send or was_failing or warns_of_a_call)


def extend_claim(table: Table, send: Send, now: int) -> None:
    """Unless the send has been reported, or claimed again."""
    chat_state = table.chat_states.get(send.reader)
    posted = chat_state.messages.get(send.slot) if chat_state else None
    if (
        posted
        and posted.claimed
        and (posted.serial, posted.claimed_at) == (send.serial, send.planned)
    ):
        posted.busy_until, posted.extended = now + CLAIM, now - send.planned


def _is_new_prompt(send: Send) -> bool:
    return send.reader != GROUP and send.message is None and read_slot(send.slot).holds_pick_clock


def _is_surplus(send: Send, posted: PostedMessage | None, message: str) -> bool:
    """A new message whose claim ran out: another send has posted it, or its time has passed."""
    if send.message is not None or send.wanted is None:
        return False
    return send.wanted.fleeting if posted is None else posted.message not in (None, message)


def _note_delay(chat_state: ChatState, send: Send, outcome: Outcome) -> None:
    """Keep track of how long a live hand has been, and will be, kept from its player."""
    retries = [
        posted.busy_until
        for slot, posted in chat_state.messages.items()
        if posted.failures and posted.awaited and read_slot(slot).holds_pick_clock
    ]
    if not retries:
        chat_state.failing_since = chat_state.failing_until = 0
    elif isinstance(outcome, RetryLater) and not isinstance(outcome, NoBudget):
        chat_state.failing_since = chat_state.failing_since or send.planned
        chat_state.failing_until = max(retries)


def _is_unseen_lobby(table: Table, send: Send) -> bool:
    """The group has never had it, or has no copy now and nobody but its host would miss it."""
    if send.reader != GROUP or table.game or table.closed:
        return False
    shown = any(posted.message for posted in table.chat_state(GROUP).messages.values())
    return table.first_lobby == "unseen" or not (shown or len(table.people) > 1)


def _may_retry(posted: PostedMessage, error: RetryLater) -> bool:
    return posted.failures < _MOST_FAILURES or isinstance(error, NoBudget)


def _retry(posted: PostedMessage, error: RetryLater, at: int) -> None:
    posted.busy_until = at + (error.after or min(_FIRST_RETRY << min(posted.failures, 10), MINUTE))
    posted.failures += 1
    if error.after is None:
        # It may have gone through all the same.
        posted.digest, posted.doubled = 0, posted.doubled or posted.message is None


def _report_to_game(
    table: Table, send: Send, outcome: Outcome, at: int, platform_at: int | None
) -> None:
    """Tell the game what became of a copy of a call, a bluff or a wait."""
    if send.wanted is None or (receipt := _receipt(table, send, outcome)) is None:
        return
    player = table.player(send.reader)
    if send.wanted.wait is not None:
        play(table, Warned(at, send.wanted.wait, player, receipt, platform_at))
    elif send.wanted.cry is not None and send.message is None:
        if player is not None and _slapped_while_held(table, send, player, at):
            play(table, Excuse(at, player, send.wanted.cry))
        play(table, Delivered(at, send.wanted.cry, player, receipt, platform_at))


def _slapped_while_held(table: Table, send: Send, player: int, at: int) -> bool:
    """They may have waited for this copy before they went to the group's."""
    racer = table.game.racer(player) if table.game else None
    return racer is not None and racer.slapped and at - send.planned >= HELD_AFTER


def _receipt(
    table: Table, send: Send, outcome: Outcome
) -> Literal["arrived", "failed", "closed"] | None:
    """None if the message is about to be sent again."""
    match outcome:
        case str():
            return "arrived"
        case Unreachable() if send.reader != GROUP:
            return "closed"
        case Gone() if send.message:
            return None
        case RetryLater():
            # With no reply, nobody knows when, or whether, the player saw it.
            soon = not isinstance(outcome, NoReply) and (outcome.after or 0) < _CRY_RETRY
            return None if soon or not table.live else "failed"
        case _:
            return "failed"
