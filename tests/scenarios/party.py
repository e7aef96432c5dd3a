"""Robots at one table, and the steps that most scenarios share."""

import random

from tests.fakes.robot import Robot, spare, word_of

NAMES = ("Ann", "Bob", "Cid", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou", "Max")


class Party:
    def __init__(self, stage, robots, call=None):
        """`call` is the game's word, by which the robots tell a call from a bluff."""
        self.stage = stage
        self.robots = robots
        self.call = call
        self.group = robots[0].group
        self.luck = random.Random(0)
        self._done = set()

    def __iter__(self):
        return iter(self.robots)

    @classmethod
    def gather(cls, stage, players=3, call=None, language="en", **group):
        """People in a new group, whose first is its admin."""
        platform = stage.platform
        users = [platform.add_user(name, language) for name in NAMES[:players]]
        place = platform.add_group("Friends", users, admins=users[:1], **group)
        return cls(stage, [Robot(platform, user, place) for user in users], call)

    async def sit(self, line):
        host, *guests = self.robots
        await self.stage.do(host.command(line))
        for guest in guests:
            await self.stage.do(guest.press("🪑"))
        return self

    async def start(self, line):
        await self.sit(line)
        await self.stage.do(self.robots[0].press("▶️"))
        return self

    @property
    def holders(self):
        return [robot for robot in self.robots if robot.has_set]

    @property
    def results(self):
        """Each loser's line in the group so far."""
        lines = (line for m in self.robots[0].public for line in m.text.split("\n"))
        return [line for line in lines if line.startswith("💥")]

    def once(self, robot, button):
        """Whether this is the first time that this robot would press this button."""
        fresh = (robot, button.payload) not in self._done
        self._done.add((robot, button.payload))
        return fresh

    def pick(self, robot):
        """Pass the least useful card, unless this pass is made or the set is complete."""
        cards = robot.cards
        if cards and not robot.has_set and self.once(robot, cards[0]):
            return robot.pick(spare(cards, self.luck))
        return None

    def pick_all(self):
        """Everyone who has a pick to make presses at once. Returns their receipts."""
        return list(filter(None, map(self.pick, self.robots)))

    async def pass_until_set(self):
        """Everyone picks at once until someone holds the set. Returns those who do."""
        for _ in range(200):
            if self.holders:
                return self.holders
            if not self.pick_all():
                await self.stage.wait(500)
            await self.stage.settle()
        raise AssertionError("nobody got a set")

    async def turn(self):
        """Each robot does the next sensible thing. Racers slap in seat order, 200 ms apart."""
        acted = False
        for robot in self.robots:
            cry, sealed = robot.cry, robot.private[-1] if robot.private else None
            if cry and word_of(cry) == self.call and self.once(robot, cry.button("✋")):
                await self.stage.wait(200)
                acted = await self.stage.do(robot.slap(cry, self.call))
            elif sealed and sealed.button("👀"):
                acted = await self.stage.do(robot.press("👀", sealed))
        if acted:
            return True
        acted = self.pick_all()
        for robot in self.holders[:1]:
            if not robot.wait and self.once(robot, robot.cards[0]):
                acted = robot.slap(robot.hand)
        await self.stage.settle()
        return bool(acted)

    async def play_out(self):
        """Play to the standings, and return them."""
        for _ in range(3000):
            if standings := self.robots[0].standings:
                return standings
            if not await self.turn():
                await self.stage.wait(500)
        raise AssertionError("the game does not end")
