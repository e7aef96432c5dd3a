"""`python -m bench.same_deals`: `tappo run` with one seed for all games, to compare two runs."""

import asyncio

from bot.cli.serving import serve
from bot.settings import load_settings
from bot.tables import seats

if __name__ == "__main__":
    seats.fresh_seed = lambda: b"the same"
    asyncio.run(serve(load_settings()))
