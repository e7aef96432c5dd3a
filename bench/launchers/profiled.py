"""`tappo run`, under cProfile from SIGUSR1 until SIGUSR2."""

import asyncio
import cProfile
import signal
import sys
import time

from bot.cli.serving import new_event_loop, serve
from bot.hosting.settings import load_settings

if __name__ == "__main__":
    # On the thread's CPU clock, so that waiting for the network or for a core counts for nothing.
    profile = cProfile.Profile(time.thread_time)
    signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
    signal.signal(signal.SIGUSR2, lambda *_: profile.disable())
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve(load_settings()))
    profile.dump_stats(sys.argv[1])
