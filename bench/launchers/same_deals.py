"""`tappo run` with one seed for all games, to compare two runs."""

import asyncio

from bot.cli.serving import new_event_loop, serve
from bot.hosting.settings import load_settings
from bot.table import seats

if __name__ == "__main__":
    seats.fresh_seed = lambda: b"the same"
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve(load_settings()))
