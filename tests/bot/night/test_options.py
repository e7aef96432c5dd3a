from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.errors import UserError
from bot.model.quiet_hours import local_time
from bot.night.options import read_schedule
from bot.night.times import next_week, write_time
from bot.text.words import words_in

ROME = "Europe/Rome"


def ms(text, zone=ROME):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()) * 1000


NOW = ms("2027-03-17 19:00")  # a Wednesday. The clocks go forward on the 28th


def read(text, zone=ROME, now=NOW):
    return read_schedule(text, zone, now, words_in("en"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("at=21", "17 21:00"),
        ("at=9pm", "17 21:00"),
        ("at 9:30 p.m.", "17 21:30"),
        ("AT:21:15", "17 21:15"),
        ('at="venerdì 21.30"', "19 21:30"),
        ("at=“Friday at 9 PM”", "19 21:00"),
        ("at=friday 21:00", "19 21:00"),
        ("at=« vendredi à 21h30 »", "19 21:30"),
        ("à 21h", "17 21:00"),
        ("a las 21", "17 21:00"),
        ("alle 9 di sera", "17 21:00"),
        ('at="stasera alle 9"', "17 21:00"),
        ('at="mañana a las 9 de la noche"', "18 21:00"),
        ('at="viernes a las 10 de la mañana"', "19 10:00"),
        ('at="tomorrow 09:00"', "18 09:00"),
        ('at="tomorrow noon"', "18 12:00"),
        ('at="mercoledi 18"', "24 18:00"),
        ('at="mar 21"', "23 21:00"),
        ("at=00:30", "18 00:30"),
        ('at="tonight at midnight"', "18 00:00"),
        ('at="20 March 21:00"', "20 21:00"),
        ('at="sabato 20 marzo alle 21"', "20 21:00"),
        ("at=2027-03-30T21:00", "30 21:00"),
        ('at="in 20 minutes"', "17 19:20"),
        ("at=tra un'ora", "17 20:00"),
        ('at="dans 2h"', "17 21:00"),
        ('at="dentro de media hora"', "17 19:30"),
        ('at="daqui a 20 minutos"', "17 19:20"),
        ('at="in einer Stunde"', "17 20:00"),
        ("at=20min", "17 19:20"),
        ('at="am Freitag um 21:30"', "19 21:30"),
        ('at="am Freitag um 9 Uhr abends"', "19 21:00"),
        ("um 21 Uhr 30", "17 21:30"),
        ('at="à 21 heures"', "17 21:00"),
        ('at="à 21h"', "17 21:00"),
        ('at="21 heures 30"', "17 21:30"),
        ('at="demain après-midi 3h"', "18 15:00"),
        ('at="21 horas"', "17 21:00"),
        ('at="sexta-feira às 21h30"', "19 21:30"),
        ('at="amanhã ao meio-dia"', "18 12:00"),
        ("alle 21 e 30", "17 21:30"),
        ("at=21,30", "17 21:30"),
        ("at=24:00", "18 00:00"),
        ('at="thurs 9pm"', "18 21:00"),
        ('at="9pm March 20"', "20 21:00"),
        ('at="March 20th at 9pm"', "20 21:00"),
        ('at="tomorrow 9am"', "18 09:00"),
        ("next wednesday 21:00", "24 21:00"),
        ("9pm", "17 21:00"),
        ("in 20 minutes", "17 19:20"),
        ("friday 21:00", "19 21:00"),
        ("at=21 zone=London", "17 22:00"),
        ('at=21 zone="New York"', "18 02:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    schedule, rest = read(f"merda {typed} hands=2")
    assert (schedule.at, rest.split()) == (ms(f"2027-03-{meant}"), ["merda", "hands=2"])


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("at=9", "night-time-ambiguous"),
        ('at="friday 9:30"', "night-time-ambiguous"),
        ('at="am Freitag um 9"', "night-time-ambiguous"),
        ('at="sabato 20 alle 21"', "night-time-unclear"),
        ("at=18", "night-time-past"),
        ('at="today 18:00"', "night-time-past"),
        ("at=2027-03-01 21:00", "night-time-past"),
        ('at="28 march 02:30"', "night-time-clocks-change"),
        ('at="in 40 days"', "night-time-far"),
        ("at=25", "night-time-unclear"),
        ("at=21:75", "night-time-unclear"),
        ("at=friday", "night-time-unclear"),
        ('at="3/4 21:00"', "night-time-unclear"),
        ('at="friday 20 march 21:00"', "night-time-unclear"),
        ('at="30 february 21:00"', "night-time-unclear"),
        ("at=soon", "night-time-unclear"),
        ("at=", "night-time-unclear"),
        ("rounds=0", "night-bad-rounds"),
        ("rounds=11", "night-bad-rounds"),
        ("rounds=²", "night-bad-rounds"),
    ],
)
def test_what_is_unclear_or_past_is_refused_with_the_reason(typed, why):
    with pytest.raises(UserError, match=why):
        read(typed)


def test_only_a_time_of_day_needs_a_zone():
    assert read('at="in 20 minutes"', None)[0].at == NOW + 20 * 60_000
    with pytest.raises(UserError, match="night-needs-zone"):
        read("at=21", None)


@pytest.mark.parametrize(
    ("typed", "rounds", "weekly", "rest"),
    [
        ("", 3, False, ""),
        ("2 rounds, settimanale", 2, True, ","),
        ("rondas 4 weekly=off at=now", 4, False, ""),
        ("at 21 3 bots", 3, False, "3 bots"),
        ("hands=2 rounds=5", 5, False, "hands=2"),
        ("ogni venerdì alle 21", 3, True, ""),
        ("Runden=2 rodadas=2", 3, False, "Runden=2 rodadas=2"),  # these are hands
        ("a turno", 3, False, "a turno"),
        ('forfeit="sing at 9 weekly"', 3, False, 'forfeit="sing at 9 weekly"'),
    ],
)
def test_the_rest_is_left_for_the_game(typed, rounds, weekly, rest):
    schedule, left = read(typed)
    assert (schedule.rounds, schedule.weekly, left) == (rounds, weekly, rest)


def test_a_weekly_night_keeps_its_hour_across_daylight_saving():
    for first in (ms("2027-03-19 21:00"), ms("2027-10-22 21:00")):
        at = first
        for _ in range(3):
            at = next_week(first, ROME, at)
            assert f"{local_time(ROME, at):%a %H:%M}" == "Fri 21:00"
        assert abs(at - first - 21 * 86_400_000) == 3_600_000


def test_a_time_is_repeated_with_its_day_and_zone():
    written = write_time(ms("2027-03-19 21:30"), ROME, words_in("it"))
    assert written == "venerdì 19 marzo 2027 alle 21:30 (Roma)"


@pytest.mark.parametrize("forfeit", ["does the dishes weekly", "says um 8 times", "runs 3 rounds"])
def test_the_words_of_a_forfeit_never_set_a_nights_options(forfeit):
    with pytest.raises(UserError, match="forfeit_unclear"):
        read(f"forfeit={forfeit}")
    assert read(f'forfeit="{forfeit}"') == (read("")[0], f'forfeit="{forfeit}"')


@pytest.mark.parametrize(
    "typed",
    [
        *(
            f"forfeit={end}3 rounds"
            for end in ("on ", "each ", "no ", "pays, ", "pays\n", '"pays" ')
        ),
        *(f"forfeit=pays up {rest}" for rest in ("rounds=3", "rounds: 3", "bots=2 3 rounds")),
    ],
)
def test_an_option_may_follow_a_forfeit_whose_end_is_clear(typed):
    assert read(typed)[0].rounds == 3
