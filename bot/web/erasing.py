"""A guest's "Erase my data". It is a plain request, so it needs no seat and no socket."""

import secrets
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from bot.clock import MINUTE
from bot.errors import UserError
from bot.store.connection import STORE_ERRORS
from bot.table.forgetting import forget_person
from bot.table.services import Services
from bot.text.words import choose_language, words_in
from bot.web.capacity import address_of
from bot.web.protocol import GuestSecret, Word
from bot.web.ways_in import find_seat, guest_key

ERASE_PATH = "/play/erase"
ERASURES_A_MINUTE = 200  # from one address, which a whole party may share
_MOST_SEATS = 50  # as in way_in.js


class _Erase(Struct, frozen=True):
    """All that a browser holds. A guest who sat down with no secret is known only by a seat."""

    guest: GuestSecret = ""
    seats: Annotated[tuple[Word, ...], Meta(max_length=_MOST_SEATS)] = ()
    language: Word = ""


def erase_route(services: Services) -> web.RouteDef:
    """Only a 200 means that the browser may drop its secret. Its text is for the guest."""

    async def answer(request: web.Request) -> web.Response:
        try:
            asked = msgspec.json.decode(await request.read(), type=_Erase)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise web.HTTPBadRequest from None
        try:
            await _count(services, address_of(request))
            return web.Response(text=await _erase(services, asked))
        except STORE_ERRORS:
            raise web.HTTPServiceUnavailable from None

    return web.post(ERASE_PATH, answer)


async def _count(services: Services, address: str) -> None:
    asked = await services.event_limits.count(
        MINUTE, who=f"erases:{address}", at=services.clock.now(), add=secrets.token_hex()
    )
    if asked > ERASURES_A_MINUTE:
        raise web.HTTPTooManyRequests


async def _erase(services: Services, asked: _Erase) -> str:
    seated = []
    for link in asked.seats:
        with suppress(UserError):  # its table is gone
            seated.append(await find_seat(services, link))
    # A link must not be able to erase an account.
    keys = {guest_key(asked.guest), *(member.key for member in seated if member.guest)}
    pending = []
    for key in keys:
        pending += await forget_person(services, key, services.clock.now())
    words = words_in(choose_language(asked.language))
    if pending:
        tables = {table for erasure in pending for table in erasure.tables}
        return words("forgotten-in-part", tables=len(tables), others="no" if tables else "yes")
    in_chat = any(not member.guest for member in seated)
    return words("page-forgotten-as-guest" if in_chat else "page-forgotten")
