"""How a night moves on: drawing each round, counting each table, and ending. No I/O."""

from msgspec.structs import replace

from bot.clock import MINUTE, SECOND
from bot.model.points import missed_round, points_of
from bot.model.table import Table
from bot.night.ladder import rank
from bot.night.pairing import FEWEST, draw_by_lot, draw_by_points
from bot.night.record import Entrant, GameNight, Seating
from bot.night.times import next_week
from bot.table.seats import LIVE_LOBBY_LIFE
from core.standings import standings

REMINDER = 15 * MINUTE  # before its time
BREAK = 15 * SECOND  # between rounds, to read the standings
# Two minutes after one table has ended, the others' hands are their last. One that is still being
# passed a minute later is called off, so that nobody waits over three.
LAST_HAND_AFTER, LAST_HAND_LASTS = 2 * MINUTE, MINUTE
_LOOK_EVERY = 30 * SECOND  # at its tables, and to renew its send budget
_LOOK_WHEN_LATE = 5 * SECOND


def advance(night: GameNight, now: int) -> None:
    """Do what is due. Starting is not done here, as it needs the send budget first."""
    if night.ending:
        return
    if not night.rounds:
        if now >= night.expires or not night.host:
            night.ending, night.ended = "empty", now
        elif (at := night.schedule.at) and at - REMINDER <= now < at and not night.skips_reminder:
            night.reminded = night.reminded or night.serial
    elif (ended := _round_ended(night)) is not None:
        last = len(night.rounds) == night.schedule.rounds
        if not last and now < ended + BREAK:
            return
        if last or len(night.people) < FEWEST:
            night.ending, night.ended = "empty" if night.nobody_came else "played", now
        else:
            draw_round(night)


def is_due_to_start(night: GameNight, now: int) -> bool:
    at = night.schedule.at
    return bool(at and at <= now and not night.rounds and len(night.people) >= FEWEST)


def next_step(night: GameNight, now: int) -> int | None:
    if night.ending:
        # Next week's sign-up must come under the ladder, so it waits until that has been sent.
        return now + SECOND if night.has_next and night.post_at is not None else None
    if not night.rounds:
        if (at := night.schedule.at) is None:
            return night.expires
        return next(then for then in (at - REMINDER, at, now + _LOOK_EVERY) if then > now)
    if (ended := _round_ended(night)) is not None:
        return now if len(night.rounds) == night.schedule.rounds else ended + BREAK
    last_hand = (night.waiting_since or now) + LAST_HAND_AFTER
    due = next((at for at in (last_hand, last_hand + LAST_HAND_LASTS) if at > now), None)
    return min(now + _LOOK_EVERY, due or now + _LOOK_WHEN_LATE)


def draw_round(night: GameNight) -> None:
    points = {each.member.number: each.points for each in sorted(night.people, key=rank)}
    if night.rounds:
        earlier = [seating.people for round_ in night.rounds for seating in round_]
        final = len(night.rounds) + 1 == night.schedule.rounds
        tables = draw_by_points(points, earlier, final=final)
    else:
        tables = draw_by_lot(list(points), night.seed)
    night.rounds.append([Seating(people) for people in tables])
    night.waiting_since = night.fits = None
    for entrant in night.entrants:
        entrant.came_back = False


def count_table(night: GameNight, table: Table, now: int) -> None:
    """Add a finished table's points, unless that has been done."""
    seating = night.tables.get(table.id)
    if night.ending or seating is None or seating.ended is not None or table.game is None:
        return
    seating.ended, points = now, points_of(table)
    entrants = {entrant.member.number: entrant for entrant in night.entrants}
    for standing in standings(table.game):
        member = table.members[standing.player]
        if not (member.key and (entrant := entrants.get(member.number))):
            continue
        if missed_round(table, standing.player):
            if entrant.status == "in" and not entrant.came_back:
                entrant.status = "missed"
                night.post_soon(now)
            continue
        entrant.points += points.get(member.key, 0)
        entrant.last_round, entrant.last_place = len(night.rounds), standing.place
        entrant.last_table = list(night.tables).index(table.id) + 1
        entrant.slaps += len(standing.slaps)
        entrant.slaps_ms += sum(standing.slaps)
        if entrant.status == "in":
            night.waiting_since = night.waiting_since or now
    night.step_at = min(night.step_at or now, next_step(night, now) or now)


def next_night(night: GameNight, now: int) -> GameNight:
    """A week on, with the same rules and links, and only its host signed up."""
    at = next_week(night.first_at, night.schedule.zone, max(now, night.schedule.at or 0))
    hosts = [Entrant(host.member)] if (host := night.entrant(night.host)) else []
    return GameNight(
        id=night.next_id,
        setup=night.setup,
        schedule=replace(night.schedule, at=at),
        host=night.host,
        seed=night.seed + b"+",
        expires=at + LIVE_LOBBY_LIFE,
        home=night.home,
        title=night.title,
        admins_forfeit=night.admins_forfeit,
        page_url=night.page_url,
        watch_code=night.watch_code,
        invite=night.invite,
        entrants=hosts,
        serial=night.serial,
        first_at=night.first_at,
        empty_before=night.nobody_came,
    )


def _round_ended(night: GameNight) -> int | None:
    ends = [seating.ended for seating in night.rounds[-1]]
    return None if None in ends else max(filter(None, ends))
