"""Choosing a time zone and quiet hours."""

from collections.abc import Iterable

from msgspec.structs import replace

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control, in_rows
from bot.model.quiet_hours import MINUTES_A_DAY, Night, local_time
from bot.model.records import Preferences
from bot.text.symbols import BACK
from bot.text.words import Words
from bot.text.zones import OFFSETS, PLACES, clock_time, zone_name

QUIET, ZONE = "🌙", "🌍"
# A message holds too few buttons for every offset.
OFFSET_PAGES = {"west": OFFSETS[: len(OFFSETS) // 2], "east": OFFSETS[len(OFFSETS) // 2 :]}


def quiet_hours_button(words: Words) -> Button:
    """The way in, from a person's settings."""
    return control(QUIET, words("quiet-title"), payloads.Quiet("page", "hours"))


def zone_screen(words: Words, night: Night) -> Screen:
    """All that a platform tells of where someone lives is their language."""
    guess, *others = (PLACES[place] for place in words.items("likely-places"))
    place, start, end = zone_name(words, guess), clock_time(night.start), clock_time(night.end)
    yes = control(
        "✅", words("button-zone-yes", place=place), payloads.Quiet("zone", guess), "main"
    )
    elsewhere = control(ZONE, words("button-elsewhere"), payloads.Quiet("page", "places"))
    rows = (yes,), _place_buttons(words, others), (elsewhere, _off_button(words))
    question = words("zone-guess", place=place, start=start, end=end)
    return Screen(((f"{ZONE} ", question),), rows, silent=True)


def places_screen(words: Words) -> Screen:
    elsewhere = control(ZONE, words("button-elsewhere"), payloads.Quiet("page", "west"))
    rows = *in_rows(_place_buttons(words, PLACES.values()), 3), (elsewhere,)
    return Screen(((f"{ZONE} ", words("zone-question")),), rows, silent=True)


def offsets_screen(words: Words, page: str, now: int) -> Screen:
    times = [_zone_button(_time_in(words, offset, now), offset) for offset in OFFSET_PAGES[page]]
    other = next(name for name in OFFSET_PAGES if name != page)
    more = control("🕒", words("button-other-times"), payloads.Quiet("page", other))
    back = control(BACK, words("button-back"), payloads.Quiet("page", "places"))
    return Screen(((f"{ZONE} ", words("zone-by-time")),), (*in_rows(times, 3), (more, back)))


def quiet_hours_screen(words: Words, preferences: Preferences, now: int) -> Screen:
    lines: tuple[Line, ...] = (
        (f"{QUIET} ", Bold(words("quiet-title"))),
        (quiet_hours_summary(words, preferences, now),),
        (words("quiet-how"),),
    )
    zone = control(ZONE, words("button-zone"), payloads.Quiet("page", "places"))
    back = control(BACK, words("button-back"), payloads.Quiet("page", "settings"))
    if not preferences.quiet:
        on = control(QUIET, words("button-quiet-on"), payloads.Quiet("quiet", "on"))
        return Screen(lines, ((zone, on), (back,)))
    shifts = (_shift_buttons(words, preferences.night, edge) for edge in ("start", "end"))
    return Screen(lines, (*filter(None, shifts), (zone, _off_button(words)), (back,)))


def quiet_hours_summary(words: Words, preferences: Preferences, now: int) -> str:
    zone, night = preferences.zone, preferences.night
    if not preferences.quiet:
        return words("quiet-off")
    start, end = clock_time(night.start), clock_time(night.end)
    if zone is None:
        return words("quiet-no-zone", start=start, end=end)
    time = f"{local_time(zone, now):%H:%M}"
    return words("quiet-on", start=start, end=end, zone=zone_name(words, zone), time=time)


def _place_buttons(words: Words, zones: Iterable[str]) -> Row:
    return tuple(_zone_button(zone_name(words, zone), zone) for zone in zones)


def _zone_button(label: str, zone: str) -> Button:
    return Button(label, str(payloads.Quiet("zone", zone)))


def _off_button(words: Words) -> Button:
    return control("🔔", words("button-quiet-off"), payloads.Quiet("quiet", "off"))


def _time_in(words: Words, offset: str, now: int) -> str:
    """With the day, as two offsets may show the same time."""
    there = local_time(offset, now)
    return f"{there:%H:%M} {words.items('weekdays')[there.weekday()]}"


def _shift_buttons(words: Words, night: Night, edge: str) -> Row:
    buttons = []
    for symbol, by in (("⏪", -60), ("⏩", 60)):
        minutes = (getattr(night, edge) + by) % MINUTES_A_DAY
        if (new := replace(night, **{edge: minutes})).is_allowed:
            label = words("button-quiet-edge", edge=edge, time=clock_time(minutes))
            payload = payloads.Quiet("night", f"{new.start}-{new.end}")
            buttons.append(control(symbol, label, payload))
    return tuple(buttons)
