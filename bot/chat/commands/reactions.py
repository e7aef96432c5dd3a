"""Reactions, which are slaps when they are on the right message."""

import asyncio

from adapters.events import Reaction
from bot.chat import payloads
from bot.chat.commands.moves import make_move
from bot.chat.requests.request import Reply, Request
from bot.model import slots
from bot.model.messages import GROUP, ChatState
from bot.model.table import Table
from bot.table.lookup import tables_in, tables_of
from bot.table.playing import play
from core.commands import Excuse
from core.secrecy import view

# A reaction can arrive before we have stored the id of the message that it is on.
_LOOKUP_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6)


async def on_reaction(request: Request, reaction: Reaction) -> Reply | None:
    for wait in _LOOKUP_WAITS:
        on_its_way = False
        tables = await tables_of(request.services, request.key)
        for table in tables:
            chat_state = _chat_state(request, table)
            for slot, posted in chat_state.messages.items() if chat_state else ():
                if posted.message == reaction.message:
                    slap = reaction_move(table.id, slot)
                    return await make_move(request, slap) if slap else None
                if posted.claimed and posted.message is None and reaction_move(table.id, slot):
                    on_its_way = True
        if not on_its_way:
            break
        await asyncio.sleep(wait)
    for table in tables:
        if slap := _on_unknown_copy(request, table):
            return await make_move(request, slap)
    return None


def reaction_move(table_id: str, slot: str) -> payloads.Move | None:
    """The move that a reaction makes on the message that is stored under this key."""
    match slots.read_slot(slot):
        case slots.LivePile(hand=hand):
            return payloads.Slap(table_id, hand)
        case slots.Cry(hand=hand, number=number):
            return payloads.SlapCry(table_id, hand, number)
        case slots.AsyncHand(hand=hand, step="sealed"):
            return payloads.Look(table_id, hand)
        case _:
            return None


def _on_unknown_copy(request: Request, table: Table) -> payloads.SlapCry | None:
    """A retried send may have posted a copy whose id we lack: in a race, take it for that."""
    chat_state = _chat_state(request, table)
    if table.game and chat_state and any(posted.doubled for posted in chat_state.messages.values()):
        for cry in view(table.game, table.player(request.key)).cries:
            if cry.word == 0:
                return payloads.SlapCry(table.id, table.game.hand, cry.number)
    return None


def _chat_state(request: Request, table: Table) -> ChatState | None:
    """What the table has posted in the chat that this event comes from."""
    key = request.key if request.event.chat.private else GROUP if request.at_home(table) else ""
    return table.chat_states.get(key)


async def on_anonymous_reaction(request: Request, reaction: Reaction) -> None:
    """By an anonymous admin: excuse each racer who may have made it. It may be an onlooker's."""
    services = request.services

    def excuse(table: Table) -> None:
        table.mark_seen(request.event_key)
        if table.game is None or not table.game.cries or not _may_be_a_slap(table, reaction):
            return
        cry = table.game.cry.number
        for racer in table.game.racers:
            if table.members[racer.player].anonymous and not racer.slapped:
                play(table, Excuse(reaction.at, racer.player, cry))

    for table in await tables_in(services, reaction.chat):
        if any(member.anonymous for member in table.members):
            await services.tables.change(table.id, excuse)


def _may_be_a_slap(table: Table, reaction: Reaction) -> bool:
    """It is on a message that takes slaps, or on one whose id we do not have yet."""
    return any(
        posted.message in (reaction.message, None) or posted.doubled
        for slot, posted in table.chat_state(GROUP).messages.items()
        if not posted.retired and reaction_move(table.id, slot)
    )
