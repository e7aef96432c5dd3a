import asyncio

from bot.store.event_limits import EventLimits


async def test_copies_of_an_event_are_handled_once(store):
    async def handle():
        async with EventLimits(store).handle_once("event") as mine:
            await asyncio.sleep(0)
            return mine

    assert sorted(await asyncio.gather(handle(), handle(), handle())) == [False, False, True]


async def test_a_rate_counts_each_event_once_and_starts_afresh_in_each_window(store):
    events = [(0, "a"), (1, "a"), (2, "b"), (3, None), (60_000, "c")]
    counts = [
        await EventLimits(store).count(60_000, who="ann", at=at, add=add) for at, add in events
    ]
    assert counts == [1, 1, 2, 2, 1]
