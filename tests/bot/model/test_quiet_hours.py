from datetime import datetime

import pytest

from bot.model.quiet_hours import Night, QuietHours


def at(text):
    return int(datetime.fromisoformat(text).timestamp()) * 1000


@pytest.mark.parametrize(
    ("zone", "moment", "ring", "deadline"),
    [
        ("Europe/Rome", "2027-01-15T22:59+01:00", "2027-01-15T22:59", "2027-01-15T22:59"),
        ("Europe/Rome", "2027-01-15T23:00+01:00", "2027-01-16T08:00", "2027-01-16T09:00"),
        ("Europe/Rome", "2027-01-16T08:59+01:00", "2027-01-16T08:59", "2027-01-16T09:00"),
        ("Europe/Rome", "2027-07-16T07:30+02:00", "2027-07-16T08:00", "2027-07-16T09:00"),
        ("Asia/Kolkata", "2027-01-16T02:00+05:30", "2027-01-16T08:00", "2027-01-16T09:00"),
        ("+0545", "2027-01-16T07:59+05:45", "2027-01-16T08:00", "2027-01-16T09:00"),
        ("-0330", "2027-01-15T23:01-03:30", "2027-01-16T08:00", "2027-01-16T09:00"),
    ],
)
def test_rings_wait_for_the_morning_and_deadlines_an_hour_more(zone, moment, ring, deadline):
    hours, offset = QuietHours(zone, Night()), moment[-6:]
    assert hours.first_ring(at(moment)) == at(ring + offset)
    assert hours.first_deadline(at(moment)) == at(deadline + offset)


@pytest.mark.parametrize(
    ("evening", "morning"),
    [
        ("2027-03-27T23:30+01:00", "2027-03-28T08:00+02:00"),
        ("2027-10-30T23:30+02:00", "2027-10-31T08:00+01:00"),
    ],
)
def test_the_night_in_which_clocks_change_ends_by_the_new_time(evening, morning):
    assert QuietHours("Europe/Rome", Night()).first_ring(at(evening)) == at(morning)


def test_someone_who_sleeps_by_day():
    hours = QuietHours("+0000", Night(9 * 60, 17 * 60))
    assert [hours.covers(at(f"2027-01-15T{h}:00Z")) for h in ("03", "09", "17")] == [0, 1, 0]
    assert hours.last_morning(at("2027-01-15T12:00Z")) == at("2027-01-14T17:00Z")
