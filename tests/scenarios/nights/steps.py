"""A crowd at a game night in a chat."""

from bot.night.lookup import nights
from tests.fakes.robot import Robot
from tests.scenarios.party import NAMES, Party


class Crowd(Party):
    @classmethod
    def gather(cls, stage, players, name=None):
        """People in a new group, whose first is its admin."""
        name = name or (lambda n: NAMES[n] if n < len(NAMES) else f"P{n}")
        users = [stage.platform.add_user(name(n)) for n in range(players)]
        group = stage.platform.add_group("Friends", users, admins=users[:1])
        return cls(stage, [Robot(stage.platform, user, group) for user in users], "MERDA!")

    async def sign_up(self, line, first=None):
        host, *guests = self.robots[:first]
        await self.stage.do(host.command(line))
        for guest in guests:
            guest.press("🪑")
        await self.stage.settle()
        return self

    async def begin(self, line, first=None):
        await self.sign_up(line, first)
        await self.stage.do(self.robots[0].command("/go"))
        return self

    @property
    def said(self):
        return [message.text for message in self.robots[0].public]

    @property
    def ladder(self):
        return next((m for m in reversed(self.robots[0].public) if m.text.startswith("🏁")), None)

    async def stored(self):
        services, key = self.stage.app.services, f"{self.stage.platform.name}:{self.group.id}:"
        return await nights(services).read(await services.stores.night_at.get(key))

    async def play_until(self, done, players=None):
        """At each table one player slaps with no set, which is the quickest way to end a hand."""
        for _ in range(600):
            if done():
                return
            slapper = next((r for r in players or self.robots if r.cards and not r.wait), None)
            if slapper and self.once(slapper, slapper.cards[0]):
                await self._lose_hand(slapper, players or self.robots)
            else:
                await self.stage.wait(1000)
        raise AssertionError("the night does not get there")

    async def _lose_hand(self, slapper, players):
        table = slapper.cards[0].payload.split(":")[1]
        await self.stage.wait(2000)
        others = [
            r for r in players if r is not slapper and r.cards and table in r.cards[0].payload
        ]
        for other in others:
            self.pick(other)
        await self.stage.settle()
        if slapper.hand:
            await self.stage.do(slapper.slap(slapper.hand))


def answer(robot, receipt):
    """On Telegram a command's answer is a DM."""
    return receipt.text or robot.private[-1].text
