"""What a person does on the page that concerns their game night, and not only its table."""

import secrets

from msgspec.structs import replace

from bot.errors import UserError
from bot.model.page_links import link_to
from bot.night import actions
from bot.night.lookup import change_night, require_night
from bot.table.actions import SetLanguage, apply
from bot.table.actor import Actor, may_sit
from bot.table.services import Services
from bot.web import protocol
from bot.web.state.lobby import qr_rows
from bot.web.visit import Visit


async def act_in_night(
    services: Services, visit: Visit, by: Actor, message: protocol.Action
) -> None:
    ticket = visit.person()
    night = await require_night(services, ticket.night)
    me = ticket.check_night(night, by.at)
    assert me
    match message:
        case protocol.Go():
            await actions.go(services, night, by)
        case protocol.Stop():
            await actions.stop(services, night, by)
        case protocol.Leave():
            await actions.leave(services, night.id, by)
        case protocol.Remove() | protocol.Kick():
            await actions.kick(services, night, by, message.number)
        case protocol.Rematch():
            if not await may_sit(services, by.key, night.home, remote=me.member.remote):
                raise UserError("not-in-group")
            await actions.sign_up(services, night, by, me.member)
        case protocol.Language():
            by = replace(by, language=protocol.spoken(message.language) or by.language)
            if ticket.viewer.role == "player":
                choose = SetLanguage(by, by.language)
                await services.tables.change(ticket.table, lambda table: apply(table, choose))
            await actions.set_language(services, night.id, by)
        case protocol.MoveSeat() if me.member.guest:
            link = link_to(services.page_url, "seat", f"{night.id}.{me.member.seat_token}")
            visit.connection.send(protocol.SeatLink(link, qr_rows(link)))
        case protocol.HostControl(what="new_invite"):
            await actions.require_organiser(services, night, by)
            invite = secrets.token_urlsafe(9)
            await change_night(services, night.id, lambda it: setattr(it, "invite", invite))
        case protocol.LookAway():
            pass  # other tables would be kept waiting
        case _:
            raise UserError("old-button")
