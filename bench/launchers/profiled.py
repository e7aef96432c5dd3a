"""`tappo run`, under cProfile from SIGUSR1 until SIGUSR2."""

import cProfile
import signal
import sys
import time

from bot.cli.main import run

if __name__ == "__main__":
    # On the thread's CPU clock, so that waiting for the network or for a core counts for nothing.
    profile = cProfile.Profile(time.thread_time)
    signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
    signal.signal(signal.SIGUSR2, lambda *_: profile.disable())
    run()
    profile.dump_stats(sys.argv[1])
