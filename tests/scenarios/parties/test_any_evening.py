"""Whatever people do, and whichever write is a process's last, a party stays whole."""

import random

import pytest
from redis import exceptions

from bot.clock import MINUTE
from bot.party.sync import sync
from bot.store.tables import TABLE, TableStore
from bot.web.ways_in import guest_key
from tests.scenarios.parties.steps import finish, invite_of, secret_of, stored_party

GUESTS = ("Ann", "Bob", "Cid", "Dee", "Eve", "Fay")
STEPS = ("come", "come", "come", "leave", "remove", "rematch", "rematch", "sit_out", "drop")
STEPS += ("go", "go", "finish", "finish", "stop", "wait", "restart")


class Evening:
    def __init__(self, stage, luck):
        self.stage, self.luck = stage, luck
        self.pages = {}
        self.let_in = set()  # who were told that they are in, and not since that they are out
        self.writes_left = None

    async def begin(self):
        ann = self.pages["Ann"] = await self.stage.open()
        # With so many computers, some must wait in line.
        options = {"game": "merda", "options": "bots=9", "guest": secret_of("Ann")}
        await self.stage.ask(ann, "open", name="Ann", **options)
        self.invite, self.first = invite_of(ann), ann.state["table"]

    async def step(self):
        stage, name, step = self.stage, self.luck.choice(GUESTS), self.luck.choice(STEPS)
        page = self.pages.get(name)
        if step == "restart":
            await stage.restart()
        elif step == "wait":
            await stage.wait(MINUTE)
        elif step == "finish":
            party = await stored_party(stage, self.first)
            if party.stage == "game":
                await finish(stage, party.table)
        elif page is None or page.closed is not None:
            await self.come(name)
        elif step == "drop":
            await page.close()
        elif step != "come":
            await self.act(name, page, step)

    async def act(self, name, page, step):
        fields = {"go": {"fill": True}}.get(step, {})
        if step in ("leave", "remove"):
            if len(page.party["people"]) < 3:
                return
            whom = self.luck.choice(page.party["people"])
            fields = {"number": whom["number"]} if step == "remove" else {}
        if self.luck.random() < 0.3:
            self.writes_left = self.luck.randrange(3)
        await self.stage.ask(page, step, **fields)
        if step == "leave":
            self.let_in.discard(name)
        if self.writes_left is not None:
            await self.stage.stop()
            self.writes_left = None
            await self.stage.start()

    async def come(self, name):
        page = self.pages[name] = await self.stage.open(self.invite, guest=secret_of(name))
        if page.party.get("visitor"):
            assert name not in self.let_in
            assert not await self.stage.ask(page, "join", name=name, guest=secret_of(name))
        elif page.closed is not None:
            assert page.closed["reason"] == "page-kicked"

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
        for name, page in self.pages.items():
            key = guest_key(secret_of(name))
            if page.closed is None:
                self.let_in.add(name)
                assert key in party.staying
                assert ("in line" in (note := page.party.get("note", "")) or "a seat" in note) == (
                    key in party.line
                )
            assert name not in self.let_in or key in party.staying or party.is_removed(key)


@pytest.mark.parametrize("seed", range(3, 6))
async def test_a_party_stays_whole(web, monkeypatch, seed):
    evening, commit = Evening(web, random.Random(seed)), TableStore.commit

    async def commit_until_killed(*arguments, **options):
        if evening.writes_left is not None:
            if not evening.writes_left:
                raise exceptions.ConnectionError
            evening.writes_left -= 1
        return await commit(*arguments, **options)

    monkeypatch.setattr(TableStore, "commit", commit_until_killed)
    await evening.begin()
    for _ in range(50):
        await evening.step()
        await web.settle()
        await evening.check()
