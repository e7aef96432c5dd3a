"""Takes each night's steps: starts it, makes its tables match it, and opens next week's.

A night's commit draws a round, and its tables are opened afterwards. Each step looks at what is
there and does what is missing, so one that was cut short, or is taken twice, does no harm.
"""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from adapters.events import Chat
from bot.clock import SECOND
from bot.errors import UserError
from bot.model.messages import CLAIM
from bot.model.table import Table
from bot.night import rounds
from bot.night.lookup import change_night, nights
from bot.night.opening import open_night
from bot.night.pairing import table_sizes
from bot.night.record import GameNight
from bot.night.starting import require_still_allowed, start
from bot.table import opening, seats, setups
from bot.table.documents import Gone
from bot.table.forgetting import erase_from, forget_person
from bot.table.lookup import settings_of
from bot.table.playing import play
from bot.table.services import Services
from core.commands import LastHand, Stop, TimeUp

# A round's tables are dealt one by one, so that other games' sends never queue behind them all.
_DEALT_WITHIN, _LONGEST_GAP = 5 * SECOND, 600
_ERASED = "erased"


class NightRunner:
    def __init__(
        self, services: Services, post: Callable[[str], Coroutine[Any, Any, None]]
    ) -> None:
        """`post` sends the next message of the night with that id."""
        self._services = services
        self._post = post
        self._nights = nights(services)
        self._nights.watchers.append(self._start_what_is_due)
        self._nights.wake_with(self._wake)

    async def count_table(self, table: Table) -> None:
        if table.night:
            now = self._services.clock.now()
            with suppress(Gone):
                await self._nights.change(
                    table.night.night,
                    lambda night: rounds.count_table(night, table, now),
                )

    async def _wake(self, night_id: str) -> None:
        if night := await self._nights.read(night_id):
            self._start_what_is_due(night)

    def _start_what_is_due(self, night: GameNight) -> None:
        now = self._services.clock.now()
        for due, job in ((night.post_at, self._post), (night.step_at, self._step)):
            if due is not None and due <= now:
                self._services.tasks.spawn(job(night.id))

    async def _step(self, night_id: str) -> None:
        clock = self._services.clock

        def claim(night: GameNight) -> GameNight | None:
            if night.step_at is None or night.step_at > (now := clock.now()):
                return None
            before = night.ending, night.reminded, len(night.rounds)
            rounds.advance(night, now)
            if (night.ending, night.reminded, len(night.rounds)) != before:
                night.post_soon(now)
            night.step_at = now + CLAIM
            return night

        with suppress(Gone):
            if (night := await self._nights.change(night_id, claim)) is None:
                return
            await self._take_step(night)

            def done(current: GameNight) -> None:
                if current.step_at == night.step_at and current.ending == night.ending:
                    current.step_at = rounds.next_step(
                        night if night.ending else current, clock.now()
                    )

            await self._nights.change(night_id, done)

    async def _take_step(self, night: GameNight) -> None:
        services, now = self._services, self._services.clock.now()
        if night.home and night.rounds and not night.on_page:
            sizes = [] if night.ending else table_sizes(len(night.people))
            await services.admission.renew_tables(night.home.platform, night.name, sizes)
        for number, (table_id, seating) in enumerate(night.tables.items(), 1):
            if seating.ended is None:
                await self._look_after(night, table_id, number)
        # Nobody is here to be told of a refusal. The sign-up says what it waits for.
        with suppress(UserError):
            if night.has_next and night.post_at is None:
                await self._open_next(night)
            elif night.home and not (night.opened or night.ending):
                await open_night(services, night)  # whoever began to may have died
            elif not night.ending and rounds.is_due_to_start(night, now):
                await self._start(night)

    async def _start(self, night: GameNight) -> None:
        services = self._services
        try:
            await require_still_allowed(services, night)
        except UserError:
            await change_night(services, night.id, lambda n: n.stop(services.clock.now()))
        else:
            await start(services, night)

    async def _look_after(self, night: GameNight, table_id: str, number: int) -> None:
        services = self._services
        table = await services.tables.load(table_id)
        if table is None or not table.opened:
            if night.ending:
                return
            if number > 1 and services.admission.limits_sends and not night.on_page:
                await services.tasks.sleep(min(_LONGEST_GAP, _DEALT_WITHIN // len(night.tables)))
            await opening.open_table(services, table := await self._dealt(night, table_id, number))
            # Someone may have left meanwhile, or asked to be forgotten.
            night = await self._nights.read(night.id) or night
            for member in table.people:
                if night.entrant(member.key) is None:
                    await forget_person(services, member.key, services.clock.now())
        follow = partial(_follow_night, night, services.clock.now())
        if table.over:
            await self.count_table(table)
        elif follow(table.copy()):
            await services.tables.change(table_id, follow)

    async def _dealt(self, night: GameNight, table_id: str, number: int) -> Table:
        table = night.empty_table(table_id, number)
        members = {entrant.member.number: entrant.member for entrant in night.entrants}
        polite = (await settings_of(self._services, night.home)).polite
        # Someone erased since the draw is dealt in and taken out, as if it had happened just after.
        table.members = [
            replace(member) if member.key else replace(member, key=_ERASED, dm=Chat("", ""))
            for member in (members[person] for person in night.tables[table_id].people)
        ]
        for member in table.people:
            chosen = await self._services.stores.preferences.get(member.key)
            member.language, member.pictures = chosen.language or member.language, chosen.pictures
        seats.follow_page(table, self._services.page_url)
        seats.begin(table, now := self._services.clock.now())
        while table.member(_ERASED):
            seats.get_up(table, _ERASED, now)
        erase_from(table, _ERASED, now)
        setups.set_polite(table, polite)
        return table

    async def _open_next(self, night: GameNight) -> None:
        services, now = self._services, self._services.clock.now()
        if await self._nights.read(night.next_id) is None:
            await require_still_allowed(services, night)
            await open_night(services, rounds.next_night(night, now))


def _follow_night(night: GameNight, now: int, table: Table) -> bool:
    """Carry what has happened to the night over to its table. Returns whether there was any."""
    before = table.game, len(table.people)
    if table.over:
        return False
    if night.ending and table.night:
        table.night = replace(table.night, stopped=True)
        play(table, Stop(now))
    for member in table.people:
        entrant = night.entrant(member.key)
        if entrant is None or entrant.status in ("left", "kicked"):
            seats.get_up(
                table, member.key, now, kicked=bool(entrant and entrant.status == "kicked")
            )
    if night.waiting_since and now >= (last_hand := night.waiting_since + rounds.LAST_HAND_AFTER):
        # `repaid` moves on with each outage, which nobody is to pay for.
        play(table, LastHand(now))
        if now >= max(last_hand, table.repaid) + rounds.LAST_HAND_LASTS:
            play(table, TimeUp(now))
    return (table.game, len(table.people)) != before
