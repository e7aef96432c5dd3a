"""Real Redis servers on loopback, for tests and benchmarks."""

import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from bot.store.embedded import find_server

HOST = "127.0.0.1"
_SLOTS = 16384


def free_port() -> int:
    """Below the range that systems hand out, so that it stays free while its server is down."""
    while True:
        port = random.SystemRandom().randrange(12000, 32000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port


def _wait(what: str, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(redis.ConnectionError, redis.TimeoutError):
            if done():
                return
        time.sleep(0.01)
    raise TimeoutError(f"Gave up waiting for {what}")


class RedisServer:
    """One server with an append-only file, which keeps its port and data across restarts."""

    def __init__(self, *options: str, tls: bool = False, maxclients: int | None = None) -> None:
        self.port = free_port()
        self.url = f"{'rediss' if tls else 'redis'}://{HOST}:{self.port}"
        self._tls = tls
        self._extra = options
        self._options = ["--bind", HOST, "--appendonly", "yes", "--save", "", *options]
        self._options += ["--repl-diskless-sync-delay", "0"]
        self._demoted = ExitStack()
        if maxclients:
            self._options += ["--maxclients", str(maxclients)]

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="tappo-redis-"))
        self._options += self._serve_tls() if self._tls else ["--port", str(self.port)]
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._demoted.close()
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def pid(self) -> int:
        return self._process.pid

    def client(self) -> redis.Redis:
        """A blocking client, to arrange or inspect the server."""
        return redis.Redis(
            HOST,
            self.port,
            ssl=self._tls,
            ssl_cert_reqs="none",
            protocol=2,
            retry=Retry(NoBackoff(), 0),
        )

    def start(self) -> None:
        program = find_server()
        if program is None:
            raise RuntimeError("Neither redis-server nor valkey-server is on PATH")
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                [program, *self._options], cwd=self.folder, stdout=log, stderr=log
            )
        with self.client() as client:
            _wait("Redis to start", lambda: self._process.poll() is not None or client.ping())
        if self._process.poll() is not None:
            raise RuntimeError(f"Redis did not start:\n{(self.folder / 'log').read_text()}")

    def stop(self) -> None:
        self._process.terminate()
        self.resume()
        self._process.wait()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def pause(self) -> None:
        """Keep connections open and answer nothing, like a broken network."""
        self._process.send_signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._process.send_signal(signal.SIGCONT)

    def fail_over(self, *, moved: bool = True) -> "RedisServer":
        """A replica becomes the primary, and takes this address. Returns the old primary.

        That one stays up, read-only, and keeps its connections, as behind a managed service's
        name. Unless `moved`, the address still leads to it until `swap_with` it is called.
        """
        self._demoted.close()
        other = self._demoted.enter_context(RedisServer(*self._extra))
        with self.client() as old, other.client() as new:
            new.replicaof(HOST, self.port)

            def copied() -> bool:
                info = new.info()
                saving = info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]
                online = old.info("replication").get("slave0", {}).get("state") == "online"
                return info["master_link_status"] == "up" and online and not saving

            _wait("the replica to catch up", copied)
            old.execute_command("FAILOVER")
            _wait("the failover", lambda: new.role()[0] == b"master")
        if moved:
            self.swap_with(other)
        return other

    def swap_with(self, other: "RedisServer") -> None:
        """Each server moves to the other's address. Open connections stay where they are."""
        with self.client() as mine, other.client() as theirs:
            mine.config_set("port", free_port())
            theirs.config_set("port", self.port)
            mine.config_set("port", other.port)
            if mine.role()[0] == b"slave":
                mine.replicaof(HOST, self.port)
        self._process, other._process = other._process, self._process
        self.folder, other.folder = other.folder, self.folder

    def _serve_tls(self) -> list[str]:
        self_sign = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
            " -subj /CN=tappo-test -days 2 -keyout key.pem -out cert.pem"
        )
        subprocess.run(self_sign.split(), cwd=self.folder, check=True, capture_output=True)
        return [
            *("--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"),
            *("--tls-cert-file", "cert.pem", "--tls-key-file", "key.pem"),
        ]


class RedisCluster:
    """Three primaries that share the slots. `nodes` can be stopped and started one by one."""

    def __enter__(self) -> Self:
        buses = [str(free_port()) for _ in range(3)]
        with ExitStack() as stack:
            self.nodes = [
                stack.enter_context(RedisServer("--cluster-enabled", "yes", "--cluster-port", bus))
                for bus in buses
            ]
            self.url = self.nodes[0].url
            self._join(buses)
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def _join(self, buses: list[str]) -> None:
        for index, node in enumerate(self.nodes):
            slots = range(index * _SLOTS // 3, (index + 1) * _SLOTS // 3)
            _cluster(node, "ADDSLOTS", *slots)
            _cluster(node, "SET-CONFIG-EPOCH", index + 1)
        for index, node in enumerate(self.nodes):
            _cluster(node, "MEET", HOST, self.nodes[index - 1].port, buses[index - 1])
        self.wait_until_formed()

    def wait_until_formed(self) -> None:
        _wait(
            "the cluster to form",
            lambda: all(b"cluster_state:ok" in _cluster(node, "INFO") for node in self.nodes),
        )


def _cluster(node: RedisServer, *arguments: object) -> bytes:
    with node.client() as client:
        reply: bytes = client.execute_command("CLUSTER", *arguments)
    return reply
