"""`tappo run`, writing to a file the most tasks that it has had at once."""

import asyncio
import sys
from pathlib import Path

from bot.cli.serving import new_event_loop, serve
from bot.hosting.settings import load_settings


async def _count(file: Path) -> None:
    most = 0
    while True:
        if (tasks := len(asyncio.all_tasks())) > most:
            most = tasks
            file.write_text(str(most))
        await asyncio.sleep(0.05)


async def _main(file: Path) -> None:
    counting = asyncio.create_task(_count(file))
    await serve(load_settings())
    counting.cancel()


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_main(Path(sys.argv[1])))
