"""When a night starts, as people type it: `21`, `9pm`, `venerdì 21.30`, `in 20 minutes`.

Babel knows the days and months of every language. The few other words are in night.ftl.
"""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from itertools import count

from babel.dates import format_date, get_day_names, get_month_names

from bot.clock import DAY, SECOND
from bot.errors import UserError
from bot.model.quiet_hours import local_time
from bot.text.game_options import vocabulary
from bot.text.names import safe_name
from bot.text.words import LANGUAGES, Words, words_in
from bot.text.zones import zone_name
from core.options import fold

MOST_DAYS_AHEAD = 30
TIME_WORDS = (
    "in", "today", "tonight", "tomorrow", "next", "am", "pm", "noon", "midnight", "and", "filler"
)  # fmt: skip

_PAST_MIDNIGHT = timedelta(hours=6)  # so that 00:30, typed in the evening, means this night
_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]([0-9]{2})|h)?")
_SURELY_A_CLOCK = re.compile(r"[0-9]{1,2}(:[0-9]{2}|([:.][0-9]{2})?[ap]m)")
_ISO_DATE = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})t?")
_WORD = re.compile(r"[0-9]+(?:[:.h/-][0-9]+)*(?:h\b)?|[^\W\d]+")


def read_time(typed: str, zone: str | None, now: int, words: Words) -> int:
    """Raises `UserError` with the reason. A time from now needs no zone."""
    wait = _wait(typed)
    at = now + wait if wait else _by_the_clock(typed, zone, now)
    if at <= now:
        raise UserError("night-time-past", when=write_time(at, zone or "+0000", words))
    if at - now > MOST_DAYS_AHEAD * DAY:
        raise UserError("night-time-far", days=MOST_DAYS_AHEAD)
    return at


def is_time(typed: str) -> bool:
    """Whether it is made only of the words of a time, even one that would be refused."""
    kinds = {
        "number" if part[0].isdigit() else _kind(part)
        for part in _parts(_ISO_DATE.sub(" ", fold(typed)))
    }
    clock = "" not in kinds and not kinds.isdisjoint({"number", "noon", "midnight"})
    return clock or bool(_wait(typed))


def starts_time(word: str) -> bool:
    """Whether it can open a time that has no `at` before it."""
    day = _kind(fold(word)) in ("in", "today", "tonight", "tomorrow", "next", "weekday")
    return day or bool(_SURELY_A_CLOCK.fullmatch(fold(word)))


def write_time(at: int, zone: str, words: Words) -> str:
    moment = local_time(zone, at)
    day = format_date(moment, "full", words.language)
    return words("night-time", day=day, time=f"{moment:%H:%M}", zone=zone_name(words, zone))


def next_week(first: int, zone: str, after: int) -> int:
    """The same weekday and hour as `first` on the clock of that zone, whatever its offset is."""
    weeks = (_ms(local_time(zone, first) + timedelta(weeks=n)) for n in count(1))
    return next(at for at in weeks if at > after)


def _wait(typed: str) -> int | None:
    """`in 20 minutes`, or `20 min`. With no `in`, `21h` and `21 heures` are times of day."""
    parts = vocabulary().split(typed)
    if parts and _kind(parts[0]) == "in":
        choices = parts[1:], parts[2:] if parts[1:] and _kind(parts[1]) == "filler" else []
    elif all(part[0].isdigit() or _kind(part) for part in _parts(typed)):
        return None
    else:
        choices = parts, []
    for rest in map(" ".join, choices):
        if rest and not rest.isdigit() and (seconds := vocabulary().seconds(rest)):
            return seconds * SECOND
    return None


def _by_the_clock(typed: str, zone: str | None, now: int) -> int:
    unclear = UserError("night-time-unclear", typed=safe_name(typed))
    said: dict[str, int] = {}
    numbers: list[str] = []
    day: date | None = None
    try:
        if iso := _ISO_DATE.search(fold(typed)):
            day, typed = date.fromisoformat(iso[1]), fold(typed).replace(iso[0], " ")
        for part in _parts(typed):
            if part[0].isdigit():
                numbers.append(part)
                continue
            kind, value = _meanings()[part]
            if said.setdefault(kind, value) != value:
                raise unclear
        day_of_month = 0
        if "month" in said:  # the first number that is not written as a clock
            day_of_month = int(numbers.pop(0 if numbers[0].isdigit() else 1))
        if numbers in (["24"], ["24:00"], ["24h"]):
            numbers, said["midnight"] = [], 0
        if "midnight" in said:
            said["tonight"] = 0
        [clock] = numbers or ["12"] * ("noon" in said or "midnight" in said)
        hour = _hour(clock, said)
        if zone is None:
            raise UserError("night-needs-zone")
        here = local_time(zone, now)
        if day_of_month:
            passed = (said["month"], day_of_month) < (here.month, here.day)
            next_year = passed and here.month == 12 and said["month"] == 1
            day = date(here.year + next_year, said["month"], day_of_month)
    except (KeyError, IndexError, ValueError):
        raise unclear from None
    if day is None and said.keys() & {"today", "tomorrow"}:
        day = here.date() + timedelta(days="tomorrow" in said)
    if day and said.get("weekday", day.weekday()) != day.weekday():
        raise unclear
    moment = _first_such(day, hour, said, here)
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise UserError("night-time-clocks-change", time=f"{hour:%H:%M}")
    return _ms(moment)


def _first_such(day: date | None, hour: time, said: dict[str, int], here: datetime) -> datetime:
    """It is in the past if today's was surely meant, and has gone."""
    moment = datetime.combine(day or here.date(), hour, here.tzinfo)
    small_hours = "tonight" in said and hour.hour < 6  # Friday's midnight is on Saturday
    if day:
        return moment + timedelta(days=small_hours)
    if "weekday" in said:
        moment += timedelta(days=(said["weekday"] - here.weekday()) % 7 + small_hours)
        not_today = "next" in said and said["weekday"] == here.weekday()
        return moment + timedelta(weeks=moment <= here or not_today)
    soon = moment + timedelta(days=1) - here <= _PAST_MIDNIGHT
    return moment + timedelta(days=soon or (small_hours and moment <= here))


def _hour(clock: str, said: dict[str, int]) -> time:
    """Raises `ValueError` for a time that no clock shows."""
    if (found := _CLOCK.fullmatch(clock)) is None:
        raise ValueError(clock)
    hour, minute = time(int(found[1]), int(found[2] or 0)).hour, int(found[2] or 0)
    if {"am", "pm"} <= said.keys():
        raise ValueError(clock)
    if "am" in said:
        hour = time(hour % 12 if hour <= 12 else -1).hour
    elif "tonight" in said and (hour < 4 or hour == 12):
        hour %= 12
    elif said.keys() & {"pm", "tonight"}:
        hour = hour % 12 + 12
    elif 0 < hour < 12 and not clock.startswith("0"):
        morning, evening = f"{hour}:{minute:02}am", f"{hour + 12}:{minute:02}"
        raise UserError("night-time-ambiguous", morning=morning, evening=evening)
    return time(hour, minute)


def _parts(typed: str) -> list[str]:
    """Its words and numbers. An hour is joined to its minutes: `21 h 30` gives `21:30`."""
    plain = re.sub(r"(?<![a-z])([ap])\. ?m\b", r"\1m", fold(typed))
    plain = re.sub(r"(?<=[0-9]),(?=[0-9]{2}\b)", ":", plain)
    # Spanish has one word for tomorrow and the morning.
    found = _WORD.findall(plain.replace("la manana", "madrugada"))
    parts: list[str] = []
    for part in found:
        hour, joiner = ["", "", *parts][-2:]
        if hour.isdigit() and _kind(joiner) == "and" and part.isdigit() and len(part) == 2:
            parts[-2:] = [f"{hour}:{part}"]
        elif part in ("am", "pm") and joiner.isdigit():
            parts[-1:] = [f"{joiner}:00", part]
        elif part != "am" or joiner[:1].isdigit():  # not the German one of `am Freitag`
            parts.append(part)
    return parts


def _kind(word: str) -> str:
    return _meanings().get(word, ("",))[0]


@cache
def _meanings() -> dict[str, tuple[str, int]]:
    """Every language's words. A later kind wins, so `mar` is Tuesday and not March."""
    found: dict[str, tuple[str, int]] = {}
    for kind, names_in in (("month", get_month_names), ("weekday", get_day_names)):
        for language in LANGUAGES:
            for width in ("abbreviated", "wide"):
                for number, name in names_in(width, locale=language).items():
                    word = _WORD.findall(fold(name))[0]
                    found |= {word[:end]: (kind, number) for end in range(4, len(word))}  # `thurs`
                    found[word] = kind, number
    for kind in reversed(TIME_WORDS):
        for words in map(words_in, LANGUAGES):
            found |= {fold(word): (kind, 0) for word in words.items(f"night-typed-time.{kind}")}
    return found


def _ms(moment: datetime) -> int:
    return int(moment.astimezone(UTC).timestamp()) * SECOND
