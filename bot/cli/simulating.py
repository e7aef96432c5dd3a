"""`tappo simulate`."""

import json
import os
import sys

from bot.clock import MINUTE
from bot.text.game_options import options_error, typed_setup
from core.options import Problem, Setup, rules_for
from core.simulation import simulate, summarize

# Python writes out no number of over 4,300 digits, and the number of a game adds up to seven.
MAX_SEED_DIGITS = 4293


def print_simulation(text: str, *, players: int, games: int, seed: int, as_json: bool) -> None:
    setup = typed_setup(text, Setup("tappo"))
    rules = rules_for(setup, players)
    if isinstance(rules, Problem):
        raise options_error(rules)
    # Runs with different seeds share no game.
    records = (simulate(rules, players, (seed << 20) + number) for number in range(games))
    if as_json:
        try:
            for record in records:
                print(json.dumps(record.as_json()), flush=True)
        except BrokenPipeError:  # `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    summary = summarize(records)
    print(f"{setup.text()}: {games:,} games of {players} computer players, seed {seed}\n")
    print(f"Hands a game       {summary.mean_hands:.1f}")
    print(f"Passes a game      {summary.mean_passes:.1f} ({summary.passes_a_hand:.1f} a hand)")
    print(f"Expected duration  {summary.mean_duration / MINUTE:.1f} minutes")
    print(f"Hands dealt again  {summary.redeal_share:.1%}\n")
    print("Seat  Losses   Share  Came last")
    total = sum(summary.losses_by_seat) or 1
    rows = zip(summary.losses_by_seat, summary.last_by_seat, strict=True)
    for seat, (losses, last) in enumerate(rows):
        print(f"{seat:4}  {losses:6,}  {losses / total:6.1%}  {last / games:9.1%}")
