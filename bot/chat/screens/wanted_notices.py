"""Messages about what a platform is doing to a live game."""

from collections.abc import Iterator

from adapters.screen import Line, Screen
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.result import table_name_lines
from bot.chat.screens.wanted_message import WantedMessage
from bot.model import slots
from bot.model.delays import delays_of
from bot.model.table import Member, Table


def anonymous_warning(
    table: Table, context: ScreenContext, member: Member | None
) -> Iterator[WantedMessage]:
    """In private, since the group may not know who its anonymous admins are."""
    if member and member.anonymous and table.live and not table.over:
        lines = *table_name_lines(context), ("⚠️ ", context.words("anonymous-use-button"))
        yield WantedMessage(slots.AnonymousWarning().key, Screen(lines, silent=True))


def delay_notice(table: Table, context: ScreenContext, reader: str) -> Iterator[WantedMessage]:
    delays, words = delays_of(table), context.words
    if not delays.since:
        return
    slot, member, chat = (
        slots.Delay(delays.since).key,
        table.member(reader),
        table.chat_state(reader),
    )
    if member and (chat.failing_since or member.dm is None or member.dm.only_for):
        return
    if context.view.phase != "passing" and slot not in chat.messages:
        return  # it would push a call up the chat
    lines: list[Line] = list(table_name_lines(context))
    if delays.waited_for:
        lines.append(("🐢 ", words("delay-waiting", names=context.listed(delays.waited_for))))
    if delays.played_for:
        lines.append(("🐢 ", words("delay-playing", names=context.listed(delays.played_for))))
    yield WantedMessage(slot, Screen(tuple(lines), silent=True), fleeting=True)
