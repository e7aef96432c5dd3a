"""`python -m bench.profiled FILE`: `tappo run` under cProfile."""

import asyncio
import cProfile
import sys
import time
from importlib import import_module

from bot.cli.serving import serve
from bot.hosting.settings import load_settings

if __name__ == "__main__":
    for platform in ("telegram", "discord"):
        import_module(f"adapters.{platform}.adapter")  # loading a library is no part of a move
    # On the thread's CPU clock, so that waiting for the network or for a core counts for nothing.
    with cProfile.Profile(time.thread_time) as profile:
        asyncio.run(serve(load_settings()))
    profile.dump_stats(sys.argv[1])
