"""The addresses that lead to a web table. A secret goes after the #, which no server is sent."""

from bot.model.table import Member, Table

PAGE_PATH = "/play"


def seat_link(table: Table, member: Member) -> str:
    return f"{table.page_url}#seat={table.id}.{member.seat_token}"


def watch_link(table: Table) -> str:
    return f"{table.page_url}#watch={table.id}.{table.watch_code}"


def invite_link(table: Table) -> str:
    return f"{table.page_url}#join={table.invite}"


def mini_app_link(table: Table) -> str:
    """Telegram fills the fragment itself, with proof of who the player is."""
    return f"{table.page_url}?table={table.id}"
