"""The addresses that lead to a web table. A secret goes after the #, which no server is sent."""

from typing import Literal

from bot.model.table import Member, Table

PAGE_PATH = "/play"


def link_to(page_url: str, way: Literal["seat", "watch", "join"], secret: str) -> str:
    return f"{page_url}#{way}={secret}"


def seat_link(table: Table, member: Member) -> str:
    return link_to(table.page_url, "seat", f"{_linked_id(table)}.{member.seat_token}")


def watch_link(table: Table) -> str:
    return link_to(table.page_url, "watch", f"{_linked_id(table)}.{table.watch_code}")


def invite_link(table: Table) -> str:
    return link_to(table.page_url, "join", table.invite or "")


def mini_app_link(table: Table) -> str:
    """Telegram fills the fragment itself, with proof of who the player is."""
    return f"{table.page_url}?table={_linked_id(table)}"


def _linked_id(table: Table) -> str:
    """One link carries a player through every round of a night."""
    return table.night.night if table.night else table.id
