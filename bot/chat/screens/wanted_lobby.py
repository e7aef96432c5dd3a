"""Which lobby message a chat should hold."""

from collections.abc import Iterator

from msgspec.structs import replace

from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.chat.screens.lobby import closed_screen, lobby_screen, past_lobby_screen
from bot.chat.screens.wanted_message import WantedMessage
from bot.model import slots
from bot.model.messages import Urgency
from bot.model.table import Member, Table
from bot.text.formatting import heading
from bot.text.symbols import LEAVE, REMATCH
from bot.text.words import words_in


def lobby_messages(table: Table, reader: str, member: Member | None) -> Iterator[WantedMessage]:
    if member and table.first_lobby == "refused":
        yield from _refusal_notice(table, member)
    if member and not member.remote:
        return
    if member and table.on_page and member.key != table.host and not table.closed:
        return  # their page shows the lobby, at no cost in edits
    words = words_in(member.language if member else table.language)
    if table.game is None and not table.closed:
        # An async host is not watching, and an edit notifies nobody: each guest is a new message.
        guests = len(table.seated) if reader == table.host and not table.live else 0
        screen = lobby_screen(table, words, in_dm=member is not None)
        if member is None and table.reposts:
            screen = replace(screen, silent=True)  # the group has heard of this lobby already
        slot = slots.Lobby(member.asked if member else table.reposts, guests).key
        yield WantedMessage(slot, screen, Urgency.LOBBY, fleeting=member is not None)
    elif table.closed == "expired":
        yield WantedMessage(slots.Expired().key, closed_screen(table, words), Urgency.LOBBY)
    # In a DM the lobby is fleeting: the first hand, or the notice above, takes its place.
    stays = member is None or (table.on_page and table.game is not None)  # for its 📺
    if table.closed == "stopped" or (stays and (table.closed or table.game)):
        for slot, posted in table.chat_state(reader).messages.items():
            replaced = member is None and posted.fleeting  # by a copy lower down
            # It stays wanted through the game, so that it loses its last button at the end.
            if isinstance(slots.read_slot(slot), slots.Lobby) and not replaced:
                urgency = Urgency.SPARE if table.game else Urgency.LOBBY
                yield WantedMessage(
                    slot, past_lobby_screen(table, words), urgency, fleeting=posted.fleeting
                )


def ready_message(table: Table, member: Member | None) -> Iterator[WantedMessage]:
    """Someone who plays by DM would not otherwise see that the next lobby is open."""
    if not (table.over and member and member.remote) or member.ready or member.left_party:
        return
    if names := ", ".join(other.name for other in table.people if other.ready):
        words = words_in(member.language)
        again = control(REMATCH, words("button-rematch"), payloads.Rematch(table.id), "main")
        leave = control(LEAVE, words("button-leave"), payloads.Leave(table.id))
        lines = (heading(table, words),), (words("party-ready", names=names),)
        yield WantedMessage(
            slots.Ready().key, Screen(lines, ((again, leave),)), Urgency.LOBBY, fleeting=True
        )


def _refusal_notice(table: Table, member: Member) -> Iterator[WantedMessage]:
    if table.tell_if_refused:
        words = words_in(member.language)
        screen = Screen(((words("lobby-refused-later", table=heading(table, words)),),))
        yield WantedMessage(slots.Refused().key, screen, Urgency.LOBBY)
