"""`tappo run`, under cProfile from SIGUSR1 until it stops."""

import asyncio
import cProfile
import signal
import sys
import time

from bot.cli.serving import serve
from bot.hosting.settings import load_settings

if __name__ == "__main__":
    # On the thread's CPU clock, so that waiting for the network or for a core counts for nothing.
    profile = cProfile.Profile(time.thread_time)
    signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
    asyncio.run(serve(load_settings()))
    profile.dump_stats(sys.argv[1])
