"""`tappo web`: the page alone, with no chat. Its front page opens the tables."""

import contextlib
import io
from ipaddress import ip_address

import segno
from rich.console import Console
from yarl import URL

from bot.cli.addresses import LOOPBACK, USUAL_PORTS, free_port, lan_addresses, local_name
from bot.cli.app import App
from bot.cli.port import listen
from bot.cli.preloading import preload
from bot.cli.serving import check_redis, page_url, stop_signal
from bot.cli.terminal import system_words
from bot.clock import SystemClock
from bot.hosting.logs import configure_logs
from bot.hosting.settings import Settings
from bot.model.page_links import PAGE_PATH
from bot.model.table import WEB
from bot.store.connection import open_redis
from bot.store.owner import Owner, web_settings
from bot.store.redis_check import redis_explained


async def serve_page(settings: Settings, *, lan: bool, port: int | None, host: str | None) -> None:
    settings = web_settings(settings)
    # Not on every address, unless asked: one of them may face the internet.
    found = lan_addresses() if lan and host is None else []
    hosts = [host] if host is not None else [*found[:1], LOOPBACK]
    port = port or settings.port
    port = free_port(hosts, [port] if port else USUAL_PORTS)
    url = _address(hosts[0], port, lan=lan) if lan or not settings.web_url else page_url(settings)
    stop = stop_signal()
    # Unless more is asked for, or the address would scroll away.
    configure_logs(settings, only_warnings="log_level" not in settings.model_fields_set)
    async with contextlib.AsyncExitStack() as stack:
        redis = await stack.enter_async_context(open_redis(settings))
        stack.enter_context(redis_explained(settings))
        await check_redis(redis, settings.model_copy(update={"web_url": url}))
        if settings.redis_url:
            owner = Owner(redis, settings, web_only=True)
            await owner.check()
            await owner.claim(WEB)
        app = App(redis, [], SystemClock(), page_url=url, front_page=True)
        preload()
        for own in hosts:
            await stack.enter_async_context(listen(app, settings, port, host=own))
        _print_the_way_in(url, lan=lan, others=found[1:])
        await app.run(stop)


def _address(host: str, port: int, *, lan: bool) -> str:
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else lan_addresses()[0] if lan else LOOPBACK
    return str(URL.build(scheme="http", host=host, port=port, path=PAGE_PATH))


def _print_the_way_in(url: str, *, lan: bool, others: list[str]) -> None:
    words = system_words()
    print(words("local-open", url=url))
    if lan:
        print(words("local-scan"), end="\n\n")
        segno.make_qr(url).terminal(code := io.StringIO(), compact=True)
        # In a light terminal's own colours it would be a negative, which some phones cannot read.
        Console().out(code.getvalue(), style="bright_white on black", highlight=False)
        if name := local_name():
            print(words("local-by-name", url=str(URL(url).with_host(name))))
        if others:
            print(words("local-other-addresses", addresses=", ".join(others), first=others[0]))
    else:
        print(words("local-try-lan"))
    print(words("local-stop"), flush=True)
