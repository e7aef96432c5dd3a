"""Compares the wanted messages with the posted ones, and claims the sends that make them match.

A claim marks a message as being sent, until a deadline. It is stored by the same commit as the
change that caused it. If its sender dies, the process that next wakes the table sends it instead.
"""

import random

import msgspec
from msgspec import Struct

from adapters.events import Chat
from bot.chat.delivery.duplicates import retire_duplicates
from bot.chat.delivery.ringing import resend_prompts, ring_or_silence, schedule_mornings
from bot.chat.delivery.shown import ShownValues, digest_of
from bot.chat.delivery.unsent import keep_unsent, must_arrive, wanted_with_owed
from bot.chat.screens.wanted_message import WantedMessage
from bot.model.messages import CLAIM, ChatState, PostedMessage, Urgency
from bot.model.records import DEFAULT_LANGUAGE
from bot.model.table import Table


class Send(Struct, frozen=True, kw_only=True):
    """One send, edit or, with nothing wanted, deletion."""

    table: str
    reader: str  # a member's key, or `GROUP`
    slot: str  # its key
    serial: int
    chat: Chat
    message: str | None
    via: str | None
    urgency: Urgency
    planned: int
    wanted: WantedMessage | None = None
    digest: int = 0
    picture: int = 0
    same_picture: bool = False
    language: str = DEFAULT_LANGUAGE  # its reader's
    unhurried: bool = False  # no race or live game waits for it


def plan(table: Table, now: int) -> list[Send]:
    """What to send now: calls first, in a fresh random order."""
    if not table.opened:
        return []
    chats = table.chats() | {k: c.departure.dm for k, c in table.chat_states.items() if c.departure}
    for key in table.chat_states.keys() - chats.keys():
        del table.chat_states[key]
    if not chats:
        return []
    resend_prompts(table, now)
    sends: list[Send] = []
    shown, any_drawn = ShownValues(table), False
    for key, chat in chats.items():
        state = table.chat_state(key)
        if state.drawn != shown.digest(key) or _has_work(state, now):
            claimed, finished = _plan_chat(table, key, chat, now)
            sends, any_drawn = sends + claimed, True
            state.drawn = shown.digest(key) if finished else 0
        if state.departure and not any(m.busy_until for m in state.messages.values()):
            del table.chat_states[key]
    if any_drawn or table.unsent_results or table.unsent_news:
        keep_unsent(table)
    schedule_mornings(table, now)
    if len(sends) > 1:
        random.shuffle(sends)
        sends.sort(key=lambda send: -send.urgency)
    return sends


def _has_work(state: ChatState, now: int) -> bool:
    """A claim has run out, a retry is due, or we cannot tell what a message shows."""
    for posted in state.messages.values():
        if posted.busy_until <= now and (posted.busy_until or not posted.digest):
            return True
    return bool(state.duplicates)


def _plan_chat(table: Table, key: str, chat: Chat, now: int) -> tuple[list[Send], bool]:
    """The sends that it has claimed, and whether nothing had to be left for later."""
    state, finished = table.chat_states[key], True
    if state.duplicates:
        retire_duplicates(table, key)
    all_wanted = wanted_with_owed(table, key)
    sends = []

    def claim(
        slot: str,
        posted: PostedMessage,
        urgency: Urgency,
        wanted: WantedMessage | None,
        digest: int = 0,
    ) -> None:
        posted.doubled |= posted.claimed and posted.message is None
        state.doubled |= posted.doubled
        posted.claimed, posted.busy_until, posted.extended = True, now + CLAIM, 0
        if chat.only_for and posted.message is None:
            posted.via = state.handle
        language = (table.member(key) or table).language  # that of the picture's alt text
        picture = digest_of((wanted.picture, language)) if wanted and wanted.picture else 0
        if wanted and posted.message is None:
            wanted = ring_or_silence(table, key, wanted, now)
        sends.append(
            Send(
                table=table.id,
                reader=key,
                slot=slot,
                serial=posted.serial,
                chat=chat,
                message=posted.message,
                via=posted.via,
                urgency=urgency,
                planned=now,
                wanted=wanted,
                digest=digest,
                picture=picture,
                same_picture=picture != 0 and picture == posted.picture,
                language=language,
                unhurried=_is_unhurried(table, wanted),
            )
        )

    unwanted = state.messages.keys() - {wanted.slot for wanted in all_wanted}
    for slot in state.messages:
        state.messages[slot].retired = slot in unwanted
    # To keep a chat in order, new messages wait for one in flight, even if it is no longer wanted.
    behind = any(_on_its_way(state.messages[slot], now) for slot in unwanted)
    for wanted in all_wanted:
        posted = state.messages.get(wanted.slot)
        digest = digest_of((wanted.screen, wanted.picture))
        if posted and not posted.busy_until and _up_to_date(posted, wanted, digest):
            continue
        exists = posted is not None and posted.message is not None
        in_turn = not exists and wanted.cry is None and wanted.urgency != Urgency.SPARE
        if (posted and posted.busy_until > now) or (behind and wanted.cry is None and not exists):
            finished = False
            if posted and posted.busy_until <= now:
                posted.busy_until = 0
            elif posted is None and must_arrive(wanted.slot):
                state.messages[wanted.slot] = PostedMessage(table.next_serial())
        else:
            posted = posted or state.messages.setdefault(
                wanted.slot, PostedMessage(table.next_serial())
            )
            posted.fleeting, posted.in_turn = wanted.fleeting, in_turn
            urgency = Urgency.SPARE if exists and wanted.spare_edits else wanted.urgency
            if table.live and in_turn and posted.doubled and posted.failures:
                # An upload that keeps failing would hold up all that comes after it.
                wanted = msgspec.structs.replace(wanted, picture=None)
            claim(wanted.slot, posted, urgency, wanted, digest)
        behind |= in_turn

    for slot in unwanted:
        posted = state.messages[slot]
        if _to_delete_later(posted, now) or _on_its_way(posted, now):
            finished = False
        elif posted.fleeting and posted.message:
            claim(slot, posted, Urgency.SPARE, None)
        else:
            del state.messages[slot]
    return sends, finished


def _is_unhurried(table: Table, wanted: WantedMessage | None) -> bool:
    racing = wanted is not None and (wanted.cry is not None or wanted.wait is not None)
    return table.closed == "expired" or (not table.live and table.game is not None and not racing)


def _up_to_date(posted: PostedMessage, wanted: WantedMessage, digest: int) -> bool:
    return posted.digest == digest or (posted.digest != 0 and not wanted.edited)


def _on_its_way(posted: PostedMessage, now: int) -> bool:
    """It is being posted, and not edited or deleted."""
    return posted.in_turn and posted.claimed and posted.message is None and posted.busy_until > now


def _to_delete_later(posted: PostedMessage, now: int) -> bool:
    return posted.fleeting and posted.busy_until > now and bool(posted.claimed or posted.message)
