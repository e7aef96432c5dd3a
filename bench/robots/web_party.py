"""Robots who open a web table in their chat, and play it on the page's socket.

What a page shows goes into the diary in the chat's words, so that one audit serves both.
"""

import asyncio
import contextlib
import dataclasses
import random
import time
from collections.abc import Awaitable, Callable, Iterable

import aiohttp

from bench.rigs.rig import Rig, meanwhile
from bench.robots.diary import Held, Pick, Sight, Turn
from bench.robots.page_player import PagePlayer, State
from bench.robots.party import Friends, Party
from bench.robots.player import Habits, Person, Player
from bot.text.symbols import card_face
from core.cards import Card
from tests.fakes.page import PageSocket, hello_in
from tests.fakes.platform import Place
from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram.init_data import signed_init_data

Connect = Callable[[], Awaitable[PageSocket]]

_LOOK_AGAIN_SECONDS = 0.5


class WebParty(Party):
    def __init__(
        self,
        rig: Rig,
        friends: Friends,
        habits: Habits,
        luck: random.Random,
        options: str,
        game: str,
        connect: Connect,
    ) -> None:
        super().__init__(rig, friends, habits, luck, options, game)
        self._visitors = [
            _Visitor(p, self.group, random.Random(luck.random()), connect) for p in self.players
        ]

    async def play(self) -> None:
        async with meanwhile(visitor.play(lambda: self.table) for visitor in self._visitors):
            await super().play()


def way_in(person: Person, group: Place | None, table: str) -> dict[str, str] | None:
    """What a page says first when it is opened by the 🎴 that they were given, if they have one."""
    platform, user = person
    whispers = [m for m in group.messages if m.only_for is user] if group else []
    for message in (*person.dm.messages, *whispers) if table else ():
        if (button := message.button("🎴")) and table in (button.url or ""):
            if not isinstance(platform, FakeTelegram):
                return dict(hello_in(button.url))
            proof = signed_init_data(platform.token, user, platform.now() // 1000)
            return {"table": table, "init_data": proof}
    return None


class _Visitor:
    """One player's browser."""

    def __init__(
        self, player: Player, group: Place | None, luck: random.Random, connect: Connect
    ) -> None:
        def react(luck: random.Random, name: str, _: str) -> float:
            return habits.react(luck, name, self._caption)

        habits = player.habits
        self._player = player
        self._group = group
        self._connect = connect
        self._caption = ""
        self._robot = PagePlayer(
            player.name, dataclasses.replace(habits, react=react), luck, connect
        )
        self._robot.on_state = self._note

    async def play(self, table: Callable[[], str]) -> None:
        """A page that is turned away is opened again from the chat."""
        while True:
            if hello := way_in(self._player.person, self._group, table()):
                with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                    page = self._robot.page = await self._connect()
                    try:
                        await page.hello(**hello)
                        if page.state:
                            await self._robot.play(page)
                    finally:
                        await self._robot.page.close()
                    if self._robot.page.phase == "over":
                        return
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)

    def _note(self, state: State) -> None:
        if state.get("screen") != "game":
            return
        page, robot = self._player.page, self._robot
        self._caption = state.get("cry", {}).get("caption", "")
        for turn, (at, card) in robot.picks.items():
            if not page.picks[turn]:
                page.picks[turn].append(Pick(at, _face(card)))
        for hand, reaction in robot.reactions.items():
            if reaction not in page.reactions[hand]:
                page.reactions[hand].append(reaction)
        if state["phase"] == "passing" and (own := state.get("own")):
            self._note_hand(Turn(state["hand"], state["pass_number"]), own)
        text = "\n".join(_lines(state))
        if not page.sights or page.sights[-1].text != text:
            page.sights.append(Sight(time.time(), 0, text))
        if state["phase"] == "over":
            page.sights.append(Sight(time.time(), 0, "\n".join(_standings(state))))

    def _note_hand(self, turn: Turn, own: State) -> None:
        page = self._player.page
        page.hands.setdefault(turn, Held(time.time(), frozenset(map(_face, own["cards"]))))
        if own.get("has_set"):
            page.calls.setdefault(turn.hand, time.time())
        for pick in page.picks.get(turn, ()):
            shown = "pick" in own and _face(own["pick"]) == pick.card
            if pick.confirmed and not shown:
                page.undone.add(turn)
            pick.confirmed |= shown


def _face(card: list[str]) -> str:
    return card_face(Card(*card))


def _lines(state: State) -> Iterable[str]:
    names = [seat["name"] for seat in state["seats"]]
    if result := state.get("result"):
        yield f"End of hand {result['hand']}"
        yield from (
            f"{names[lane['player']]} · {lane['figure']}"
            for lane in result["lanes"]
            if lane["player"] != result["loser"]
        )
        if result["loser"] is not None:
            yield f"💥 {names[result['loser']]} · {result['why']}"
        yield from result["penalty"]
    elif state["phase"] == "passing" and (own := state.get("own")):
        yield f"Hand {state['hand']}, pass {state['pass_number']}"
        yield " ".join(map(_face, own["cards"]))
        yield own["prompt"]
    else:
        yield f"({state['phase']}) {state.get('cry') or state.get('wait', '')} {state['slapped']}"
    yield from state["notes"]
    if any(seat.get("you") and seat.get("status") == "away" for seat in state["seats"]):
        yield "(a computer is playing for you)"


def _standings(state: State) -> Iterable[str]:
    yield "🏁 On the page"
    yield state["ending"]["why"]
    for row in state["ending"]["rows"]:
        mark = "🥇" if row["place"] == 1 else "•"
        figure = f" · {row['figure']}" if row["figure"] else ""
        yield f"{mark} {state['seats'][row['player']]['name']}{figure}"
