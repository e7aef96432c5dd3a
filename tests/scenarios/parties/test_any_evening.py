"""Whatever people do, and whichever write is a process's last, a party stays whole."""

import asyncio
import random

import pytest
from redis import exceptions

from bot.clock import MINUTE
from bot.party.sync import sync
from bot.store.tables import TABLE, TableStore
from bot.table.lookup import tables_of
from bot.web.ways_in import guest_key
from tests.scenarios.days.steps import stranger
from tests.scenarios.parties.steps import finish, invite_of, secret_of, stored_party
from tests.scenarios.party import NAMES, Party

GUESTS = NAMES[:6]
STEPS = ("come", "come", "come", "leave", "remove", "rematch", "rematch", "sit_out", "drop")
STEPS += ("go", "go", "finish", "finish", "stop", "wait", "restart")


class Evening:
    def __init__(self, stage, seed):
        self.stage, self.luck = stage, random.Random(seed)
        self.writes_left, self.killed = None, asyncio.Event()
        self.first = None  # its first table's id

    async def run(self, monkeypatch, steps):
        commit = TableStore.commit

        async def commit_until_killed(*arguments, **options):
            if self.writes_left is not None:
                if not self.writes_left:
                    self.killed.set()
                    raise exceptions.ConnectionError
                self.writes_left -= 1
            return await commit(*arguments, **options)

        monkeypatch.setattr(TableStore, "commit", commit_until_killed)
        await self.begin()
        for _ in range(steps):
            await self.step(self.luck.choice(GUESTS), self.luck.choice(STEPS))
            await self.stage.settle()
            await self.check()

    async def step(self, name, step):
        if step == "restart":
            await self.restart()
        elif step == "wait":
            await self.stage.wait(MINUTE)
        elif step == "finish":
            party = await stored_party(self.stage, self.first)
            if party.stage == "game":
                await finish(self.stage, party.table)
        else:
            await self.act(name, step)
            if self.writes_left is not None:
                await self.restart()

    def maybe_kill(self):
        if self.luck.random() < 0.3:
            self.writes_left = self.luck.randrange(4)

    async def restart(self):
        processes = len(self.stage.processes)
        await self.stage.stop()
        self.writes_left = None
        self.killed.clear()
        for _ in range(processes):
            await self.stage.start()

    async def check(self):
        stage, services = self.stage, self.stage.app.services
        party, latest = await sync(services, await services.tables.read(self.first))
        await stage.settle()
        stored = [await stage.redis.get(key) for key in await stage.redis.keys("*}:table:*")]
        tables = [table for table in map(TABLE.read, stored) if table.opened and not table.over]
        assert [table.id for table in tables] == ([] if latest.over else [latest.id])
        assert party.host in party.staying if party.staying else not party.host
        seated = [member.key for table in tables for member in table.people]
        assert len({*seated, *party.line}) == len(seated) + len(party.line)
        assert {*seated, *party.line} <= party.staying.keys()
        assert not (party.line and party.stage == "lobby" and party.free_seats)
        await self.check_told(party)


class OnThePage(Evening):
    """Each page is served by either of two processes."""

    async def begin(self):
        await self.stage.start()
        ann = await self.stage.open()
        self.pages = {"Ann": ann}
        self.let_in = set()  # who were told that they are in, and not since that they are out
        # With so many computers, some must wait in line.
        options = {"game": "merda", "options": "bots=9", "guest": secret_of("Ann")}
        await self.stage.ask(ann, "open", name="Ann", **options)
        self.invite, self.first = invite_of(ann), ann.state["table"]

    async def act(self, name, step):
        page, fields = self.pages.get(name), {"go": {"fill": True}}.get(step, {})
        if page is None or page.closed is not None:
            return await self.come(name)
        if step == "drop":
            return await page.close()
        if step == "come" or (step in ("leave", "remove") and len(page.party["people"]) < 3):
            return None
        if step == "remove":
            fields = {"number": self.luck.choice(page.party["people"])["number"]}
        if step == "leave":
            self.let_in.discard(name)
        self.maybe_kill()
        return await self.stage.ask(page, step, **fields)

    async def come(self, name):
        guest, process = secret_of(name), self.luck.randrange(2)
        page = self.pages[name] = await self.stage.open(self.invite, process, guest=guest)
        if page.party.get("visitor"):
            assert name not in self.let_in
            assert not await self.stage.ask(page, "join", name=name, guest=guest)
        elif page.closed is not None:
            assert page.closed["reason"] == "page-kicked"

    async def check_told(self, party):
        for name, page in self.pages.items():
            key = guest_key(secret_of(name))

            def knows(page=page, key=key):
                if page.closed is not None:
                    return True
                note = page.party.get("note", "")
                in_line = "in line" in note or "a seat" in note
                return key in party.staying and in_line == (key in party.line)

            await page.until(knows)  # the other process hears through Redis
            if page.closed is None:
                self.let_in.add(name)
            assert name not in self.let_in or key in party.staying or party.is_removed(key)


class InAChat(Evening):
    def __init__(self, stage, seed, robots):
        super().__init__(stage, seed)
        self.robots = {robot.name: robot for robot in robots}
        self.inside = set()

    def key(self, name):
        return f"telegram:{self.robots[name].user.id}"

    async def begin(self):
        await self.stage.do(self.robots["Ann"].command("/new merda bots=9"))
        (table,) = await tables_of(self.stage.app.services, self.key("Ann"))
        self.first, self.join = table.id, f"/join {table.invite or ''}"

    async def act(self, name, step):
        party = await stored_party(self.stage, self.first)
        if step in ("remove", "stop"):
            name = party.people[party.host].member.name
        if step in ("leave", "remove") and len(party.staying) < 3:
            return
        robot, whom = self.robots[name], self.luck.choice([n for n in GUESTS if n != name])
        lines = {"leave": "/leave", "remove": f"/kick {whom}", "go": "/go", "stop": "/stop"}
        if step == "leave":
            self.inside.discard(name)
        self.maybe_kill()
        if step == "rematch" and robot.newest("🔁"):
            robot.press("🔁")
        else:
            robot.command(lines.get(step, self.join))
        # Telegram keeps an update that was not stored, and hands it to the next process.
        waits = [asyncio.create_task(each) for each in (self.stage.settle(), self.killed.wait())]
        for pending in (await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED))[1]:
            pending.cancel()

    async def check_told(self, party):
        staying = {name for name in GUESTS if self.key(name) in party.staying}
        if dropped := self.inside - staying:
            await self.stage.wait(MINUTE)  # for a notice that a killed process was sending
        for name in dropped:
            assert any("You have been removed" in m.text for m in self.robots[name].private)
        self.inside = staying


@pytest.mark.parametrize("seed", [3, 4])
async def test_a_party_on_the_page_stays_whole(web, monkeypatch, seed):
    await OnThePage(web, seed).run(monkeypatch, 50)


@pytest.mark.parametrize(("place", "seed"), [("dm", 3), ("group", 3)])
async def test_a_party_in_a_chat_stays_whole(stage, monkeypatch, place, seed):
    if place == "dm":
        robots = [stranger(stage.platform, name) for name in GUESTS]
    else:
        robots = Party.gather(stage, len(GUESTS))
    await InAChat(stage, seed, robots).run(monkeypatch, 50)
