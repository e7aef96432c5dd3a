"""Steps and glances that the live scenarios share."""

from msgspec.structs import replace

from bot.chat import payloads
from core.cards import Card
from core.deal import RESULT_TIME
from tests.fakes.robot import Robot, word_of

NO_SET = (
    "A:coins A:cups 2:coins 3:coins",
    "2:cups 2:swords A:swords 3:cups",
    "3:swords 3:batons A:batons 2:batons",
)
FIRST_HAS_SET = (
    "A:coins A:cups A:swords A:batons",
    "2:coins 2:cups 2:swords 3:batons",
    "3:coins 3:cups 3:swords 2:batons",
)


def newcomer(party, name="Zoe", **details):
    """Someone in the party's group who has no seat."""
    platform, group = party.stage.platform, party.group
    user = platform.add_user(name, **details)
    group.members.append(user)
    return Robot(platform, user, group)


def lobby_of(party):
    return party.robots[0].newest("🚪") or party.robots[0].newest("↩️")


def pile_of(party):
    piles = (m for m in reversed(party.robots[0].public) if m.button("🎴"))
    return next(piles, None)


def result_of(party):
    """The group's latest result."""
    return next(m for m in reversed(party.robots[0].public) if "End of hand" in m.text)


def cry_of(party):
    """The group's copy of the latest call or bluff."""
    return next((m for m in reversed(party.robots[0].public) if word_of(m)), None)


def group_text(party):
    return "\n".join(message.text for message in party.robots[0].public)


def lines(message, start):
    return [line for line in message.text.split("\n") if line.startswith(start)]


def labels(buttons):
    return [button.label for button in buttons]


def seats(message):
    return [line.removeprefix("• ") for line in lines(message, "• ")]


def without_set(party):
    return [robot for robot in party if not robot.has_set]


async def until_word(stage, robot):
    """Let time pass up to the very moment at which the awaited word shows."""
    while robot.wait:
        await stage.wait(stage.clock.next_alarm() - stage.clock.now())


async def call(party):
    """Pass until there is a call. Returns the caller, or None for the bot, and the racers."""
    caller, *_ = holders = await party.pass_until_set()
    if holders == party.robots:
        caller = None
        await until_word(party.stage, party.robots[0])
    else:
        await party.stage.do(caller.slap(caller.hand))
    return caller, [robot for robot in party if robot is not caller]


async def race(party, racers, gap=100):
    for robot in racers:
        await party.stage.wait(gap)
        await party.stage.do(robot.slap(robot.cry, party.call))


async def lose(party, robot):
    """End the hand with this player's false slap, and let the next one be dealt."""
    await party.stage.wait(2000)
    assert not robot.has_set
    await party.stage.do(robot.slap(robot.hand))
    await next_deal(party)


async def next_deal(party):
    await party.stage.wait(RESULT_TIME)


async def stored(party):
    """The group's latest table as the store holds it, or None if there has been none."""
    buttons = (button for message in reversed(party.group.messages) for button in message.buttons)
    asked = (payloads.read(button.payload or "") for button in buttons)
    table = next((ask.table for ask in asked if isinstance(ask, payloads.AtTable)), "")
    return await party.stage.app.services.tables.read(table)


async def deal(party, *hands):
    """Give each seat these cards in the place of its own."""

    def stack(table):
        for player, hand in zip(table.game.ring, hands, strict=True):
            cards = tuple(Card(*card.split(":")) for card in hand.split())
            table.game = table.game.with_seat(player, cards=cards)
        table.game = replace(table.game, showdown=None)

    await party.stage.app.services.tables.change((await stored(party)).id, stack)
    await party.stage.settle()


async def stack_pile(party, *cards):
    """Put cards such as "K:coins" on top of the penalty pile, or make them all of it with None."""
    top = tuple(Card(*card.split(":")) for card in cards if card)

    def stack(table):
        rest = [] if None in cards else list(table.game.pile)
        assert set(top) <= set(table.game.pile)
        table.game = replace(table.game, pile=(*top, *(card for card in rest if card not in top)))

    await party.stage.app.services.tables.change((await stored(party)).id, stack)


async def refusal(party, act):
    """The private answer to `act()`, which must change neither the table nor anyone's screens."""

    async def state():
        table = await stored(party)
        facts = table and (table.setup, table.host, table.members, table.game, table.closed)
        screens = [m for robot in party for m in robot.private if m.buttons]
        return facts, [(m.text, labels(m.buttons)) for m in (*party.robots[0].public, *screens)]

    before = await state()
    answer = await party.stage.do(act())
    assert await state() == before
    assert answer.text
    assert len(answer.text) <= 200
    return answer.text
