"""Sends a night's messages, one at a time.

Each is claimed in the night's own commit, so another process sends it if this one dies. Changes
that come meanwhile, such as a crowd signing up, share the next edit.
"""

import zlib
from contextlib import suppress

from msgspec.structs import replace

from adapters.contract import Gone, Moved, Rejected, RetryLater, Unreachable
from bot.chat.delivery.budget_queue import NoBudget
from bot.chat.delivery.plan import Send
from bot.chat.delivery.shown import digest_of
from bot.chat.delivery.table_sender import Outcome, TableSender
from bot.chat.screens.night import night_messages
from bot.clock import SECOND
from bot.model.messages import Urgency
from bot.night.lookup import nights
from bot.night.record import SIGN_UP, GameNight
from bot.table import documents
from bot.table.lookup import settings_of
from bot.table.services import Services

_CLAIM = 20 * SECOND  # longer than a send's wait for budget and its time limit together
_MOST_FAILURES = 8
# An edit for each of a crowd would use up the group's budget, and then show nobody for a minute.
_CROWD, _CROWDS_EDITS_EVERY = 4, 8 * SECOND


class NightSender:
    def __init__(self, services: Services, sender: TableSender) -> None:
        self._services = services
        self._sender = sender

    async def send_next(self, night_id: str) -> None:
        store, clock = nights(self._services), self._services.clock
        if (night := await store.read(night_id)) is None:
            return
        quiet = (await settings_of(self._services, night.home)).quiet
        with suppress(documents.Gone):
            if send := await store.change(night_id, lambda n: _claim(n, clock.now(), quiet=quiet)):
                outcome = await self._sender.attempt(send)
                gap = _CROWDS_EDITS_EVERY if self._services.admission.limits_sends else 0
                await store.change(night_id, lambda n: _record(n, send, outcome, clock.now(), gap))


def _claim(night: GameNight, now: int, *, quiet: bool) -> Send | None:
    if night.post_at is None or night.post_at > now:
        return None
    night.post_at = None
    for chat, language, wanted in night_messages(night, quiet=quiet):
        digest = digest_of(wanted.screen)
        message, shown = night.posted.get(wanted.slot, (None, 0))
        if shown != digest and wanted.slot == SIGN_UP and message and now < night.edit_at:
            night.post_at = night.edit_at
        elif shown != digest:
            night.post_at = now + _CLAIM
            return Send(
                table=night.id,
                reader="",
                slot=wanted.slot,
                serial=zlib.crc32(
                    f"{wanted.slot}{night.reposts if wanted.slot == SIGN_UP else ''}".encode()
                ),
                chat=chat,
                message=message,
                via=None,
                # Not `LOBBY`, which could wait for budget until the claim had run out.
                urgency=Urgency.SPARE
                if message or wanted.urgency == Urgency.SPARE
                else Urgency.GAME,
                planned=now,
                wanted=wanted,
                digest=digest,
                language=language,
            )
    return None


def _record(night: GameNight, send: Send, outcome: Outcome, now: int, gap: int) -> None:
    night.post_at = now
    if send.slot == SIGN_UP and send.message:
        if isinstance(outcome, NoBudget):  # the other messages need not wait for that
            night.edit_at = now + (outcome.after or SECOND)
            return
        if len(night.people) >= _CROWD:
            night.edit_at = now + gap
    if isinstance(outcome, RetryLater) and night.post_failures < _MOST_FAILURES:
        night.post_at += outcome.after or (SECOND << night.post_failures) // 4
        night.post_failures += not isinstance(outcome, NoBudget)
        return
    night.post_failures = 0
    if isinstance(outcome, Moved) and night.home:
        night.move_to(replace(night.home, id=outcome.to))
    elif isinstance(outcome, Gone) and send.message and not night.rounds:
        night.repost_sign_up()
    else:
        # One that was refused counts as sent, so that only a different one is tried next.
        night.posted[send.slot] = outcome if isinstance(outcome, str) else send.message, send.digest
        unseen = (
            send.slot == SIGN_UP and send.message is None and not (night.rounds or night.ending)
        )
        if unseen and isinstance(outcome, Unreachable | Rejected):
            night.stop(now)  # or it would block its chat
