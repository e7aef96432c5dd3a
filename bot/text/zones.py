"""Time zones and quiet hours, as they are offered, printed and typed."""

import re
from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from bot.errors import UserError
from bot.model.quiet_hours import LONGEST_NIGHT, MINUTES_A_DAY, Night, is_offset
from bot.text.names import safe_name
from bot.text.words import LANGUAGES, Words, words_in
from core.options import fold

# One tap each. A place, unlike an offset, follows daylight saving, and its label never goes stale.
PLACES = {
    zone.rpartition("/")[2].lower(): zone
    for zone in (
        "America/Los_Angeles", "America/Denver", "America/Mexico_City", "America/Chicago",
        "America/Bogota", "America/New_York", "America/Santiago", "America/Sao_Paulo",
        "America/Argentina/Buenos_Aires", "Europe/London", "Europe/Madrid", "Europe/Paris",
        "Europe/Rome", "Europe/Berlin", "Europe/Athens", "Europe/Istanbul", "Asia/Dubai",
        "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney",
    )
}  # fmt: skip

_PART_HOURS = (
    "-0930", "-0330", "-0230", "+0330", "+0430", "+0530", "+0545", "+0630", "+0845", "+0930",
    "+1030", "+1245", "+1345",
)  # fmt: skip
# Every offset that some place keeps for part of the year, from west to east.
OFFSETS = sorted((*(f"{hours:+03}00" for hours in range(-12, 15)), *_PART_HOURS), key=int)

_TIME = r"([0-9]{1,2})(?:[:.h]([0-9]{2})|h)? ?([ap]m)?"
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?:[:.h]?([0-9]{2}))?")


def zone_name(words: Words, zone: str) -> str:
    if is_offset(zone):
        return f"UTC{zone[:3]}:{zone[3:]}"
    place = zone.rpartition("/")[2].lower()
    return words(f"place.{place}") if place in PLACES else zone.replace("_", " ")


def clock_time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def parse_quiet_hours(text: str) -> dict[str, str | Night | bool]:
    """The preferences that `zone=Rome quiet=22-7` or `quiet=off` sets. Raises `UserError`."""
    names = _spellings(lambda words: words.items("typed-quiet-hours"))
    until = _spellings(lambda words: words.items("typed-until"))
    yes = _spellings(lambda words: words.items("typed-yes"))
    no = _spellings(lambda words: words.items("typed-no"))
    changes: dict[str, str | Night | bool] = {}
    rest = re.sub("[–—−]", "-", fold(text)).replace("’", "'")
    rest = re.sub(rf"\b(?:{names})\b ?[=:]?", " ", rest)
    between = rf" ?(?:-|{until}) ?"
    if hours := re.search(rf"(?<![\w+:-]){_TIME}{between}{_TIME}\b", rest):
        night = Night(_minutes(*hours.groups()[:3]), _minutes(*hours.groups()[3:]))
        if not night.is_allowed:
            raise UserError("quiet-bad-hours", most=LONGEST_NIGHT // 60)
        changes, rest = {"night": night, "quiet": True}, rest.replace(hours[0], " ")
    left = []
    for word in re.findall(r"[^ ,;\"“”«»]+", rest):
        if re.fullmatch(f"on|{yes}", word):
            changes["quiet"] = True
        elif re.fullmatch(f"off|{no}", word):
            changes["quiet"] = False
        else:
            left.append(word)
    if left or not changes:
        if (zone := _zone(" ".join(left))) is None:
            raise UserError("quiet-not-understood", typed=safe_name(" ".join(left) or text))
        changes["zone"] = zone
    return changes


def typed_zone(text: str) -> str | None:
    """The zone of a city or an offset that was typed alone."""
    return _zone(fold(text).strip(".! "))


def _spellings(read: Callable[[Words], list[str]]) -> str:
    """A pattern for any language's words."""
    spelt = {fold(item) for language in LANGUAGES for item in read(words_in(language))}
    return "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))


def _minutes(hours: str, minutes: str | None, half_of_day: str | None) -> int:
    """-1 for a time that no clock shows."""
    hour, minute = int(hours), int(minutes or 0)
    if minute >= 60 or hour * 60 + minute > MINUTES_A_DAY:
        return -1
    if half_of_day:
        hour = hour % 12 + 12 * (half_of_day == "pm")
    return (hour * 60 + minute) % MINUTES_A_DAY


def _zone(typed: str) -> str | None:
    if found := _OFFSET.fullmatch(typed):
        offset = f"{found[1]}{int(found[2]):02}{found[3] or '00'}".replace("-0000", "+0000")
        return offset if offset in OFFSETS else None
    return _zones_by_name().get(typed.replace("_", " "))


@cache
def _zones_by_name() -> dict[str, str]:
    names = {"utc": "+0000", "gmt": "+0000"}
    # The zones under Etc/ have their signs the other way round, which nobody would expect.
    for zone in sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/")):
        whole = fold(zone).replace("_", " ")
        names |= {whole: zone, whole.rpartition("/")[2]: zone}
    for language in LANGUAGES:
        names |= {fold(zone_name(words_in(language), zone)): zone for zone in PLACES.values()}
    return names
