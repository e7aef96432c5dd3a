"""Which messages a night's group and people should hold: a sign-up, one a round, and the ladder."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from adapters.events import Chat
from adapters.screen import Bold, Button, Line, Moment, Screen, plain_text
from bot.chat import payloads
from bot.chat.pictures.subjects import Entry, StandingsPicture
from bot.chat.screens.buttons import control, plain_lines
from bot.chat.screens.wanted_message import WantedMessage
from bot.chat.screens.web_table import seat_screen, watch_button
from bot.model.messages import Urgency
from bot.night.record import SIGN_UP, Entrant, GameNight
from bot.night.times import write_time
from bot.present import night as present
from bot.text.formatting import heading, listed
from bot.text.symbols import HAND, JOIN, LADDER, LEAVE, NIGHT, PAGE, START
from bot.text.words import Words, words_in

_MOST_NAMED = 24
_CAPTION = 1000  # UTF-16 units. With more text than this, Telegram would get no picture


class NightMessage(NamedTuple):
    chat: Chat
    language: str
    wanted: WantedMessage


def night_messages(night: GameNight, *, quiet: bool) -> Iterator[NightMessage]:
    """The most urgent first."""
    if night.home is None:
        return
    words, number = words_in(night.language), len(night.rounds)
    in_group = [
        WantedMessage(SIGN_UP, sign_up_screen(night, words), Urgency.LOBBY, spare_edits=True)
    ]
    if number and (night.ending or not quiet):
        slot = "ladder" if night.ending else f"round-{number}"
        if slot not in night.posted:
            in_group.insert(SIGN_UP not in night.posted, _with_ladder(slot, night, words))
    yield from (NightMessage(night.home, night.language, wanted) for wanted in in_group)
    for entrant in night.entrants:
        if (dm := entrant.member.dm) and dm.private and not entrant.member.guest:
            for wanted in _to_entrant(night, entrant):
                yield NightMessage(dm, entrant.member.language, wanted)


def _to_entrant(night: GameNight, entrant: Entrant) -> Iterator[WantedMessage]:
    member, at = entrant.member, night.schedule.at
    link, reminder = f"link-{member.number}", f"reminder-{member.number}"
    if night.ending or entrant.status != "in":
        yield from _to_absentee(night, entrant)
        return
    if night.on_page and not entrant.has_link and link not in night.posted:
        yield WantedMessage(link, replace(seat_screen(night.empty_table(), member), silent=False))
    if at and member.number <= night.reminded and not (night.rounds or reminder in night.posted):
        words, table = words_in(member.language), night.empty_table()
        text = f"{NIGHT} {words('night-reminder', night=heading(table, words))}"
        lines = (text,), ("🕘 ", _moment(night, at, words))
        leave = control(LEAVE, words("button-leave"), payloads.LeaveNight(night.id))
        seat = seat_screen(table, member).buttons if night.on_page else ()
        yield WantedMessage(reminder, Screen(lines, (*seat, (leave,))), Urgency.SPARE)


def _to_absentee(night: GameNight, entrant: Entrant) -> Iterator[WantedMessage]:
    """Why someone who signed up will get no cards."""
    number, drawn = entrant.member.number, len(night.rounds)
    words = words_in(entrant.member.language)

    def notice(slot: str, text: str, *buttons: tuple[Button, ...]) -> WantedMessage:
        lines = (Bold(heading(night.empty_table(), words)),), (text,)
        return WantedMessage(slot, Screen(lines, buttons))

    if entrant.needs_notice:
        yield notice(f"kicked-{number}", words("night-kicked"))
    elif night.ending:
        if night.only_waits and entrant.status == "in":  # its sign-up may be days up the chat
            yield notice(f"off-{number}", present.how_it_ended(night, words))
    elif entrant.status == "missed" and night.table_of(entrant) and drawn < night.schedule.rounds:
        back = control(JOIN, words("button-join"), payloads.JoinNight(night.id), "main")
        yield notice(f"missed-{number}-{drawn}", words("night-you-missed"), (back,))


def sign_up_screen(night: GameNight, words: Words) -> Screen:
    lines = [
        (Bold(f"{NIGHT} {words('night-title')}"),),
        *plain_lines(*present.night_terms(night, words)),
    ]
    if night.ending:
        return Screen((*lines, (present.how_it_ended(night, words),)))
    if night.rounds:
        return Screen((*lines, (words("night-under-way"),)), _buttons(night, words))
    if at := night.schedule.at:
        lines.append((f"🌍 {words('night-your-time')} ", _moment(night, at, words)))
    host = night.entrant(night.host)
    names = listed([entrant.member.name for entrant in night.people], _MOST_NAMED)
    signed_up = words("night-signed-up", count=len(night.people), names=names)
    hosted = words("night-host", name=host.member.name) if host else ""
    notes = plain_lines(hosted, signed_up, *present.sign_up_notes(night, words))
    return Screen((*lines, (), *notes), _buttons(night, words))


def _moment(night: GameNight, at: int, words: Words) -> Moment:
    return Moment(at, write_time(at, night.schedule.zone, words))


def _with_ladder(slot: str, night: GameNight, words: Words) -> WantedMessage:
    """The text holds as much of the ladder as fits, and the picture all of it."""
    title, rows = present.night_title(night, words), present.ladder_rows(night, words)
    if night.ending:
        notes = [present.early_end_note(night, words), present.tie_note(rows, words)]
    else:
        notes = present.round_notes(night, words)
    symbol, _, name = title.partition(" ")
    head: list[Line] = [(f"{symbol} ", Bold(name))]
    head += [] if night.ending else plain_lines(*notes)
    foot = plain_lines(*notes) if night.ending else []
    lines: list[Line] = [(f"{row.mark} {row.name} · {row.figure}",) for row in rows[:50]]
    while True:
        more = len(rows) - len(lines)
        rest = plain_lines(words("night-more", count=more)) if more else []
        gap: list[Line] = [()] if lines else []
        screen = Screen((*head, *gap, *lines, *rest, *foot), _buttons(night, words))
        if not lines or len(plain_text(screen).encode("utf-16-le")) // 2 <= _CAPTION:
            break
        lines.pop()
    entries = (Entry(r.name, r.number, r.figure, round(10 * r.points), place=r.place) for r in rows)
    picture = StandingsPicture(words("night-ladder"), tuple(entries)) if rows else None
    return WantedMessage(slot, screen, picture=picture)


def _buttons(night: GameNight, words: Words) -> tuple[tuple[Button, ...], ...]:
    seats, more = [], []
    if not night.ending:
        if len(night.rounds) < night.schedule.rounds:
            seats.append(control(JOIN, words("button-join"), payloads.JoinNight(night.id), "main"))
        seats.append(control(LEAVE, words("button-leave"), payloads.LeaveNight(night.id)))
        if not night.rounds:
            seats.append(control(START, words("button-start"), payloads.GoNight(night.id)))
        if night.on_page:
            more.append(control(HAND, words("button-seat"), payloads.NightSeat(night.id)))
            more.append(watch_button(night.empty_table(), words))
        elif night.fits is not None and night.page_url:
            more.append(control(PAGE, words("button-night-web"), payloads.GoNightOnPage(night.id)))
    if not night.nobody_came:
        more.append(control(LADDER, words("button-night-place"), payloads.NightPlace(night.id)))
    return tuple(tuple(row) for row in (seats, more) if row)
