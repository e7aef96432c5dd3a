"""The core with nothing around it, replaying whole games like those of the CPU measure."""

import time
from typing import NamedTuple

from bench.cost import cpu
from bench.report import Findings, Run, Target
from bot.text.game_options import nearest_rules, typed_setup
from core import computer
from core.commands import Command, Delivered, Pick, Slap, Tick
from core.deck import set_in
from core.options import Setup
from core.outcomes import Event, Refusal
from core.secrecy import view
from core.state import Game
from core.step import deadline, start, step

TARGET = Target(most=5)

_PLAYERS = 4


class Replay(NamedTuple):
    first: Game
    commands: list[Command]


async def measure(run: Run) -> Findings:
    replays = [record(seed) for seed in range(run.seed, run.seed + (20 if run.quick else 300))]
    moves = sum(isinstance(command, Pick) for replay in replays for command in replay.commands)
    steps, viewed = (_seconds(replays, views=views) / moves for views in (False, True))
    whole = run.move_cost or (await cpu.tappo(run, "telegram")).total
    findings = Findings("The core alone")
    findings.add("moves a second, steps only", 1 / steps)
    findings.add("moves a second, with every view", 1 / viewed)
    findings.add("a move on Telegram, bot and Redis", whole, "ms")
    findings.add("the core's share, with every view", 100 * 1000 * viewed / whole, "%", TARGET)
    return findings


def record(seed: int) -> Replay:
    rules = nearest_rules(typed_setup("hands=5", Setup("merda")), _PLAYERS)
    first = game = start(rules, [False] * _PLAYERS, b"%d" % seed, at=0)
    commands = []
    while not game.over:
        commands.append(_next_command(game))
        game, _ = _step(game, commands[-1])
    return Replay(first, commands)


def _next_command(game: Game) -> Command:
    at = game.now + 100
    if game.showdown:
        return Tick(game.showdown.at)
    if game.cries:
        for player in (None, *(racer.player for racer in game.racers)):
            if not game.cry.copy_for(player):
                return Delivered(at, game.cry.number, player, "arrived")
        late = next(racer for racer in game.racers if not racer.slapped)
        return Slap(at, late.player, game.hand, "own", game.cry.number)
    for seat in game.seats:
        if set_in(seat.cards, game.rules.set_of):
            return Slap(at, seat.player, game.hand, "own")
    seat = next(seat for seat in game.seats if seat.pick is None)
    card = computer.spare(seat.cards, seat.received, game.rules, game.luck("bench", at))
    return Pick(at, seat.player, game.hand, game.pass_number, card)


def _step(game: Game, command: Command) -> tuple[Game, tuple[Event, ...]]:
    outcome = step(game, command)
    assert not isinstance(outcome, Refusal), outcome
    return outcome


def _seconds(replays: list[Replay], *, views: bool) -> float:
    began = time.process_time()
    for game, commands in replays:
        for command in commands:
            game, events = _step(game, command)
            deadline(game)
            if views and events not in ((Event.PICKED,), (Event.DELIVERED,)):
                for viewer in (None, *game.ring):
                    view(game, viewer)
    return time.process_time() - began
