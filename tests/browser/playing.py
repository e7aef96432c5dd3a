"""Plays a game on several pages. Time passes only when nobody has a move to make."""

import asyncio

from core.cries import SETTLING_TIME
from core.timing import QUICKEST

_MOST_TURNS = 1500
_RACERS_APART = 300  # ms: too long for a false start


async def play_until(stage, phones, call, done):
    """`call` is the game's word. Racers slap in the order of `phones`, 300 ms apart."""
    hand = 0
    for _ in range(_MOST_TURNS):
        sights = await stage.look(phones)
        if done(sights):
            return sights
        if sights[0].hand != hand and sights[0].phase == "passing":
            hand = sights[0].hand
            await stage.wait(SETTLING_TIME)
        else:
            await _turn(stage, list(zip(phones, sights, strict=True)), call)
    raise AssertionError(f"the game is stuck at {sights}")


async def play_out(stage, phones, call):
    """Play to the end. Returns the names in the standings, which every page must agree on."""
    await play_until(stage, phones, call, lambda sights: all(s.phase == "over" for s in sights))
    for phone in phones:  # or each would first show the last hand for some seconds
        await phone("#to-standings").evaluate_all("buttons => buttons[0]?.click()")
    first, *others = [await phone.standings() for phone in phones]
    assert others == [first] * len(others)
    return first


async def _turn(stage, players, call):
    racers = [(p, s) for p, s in players if s.pile == "race" and s.word == call and not s.feint]
    callers = [(p, s) for p, s in players if s.pile == "set"]
    pickers = [(p, s) for p, s in players if s.must_pick and s.phase == "passing"]
    if racers or callers:
        phone, sight = (racers or callers)[0]
        await stage.wait(_RACERS_APART if racers else 0)
        if racers:
            await asyncio.sleep(QUICKEST / 1000)  # the page times a slap on the real clock
        await stage.move(phone.slap(sight))
    elif pickers:
        for phone, sight in pickers:
            await stage.move(phone.pick(sight))
    else:
        await stage.idle()


async def look_at(phones):
    return await asyncio.gather(*(phone.look() for phone in phones))
