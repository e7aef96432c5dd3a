"""What the page does to a table, with no socket: these scenarios are about the chats."""

from adapters.events import Chat
from bot.model.records import place_key
from bot.model.table import WEB, Member
from bot.table import seats
from bot.table.playing import play
from core.commands import Slap
from core.deal import PAGE_RESULT_TIME
from tests.scenarios.stage import Stage

WEB_URL = "https://tappo.example"
PAGE = f"{WEB_URL}/play"


def web_stage(redis, *names, web_url=WEB_URL, **settings):
    return Stage(redis, *names, web_url=web_url, port=8080, **settings)


async def table_of(party):
    """The group's latest table."""
    services = party.stage.app.services
    group = Chat(party.stage.platform.name, str(party.group.id))
    return await services.tables.read(await services.stores.table_at.get(place_key(group)))


async def change(party, apply):
    await party.stage.app.services.tables.change((await table_of(party)).id, apply)
    await party.stage.settle()


async def open_pages(party, *robots):
    def arrive(table):
        for member in table.members:
            member.opened_page |= member.name in [robot.name for robot in robots]

    await change(party, arrive)


async def begin(party):
    """Everyone opens the page, and the host starts."""
    await open_pages(party, *party)
    await party.stage.do(party.robots[0].press("▶️"))


async def seat_guest(party, name):
    def sit(table):
        guest = Member(f"{WEB}:{name}", name, dm=Chat(WEB, name, private=True), remote=True)
        seats.sit(table, guest)
        guest.opened_page = True

    await change(party, sit)


async def race(party, *times):
    """The first player calls, and the others take so many ms to follow."""

    def call(table):
        game, now = table.game, party.stage.clock.now()
        cards = [card for seat in game.seats for card in seat.cards]
        cards.sort(key=lambda card: card.rank)
        for n, player in enumerate(game.ring):
            table.game = table.game.with_seat(player, cards=tuple(cards[4 * n : 4 * n + 4]))
        play(table, Slap(now, 0, game.hand))

    def follow(table):
        game, now = table.game, party.stage.clock.now()
        for player, ms in enumerate(times, start=1):
            play(table, Slap(now, player, game.hand, cry=game.cry.number, measured=ms))

    await party.stage.wait(2000)
    await change(party, call)
    await party.stage.wait(max(times))
    await change(party, follow)
    await party.stage.wait(PAGE_RESULT_TIME)


def ways_in(robot):
    """The private messages that lead to this player's seat."""
    return [message for message in robot.private if message.button("🎴") and link(message)]


def link(message, symbol="🎴"):
    return message.button(symbol).url
