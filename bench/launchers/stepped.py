"""`tappo run`, on a wall clock that another process can set.

Only the standard library's wall clock is replaced, so the bot is as a host would find it.
"""

import mmap
import runpy
import struct
import sys
import time
from pathlib import Path

from tests.redis_servers import RedisServer

_OFFSET = struct.Struct("q")  # ms

# Redis keeps the moment at which a key expires, so a step of its clock changes each time to live.
_SHIFT_EXPIRY = """
for _, key in ipairs(redis.call('KEYS', '*')) do
  local left = redis.call('PTTL', key)
  if left >= 0 then redis.call('PEXPIRE', key, string.format('%.0f', left - ARGV[1])) end
end
"""


class HostClock:
    """The wall clock of every process that is launched as `program`, now or later."""

    def __init__(self, file: Path) -> None:
        file.write_bytes(_OFFSET.pack(0))
        self.program = "-m", __name__, str(file.resolve())
        self.offset = 0
        self._shared = _share(file)

    def step(self, ms: int, redis: RedisServer | None = None) -> None:
        """With `redis`, that server is on the same host."""
        self.offset += ms
        if redis:
            with redis.client() as client:
                client.eval(_SHIFT_EXPIRY, 0, str(ms))
        self._shared[:] = _OFFSET.pack(self.offset)


def _share(file: Path) -> mmap.mmap:
    with file.open("r+b") as opened:
        return mmap.mmap(opened.fileno(), _OFFSET.size)


def _run_bot(file: Path) -> None:
    shared, real = _share(file), time.time_ns

    def time_ns() -> int:
        offset: int = _OFFSET.unpack_from(shared)[0]
        return real() + offset * 1_000_000

    time.time_ns, time.time = time_ns, lambda: time_ns() / 1e9
    sys.argv[1:] = ["run"]
    runpy.run_module("bot", run_name="__main__")


if __name__ == "__main__":
    _run_bot(Path(sys.argv[1]))
