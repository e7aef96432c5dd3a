"""Which messages a player of a web table should hold in private: the way to their seat.

Each is sent once and never edited or deleted, so a long game costs its chats no more than a short.
"""

from collections.abc import Iterator

from bot.chat.screens.wanted_message import WantedMessage
from bot.chat.screens.web_table import nudge_screen, seat_screen
from bot.model import slots
from bot.model.page_wait import awaited
from bot.model.table import Member, Table


def seat_messages(table: Table, member: Member | None) -> Iterator[WantedMessage]:
    if member is None or table.over or not table.page_url:
        return
    # One that has been sent stays wanted, or it would be forgotten and could be sent again.
    sent = table.chat_state(member.key).messages
    if table.on_page or slots.Seat().key in sent:
        yield WantedMessage(slots.Seat().key, seat_screen(table, member), edited=False)
    if table.on_page and (slots.Nudge().key in sent or _is_missed(table, member)):
        yield WantedMessage(slots.Nudge().key, nudge_screen(table, member), edited=False)


def _is_missed(table: Table, member: Member) -> bool:
    player = table.player(member.key)
    if table.game is None or player is None:
        return False
    if table.waiting_since:
        return table.nudged and player in awaited(table)
    return table.game.players[player].away and player in table.game.remaining
