"""Each phase of a table as a short story: how it is reached, one move, and how it must end.

A test lets something go wrong around `move`. Whatever it was, `finish` must hold.
"""

from msgspec.structs import replace

from bot.clock import MINUTE
from bot.model.records import chat_key
from core.cards import Card
from tests.fakes.robot import word_of
from tests.scenarios.party import Party

ANN, BOB, CID = range(3)
CALL = "MERDA!"
QUICK, SLOW = 300, 700  # Cid's reaction and Bob's, so Bob should lose every race

_SUITS = {"o": "coins", "c": "cups", "s": "swords", "b": "batons"}
NO_SET = "Ao Ac 2o 3o", "2c 2s As 3c", "3s 3b Ab 2b"
ANN_HAS_A_SET = "Ao Ac As Ab", "2o 2c 2s 3o", "3c 3s 3b 2b"
ONE_PASS_FROM_ALL_SETS = "Ao Ac As 2b", "2o 2c 2s 3b", "3o 3c 3s Ab"


class Story:
    line = "/new merda hands=2"
    deal = NO_SET

    def __init__(self, stage, party=None):
        self.stage = stage
        self.party = party or Party.gather(stage, 3, CALL)
        self.ann, self.bob, self.cid = self.party
        self.group = self.party.group
        self.reflexes = {self.cid: QUICK, self.bob: SLOW}
        self._slapped = set()

    @classmethod
    async def reached(cls, stage, party=None):
        story = cls(stage, party)
        await story.reach()
        return story

    async def reach(self):
        await self.party.start(self.line)
        await self.stage.app.services.tables.change((await self.table()).id, self._stack_the_deck)
        await self.stage.wait(2500)  # past the moments in which a stray slap is forgiven

    def _stack_the_deck(self, table):
        for player, hand in enumerate(self.deal):
            cards = tuple(Card(card[0], _SUITS[card[1]]) for card in hand.split())
            table.game = table.game.with_seat(player, cards=cards)
        table.game = replace(table.game, showdown=None)

    async def table(self):
        bob = f"{self.bob.platform.name}:{self.bob.user.id}"
        [table] = [table for table in await self.stage.tables() if table.member(bob)]
        return table

    async def game(self):
        return (await self.table()).game

    def press(self, robot, symbol, message=None):
        """Press, and remember it for `again`."""
        message = message or robot.newest(symbol)
        self._pressed = robot.platform, robot.user, message, message.button(symbol)
        return self.again()

    def again(self):
        platform, *press = self._pressed
        return platform.press(*press)

    def slap(self, robot):
        self._slapped.add((robot, robot.cry))
        return self.press(robot, "✋", robot.cry)

    def ignore(self, robot, cry):
        """This robot has answered that call, so no other copy of it moves them."""
        copies = (m for m in robot.private if m.buttons == cry.buttons)
        self._slapped |= {(robot, copy) for copy in copies}

    async def until(self, done):
        """Everyone does as their chat asks, in their own time, until `done()`."""
        for _ in range(100):
            if await done():
                return
            await self._react()
        raise AssertionError(f"the table is stuck: {await self.table()}")

    async def _react(self):
        clock, due = self.stage.clock, []
        for robot, reflex in self.reflexes.items():
            if robot.newest("👀"):
                await self.stage.do(robot.press("👀"))
            cry = robot.cry
            if cry and word_of(cry) == CALL and (robot, cry) not in self._slapped:
                due.append((cry.at + reflex, robot))
        at, robot = min(due, key=lambda pair: pair[0], default=(clock.now() + 1000, None))
        until = min(at, clock.next_alarm() or at)
        await self.stage.wait(max(0, until - clock.now()))
        if robot and until == at and robot.cry:
            await self.stage.do(self.slap(robot))

    async def nobody_missed_a_move(self):
        assert [player.missed for player in (await self.game()).players] == [0, 0, 0]

    def shows(self, text):
        async def shown():
            return all(robot.hand and text in robot.hand.text for robot in self.party)

        return shown


class Lobby(Story):
    async def reach(self):
        await self.stage.do(self.ann.command(self.line))
        await self.stage.do(self.bob.press("🪑"))

    def move(self):
        return self.press(self.cid, "🪑")

    async def stored(self):
        return len((await self.table()).seated) == 3

    async def finish(self):
        assert [member.name for member in (await self.table()).seated] == ["Ann", "Bob", "Cid"]
        await self.until(self._listed)
        await self.stage.do(self.ann.press("▶️"))
        await self.until(self.shows("Hand 1, pass 1"))
        await self.nobody_missed_a_move()

    async def _listed(self):
        lobby = self.ann.newest("▶️")
        return lobby and "Cid" in lobby.text


class Passing(Story):
    async def reach(self):
        await super().reach()
        await self.stage.do(self.ann.press("3🪙", self.ann.hand))
        await self.stage.do(self.bob.press("A🗡️", self.bob.hand))

    def move(self):
        return self.press(self.cid, "2🪵", self.cid.hand)

    async def stored(self):
        return (await self.game()).pass_number == 2

    async def finish(self):
        await self.until(self.shows("Hand 1, pass 2"))
        assert [{card.label for card in robot.cards} for robot in self.party] == [
            {"A🪙", "A🍷", "2🪙", "2🪵"},
            {"2🍷", "2🗡️", "3🪙", "3🍷"},
            {"A🗡️", "A🪵", "3🗡️", "3🪵"},
        ]
        await self.nobody_missed_a_move()


class Bluff(Passing):
    def move(self):
        return self.press(self.ann, "🎭", self.ann.hand)

    async def stored(self):
        return (await self.game()).cry_count == 1

    async def finish(self):
        await self.until(self._passing_again)
        await self.stage.do(super().move())
        await super().finish()
        game = await self.game()
        assert (game.cry_count, game.result) == (1, None)

    async def _passing_again(self):
        return (await self.game()).passing


class Call(Story):
    deal = ANN_HAS_A_SET

    def move(self):
        return self.press(self.ann, "✋", self.ann.hand)

    async def stored(self):
        return (await self.game()).cry_count > 0

    async def result(self):
        return (await self.game()).result

    async def finish(self):
        """Bob loses, or nobody does because a call did not get through. Cid never does."""
        await self.until(self.result)
        result, game = await self.result(), await self.game()
        assert (result.hand, result.by_lot) == (1, False)
        if result.loser is None:
            assert result.redeal == "undelivered"
        else:
            assert (result.loser, result.reason) == (BOB, "slowest")
            assert next(time.ms for time in result.times if time.player == BOB) is not None
        assert [len(player.drawn) for player in game.players] == [0, result.loser == BOB, 0]
        await self.nobody_missed_a_move()
        await self.until(self.goes_on)

    async def goes_on(self):
        return await self.shows("Hand 2, pass 1")()


class Race(Call):
    async def reach(self):
        await super().reach()
        await self.stage.do(super().move())
        await self.stage.wait(QUICK)

    def move(self):
        return self.slap(self.cid)

    async def stored(self):
        game = await self.game()
        return bool(game.racer(CID) and game.racer(CID).slapped)


class Showdown(Call):
    deal = ONE_PASS_FROM_ALL_SETS

    async def reach(self):
        await super().reach()
        self.reflexes[self.ann] = 500
        await self.stage.do(self.ann.press("2🪵", self.ann.hand))
        await self.stage.do(self.bob.press("3🪵", self.bob.hand))

    def move(self):
        return self.press(self.cid, "A🪵", self.cid.hand)

    async def stored(self):
        return (await self.game()).pass_number == 2


class Sealed(Race):
    line = "/new merda async hands=2"

    async def reach(self):
        await Story.reach(self)
        await self.stage.do(Call.move(self))
        await self.stage.do(self.cid.press("👀", self.cid.private[-1]))
        await self.stage.wait((await self.game()).racer(CID).opens_at - self.stage.clock.now())
        await self.stage.wait(QUICK)


class Over(Race):
    line = "/new merda hands=1"

    async def reach(self):
        await super().reach()
        await self.stage.do(super().move())
        await self.stage.wait(SLOW - QUICK)

    def move(self):
        return self.slap(self.bob)

    async def stored(self):
        return (await self.game()).over

    async def goes_on(self):
        return all(any(m.text.startswith("🏁") for m in robot.private) for robot in self.party)

    async def finish(self):
        await super().finish()
        await self.stage.wait(MINUTE)
        table, stores = await self.table(), self.stage.app.services.stores
        assert [(await stores.records.get(m.key)).tally.games for m in table.members] == [1] * 3
        assert (await stores.boards.get(chat_key(table.home))).games == 1


STORIES = Lobby, Passing, Bluff, Call, Race, Showdown, Sealed, Over
