"""`tappo run` with one seed for all games, to compare two runs."""

from bot.cli.main import run
from bot.table import seats

if __name__ == "__main__":
    seats.fresh_seed = lambda: b"the same"
    run()
