"""Opening Redis: one server, a cluster, the embedded server or memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from typing import Any, TypeAlias

import structlog
from redis import exceptions
from redis.asyncio import Connection, ConnectionPool, RedisCluster, SSLConnection
from redis.asyncio import Redis as SingleRedis
from redis.asyncio.cluster import ClusterPipeline
from redis.asyncio.connection import AbstractConnection, DefaultParser, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from bot.settings import Settings
from bot.store import embedded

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

# redis-py has no class for a full disk or lost replicas, so they would look like our own bug.
DefaultParser.EXCEPTION_CLASSES.update(
    MISCONF=exceptions.ReadOnlyError, NOREPLICAS=exceptions.ReadOnlyError
)

TIMEOUT = 2.0  # seconds: to get a connection, to connect, and for a reply


@asynccontextmanager
async def open_redis(settings: Settings) -> AsyncIterator[Redis]:
    """The store that the settings name. A server is first contacted by the first command."""
    async with AsyncExitStack() as stack:
        if settings.redis_url:
            address = dict(parse_url(settings.redis_url.get_secret_value()))
        elif program := embedded.find_server(folder := embedded.data_folder()):
            socket = await stack.enter_async_context(embedded.private_server(program, folder))
            log.info("REDIS_URL is unset, so games are kept by a private Redis", folder=str(folder))
            address = {**parse_url("unix:///"), "path": str(socket)}
        else:
            log.warning("Games will not survive a restart: set REDIS_URL or install redis-server")
            yield await stack.enter_async_context(open_memory())
            return
        yield await stack.enter_async_context(aclosing(_client(address, settings)))


@asynccontextmanager
async def open_memory() -> AsyncIterator[Redis]:
    """An empty store of its own, gone on exit."""
    import fakeredis  # slow to import, and a hosted bot never needs it

    pool = _Pool(
        connection_class=fakeredis.FakeAsyncRedisConnection,
        server=fakeredis.FakeServer(),
        protocol=2,
    )
    async with aclosing(SingleRedis.from_pool(pool)) as redis:
        yield redis


def _client(address: dict[str, Any], settings: Settings) -> Redis:
    options: dict[str, Any] = {
        "protocol": 2,  # RESP3 brings maintenance notifications, checked on every command
        "driver_info": None,
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        # Once, for a pooled connection that a restart closed.
        "retry": Retry(NoBackoff(), 1, supported_errors=(exceptions.ConnectionError,)),
        "max_connections": settings.redis_connections,
        **address,
    }
    kind = options.pop("connection_class", Connection)
    tls = kind is SSLConnection
    if tls and not settings.redis_tls_verify:
        options |= {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
    if settings.redis_cluster:
        return _Cluster(ssl=tls, **options)
    direct = type(kind.__name__, (_DirectWrites, kind), {})
    return SingleRedis.from_pool(_Pool(connection_class=direct, **options))


class _Turns(asyncio.Semaphore):
    """The queue for a connection."""

    async def take(self) -> None:
        if not self.locked():  # spares the usual case a timer
            await self.acquire()
            return
        try:
            async with asyncio.timeout(TIMEOUT):
                await self.acquire()
        except TimeoutError:
            raise exceptions.TimeoutError("No Redis connection came free") from None


class _Pool(ConnectionPool):
    """Waits for a connection like BlockingConnectionPool, without its locks and telemetry."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._turns = _Turns(self.max_connections)

    async def get_connection(self, *_: Any, **__: Any) -> Any:
        await self._turns.take()
        return self.get_available_connection()  # type: ignore[no-untyped-call]

    async def release(self, connection: AbstractConnection) -> None:
        self._in_use_connections.remove(connection)
        self._available_connections.append(connection)
        self._turns.release()


class _DirectWrites(AbstractConnection):
    """redis-py starts a task to time each write. The wait for the reply is timed anyway."""

    async def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        if self._writer is None or self._writer.is_closing() or isinstance(command, str | bytes):
            await super().send_packed_command(command, check_health)
        else:
            self._writer.writelines(command)


class _Cluster(RedisCluster):
    """Waits for a connection, where redis-py's cluster client would raise."""

    # Without TimeoutError: that command may have run, and a second wait is too long for a press.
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
        self.turns = _Turns(max_connections)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        await self.turns.take()
        try:
            return await super().execute_command(*args, **options)
        finally:
            self.turns.release()

    def pipeline(self, transaction: Any = None, shard_hint: Any = None) -> ClusterPipeline:
        return _ClusterPipeline(self, transaction)  # type: ignore[abstract]


class _ClusterPipeline(ClusterPipeline):
    cluster_client: _Cluster

    async def execute(self, *args: Any, **options: Any) -> list[Any]:
        await self.cluster_client.turns.take()
        try:
            return await super().execute(*args, **options)
        finally:
            self.cluster_client.turns.release()
