"""A page's picks, slaps and bluffs become commands of the core."""

from bot.chat.requests.services import Services
from bot.errors import UserError
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.table.playing import play
from bot.text.formatting import seconds
from bot.text.words import words_in
from bot.web import protocol
from bot.web.visit import Ticket, Visit
from core import commands
from core.cards import Card
from core.cries import WRONG_WORD_COST
from core.outcomes import Event, Refusal


async def make_move(
    services: Services, visit: Visit, move: protocol.Move, at: int, tick: int
) -> None:
    """`at` and `tick` are its arrival, on the game's clock and on the socket's."""
    ticket, cry, measured = visit.seat(), None, None
    if isinstance(move, protocol.Slap) and move.call:
        if (timed := visit.connection.stopwatch.stop(move.call, move.ms, tick)) is None:
            raise UserError("refusal-too_late")
        cry, measured = timed

    def make(table: Table) -> tuple[Event, ...]:
        ticket.check(table, at)
        player = table.player(ticket.viewer.key)
        assert player is not None
        outcome = play(table, _command(move, at, player, cry, measured))
        if isinstance(outcome, Refusal):
            raise UserError(f"refusal-{outcome}")
        return outcome

    events = await services.tables.change(ticket.table, make)
    services.metrics.moves.labels(type(move).__name__.lower()).inc()
    if Event.WRONG_WORD in events:
        raise UserError("done-wrong_word", cost=seconds(words_in(visit.language), WRONG_WORD_COST))


async def arrive(services: Services, visit: Visit, ticket: Ticket, seen: Table) -> None:
    """Note that a player has the page open, and give them their seat back from the computer."""

    def is_expected(table: Table) -> bool:
        player = table.player(ticket.viewer.key)
        if player is None or table.over:
            return False
        away = table.game is not None and table.game.players[player].away
        return away or not table.members[player].opened_page

    def come(table: Table) -> None:
        if is_expected(table):
            ticket.member(table).opened_page = True
            player = table.player(ticket.viewer.key)
            assert player is not None
            play(table, commands.Return(services.clock.now(), player))
            table.mark_stale()

    try:
        if is_expected(seen):
            await services.tables.change(ticket.table, come)
    except UserError as error:
        visit.close(error)
    except STORE_ERRORS:
        visit.close(UserError("try-again"))


def _command(
    move: protocol.Move, at: int, player: int, cry: int | None, measured: int | None
) -> commands.Move:
    match move:
        case protocol.Pick():
            card = Card(move.rank, move.suit)
            return commands.Pick(at, player, move.hand, move.pass_number, card)
        case protocol.Slap():
            choice = None if cry is None else move.choice
            return commands.Slap(at, player, move.hand, cry=cry, choice=choice, measured=measured)
        case protocol.Bluff():
            return commands.Bluff(at, player, move.hand)
        case protocol.Back():
            return commands.Return(at, player)
