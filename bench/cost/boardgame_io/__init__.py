"""The page's peer: `server.js`, and robots who speak Socket.IO to it as its own client does."""

import asyncio
import contextlib
import os
import random
import shutil
import subprocess
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import aiohttp
import msgspec

from bench.rigs.rig import PATIENCE, Stuck, meanwhile, seconds_until, until
from bench.robots.player import Habits
from tests.redis_servers import HOST, free_port

_FOLDER = Path(__file__).parent
_GAME = "passing"
_WARM_UP_PICKS = 6000
_AT_ONCE = Habits(think=lambda _: 0)
_CONNECT, _EVENT, _PING, _PONG = f"40/{_GAME},", f"42/{_GAME},", "2", "3"


class Peer:
    def __init__(self, pid: int, session: aiohttp.ClientSession) -> None:
        self.pid = pid
        self.picks = 0  # in passes that a player has seen the end of
        self._session = session

    async def warm_up(self, seats: int) -> None:
        """Node gets cheaper as it compiles what runs often, which takes minutes at a human pace."""
        async with meanwhile(self.play(seats, random.Random(n), _AT_ONCE) for n in range(10)):
            await until("boardgame.io to warm up", lambda: self.picks > _WARM_UP_PICKS)

    async def play(self, seats: int, luck: random.Random, habits: Habits, delay: float = 0) -> None:
        """One table, which passes cards until it is cancelled."""
        await asyncio.sleep(delay)
        match = (await self._post("create", numPlayers=seats))["matchID"]
        await asyncio.gather(
            *(self._play_seat(match, str(n), seats, luck, habits) for n in range(seats))
        )

    async def _play_seat(
        self, match: str, seat: str, seats: int, luck: random.Random, habits: Habits
    ) -> None:
        joined = await self._post(f"{match}/join", playerID=seat, playerName=seat)
        secret, shown = joined["playerCredentials"], 0
        async with (
            self._session.ws_connect("/socket.io/?EIO=4&transport=websocket") as socket,
            asyncio.TaskGroup() as thinking,
        ):

            async def emit(*event: object) -> None:
                await socket.send_str(_EVENT + msgspec.json.encode(event).decode())

            async def pick(state: dict[str, Any]) -> None:
                assert habits.think
                await asyncio.sleep(habits.think(luck))
                move = {"type": "pick", "args": [state["G"]["pass"], luck.randrange(4)]}
                payload = move | {"playerID": seat, "credentials": secret}
                action = {"type": "MAKE_MOVE", "payload": payload}
                await emit("update", action, state["_stateID"], match, seat)

            await socket.send_str(_CONNECT)
            async for frame in socket:
                if frame.data == _PING:
                    await socket.send_str(_PONG)
                elif frame.data.startswith(_CONNECT):
                    await emit("sync", match, seat, secret, seats)
                elif (state := _state_in(frame.data)) and state["G"]["pass"] > shown:
                    self.picks += shown > 0
                    shown = state["G"]["pass"]
                    thinking.create_task(pick(state))
        raise Stuck("boardgame.io closed a socket")

    async def _post(self, path: str, **body: object) -> Any:
        async with self._session.post(f"/games/{_GAME}/{path}", json=body) as response:
            return await response.json()


def _state_in(packet: str) -> Any:
    if not packet.startswith(_EVENT):
        return None
    name, _, data, *_ = msgspec.json.decode(packet.removeprefix(_EVENT))
    return data if name == "update" else data["state"] if name == "sync" else None


@contextlib.asynccontextmanager
async def running(log: Path, seats: int) -> AsyncIterator[Peer]:
    if not shutil.which("npm"):
        raise Stuck("The page's peer needs Node.js 18 or newer, with npm")
    port = free_port()
    # Nothing else of the environment: FLATFILE_DIR, for one, would move its store to disk.
    env = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    with log.open("a") as output:
        install = "npm install --ignore-scripts --no-audit --no-fund --prefer-offline"
        subprocess.run(install.split(), cwd=_FOLDER, stdout=output, check=True)
        server = subprocess.Popen(
            ["node", "server.js", str(port)], cwd=_FOLDER, env=env, stdout=output, stderr=output
        )
    try:
        async with aiohttp.ClientSession(
            f"http://{HOST}:{port}", connector=aiohttp.TCPConnector(limit=0), raise_for_status=True
        ) as session:
            if await seconds_until(port, "/games") >= PATIENCE:
                raise Stuck(f"boardgame.io did not start: see {log}")
            peer = Peer(server.pid, session)
            await peer.warm_up(seats)
            yield peer
    finally:
        server.kill()
        server.wait()
