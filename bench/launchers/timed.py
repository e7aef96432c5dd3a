"""`tappo run`, timing each turn that a task takes on the event loop.

From SIGUSR1 until it stops. The file gets the milliseconds of each turn, by coroutine.
"""

import asyncio
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Coroutine, Generator
from pathlib import Path
from typing import Any

import msgspec

from bot.cli.serving import new_event_loop, serve
from bot.hosting.settings import load_settings

_turns: defaultdict[str, list[float]] = defaultdict(list)


class _Timed(Coroutine[Any, Any, Any]):
    def __init__(self, inner: Coroutine[Any, Any, Any]) -> None:
        self._inner = inner
        self._name = getattr(inner, "__qualname__", type(inner).__name__)

    def send(self, value: Any) -> Any:
        # The thread's CPU clock, so that waiting for a core counts for nothing.
        began = time.thread_time()
        try:
            return self._inner.send(value)
        finally:
            _turns[self._name].append(1000 * (time.thread_time() - began))

    def throw(self, *error: Any) -> Any:
        return self._inner.throw(*error)

    def close(self) -> None:
        self._inner.close()

    def __await__(self) -> Generator[Any, Any, Any]:
        return self._inner.__await__()


def _task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    options.pop("eager_start", None)  # uvloop passes it to Pythons that do not take it
    return asyncio.Task(_Timed(work), loop=loop, **options)


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, lambda *_: _turns.clear())
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.get_loop().set_task_factory(_task)
        runner.run(serve(load_settings()))
    Path(sys.argv[1]).write_bytes(msgspec.json.encode(_turns))
