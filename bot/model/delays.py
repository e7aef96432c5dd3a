"""The players of a live game whose hands the platform is not letting through."""

from typing import NamedTuple

from bot.clock import SECOND
from bot.model.table import Table

_TOLD_AFTER = 5 * SECOND
_LONGEST_WAIT = 45 * SECOND


class Delays(NamedTuple):
    """Both lengths count the wait that is known to lie ahead."""

    waited_for: tuple[int, ...] = ()  # the clock is stopped for them
    played_for: tuple[int, ...] = ()  # it would be too long, so the bot moves for them
    since: int = 0


def delays_of(table: Table) -> Delays:
    game = table.game
    if game is None or game.over or not any(c.failing_since for c in table.chat_states.values()):
        return Delays()
    chats = {
        player: table.chat_state(table.members[player].key)
        for player in game.ring
        if not game.players[player].automatic
    }
    lengths = {player: chat.failing_until - chat.failing_since for player, chat in chats.items()}
    delayed = [player for player, length in lengths.items() if length >= _TOLD_AFTER]
    others_can_play = not all(chat.failing_since for chat in chats.values())
    played_for = [p for p in delayed if others_can_play and lengths[p] > _LONGEST_WAIT]
    return Delays(
        tuple(player for player in delayed if player not in played_for),
        tuple(played_for),
        min((chats[player].failing_since for player in delayed), default=0),
    )
