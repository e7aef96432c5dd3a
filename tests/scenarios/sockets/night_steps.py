"""Guests at a game night on the page."""

from msgspec.structs import replace

from bot.night.rounds import BREAK
from tests.scenarios.parties.steps import come_in, finish, secret_of


async def open_night(stage, name="P0", **fields):
    host = await stage.open()
    usual = {"game": "merda", "options": "hands=1", "rounds": 2, "guest": secret_of(name)}
    assert not await stage.ask(host, "open_night", name=name, **usual | fields)
    return host


async def gather(stage, people, **fields):
    """Signed up, and spread over the processes. The first is the host."""
    host, processes = await open_night(stage, **fields), len(stage.processes)
    invite = host.night["invite"]["link"]
    return [host, *[await come_in(stage, invite, f"P{n}", n % processes) for n in range(1, people)]]


async def begin(stage, people, **fields):
    pages = await gather(stage, people, **fields)
    assert not await stage.ask(pages[0], "go")
    await dealt(pages, 1)
    return pages


async def dealt(pages, round_):
    for page in pages:
        await page.until(lambda page=page: page.night["round"] == round_ and page.own.get("cards"))


def tables(pages):
    return {page.state["table"] for page in pages}


async def end_table(stage, table_id, absent=()):
    """Its players are ranked in the order of their seats. Those `absent` made no move."""

    def mark(table):
        for player, member in enumerate(table.members):
            member.moved = member.name not in absent
            players = list(table.game.players)
            players[player] = replace(players[player], away=not member.moved)
            table.game = replace(table.game, players=tuple(players))

    await stage.app.services.tables.change(table_id, mark)
    await finish(stage, table_id)


async def end_round(stage, pages, absent=()):
    for table_id in tables(pages):
        await end_table(stage, table_id, absent)
    await stage.wait(BREAK)


def ladder(page):
    return [(row["mark"], row["name"], row["figure"]) for row in page.night.get("ladder", ())]


def signed_up(page):
    return [row["name"] for row in reversed(page.night["people"])]
