"""What the scenarios of a party share."""

from msgspec.structs import replace

from bot.party.lookup import parties, party_id
from tests.scenarios.sockets.stage import names


def secret_of(name):
    return name.encode().hex().ljust(32, "0")


async def come_in(stage, invite, name, process=0):
    page = await stage.open(invite, process, guest=secret_of(name))
    assert not await stage.ask(page, "join", name=name, guest=secret_of(name))
    return page


def invite_of(page):
    return page.party["invite"]["link"]


def person(page, name):
    return next(person for person in page.party["people"] if person["name"] == name)


def score(page):
    return {person["name"]: person.get("points") for person in page.party["people"]}


async def stored_party(stage, table_id):
    services = stage.app.services
    return await parties(services).read(party_id(await services.tables.read(table_id)))


async def finish(stage, table_id):
    """End its game with the players ranked in the order of their seats."""

    def end(table):
        players = tuple(replace(p, calls=20 - n) for n, p in enumerate(table.game.players))
        table.game = replace(table.game, players=players, ending="hands")

    await stage.app.services.tables.change(table_id, end)
    await stage.settle()


async def play(stage, host):
    """Returns who was dealt in."""
    assert not await stage.ask(host, "go", fill=True)
    await finish(stage, host.state["table"])
    return names(host)
