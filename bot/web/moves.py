"""A page's picks, slaps and bluffs become commands of the core."""

from bot.errors import UserError
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.table.actions import OpenPage, Play, apply
from bot.table.actor import Actor
from bot.table.lookup import require_table
from bot.table.permissions import require_may_bluff, require_player
from bot.table.services import Services
from bot.text.formatting import seconds
from bot.text.words import words_in
from bot.web import protocol
from bot.web.pacing import Pacing
from bot.web.tickets import Ticket
from bot.web.visit import Visit
from core import commands
from core.cards import Card
from core.cries import WRONG_WORD_COST
from core.outcomes import Event, Refusal
from core.state import Cry, Showdown
from core.waiting import GRACE


async def make_move(
    services: Services, pacing: Pacing, visit: Visit, move: protocol.Move, at: int, tick: int
) -> None:
    """`at` and `tick` are its arrival, on the game's clock and on the socket's."""
    ticket, cry, measured = visit.seat(), None, None
    if isinstance(move, protocol.Slap) and move.call:
        stalls = [
            (since + tick - at, until + tick - at) for since, until in services.clock.stalls()
        ]
        if (timed := visit.connection.stopwatch.stop(move.call, move.ms, tick, stalls)) is None:
            raise UserError("refusal-too_late")
        cry, measured = timed

    by = Actor(ticket.viewer.key, at, visit.language)
    if isinstance(move, protocol.Bluff):
        await require_may_bluff(services, by, await require_table(services, ticket.table))

    def make(table: Table) -> tuple[Event, ...] | Refusal:
        ticket.check(table, at)
        if isinstance(move, protocol.Slap) and cry is None and _wait_is_new(table, visit, at):
            raise UserError("refusal-too_early")
        table.paused_at = 0  # whoever moves is looking, whatever another tab has said
        game, command = table.game, _command(move, at, require_player(table, by), cry, measured)
        outcome = apply(table, Play(by, command))
        if isinstance(outcome, Refusal) and table.game is game:
            raise UserError(f"refusal-{outcome}")  # which spares a commit
        return outcome

    # Where several processes serve a table, one could pass a deadline while a pick waited here.
    may_wait = isinstance(move, protocol.Pick) and services.tables.idle_here(ticket.table)
    linger = pacing.gather_pick(ticket.table) if may_wait else 0
    events = await services.tables.change(ticket.table, make, linger=linger)
    if isinstance(events, Refusal):
        raise UserError(f"refusal-{events}")
    services.metrics.moves.labels(type(move).__name__.lower()).inc()
    if Event.WRONG_WORD in events:
        raise UserError("done-wrong_word", cost=seconds(words_in(visit.language), WRONG_WORD_COST))


async def arrive(services: Services, visit: Visit, ticket: Ticket, seen: Table) -> None:
    action = OpenPage(Actor(ticket.viewer.key, services.clock.now(), visit.language))

    def come(table: Table) -> None:
        ticket.check(table, action.by.at)
        apply(table, action)

    try:
        if action.is_news(seen):
            await services.tables.change(ticket.table, come)
    except UserError as error:
        visit.close(error)
    except STORE_ERRORS:
        visit.close(UserError("try-again"))


def _wait_is_new(table: Table, visit: Visit, at: int) -> bool:
    """A page that has just come back showed what was there before, perhaps a call that is dead."""
    if table.game is None or not isinstance(phase := table.game.phase, Showdown | Cry):
        return False
    return phase.wait is not None and at < visit.opened_at + GRACE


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
