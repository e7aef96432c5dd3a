"""`tappo` as its own process."""

import asyncio
import contextlib
import os
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[3]
PATIENCE = 120


def invocation(*arguments, **env):
    """The command line and the environment, which speaks English unless told otherwise."""
    personal = ("LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR")
    inherited = {name: value for name, value in os.environ.items() if name not in personal}
    usual = {"PYTHONPATH": str(ROOT), "LANG": "C.UTF-8"}
    return [sys.executable, "-m", "bot", *arguments], inherited | usual | env


@dataclass
class Finished:
    code: int
    out: str
    err: str


@contextlib.asynccontextmanager
async def running(*arguments, terminal=None, **env):
    """Its streams are pipes, or else the file descriptor `terminal`."""
    command, env = invocation(*arguments, **env)
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *command,
        env=env,
        stdin=terminal or asyncio.subprocess.DEVNULL,
        stdout=terminal or pipe,
        stderr=terminal or pipe,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.terminate()  # not a kill, which would orphan a Redis that it started
            await finish(process)


async def finish(process):
    try:
        out, err = await asyncio.wait_for(process.communicate(), PATIENCE)
    except TimeoutError:
        process.kill()
        raise
    return Finished(process.returncode, (out or b"").decode(), (err or b"").decode())


async def tappo(line="", **env):
    async with running(*line.split(), **env) as process:
        return await finish(process)
