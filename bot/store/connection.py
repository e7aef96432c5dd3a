"""Opening Redis: one server, a cluster, the embedded server, the data file or memory."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import (
    AsyncExitStack,
    aclosing,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, cast

import structlog
from redis import exceptions
from redis.asyncio import BlockingConnectionPool, RedisCluster, SSLConnection
from redis.asyncio import Redis as SingleRedis
from redis.asyncio.cluster import ClusterPipeline
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from bot.hosting.settings import SettingError, Settings
from bot.store import data_file, embedded
from bot.store.causes import NO_FREE_CONNECTION, OutageLog, explain
from bot.store.entries import finish_copy, start_copy

log = structlog.get_logger()

Redis: TypeAlias = SingleRedis | RedisCluster

# Redis cannot serve us just now. Anything else that it raises is our own bug.
STORE_ERRORS: tuple[type[Exception], ...] = (
    exceptions.ConnectionError,  # also while loading, at its client limit, or on a wrong password
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    exceptions.ClusterError,
    exceptions.TryAgainError,
    exceptions.SlotNotCoveredError,
    exceptions.RedisClusterUnreachableError,
)

REDIS_ERRORS = exceptions.RedisError, exceptions.RedisClusterException  # those, and all others

TIMEOUT = 2.0  # seconds: to get a connection, to connect, and for a reply
SUBSCRIPTIONS = 2  # each keeps a connection, beside those for commands

# A full disk and lost replicas. redis-py has no class for them, so they would look like our bug.
_CANNOT_WRITE = ("MISCONF", "NOREPLICAS")
# Safe to run twice, as we use them. `receipts` makes that true of the scripts that need it.
_REPEATABLE = ("GET", "SET", "DEL", "PEXPIRE", "ZADD", "EVALSHA")


@asynccontextmanager
async def open_redis(settings: Settings, *, log_outages: bool = True) -> AsyncIterator[Redis]:
    """The store that the settings name. REDIS_URL is first contacted by the first command."""
    folder = embedded.data_folder(settings)
    if log_outages and not settings.redis_url:  # otherwise the caller tells the host itself
        log.info("REDIS_URL is unset, so games are kept in the data folder", folder=str(folder))
    async with AsyncExitStack() as stack:
        if settings.redis_url:
            address = dict(parse_url(settings.redis_url.get_secret_value()))
        elif program := embedded.find_server(folder):
            socket = await stack.enter_async_context(embedded.private_server(program, folder))
            address = {**parse_url("unix:///"), "path": str(socket)}
        else:
            from bot.store.in_process import open_in_process  # slow, and no hosted bot needs it

            file = stack.enter_context(open_data_file(folder))
            yield await stack.enter_async_context(open_in_process(file, OutageLog()))
            return
        client = await stack.enter_async_context(aclosing(_client(address, settings)))
        client.queue.outages = OutageLog() if log_outages else None
        if not settings.redis_url and data_file.exists(folder):
            await _carry_over(folder, client)
        yield client


@contextmanager
def open_data_file(folder: Path) -> Iterator[data_file.DataFile]:
    """For this process alone, and never an empty one beside the games of a server."""
    with data_file.locked(folder):
        if embedded.has_games(folder) and not data_file.exists(folder):
            raise SettingError(embedded.server_is_gone(folder))
        with data_file.writing(folder) as file:
            yield file


async def _carry_over(folder: Path, server: Redis) -> None:
    """A server has appeared. The file stays the store until the server's disk has all of it."""
    with data_file.locked(folder):
        with data_file.writing(folder) as file, data_file.explained(folder):
            entries = file.entries()
        try:
            await server.config_set("appendfsync", "always")
            if entries and not await start_copy(server, entries, "the data file"):
                raise SettingError(
                    f"{folder} holds two sets of games, those of a Redis and those in games.sqlite:"
                    " move that file to a folder of its own, which TAPPO_DATA_DIR can then name."
                )
            data_file.remove(folder)
            await finish_copy(server)
            await server.config_set("appendfsync", "everysec")
        except exceptions.RedisError as error:
            raise SettingError(explain(error)) from None
    log.info("the games have moved into the Redis server that is now on the PATH")


@asynccontextmanager
async def open_memory() -> AsyncIterator[Redis]:
    """An empty store of its own, gone on exit."""
    import fakeredis  # slow to import, and a hosted bot never needs it

    pool = _Pool(
        connection_class=fakeredis.FakeAsyncRedisConnection,
        server=fakeredis.FakeServer(),
        protocol=2,
    )
    async with aclosing(_Single.from_pool(pool)) as redis:
        yield redis


def _client(address: dict[str, Any], settings: Settings) -> "_Single | _Cluster":
    options: dict[str, Any] = {
        "protocol": 2,  # RESP3 brings maintenance notifications, checked on every command
        "driver_info": None,
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        # Once, for a connection that broke. The command may have run.
        "retry": Retry(NoBackoff(), 1, supported_errors=(exceptions.ConnectionError,)),
        "max_connections": settings.redis_connections,
        **address,
    }
    tls = options.get("connection_class") is SSLConnection
    if tls and not settings.redis_tls_verify:
        options |= {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
    if settings.redis_cluster:
        options.pop("connection_class", None)
        return _Cluster(ssl=tls, **options)
    pool = _Pool(**{"timeout": TIMEOUT, **options})
    return cast(_Single, _Single.from_pool(pool))


async def _execute(name: object, send: Callable[[], Awaitable[Any]]) -> Any:
    """Send a command, and once more if its reply does not come: only that may have been lost."""
    try:
        return await _attempt(send)
    except exceptions.TimeoutError as late:
        if name not in _REPEATABLE:
            raise
        try:
            async with asyncio.timeout(TIMEOUT / 2):  # a player may be waiting
                return await _attempt(send)
        except TimeoutError:
            raise late from None


async def _attempt(send: Callable[[], Awaitable[Any]]) -> Any:
    task = asyncio.current_task()
    assert task
    cancellations = task.cancelling()
    try:
        return await send()
    except exceptions.ResponseError as error:
        if error.status_code in _CANNOT_WRITE:
            raise exceptions.ReadOnlyError(str(error)) from error
        raise
    finally:
        # redis-py writes inside `wait_for`, which on Python 3.11 can swallow a cancellation.
        if task.cancelling() > cancellations:
            raise asyncio.CancelledError


class _Queue:
    """First come, first served, for a connection.

    redis-py's blocking pool lets a newcomer overtake those who wait, and its cluster client raises.
    Every command passes through, so this is also where an outage is seen.
    """

    def __init__(self, connections: int) -> None:
        self._free = asyncio.Semaphore(connections)
        self.outages: OutageLog | None = None

    async def __aenter__(self) -> None:
        try:
            async with asyncio.timeout(TIMEOUT) if self._free.locked() else nullcontext():
                await self._free.acquire()
        except TimeoutError:
            error = exceptions.ConnectionError(NO_FREE_CONNECTION)
            if self.outages:
                self.outages.failed(error)
            raise error from None

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self._free.release()
        if self.outages and error is None:
            self.outages.worked()
        elif self.outages and isinstance(error, STORE_ERRORS):
            self.outages.failed(error)


class _Pool(BlockingConnectionPool):
    def __init__(self, max_connections: int = 50, **options: Any) -> None:
        super().__init__(max_connections=max_connections + SUBSCRIPTIONS, **options)
        self.for_commands = max_connections
        self._made: list[AbstractConnection] = []

    def make_connection(self) -> AbstractConnection:
        self._made.append(super().make_connection())  # type: ignore[no-untyped-call]
        return self._made[-1]

    def reconnect_all(self) -> None:
        """Each before its next command, so that none is cut while it waits for a reply."""
        for connection in self._made:
            connection.mark_for_reconnect()  # type: ignore[no-untyped-call]

    async def ensure_connection(self, connection: AbstractConnection) -> None:
        if connection.should_reconnect():  # type: ignore[no-untyped-call]
            await connection.disconnect(nowait=True)
        await super().ensure_connection(connection)


class _Single(SingleRedis):
    """Keeps its connections between commands, and gives each command one time limit.

    redis-py's own way takes a connection from the pool each time, with locks, metrics and a task
    for the write, which costs several times the CPU of the command itself.
    """

    connection_pool: _Pool

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.queue = _Queue(self.connection_pool.for_commands)
        self._idle: list[AbstractConnection] = []

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        send = partial(self._send, args, options)
        async with self.queue:
            try:
                return await _execute(args[0], send)
            except (exceptions.ReadOnlyError, exceptions.MasterDownError):
                # After a failover only a new connection leads to the new primary. The others
                # must go too, or they would read stale data. Nothing was written, so try again.
                self.connection_pool.reconnect_all()
                return await _execute(args[0], send)

    async def _send(self, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
        pool = self.connection_pool
        connection = self._idle.pop() if self._idle else await pool.get_connection()  # type: ignore[no-untyped-call]
        limit, connection.socket_timeout = connection.socket_timeout, None
        try:
            async with asyncio.timeout(limit):
                if connection.should_reconnect():
                    await connection.disconnect(nowait=True)
                try:
                    return await self._exchange(connection, args, options)
                except exceptions.ConnectionError:
                    # Once more, for a connection that broke. The command may have run.
                    await connection.disconnect(nowait=True)
                    return await self._exchange(connection, args, options)
        except TimeoutError:
            raise exceptions.TimeoutError("Timeout reading from Redis") from None
        finally:
            connection.socket_timeout = limit
            if len(self._idle) < pool.for_commands // 2:  # pipelines take theirs from the pool
                self._idle.append(connection)
            else:
                await pool.release(connection)

    async def _exchange(
        self, connection: AbstractConnection, args: tuple[Any, ...], options: dict[str, Any]
    ) -> Any:
        await connection.send_packed_command(connection.pack_command(*args), check_health=False)
        return await self.parse_response(cast(Connection, connection), args[0], **options)


class _Cluster(RedisCluster):
    # Without TimeoutError, which `_execute` handles with a shorter wait.
    ERRORS_ALLOW_RETRY = (  # type: ignore[assignment]
        exceptions.ConnectionError,
        exceptions.ClusterDownError,
        exceptions.SlotNotCoveredError,
    )

    def __init__(self, max_connections: int, **options: Any) -> None:
        # One more for the client's own look at the topology; a dead node stops only its tables.
        super().__init__(
            max_connections=max_connections + 1, require_full_coverage=False, **options
        )
        self.queue = _Queue(max_connections)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        async with self.queue:
            return await _execute(args[0], partial(super().execute_command, *args, **options))

    async def script_load(self, script: Any) -> Any:
        """It goes to every node. One that misses it says so when it is next asked to run it."""
        with suppress(*STORE_ERRORS):
            await super().script_load(script)
        return self.register_script(script).sha

    def pipeline(self, transaction: Any = None, shard_hint: Any = None) -> ClusterPipeline:
        return _ClusterPipeline(self, transaction)  # type: ignore[abstract]


class _ClusterPipeline(ClusterPipeline):
    cluster_client: _Cluster

    async def execute(self, *args: Any, **options: Any) -> list[Any]:
        async with self.cluster_client.queue:
            return await super().execute(*args, **options)
