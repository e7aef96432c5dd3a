"""Everything that a person can ask of an open night, from a chat or from the page."""

from msgspec.structs import replace

from bot.errors import UserError
from bot.model.table import Member
from bot.night import rounds
from bot.night.lookup import change_night
from bot.night.record import Entrant, GameNight
from bot.night.starting import reserve_sends, start
from bot.table import permissions, seats
from bot.table.actor import Actor, is_admin
from bot.table.lookup import add_document_to_index
from bot.table.member_names import distinct_name
from bot.table.services import Services
from bot.text.game_options import typed_setup


def add_entrant(night: GameNight, member: Member, now: int, *, has_link: bool = False) -> None:
    night.check_newcomer(member.key)
    token = member.seat_token or (seats.new_seat_token() if night.page_url else "")
    if entrant := night.entrant(member.key):
        entrant.member.dm = member.dm
        entrant.status, entrant.came_back = "in", True
    else:
        night.serial += 1
        name = distinct_name(member.name, [other.member for other in night.entrants])
        member = replace(member, name=name, number=night.serial, seat_token=token, remote=False)
        night.entrants.append(Entrant(member, has_link=has_link))
    night.host = night.host or member.key
    if not night.rounds:
        night.expires = max(night.expires, now + seats.LIVE_LOBBY_LIFE)
        if rounds.is_due_to_start(night, now):
            night.step_at = now


async def sign_up(
    services: Services, night: GameNight, by: Actor, member: Member, *, has_link: bool = False
) -> GameNight:
    """`night` is a recent copy. A latecomer needs room in the send budget."""
    night.check_newcomer(by.key)
    if night.rounds and await reserve_sends(services, night, len(night.people) + 1) is not None:
        raise UserError("night-no-room")
    await add_document_to_index(services, by.key, night.name)

    def add(current: GameNight) -> GameNight:
        add_entrant(current, member, by.at, has_link=has_link)
        return current

    return await change_night(services, night.id, add)


async def leave(services: Services, night_id: str, by: Actor) -> None:
    def get_up(night: GameNight) -> None:
        night.require_on()
        if (entrant := night.entrant(by.key)) is None or entrant.status in ("left", "kicked"):
            raise UserError("night-not-in")
        night.take_out(entrant, "left")
        night.step_at = by.at

    await change_night(services, night_id, get_up)


async def set_language(services: Services, night_id: str, by: Actor) -> None:
    def choose(night: GameNight) -> None:
        if entrant := night.entrant(by.key):
            entrant.member.language = by.language

    await change_night(services, night_id, choose)


async def require_organiser(services: Services, night: GameNight, by: Actor) -> None:
    if by.key != night.host and not await is_admin(services, by, night.home):
        raise UserError("host-or-admin")


async def kick(services: Services, night: GameNight, by: Actor, number: int) -> str:
    """Returns the name of whoever had this `Member.number`."""
    await require_organiser(services, night, by)

    def remove(current: GameNight) -> str:
        current.require_on()
        for entrant in current.entrants:
            member = entrant.member
            if member.number == number and member.key and entrant.status != "kicked":
                current.kick(entrant)
                current.step_at = by.at
                return member.name
        raise UserError("night-not-there")

    return await change_night(services, night.id, remove)


async def stop(services: Services, night: GameNight, by: Actor) -> None:
    """As at a table, others may close a sign-up that has no time and whose host is quiet."""
    if night.rounds or night.schedule.at:
        await require_organiser(services, night, by)
    else:
        lobby = replace(night.empty_table(), host=night.host, host_seen=night.first_at)
        lobby.members, lobby.kicked = [entrant.member for entrant in night.people], night.kicked
        admin = by.key != night.host and await is_admin(services, by, night.home)
        permissions.require_may_stop(lobby, by, admin=admin)

    def end(current: GameNight) -> None:
        current.require_on()
        current.stop(by.at)

    await change_night(services, night.id, end)


async def go(services: Services, night: GameNight, by: Actor, *, on_page: bool = False) -> None:
    """Anyone who has signed up may, as at a table, unless it has a time or is to move."""
    night.require_sign_up()
    if night.schedule.at or on_page or night.entrant(by.key) is None:
        await require_organiser(services, night, by)
    if on_page:
        if not (night.page_url and services.page_url):
            raise UserError("web-off")
        night.setup = typed_setup("web", night.setup, web=True)

        def move_to_page(current: GameNight) -> None:
            current.require_sign_up()
            current.setup = night.setup

        await change_night(services, night.id, move_to_page)
    await start(services, night)
