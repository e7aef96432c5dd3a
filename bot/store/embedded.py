"""A private Redis server in the user's data folder, for when REDIS_URL is unset.

Each process that uses it holds a shared lock on one file. The system drops that lock however the
process ends, so whoever leaves and finds no other lock is the last, and stops the server.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import IO

import platformdirs
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from bot.hosting.settings import SettingError, Settings
from bot.store.data_file import explained

if sys.platform != "win32":
    import fcntl

_SOCKET = "redis.sock"
_SERVERS = "redis-server", "valkey-server"
_LONGEST_SOCKET_PATH = 100  # bytes: macOS allows 104, Linux 108
_START_SECONDS = 10
_WATCH_SECONDS = 1
_REWRITE_SECONDS = 3600  # until then, the server's file still holds what has been erased


def find_server(folder: Path | None = None) -> str | None:
    """The one that has written to `folder`, if it is there: neither reads the other's files."""
    if sys.platform == "win32":  # no Unix sockets or file locks
        return None
    names = sorted(_SERVERS, key=lambda name: not (folder and _has_run(name, folder)))
    return next(filter(None, map(shutil.which, names)), None)


def has_games(folder: Path) -> bool:
    """Whether a server has kept its data there. The second name is that of Redis 6."""
    return any(os.path.lexists(folder / name) for name in ("appendonlydir", "appendonly.aof"))


def server_is_gone(folder: Path) -> str:
    name = next((name for name in _SERVERS if _has_run(name, folder)), _SERVERS[0])
    return (
        f"The games in {folder} were kept by {name}, which is no longer on the PATH: install it"
        " again, or set TAPPO_DATA_DIR to another folder to start with none."
    )


def _has_run(name: str, folder: Path) -> bool:
    return os.path.exists(_log(name, folder))  # noqa: PTH110 - pathlib raises in a closed folder


def _log(program: str, folder: Path) -> Path:
    return folder / f"{Path(program).name}.log"


def data_folder(settings: Settings) -> Path:
    return settings.tappo_data_dir or platformdirs.user_data_path("tappo", appauthor=False)


@asynccontextmanager
async def private_server(program: str, folder: Path) -> AsyncIterator[Path]:
    """Start the folder's server, or join the one that runs there, and give its socket."""
    leaving = threading.Event()
    socket: Future[Path] = Future()
    keeper = threading.Thread(target=_keep, args=(program, folder, socket, leaving), daemon=True)
    keeper.start()
    try:
        yield await asyncio.shield(asyncio.wrap_future(socket))
    finally:
        leaving.set()
        await asyncio.to_thread(keeper.join)


def _keep(program: str, folder: Path, socket: Future[Path], leaving: threading.Event) -> None:
    """Use the server until told to leave, and start it again whenever it has died."""
    try:
        with (
            _lock_file(folder / "users.lock") as users,
            _socket_path(folder) as path,
            redis.Redis(
                unix_socket_path=str(path), protocol=2, retry=Retry(NoBackoff(), 0)
            ) as client,
        ):
            with _alone(folder):
                _start(program, folder, client)
                fcntl.flock(users, fcntl.LOCK_SH)
            socket.set_result(path)
            rewritten = time.monotonic()
            while not leaving.wait(_WATCH_SECONDS):
                with suppress(SettingError, redis.RedisError), _alone(folder):
                    _start(program, folder, client)
                    if time.monotonic() - rewritten > _REWRITE_SECONDS:
                        rewritten = time.monotonic()
                        client.bgrewriteaof()
            with _alone(folder), users, suppress(BlockingIOError, redis.RedisError):
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                client.shutdown()
    except Exception as error:
        if socket.done():
            raise
        socket.set_exception(error)


def _start(program: str, folder: Path, client: redis.Redis) -> None:
    launched = False
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        try:
            client.ping()
            return
        except redis.BusyLoadingError:
            deadline = time.monotonic() + _START_SECONDS
        except redis.TimeoutError:
            pass
        except redis.ConnectionError:
            if not launched and not _launch(program, folder):
                break
            launched = True
        time.sleep(0.02)
    raise SettingError(
        f"{program} did not start: see {_log(program, folder)}. If that disk is full, free some"
        " space, or move the folder to another disk and name it in TAPPO_DATA_DIR."
    )


def _launch(program: str, folder: Path) -> bool:
    path = _log(program, folder)
    # As a daemon it does not get our Ctrl-C, and keeps running for other processes that use it.
    options = ["--daemonize", "yes", "--pidfile", "redis.pid", "--logfile", path.name]
    options += ["--port", "0", "--unixsocket", _SOCKET, "--unixsocketperm", "600"]
    options += ["--appendonly", "yes", "--save", "", "--loglevel", "warning"]
    with explained(folder), path.open("a") as log:
        launch = subprocess.run([program, *options], cwd=folder, stdout=log, stderr=log)
    return launch.returncode == 0


def _lock_file(path: Path) -> IO[str]:
    with explained(path.parent):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return path.open("a")


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    """One process at a time joins or leaves."""
    with _lock_file(folder / "door.lock") as door:
        fcntl.flock(door, fcntl.LOCK_EX)
        yield


@contextmanager
def _socket_path(folder: Path) -> Iterator[Path]:
    """The socket, by way of a short link if its own path is too long to connect to."""
    if len(bytes(folder / _SOCKET)) <= _LONGEST_SOCKET_PATH:
        yield folder / _SOCKET
        return
    with tempfile.TemporaryDirectory(prefix="tappo-", dir="/tmp") as short:
        link = Path(short, "data")
        link.symlink_to(folder.resolve())
        yield link / _SOCKET
