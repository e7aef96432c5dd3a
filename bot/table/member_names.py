"""What each person is called at a table: their current name, and nobody else's."""

from bot.model.table import Member, Table
from bot.text.names import safe_name


def own_name(member: Member) -> str:
    """Without the number that tells them from a namesake."""
    return member.name.removesuffix(f" ({member.number})")


def give_name(table: Table, member: Member, name: str) -> None:
    taken = {other.name for other in table.members if other.key != member.key}
    while name in taken:
        name += f" ({member.number})"
    member.name = name


def rename(table: Table, member: Member, raw_name: str) -> None:
    """Follow a change of name. Every pick comes here, so an unchanged name returns early."""
    known = own_name(member)
    if raw_name != known and (name := safe_name(raw_name, otherwise=known)) != known:
        give_name(table, member, name)
        table.mark_stale()
