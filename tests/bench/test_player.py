"""The benchmark's robot makes no false start."""

import asyncio
import random

import pytest

from bench.robots.player import Habits, Person, Player
from tests.fakes.platform import Button, Message
from tests.fakes.telegram import FakeTelegram

SET = "7♥️", "7♦️", "7♣️", "7♠️"
HAND = f"Hand 1, pass 4\n{' '.join(SET)}", [*(Button(card) for card in SET), Button("✋", "hand")]
WAITING_HAND = f"{HAND[0]}\n⚡ Wait for my call.", HAND[1]
WAIT = "⚡ Get ready…", [Button("✋", "wait")]
SEAL = "⚡ Everyone has a set, so the call is mine.", [Button("👀", "look")]
CALL = "MERDA!", [Button("✋", "call:table:1")]


@pytest.mark.parametrize(
    ("shown", "pressed"),
    [
        ([HAND], ["hand"]),
        ([HAND, WAIT], []),
        ([HAND, SEAL], ["look"]),
        ([WAIT, WAITING_HAND], []),
        ([WAITING_HAND, WAIT, CALL], ["call:table:1"]),
        ([HAND, CALL, WAIT, WAITING_HAND], ["call:table:1"]),
    ],
)
async def test_it_slaps_on_its_set_or_a_call_and_never_on_a_wait(shown, pressed, monkeypatch):
    telegram, presses = FakeTelegram(), []
    monkeypatch.setattr(telegram, "press", lambda *press: presses.append(press[-1].payload))
    monkeypatch.setattr("bench.robots.player.JITTER", 0)
    person = Person(telegram, telegram.add_user("Ann"))
    player = Player(person, Habits(lambda luck: 0, lambda *_: 0), random.Random(0))
    for number, (text, buttons) in enumerate(shown):
        player.see(Message(number, person.dm, text, 0, buttons))
    for _ in range(2):  # one turn of the loop for a timer that is due, and one to be after it
        await asyncio.sleep(0)
    assert presses == pressed
