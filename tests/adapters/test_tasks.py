import asyncio
import contextlib

import pytest

from adapters.tasks import Tasks


@pytest.fixture
def errors():
    return []


@pytest.fixture
def tasks(errors):
    return Tasks(errors.append)


async def test_finishing_waits_for_what_a_task_starts(tasks):
    done = []

    async def relay(left):
        await asyncio.sleep(0)
        done.append(left)
        if left:
            tasks.spawn(relay(left - 1))

    tasks.spawn(relay(2))
    assert len(tasks) == 1
    await tasks.finish()
    assert (done, len(tasks)) == ([2, 1, 0], 0)


async def test_a_failure_is_reported_and_stops_no_other_task(tasks, errors):
    async def fail():
        raise ZeroDivisionError

    tasks.spawn(fail())
    other = tasks.spawn(asyncio.sleep(0, "done"))
    await tasks.finish()
    assert ([type(error) for error in errors], other.result()) == ([ZeroDivisionError], "done")


async def test_what_outlasts_the_wait_is_cancelled_with_whatever_it_starts(tasks, errors):
    async def stubborn():
        try:
            await asyncio.Event().wait()
        finally:
            started.append(tasks.spawn(asyncio.Event().wait()))

    started = [tasks.spawn(stubborn())]
    await tasks.finish(0)
    assert ([task.cancelled() for task in started], errors) == ([True, True], [])


async def test_cancelling_the_wait_leaves_the_tasks_running(tasks):
    release = asyncio.Event()
    task = tasks.spawn(release.wait())
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0):
            await tasks.finish()
    release.set()
    assert await task


async def test_a_task_that_swallows_its_cancellation_is_cancelled_again():
    async def stubborn():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    tasks = Tasks(print)
    task = tasks.spawn(stubborn())
    await asyncio.sleep(0)
    await tasks.finish(0)
    assert task.cancelled()
