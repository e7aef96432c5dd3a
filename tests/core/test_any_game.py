"""One checker for every game: any rules, any players, any commands."""

from collections import Counter
from itertools import cycle
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from core import commands
from core.cards import FRENCH_RANKS, FRENCH_SUITS, Card
from core.deck import playing_deck
from core.games import GAMES
from core.options import Problem, player_range, rules_for
from core.outcomes import Event, Refusal
from core.secrecy import view
from core.state import Game
from core.step import deadline, start, step
from tests.core.table import read

OPTIONS = (
    "async async clock=5s hands=3 grab=spoons deck=latin deck=french deck=sicilian ciuccio turns "
    "talk score=cards courts=10 jokers flush=both flush=seven questions pool=15 bluff=off "
    "level=easy level=hard web web silent web,count web,count"
)
NO_SET = tuple(map(Card, FRENCH_RANKS, cycle(FRENCH_SUITS)))
WARNINGS = ("sending", "arrived", "arrived", "failed", "closed")


@st.composite
def games(draw):
    setup = read(draw(st.sampled_from(list(GAMES))))
    for option in draw(st.lists(st.sampled_from(OPTIONS.split()), min_size=2, max_size=12)):
        wider = read(option, setup.text())
        setup = setup if isinstance(wider, Problem) else wider
    players = draw(st.integers(*player_range(setup)))
    computers = draw(st.lists(st.booleans(), min_size=players, max_size=players))
    return start(rules_for(setup, players), computers, draw(st.binary(max_size=80)), 0)


def any_command(game, random):
    """Mostly plausible, so that games get somewhere, and often stale or out of order."""
    at = game.now + random.randint(-200, 900)
    people = [number for number, player in enumerate(game.players) if not player.computer]
    player = random.choice(people or [0])
    hand = game.hand - (random.random() < 0.03)
    own = view(game, player).own
    held = own.cards if own else (Card("A", "hearts"),)
    cry = game.last_cry - (random.random() < 0.1)
    place = random.choice(["own", "own", "group"])
    outcome = random.choice(["arrived"] * 4 + ["failed", "closed"])
    wait = view(game, player).wait or 0
    eager = bool(game.cries or (own and own.has_set))
    weights = {
        commands.Tick(deadline(game) + random.choice([0, 0, 0, 9_000])): 25,
        commands.Pick(at, player, hand, game.pass_number, random.choice(held)): 25,
        commands.Slap(at, player, hand, place): 15 if eager else 1,
        commands.Slap(at, player, hand, place, cry, random.randint(0, 3)): 10,
        commands.Slap(at, player, hand, cry=cry, measured=random.randint(100, 900)): 5,
        commands.StepAway(at, player): 0.3,
        commands.Shout(at, player): 4,
        commands.Bluff(at, player, hand): 2,
        commands.Look(at, player, hand): 8,
        commands.Collect(at, player, hand, random.choice([None, "best", "A", "hearts"])): 3,
        commands.Speak(at, player, str(at), random.random() < 0.5): 6,
        commands.Return(at, player): 2,
        commands.Leave(at, player): 0.2,
        commands.Delivered(at, cry, random.choice([player, player, None]), outcome): 25,
        commands.Warned(at, wait, random.choice([player, None]), random.choice(WARNINGS)): 8,
        commands.StandIn(at, player): 1,
        commands.Excuse(at, player, game.last_cry): 1,
        commands.Outage(at, at - random.randint(0, 20_000)): 1,
    }
    return random.choices(list(weights), list(weights.values()))[0]


def check_cards(before, after):
    rules, size = after.rules, len(after.seats)
    held = [card for seat in after.seats for card in seat.cards]
    assert len(set(held)) == len(held) == rules.set_of.size * size + bool(rules.deck.extra)
    assert {card for card in held if card.suit} <= set(playing_deck(rules.deck, rules.set_of, size))
    if after.hand == before.hand:
        assert set(held) == {card for seat in before.seats for card in seat.cards}


def penalty_cards(game):
    return Counter([*game.pile, *(card for player in game.players for card in player.drawn)])


def check_penalty(before, after):
    """At most one loser a hand; a penalty card leaves the game only by a parfum or a flush."""
    ended = after.hand - before.hand + after.over
    if after.news == before.news:  # a seat that changes hands takes its letters along
        losses = [sum(player.losses for player in game.players) for game in (before, after)]
        assert 0 <= losses[1] - losses[0] <= ended
    gone = Counter()
    if after.result != before.result and after.result.effect:
        gone[after.result.drew.card] += 1
        if after.rules.penalty.kind == "french":
            gone.update(drawn.card for drawn in after.result.removed)
    assert ended > 1 or penalty_cards(after) + gone == penalty_cards(before)


def check_secrets(game, viewer):
    """A view must not change when everything that its viewer may not know does."""
    if view(game, viewer).shown:
        assert game.showdown or game.cries
        return
    seats = tuple(
        seat
        if seat.player == viewer
        else replace(
            seat,
            cards=NO_SET[: len(seat.cards)],
            pick=seat.pick and Card("joker"),
            received=(),
            order=None,
            passed_for=(),
        )
        for seat in game.seats
    )
    assert view(replace(game, seats=seats, pile=game.pile[::-1]), viewer) == view(game, viewer)


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(games(), st.integers(0, 2**32))
def test_any_game_keeps_its_cards_and_secrets_and_ends(game, seed):
    random = Random(seed)
    for _ in range(300):
        if game.over:
            break
        command = any_command(game, random)
        outcome = step(game, command)
        if isinstance(outcome, Refusal):
            assert not isinstance(command, commands.Tick)
            continue
        before, (game, events) = game, outcome
        viewer = random.choice([None, *range(len(game.players))])
        check_cards(before, game)
        check_penalty(before, game)
        check_secrets(game, viewer)
        assert events != (Event.DELIVERED,) or view(game, viewer) == view(before, viewer)
        assert (Event.GAME_ENDED in events) == game.over
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(game), type=Game) == game
    for _ in range(30_000):
        if game.over:
            break
        game, _ = step(game, commands.Tick(deadline(game)))
    assert sorted(row.player for row in view(game, None).standings) == [*range(len(game.players))]
