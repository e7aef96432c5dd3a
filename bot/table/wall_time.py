"""Keeps nights and shown deadlines true to the wall clock while the bot's own is ahead of it."""

from msgspec.structs import replace

from bot.model.table import Table


def follow_wall_clock(table: Table, lead: int) -> None:
    if not (lead or table.clock_lead):
        return
    table.clock_lead = lead
    for member in table.members:
        member.quiet_hours = member.quiet_hours and replace(member.quiet_hours, clock_lead=lead)
