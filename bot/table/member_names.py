"""What each person is called at a table: their current name, and nobody else's."""

from bot.model.table import Member, Table
from bot.text.names import NAMESAKE_MARKS, appearance, safe_name
from bot.text.symbols import COMPUTER
from bot.text.words import words_in


def own_name(member: Member) -> str:
    """Without the mark that tells them from a namesake. Older tables hold it as a number."""
    if member.name.startswith(tuple(NAMESAKE_MARKS)):
        return member.name[2:]
    return member.name.removesuffix(f" ({member.number})")


def give_name(table: Table, member: Member, name: str) -> None:
    member.name = distinct_name(name, [other for other in table.members if other.key != member.key])


def computer_names(table: Table) -> list[str]:
    """For a lobby's computers, without their symbol. They leave a name to a person who has it."""
    names = words_in(table.language).items("computer-names")
    given = [distinct_name(name, table.members) for name in names]
    return sorted(given, key=lambda name: name not in names)[: table.computers]


def rename(table: Table, member: Member, raw_name: str) -> None:
    """Follow a change of name. Every pick comes here, so an unchanged name returns early."""
    known = own_name(member)
    if raw_name != known and (name := safe_name(raw_name, otherwise=known)) != known:
        give_name(table, member, name)


def distinct_name(name: str, others: list[Member]) -> str:
    taken = {appearance(other.name.removeprefix(COMPUTER)) for other in others}
    choices = (name, *(f"{mark} {name}" for mark in NAMESAKE_MARKS))
    return next((choice for choice in choices if appearance(choice) not in taken), choices[-1])
