from types import SimpleNamespace

import pytest

from bot.clock import HOUR, MINUTE, SECOND, StallWatch, SteadyClock, VirtualClock, lead_of

START = 1_800_000_000_000


@pytest.fixture
def host():
    host = SimpleNamespace(uptime=VirtualClock(0), offset=START)
    host.clock = SteadyClock(lambda: host.uptime.now() + host.offset, host.uptime)
    return host


def test_a_step_forward_is_followed_and_noted(host):
    host.offset += SECOND
    assert (host.clock.now(), host.clock.jumped_at) == (START + SECOND, 0)
    host.offset += 13 * HOUR
    assert host.clock.jumped_at == host.clock.now() == START + SECOND + 13 * HOUR


def test_after_a_step_back_time_goes_on_and_alarms_ring(host):
    rung = []
    host.offset -= HOUR
    host.clock.call_at(START + MINUTE, lambda: rung.append(host.clock.now()))
    host.uptime.move_to(host.uptime.next_alarm())
    assert rung == [START + MINUTE]
    assert host.uptime.now() < MINUTE + 100
    assert (lead_of(host.clock), host.clock.jumped_at) == (HOUR, 0)


def test_the_wall_catches_up_in_the_end(host):
    host.offset -= 3 * SECOND
    assert host.clock.lead == 3 * SECOND
    host.uptime.move_to(HOUR)
    assert (host.clock.lead, host.clock.now()) == (0, START + HOUR - 3 * SECOND)


def test_it_is_never_behind_another_process(host):
    host.clock.catch_up(START - HOUR)
    assert host.clock.now() == START
    host.clock.catch_up(START + HOUR)
    assert host.clock.jumped_at == host.clock.now() == START + HOUR


def test_an_overdue_alarm_is_a_stall_even_to_whoever_asks_before_it_rings():
    uptime, seen = VirtualClock(0), []
    watch = StallWatch(uptime, lambda: uptime.now() + HOUR)
    watch.stalls()
    for now in range(50, 1001, 50):
        uptime.move_to(now)
    uptime.call_at(1001, lambda: seen.extend(watch.stalls()))
    uptime.move_to(3000)
    uptime.move_to(3100)
    assert seen == list(watch.stalls()) == [(HOUR + 1050, HOUR + 3000)]
