"""Picks, slaps and the other moves: each becomes a command of the core, and gets its reply."""

import contextlib
from functools import partial

from msgspec.structs import replace

from adapters.events import Reaction, Room, Text
from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.game.cry import wait_buttons
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model.table import DuplicateEvent, Table
from bot.table.actions import Play, apply
from bot.table.chat_actions import ShowHand
from bot.table.lookup import require_table
from bot.table.permissions import require_may_bluff, require_player
from bot.text.formatting import seconds
from bot.text.symbols import card_face
from core import commands
from core.cards import Card
from core.cries import WRONG_WORD_COST, holds_set
from core.deck import set_in
from core.outcomes import Event, Refusal
from core.secrecy import view
from core.state import Game
from core.step import step

_Outcome = tuple[Event, ...] | Refusal


async def make_move(request: Request, payload: payloads.Move) -> Reply | None:
    actor = request.actor
    if isinstance(payload, payloads.Bluff):
        await _check_bluff(request, payload.table)

    def make(table: Table) -> tuple[_Outcome, Reply | None]:
        player = require_player(table, actor)
        assert table.game
        _mark_seen(request, table, table.game, player)
        request.language = table.members[player].language
        request.save_handle(table)
        request.note_pressed_message(table)
        if _ahead(payload, table.game):
            apply(table, ShowHand(actor))
            return Refusal.NO_EFFECT, request.say("old-button")
        if isinstance(payload, payloads.Pick) and _breaks_a_set(table.game, player, payload):
            member = table.members[player]
            was, member.breaking = member.breaking, str(payload)
            if was != member.breaking:
                apply(table, Play(actor, commands.Return(actor.at, player)))
                return Refusal.NO_EFFECT, request.say("pick-breaks-set", Visibility.SECRET)
        outcome = apply(table, Play(actor, _command(request, payload, player)))
        return outcome, _reply(request, table, payload, outcome)

    outcome, reply = await request.services.tables.change(payload.table, make)
    if not isinstance(outcome, Refusal):
        request.services.metrics.moves.labels(type(payload).__name__.lower()).inc()
    return reply


def _ahead(payload: payloads.Move, game: Game) -> bool:
    """Whether a button is from a later pass than the game's, as after a backup is restored."""
    if game.over or not isinstance(payload, payloads.Pick | payloads.SlapHand):
        return False
    return (payload.hand, payload.pass_number) > (game.hand, game.pass_number)


def _card(pick: payloads.Pick) -> Card:
    return Card(pick.rank, pick.suit)


def _breaks_a_set(game: Game, player: int, pick: payloads.Pick) -> bool:
    """Such a pick is most often a thumb that was on its way before the last card came."""
    if player not in game.ring or not holds_set(game, player):
        return False
    kept = tuple(card for card in game.seat(player).cards if card != _card(pick))
    move = commands.Pick(game.now, player, pick.hand, pick.pass_number, _card(pick))
    return not set_in(kept, game.rules.set_of) and not isinstance(step(game, move), Refusal)


def _mark_seen(request: Request, table: Table, game: Game, player: int) -> None:
    if not isinstance(request.event, Reaction):
        table.mark_seen(request.event_key)
        return
    # A second reaction with the same emoji can have the same id as a redelivery of the first. So it
    # counts as new when a slap is due, and otherwise as a duplicate: never a false slap or start.
    seen, undue = view(game, player), f"{request.event_key}:"
    calls = seen.own is not None and seen.own.has_set and seen.wait is None
    if calls or any(cry.word == 0 for cry in seen.cries):
        table.mark_seen(f"{undue}{(seen.pass_number, seen.cry_count)}")
        with contextlib.suppress(DuplicateEvent):
            table.mark_seen(undue)
    else:
        table.mark_seen(undue)


def _command(request: Request, payload: payloads.Move, player: int) -> commands.Move:
    at = request.event.at
    place: commands.Place = "own" if request.event.chat.private else "group"
    platform_at, order = request.event.platform_at, request.event.order
    slap = partial(
        commands.Slap,
        at,
        player,
        platform_at=platform_at,
        order=order,
        estimated=isinstance(request.event, Reaction),
        backdated=max(0, request.services.clock.now() - at),
    )
    match payload:
        case payloads.Pick(hand=hand, pass_number=number):
            return commands.Pick(at, player, hand, number, _card(payload))
        case payloads.Slap(hand=hand) | payloads.SlapHand(hand=hand):
            return slap(hand, place)
        case payloads.SlapCry(hand=hand, cry=cry):
            return slap(hand, place, cry)
        case payloads.SayWord(hand=hand, cry=cry, choice=choice):
            return slap(hand, place, cry, choice)
        case payloads.Shout():
            return commands.Shout(at, player, place, platform_at, order)
        case payloads.Bluff(hand=hand):
            return commands.Bluff(at, player, hand)
        case payloads.Look(hand=hand):
            return commands.Look(at, player, hand)
        case payloads.Collect(hand=hand, target=target):
            return commands.Collect(at, player, hand, target or None)


def _reply(
    request: Request, table: Table, payload: payloads.Move, outcome: _Outcome
) -> Reply | None:
    if isinstance(outcome, Refusal):
        return _refusal_reply(request, table, outcome)
    if Event.WRONG_WORD in outcome:
        cost = seconds(request.words, WRONG_WORD_COST)
        return request.say("done-wrong_word", Visibility.SECRET, cost=cost)
    if isinstance(payload, payloads.Pick):
        return request.say(
            "picked", Visibility.BRIEF, card=card_face(_card(payload), request.words)
        )
    if Event.SLAPPED in outcome and Event.HAND_ENDED in outcome and table.game:
        result = view(table.game, None).result
        lost = result and result.reason in ("false_slap", "fooled")
        if result and lost and result.loser == table.player(request.key):
            return request.say("done-slap-lost", Visibility.BRIEF, reason=result.reason)
    # Whoever calls or bluffs is sent no copy of it, so in a live game they get a confirmation.
    told = (
        Visibility.DISCREET
        if table.live and not isinstance(request.event, Reaction)
        else Visibility.BRIEF
    )
    if isinstance(payload, payloads.Bluff):
        return request.say("done-bluffed", told)
    for event, visibility in (
        (Event.CALLED, told),
        (Event.FALSE_START, Visibility.BRIEF),
        (Event.HALF_SLAPPED, Visibility.BRIEF),
        (Event.SLAPPED, Visibility.BRIEF),
    ):
        if event in outcome:
            return request.say(f"done-{event}", visibility)
    return None


def _refusal_reply(request: Request, table: Table, refusal: Refusal) -> Reply | None:
    # A reaction or a word has no answer of its own, and a DM for each would be noise.
    worth_a_dm = refusal in (Refusal.NOT_YOUR_TURN, Refusal.WORD_SPENT)
    if isinstance(request.event, Reaction | Text) and not worth_a_dm:
        return None
    seen = view(table.game, table.player(request.key)) if table.game else None
    if seen is None or seen.wait is None:
        return request.say(f"refusal-{refusal}", Visibility.SECRET)
    screen = text_screen(request.words("wait-for-word"))
    if request.event.room == Room.SCREEN:
        # This answer becomes the last message in the chat, which is where the call will appear.
        screen = replace(screen, buttons=wait_buttons(table.id, seen, request.words))
    return Reply(screen, Visibility.SECRET)


async def _check_bluff(request: Request, table_id: str) -> None:
    table = await require_table(request.services, table_id)
    await require_may_bluff(request.services, request.actor, table)
    shown = table.live and table.plays_in_group and table.member(request.key)
    group = table.home if shown else None
    if group and not await request.services.sender.has_spare_budget(group):
        raise UserError("bluff-no-budget")
