"""Which function answers each command, button and other event."""

from collections.abc import Awaitable, Callable
from typing import Any

from adapters.events import Command, Deletion, Event, Membership, Migration, Text
from bot.chat import payloads
from bot.chat.commands import (
    actions,
    chat_settings,
    family,
    forgetme,
    games,
    hand,
    join,
    kick,
    league,
    new,
    night,
    notify,
    party,
    quiet_hours,
    settings,
    start,
)
from bot.chat.commands.help import help_command, privacy_command, rules_command, show_rules
from bot.chat.dispatch import chat_events
from bot.chat.requests.request import Reply, Request
from bot.errors import UserError
from bot.model.table import Table
from bot.party.lookup import latest_with_friends, tables_awaited
from bot.table.invites import read_code
from bot.table.lookup import table_in, tables_of
from bot.text.names import safe_name
from core.options.spelling import near_miss

_Route = Callable[[Request, Any], Awaitable[Reply | None]]


def _at_table(
    ask: Callable[[str], payloads.Payload], likely: Callable[[Table], bool] = lambda table: True
) -> _Route:
    """A command that does what a button does, to the group's table or the one meant in a DM."""

    async def route(request: Request, _: str) -> Reply | None:
        tables = await _tables_meant(request, ask)
        tables = list(filter(likely, tables)) or tables
        if not tables:
            raise UserError("no-table" if request.group else "no-tables")
        if len(tables) > 1:
            return request.which_table(tables, ask)
        return await button(request, ask(tables[0].id))

    return route


async def _tables_meant(request: Request, ask: Callable[[str], payloads.Payload]) -> list[Table]:
    """With no seat, someone can still leave their party, and its host can still run it."""
    services, key = request.services, request.key
    awaited = await tables_awaited(services, key) if ask is payloads.Leave else []
    if request.group:
        table = await table_in(services, request.group)
        return [table] if table else list(filter(request.at_home, awaited))
    if tables := await tables_of(services, key) + awaited:
        return tables
    if ask in (payloads.Leave, payloads.ShowKick, payloads.Stop):
        table = await latest_with_friends(services, key)
        return [table] if table and not (table.over and ask is payloads.Stop) else []
    return []


def _or_night(ask: Callable[[str], payloads.Payload], otherwise: _Route) -> _Route:
    """A table's command that works alike at a game night."""

    async def route(request: Request, text: str) -> Reply | None:
        is_invite = ask is payloads.JoinNight and (text or request.group is None)
        if is_invite or not (meant := await night.nights_meant(request)):
            return await otherwise(request, text)
        if len(meant) > 1:
            return request.which_table([each.empty_table() for each in meant], ask)
        return await button(request, ask(meant[0].id))

    return route


COMMANDS: dict[str, _Route] = {
    "new": new.new_command,
    "play": new.play_command,
    "join": _or_night(payloads.JoinNight, join.join_command),
    "leave": _or_night(payloads.LeaveNight, _at_table(payloads.Leave)),
    "go": _or_night(payloads.GoNight, _at_table(payloads.Go, lambda table: table.game is None)),
    "hand": _or_night(
        payloads.NightSeat, _at_table(payloads.ShowHand, lambda table: table.game is not None)
    ),
    "games": games.games_command,
    "party": party.party_command,
    "night": night.night_command,
    "stop": _or_night(payloads.StopNight, _at_table(payloads.Stop)),
    "pause": _at_table(payloads.Pause, likely=lambda table: not (table.live or table.paused_at)),
    "resume": _at_table(payloads.Resume, likely=lambda table: bool(table.paused_at)),
    "headstart": _at_table(payloads.ShowHeadStarts, likely=lambda table: table.game is None),
    "kick": _or_night(payloads.ShowNightKick, _at_table(payloads.ShowKick)),
    "rules": rules_command,
    "help": help_command,
    "language": settings.language_command,
    "settings": settings.settings_command,
    "notify": notify.notify_command,
    "stats": games.stats_command,
    "league": league.league_command,
    "privacy": privacy_command,
    "forgetme": forgetme.forgetme_command,
    "start": start.start_command,
}

# Moderation, music and other games' bots have these too.
_COMMON_NAMES = ("join", "leave", "stop", "kick", "play", "pause", "resume")
# These work outside a server's chosen channels too, so that a game under way there can be finished.
_IN_ANY_CHANNEL = (
    "settings",
    "privacy",
    "forgetme",
    "go",
    "hand",
    "leave",
    "kick",
    "stop",
    "pause",
    "resume",
)
# A chat sends a suggested command at a tap, so a wrong guess must destroy nothing.
_SUGGESTED = COMMANDS.keys() - {"leave", "stop", "kick", "forgetme"}

_BUTTONS: dict[type, _Route] = {
    payloads.New: lambda request, _: new.new_command(request, ""),
    payloads.Play: lambda request, _: new.play_command(request, ""),
    payloads.Practice: new.practice,
    payloads.Rematch: new.rematch,
    payloads.Join: join.join,
    payloads.Queue: join.join,
    payloads.Leave: actions.leave,
    payloads.ShowKick: kick.show_kick,
    payloads.Kick: kick.kick,
    payloads.Invite: party.invite,
    payloads.HostControl: party.host_control,
    payloads.Remove: kick.remove,
    payloads.Switch: actions.switch,
    payloads.Go: actions.go,
    payloads.GoWithComputers: actions.go,
    payloads.Stop: actions.stop,
    payloads.Nudge: family.nudge,
    payloads.ShowHeadStarts: family.ask_whose_head_start,
    payloads.ShowHeadStart: family.ask_how_long,
    payloads.HeadStart: family.give_head_start,
    payloads.ShowHand: hand.show_hand,
    payloads.ShowOrders: hand.show_hand,
    payloads.ShowRules: show_rules,
    payloads.JoinNight: night.join,
    payloads.LeaveNight: night.leave,
    payloads.GoNight: night.go,
    payloads.GoNightOnPage: night.go,
    payloads.StopNight: night.stop,
    payloads.ShowNightKick: night.show_kick,
    payloads.NightKick: night.kick,
    payloads.NightSeat: night.show_seat,
    payloads.NightPlace: night.show_place,
    payloads.Quiet: quiet_hours.quiet_hours_press,
    payloads.Prefer: settings.set_preference,
    payloads.Configure: chat_settings.set_chat_setting,
    payloads.ConfigureServer: chat_settings.set_chat_setting,
    payloads.League: league.league_press,
    payloads.EndSeason: league.end_season,
    payloads.AskToForget: forgetme.ask_to_forget,
    payloads.Forget: forgetme.forget,
    payloads.DoNotForget: forgetme.do_not_forget,
}

CHAT_EVENTS: dict[type, _Route] = {
    Membership: chat_events.on_membership,
    Migration: chat_events.on_migration,
    Deletion: chat_events.on_deletion,
}


async def command(request: Request, event: Command) -> Reply | None:
    if event.name not in COMMANDS:
        if nearest := near_miss(event.name, _SUGGESTED):
            raise UserError("unknown-command", typed=safe_name(event.name), nearest=nearest)
        raise UserError("no-such-command", typed=safe_name(event.name))
    if not (event.name in _IN_ANY_CHANNEL or request.settings.allows(event.chat)):
        raise UserError("not-in-this-channel")
    return await COMMANDS[event.name](request, event.text.strip())


def may_be_another_bots(event: Event) -> bool:
    return (
        isinstance(event, Command)
        and not event.addressed
        and event.name in _COMMON_NAMES
        and not (event.name == "join" and read_code(event.text))
    )


async def button(request: Request, payload: payloads.Payload | None) -> Reply | None:
    if payload is None:
        raise UserError("old-button")
    if isinstance(payload, payloads.TableAction):
        return await actions.take(request, payload)
    return await _BUTTONS[type(payload)](request, payload)


async def private_text(request: Request, event: Text) -> Reply | None:
    if read_code(event.text):
        return await join.join_command(request, event.text)
    reply = await quiet_hours.typed_city(request, event.text)
    return reply or await games.show_what_waits(request)
