"""What becomes of the second copies that Telegram posts when a send's reply is lost."""

import asyncio
import random
from functools import partial

from bench.report import Findings, Run, Target
from bench.rigs.rig import meanwhile, rigged
from bench.rigs.uneven_sends import UnevenSends
from bench.robots.party import Club
from bench.robots.player import HUMAN
from tests.fakes.platform import Fault, Message, Place, Platform
from tests.fakes.robot import cards_on

_TABLES = 5
_LOST = 0.25  # of the replies to sends in a DM
_TIDY_SECONDS = 15


class _LostReplies:
    """Every other hand that the bot does not know it has posted is pressed by its owner."""

    def __init__(self, fake: Platform, seed: int) -> None:
        self.hands: list[Message] = []
        self.pressed: list[Message] = []
        self._fake = fake
        self._luck = random.Random(seed)
        self._losing: set[Place] = set()  # a DM's messages are sent one at a time

    def fault(self, name: str, place: Place | None) -> Fault | None:
        if name == "sendMessage" and place and place.owner and self._luck.random() < _LOST:
            self._losing.add(place)
            return Fault(lose_reply=True)
        return None

    def see(self, message: Message) -> None:
        if message.edits or message.place not in self._losing:
            return
        self._losing.remove(message.place)
        if cards := cards_on(message):
            self.hands.append(message)
            if len(self.hands) % 2:
                self.pressed.append(message)
                press = partial(self._fake.press, message.place.owner, message, cards[0])
                asyncio.get_running_loop().call_later(1, press)


async def measure(run: Run) -> Findings:
    findings = Findings("Hands posted twice; send limits on, 80 to 300 ms a request")
    async with rigged(["telegram"], run.log("duplicates"), limits=True) as rig:
        fake = rig.platforms["telegram"]
        lost = _LostReplies(fake, run.seed)
        fake.latency, fake.fault = UnevenSends(run.seed), lost.fault
        fake.watchers.append(lost.see)
        await rig.start()
        async with meanwhile([Club(rig, "telegram", _TABLES, HUMAN, run.seed).run()]):
            await run.watch("Losing replies", 20 if run.quick else 90)
            fake.fault = lambda *_: None
            await run.watch("Playing on", _TIDY_SECONDS)
    unpressed = [hand for hand in lost.hands if hand not in lost.pressed]
    findings.add("copies whose id was lost", len(lost.hands))
    findings.add("of which pressed", len(lost.pressed), "", Target(least=1))
    findings.add("pressed and left", sum(not m.deleted for m in lost.pressed), "", Target(most=0))
    findings.add("never pressed, and left", sum(not m.deleted for m in unpressed))
    return findings
