"""Digests of the values that each chat's screens are made from.

Drawing a chat's screens costs far more than its digest, so they are drawn only when that changes.
Every field of a table counts unless `Table.beside_game` leaves it out, so new ones count too.
"""

import zlib

import msgspec
from msgspec.structs import replace

from bot.model.delays import delays_of
from bot.model.messages import GROUP
from bot.model.table import Table
from core.secrecy import view

_encode = msgspec.msgpack.Encoder().encode


def digest_of(value: object, start: int = 0) -> int:
    """Never 0, which stands for nothing."""
    return zlib.crc32(_encode(value), start) or 1


class ShownValues:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._for_one_reader: dict[str, object] = {}
        self._shared = digest_of((table.beside_game(), self._of_game(), delays_of(table)))

    def digest(self, reader: str) -> int:
        """It takes in the messages that the chat holds, since some are wanted only while there."""
        table = self._table
        state = table.chat_states[reader]
        held = [(slot, m.fleeting) for slot, m in state.messages.items() if not m.retired]
        own = held, state.departure, state.failing_since, self._for_one_reader.get(reader)
        if (member := table.member(reader)) and member.whispered:
            # Their hand goes under the group's messages, so it waits for those.
            in_group = table.chat_state(GROUP).messages.values()
            return digest_of((own, any(posted.first_try for posted in in_group)), self._shared)
        return digest_of(own, self._shared)

    def _of_game(self) -> object:
        table, game = self._table, self._table.game
        if game is None or game.over:
            return game
        if table.on_page:
            return game.players  # its chats are only told who is missed on the page
        if not table.live:
            return replace(game, now=0)
        # A live pick is the commonest move. It shows only in its maker's hand, if editing that is
        # free, and in the group once the pass is overdue. A pass shows only in the hands.
        public = view(game, None)
        self._for_one_reader[GROUP] = public.overdue and public.waiting
        of_the_pass = public.pass_number, public.until, public.passes_left
        for seat in game.seats:
            member = table.members[seat.player]
            pick = member.edits_are_free and seat.pick
            self._for_one_reader[member.key] = of_the_pass, seat.cards, pick
        return replace(
            public, waiting=(), overdue=False, pass_number=0, until=None, passes_left=None
        )
