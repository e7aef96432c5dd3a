"""Playing: buttons and reactions become the core's commands."""

import asyncio

from adapters.events import Reaction, Text
from bot import payloads
from bot.commands.finding import existing, tables_of
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.symbols import card_face
from bot.screens.wanted import slapped_on
from bot.tables.playing import play
from bot.tables.table import GROUP, Canvas, Table
from core import commands
from core.cards import Card
from core.outcomes import Event, Refusal
from core.state import Game
from core.viewing import view

_Outcome = tuple[Event, ...] | Refusal

# A reaction can outrun our own record of the message that it is on.
_LOOKUP_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6)


async def move(visit: Visit, payload: payloads.Move) -> Reply | None:
    if isinstance(payload, payloads.Bluff):
        await _require_budget(visit, payload.table)

    def make(table: Table) -> tuple[_Outcome, Reply | None]:
        player = table.player(visit.key)
        if player is None or table.game is None:
            raise Refused("refusal-game_over" if table.over else "onlooker")
        if _ahead(payload, table.game):
            raise Refused("old-button")
        table.note(_identity(visit, table, player))
        visit.language = table.members[player].language
        visit.leave_handle(table)
        outcome = play(table, _command(visit, payload, player))
        if isinstance(outcome, Refusal):
            # Even a button that is out of date shows that the player is back.
            play(table, commands.Return(visit.event.at, player))
        elif isinstance(payload, payloads.Collect):
            table.members[player].ordering = False
        return outcome, _reply(visit, table, payload, outcome)

    outcome, reply = await visit.house.croupier.change(payload.table, make)
    if not isinstance(outcome, Refusal):
        visit.house.metrics.moves.labels(type(payload).__name__.lower()).inc()
    return reply


async def react(visit: Visit, reaction: Reaction) -> Reply | None:
    for wait in _LOOKUP_WAITS:
        on_its_way = False
        tables = await tables_of(visit.house, visit.key)
        for table in tables:
            canvas = _canvas(visit, table)
            for slot, mark in canvas.marks.items() if canvas else ():
                if mark.message == reaction.message:
                    slap = slapped_on(table.id, slot)
                    return await move(visit, slap) if slap else None
                if mark.claimed and mark.message is None and slapped_on(table.id, slot):
                    on_its_way = True
        if not on_its_way:
            break
        await asyncio.sleep(wait)
    for table in tables:
        if slap := _on_unknown_copy(visit, table):
            return await move(visit, slap)
    return None


def _on_unknown_copy(visit: Visit, table: Table) -> payloads.SlapCry | None:
    """During a race, a reaction gets the benefit of the doubt where we may have posted twice."""
    canvas = _canvas(visit, table)
    if table.game and canvas and any(mark.doubled for mark in canvas.marks.values()):
        for cry in view(table.game, table.player(visit.key)).cries:
            if cry.word == 0:
                return payloads.SlapCry(table.id, table.game.hand, cry.number)
    return None


def _canvas(visit: Visit, table: Table) -> Canvas | None:
    """What the table has drawn in the chat that this event comes from."""
    key = visit.key if visit.event.chat.private else GROUP if visit.at_home(table) else ""
    return table.canvases.get(key)


def _ahead(payload: payloads.Move, game: Game) -> bool:
    """Once Redis has gone back to a backup, a chat can show cards that nobody holds."""
    if game.over or not isinstance(payload, payloads.Pick | payloads.SlapHand):
        return False
    return (payload.hand, payload.pass_number) > (game.hand, game.pass_number)


def _identity(visit: Visit, table: Table, player: int) -> str:
    if not isinstance(visit.event, Reaction) or table.game is None:
        return visit.event_key
    # Adding an emoji again can look just like a late copy of the first time. Such a copy must
    # never be a false slap, and the real thing must count whenever it would be a good one.
    seen = view(table.game, player)
    due = any(cry.word == 0 for cry in seen.cries) or (seen.own is not None and seen.own.has_set)
    return f"{visit.event_key}:{(seen.pass_number, seen.cry_count) if due else ''}"


def _command(visit: Visit, payload: payloads.Move, player: int) -> commands.Move:
    at = visit.event.at
    place: commands.Place = "own" if visit.event.chat.private else "group"
    match payload:
        case payloads.Pick(hand=hand, pass_number=number, rank=rank, suit=suit):
            return commands.Pick(at, player, hand, number, Card(rank, suit))
        case payloads.Slap(hand=hand) | payloads.SlapHand(hand=hand):
            return commands.Slap(at, player, hand, place)
        case payloads.SlapCry(hand=hand, cry=cry):
            return commands.Slap(at, player, hand, place, cry)
        case payloads.SayWord(hand=hand, cry=cry, choice=choice):
            return commands.Slap(at, player, hand, place, cry, choice)
        case payloads.Shout():
            return commands.Shout(at, player, place)
        case payloads.Bluff(hand=hand):
            return commands.Bluff(at, player, hand)
        case payloads.Look(hand=hand):
            return commands.Look(at, player, hand)
        case payloads.Collect(hand=hand, target=target):
            return commands.Collect(at, player, hand, target or None)


def _reply(visit: Visit, table: Table, payload: payloads.Move, outcome: _Outcome) -> Reply | None:
    if isinstance(outcome, Refusal):
        # A reaction or a word has no answer of its own, and a DM for each would be noise.
        unasked = isinstance(visit.event, Reaction | Text) and outcome != Refusal.NOT_YOUR_TURN
        return None if unasked else visit.say(f"refusal-{outcome}", Manner.SECRET)
    if isinstance(payload, payloads.Pick):
        return visit.say("picked", Manner.BRIEF, card=card_face(Card(payload.rank, payload.suit)))
    # Whoever cries out gets no copy of it, so a live one is told.
    told = Manner.DISCREET if table.live and not isinstance(visit.event, Reaction) else Manner.BRIEF
    if isinstance(payload, payloads.Bluff):
        return visit.say("done-bluffed", told)
    for event, manner in (
        (Event.CALLED, told),
        (Event.HALF_SLAPPED, Manner.BRIEF),
        (Event.SLAPPED, Manner.BRIEF),
    ):
        if event in outcome:
            return visit.say(f"done-{event}", manner)
    return None


async def _require_budget(visit: Visit, table_id: str) -> None:
    table = await existing(visit, table_id)
    group = table.home if table.live and table.member(visit.key) else None
    if group and not await visit.house.courier.can_carry(group):
        raise Refused("bluff-no-budget")
