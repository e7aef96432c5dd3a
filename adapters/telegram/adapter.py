"""The contract, on Telegram."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Mapping, Sequence
from http import HTTPStatus
from typing import Any

from aiohttp import web
from msgspec.structs import replace
from telegram import InputFile, InputMediaPhoto

from adapters.abilities import Abilities
from adapters.contract import (
    Adapter,
    ChatError,
    Gone,
    Handler,
    Identity,
    Limit,
    MenuEntry,
    Moved,
    Now,
    Rejected,
    Unreachable,
)
from adapters.events import Answer, Chat, Event, Person, Reaction
from adapters.optional import Presence, Profile
from adapters.proxies import DIRECT, Proxies
from adapters.screen import Screen
from adapters.telegram import health, init_data, markup, rights, threads, wire
from adapters.telegram.api import LONGEST_HOLD, Api
from adapters.telegram.incoming import PLATFORM
from adapters.telegram.intake import Intake
from adapters.telegram.polling import Poller
from adapters.telegram.profile import set_descriptions, set_menus
from adapters.telegram.webhook import PATH, Webhook, secret_of

# Each window is a little longer than Telegram's, since requests bunch up on the way there.
_WHOLE_BOT = Limit("", 30, 1250)
_GROUP_WINDOW = 61_000
_DM_REFILL = 1050
# Some DMs are held to about 20 edits a minute. These allow that, and a group 16.
_SLOWER_DM, _SLOWER_GROUP = (3, 3500), (4, 5000)


class TelegramAdapter(Adapter):
    platform = PLATFORM
    whispers = False
    most_deleted = 100
    longest_hold = LONGEST_HOLD * 1000
    webhook_path = PATH

    _me: wire.Me  # known from `start` on

    def __init__(
        self,
        token: str,
        *,
        now: Now,
        api_url: str | None = None,
        public_url: str | None = None,
        proxies: Proxies = DIRECT,
    ) -> None:
        self.exclusive = not public_url
        self._now = now
        self._api = Api(token, api_url, proxies)
        self._init_data_key = init_data.key_of(token)
        self._hook = Webhook(self._api, now, public_url, secret_of(token)) if public_url else None
        self._poller: Poller | None = None
        self._seen_dm_reaction = False  # Telegram does not promise to send them

    async def start(self) -> Identity:
        await self._api.open()
        me = self._me = await self._api.fetch(wire.Me, "getMe", {}, quiet=True)
        identity = Identity(
            name=f"@{me.username}",
            invite=f"https://t.me/{me.username}?startgroup&admin=manage_chat",
            plain_invite=f"https://t.me/{me.username}?startgroup=hello",
        )
        webhook = self._hook.url if self._hook else None
        return await health.with_findings(identity, self._api, me, webhook, self._now())

    async def publish(self, menu: Sequence[MenuEntry]) -> None:
        await set_menus(self._api, menu)

    async def describe(self, profile: Profile) -> None:
        await set_descriptions(self._api, profile)

    async def listen(self, handler: Handler) -> None:
        def note(event: Event) -> Awaitable[Answer | None]:
            self._seen_dm_reaction |= isinstance(event, Reaction) and event.chat.private
            return handler(event)

        intake = Intake(self._api, self._me, note)
        if self._hook:
            await self._hook.run(intake, self.hooks.any_live_game)
        else:
            self._poller = Poller(self._api, intake, self._now)
            await self._poller.run()

    async def webhook(self, request: web.Request) -> web.Response:
        """The handler for POSTs to `webhook_path`."""
        status = await self._hook.receive(request) if self._hook else HTTPStatus.SERVICE_UNAVAILABLE
        return web.Response(status=status)

    def identify(self, proof: str) -> Person | None:
        # They differ once the host's clock is set back, and either may be the true one.
        clocks = time.time(), self._now() / 1000
        people = (init_data.person_in(proof, self._init_data_key, now) for now in clocks)
        return next(filter(None, people), None)

    def hearing(self) -> Mapping[str, int | None]:
        feed = self._hook or self._poller
        return {PLATFORM: feed.since if feed else None}

    def confirmed_until(self, feed: str) -> int:
        source = self._hook or self._poller
        return source.confirmed_until if source else 0

    def ask_to_confirm(self, feed: str) -> None:
        """A poller needs no asking, as each poll that comes back confirms."""
        if self._hook:
            self._hook.ask_to_confirm()

    async def close(self) -> None:
        await self._api.close()

    async def send(self, chat: Chat, screen: Screen, *, key: str, via: str | None = None) -> str:
        fields = {
            "chat_id": chat.id,
            **threads.placement(chat),
            "reply_markup": markup.keyboard(screen),
            "disable_notification": "true" if screen.silent else None,
        }
        if screen.picture and markup.fits_caption(screen):
            photo = {"photo": InputFile(screen.picture, "tappo.png")}
            try:
                return await self._post("sendPhoto", fields | _caption(screen) | photo)
            except Unreachable as error:
                # A group can ban photos alone, and the text says all that the picture does.
                if "photos" not in str(error):
                    raise
        return await self._post("sendMessage", fields | _text(screen))

    async def _post(self, method: str, fields: dict[str, Any]) -> str:
        return str((await self._api.fetch(wire.Sent, method, fields)).message_id)

    async def edit(
        self,
        chat: Chat,
        message: str,
        screen: Screen,
        *,
        via: str | None = None,
        same_picture: bool = False,
    ) -> None:
        fields = _address(chat, message) | {"reply_markup": markup.keyboard(screen)}
        if not (screen.picture and markup.fits_caption(screen)):
            try:
                await self._api.call("editMessageText", fields | _text(screen))
                return
            except Gone as error:
                if not (same_picture and "no text" in str(error) and markup.fits_caption(screen)):
                    raise
        if screen.picture and not same_picture:
            media = InputMediaPhoto(screen.picture, filename="tappo.png", **_caption(screen))
            await self._api.call("editMessageMedia", fields | {"media": media})
        else:
            await self._api.call("editMessageCaption", fields | _caption(screen))

    async def delete(self, chat: Chat, message: str, *, via: str | None = None) -> None:
        try:
            await self._api.call("deleteMessage", _address(chat, message))
        except Gone as error:
            if "not found" not in str(error):
                with contextlib.suppress(Gone):
                    await self._api.call("editMessageReplyMarkup", _address(chat, message))

    async def delete_many(self, chat: Chat, messages: Sequence[str]) -> None:
        fields = {"chat_id": chat.id, "message_ids": [int(message) for message in messages]}
        try:
            await self._api.call("deleteMessages", fields)
        except Gone:  # one that is too old spoils the whole request
            for message in messages:
                await self.delete(chat, message)

    async def react(self, chat: Chat, message: str, emoji: str) -> None:
        reaction = [{"type": "emoji", "emoji": rights.spelled(emoji)}]
        await self._api.call("setMessageReaction", _address(chat, message) | {"reaction": reaction})

    async def dm(self, person: Person) -> Chat:
        return Chat(PLATFORM, person.id, private=True)

    def dm_link(self, payload: str) -> str:
        return f"https://t.me/{self._me.username}?start={payload}"

    async def abilities(self, chat: Chat) -> Abilities:
        if chat.private:
            return replace(rights.IN_DM, sees_reactions=self._seen_dm_reaction)
        standing, group, anonymous = await asyncio.gather(
            self._member(chat, str(self._me.id)),
            self._api.fetch(wire.ChatDetails, "getChat", {"chat_id": chat.id}),
            self._anonymous_admins(chat),
        )
        return replace(rights.in_group(self._me, standing, group), anonymous=anonymous)

    async def _anonymous_admins(self, chat: Chat) -> tuple[str, ...]:
        fields = {"chat_id": chat.id}
        try:
            admins = await self._api.fetch(list[wire.Member], "getChatAdministrators", fields)
        except (Unreachable, Rejected):
            return ()
        return tuple(str(admin.user.id) for admin in admins if admin.user and admin.is_anonymous)

    async def is_admin(self, chat: Chat, person: Person) -> bool:
        try:
            return chat.private or (await self._member(chat, person.id)).admin
        except (Unreachable, Rejected):
            return False

    async def addressed(self, chat: Chat, screen: Screen) -> Screen:
        """In privacy mode, a bot that is no admin gets a bare command only if it spoke last."""
        to_us = markup.addressed(screen, self._me.username)
        if chat.private or self._me.can_read_all_group_messages or to_us == screen:
            return screen
        with contextlib.suppress(ChatError):
            if (await self._member(chat, str(self._me.id))).admin:
                return screen
        return to_us

    async def presence(self, chat: Chat, person: Person) -> Presence:
        try:
            member = await self._member(chat, person.id)
        except (Unreachable, Rejected, Moved):
            return "unknown"  # only an admin is sure to be told
        if member.status == "kicked":
            return "banned"
        if member.present:
            return "member"
        return "unknown" if threads.post_of(chat) else "absent"  # commenting takes no joining

    async def is_muted(self, chat: Chat, person: Person) -> bool:
        try:
            return not (await self._member(chat, person.id)).can_send_messages
        except (Unreachable, Rejected, Moved):
            return False  # only an admin is sure to be told

    async def _member(self, chat: Chat, user: str) -> wire.Member:
        fields = {"chat_id": chat.id, "user_id": user}
        return await self._api.fetch(wire.Member, "getChatMember", fields)

    def limits(self, chat: Chat, via: str | None = None) -> Sequence[Limit]:
        if chat.private:
            return _WHOLE_BOT, Limit(chat.id, 3, _DM_REFILL, refills=True)
        return _WHOLE_BOT, Limit(chat.id, 20, _GROUP_WINDOW)

    def slower_limit(self, chat: Chat) -> Limit:
        burst, refill = _SLOWER_DM if chat.private else _SLOWER_GROUP
        return Limit(chat.id, burst, refill, refills=True)


def _address(chat: Chat, message: str) -> dict[str, Any]:
    return {"chat_id": chat.id, "message_id": message}


def _text(screen: Screen) -> dict[str, Any]:
    return {
        "text": markup.html(screen),
        "parse_mode": "HTML",
        "link_preview_options": '{"is_disabled":true}',
    }


def _caption(screen: Screen) -> dict[str, Any]:
    return {"caption": markup.html(screen), "parse_mode": "HTML"}
