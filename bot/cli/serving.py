"""`tappo run` and `tappo doctor`: from the settings to the platforms."""

import asyncio
import contextlib
import signal
import sys

import structlog
from pydantic import SecretStr

from adapters.contract import Adapter, Now
from adapters.proxies import Proxies
from bot.cli.app import App
from bot.cli.doctor import Finding, examine
from bot.cli.port import Webhooks, listen
from bot.cli.preloading import preload
from bot.clock import SystemClock
from bot.hosting.logs import Scrubber, configure_logs
from bot.hosting.overlooked import overlooked_settings
from bot.hosting.settings import SettingError, Settings
from bot.model.page_links import PAGE_PATH
from bot.store.connection import Redis, open_redis
from bot.store.owner import Owner
from bot.store.redis_check import find_fault, redis_explained

log = structlog.get_logger()


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def platforms(settings: Settings, now: Now) -> tuple[list[Adapter], Webhooks]:
    """An adapter for each token. A platform's library is loaded only if it is used."""
    adapters: list[Adapter] = []
    webhooks: Webhooks = {}
    proxies = Proxies(_value(settings.https_proxy), _value(settings.http_proxy), settings.no_proxy)
    if settings.telegram_token:
        from adapters.telegram.adapter import TelegramAdapter

        telegram = TelegramAdapter(
            settings.telegram_token.get_secret_value(),
            now=now,
            api_url=settings.telegram_api_url,
            public_url=settings.public_url,
            proxies=proxies,
        )
        adapters.append(telegram)
        if settings.public_url:
            webhooks[telegram.webhook_path] = telegram.webhook
    if settings.discord_token:
        from adapters.discord.adapter import DiscordAdapter

        discord = DiscordAdapter(
            settings.discord_token.get_secret_value(),
            now=now,
            api_url=settings.discord_api_url,
            gateway_url=settings.discord_gateway_url,
            message_content=settings.discord_message_content,
            shard_count=settings.discord_shard_count,
            shard_ids=settings.discord_shard_ids,
            proxies=proxies,
        )
        adapters.append(discord)
    return adapters, webhooks


def page_url(settings: Settings) -> str:
    return settings.web_url + PAGE_PATH if settings.web_url else ""


async def serve(settings: Settings) -> None:
    overlooked = overlooked_settings(settings)
    if not settings.tokens:
        wanted = "Set TELEGRAM_TOKEN, DISCORD_TOKEN or both, in the environment or .env."
        raise SettingError("\n".join([*overlooked, wanted]))
    stop = stop_signal()
    configure_logs(settings)
    for advice in overlooked:
        log.warning("check the bot's settings", advice=advice)
    clock = SystemClock()
    adapters, webhooks = platforms(settings, clock.now)
    async with contextlib.AsyncExitStack() as stack:
        redis = await stack.enter_async_context(open_redis(settings))
        app = App(
            redis,
            adapters,
            clock,
            rate_limits=settings.rate_limits,
            page_url=page_url(settings),
            owner=Owner(redis, settings),
        )
        if settings.port:
            await stack.enter_async_context(listen(app, settings, settings.port, webhooks=webhooks))
        await check_redis(redis, settings)
        preload()
        with redis_explained(settings):  # it may have been away when it was checked
            await app.run(stop)


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for name in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # on Windows, Ctrl-C cancels us instead
            asyncio.get_running_loop().add_signal_handler(name, stop.set)
    return stop


def _value(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


async def check_redis(redis: Redis, settings: Settings) -> None:
    fault = await find_fault(redis, settings) if settings.redis_url else None
    if fault and fault.fatal:
        raise SettingError(Scrubber(settings)(fault.cause))
    if fault and not fault.is_outage:
        log.error("check the bot's settings", advice=fault.cause)


async def diagnose(settings: Settings) -> bool:
    findings = [Finding("warning", advice) for advice in overlooked_settings(settings)]
    findings += await examine(settings, platforms(settings, SystemClock().now)[0])
    for finding in findings:
        print(f"{finding.level:8}{finding.text}")
    return all(finding.level != "failure" for finding in findings)


async def adopt_store(settings: Settings) -> None:
    """Say that the bot in the settings replaces the one whose games the store holds."""
    if not settings.tokens:
        raise SettingError("Set the new bot's TELEGRAM_TOKEN, DISCORD_TOKEN or both.")
    configure_logs(settings, only_warnings=True)
    with redis_explained(settings):
        async with open_redis(settings, log_outages=False) as redis:
            replaced = await Owner(redis, settings).adopt()
    print("The store now belongs to this bot, with its settings and records.")
    if replaced:
        print(f"Stop {' and '.join(replaced)}, whose games cannot go on.")
