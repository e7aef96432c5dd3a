"""What `tappo doctor` checks. It leaves Redis and the platforms as they were."""

import asyncio
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct
from redis import exceptions
from redis.asyncio import RedisCluster

from adapters.contract import Adapter, BadCredentials, ChatError
from bot.cli.port import port_fault
from bot.hosting.logs import Scrubber
from bot.hosting.settings import SettingError, Settings
from bot.hosting.web_url_check import web_url_fault
from bot.store import data_file, embedded
from bot.store.causes import CANNOT_SAVE, IS_A_CLUSTER, IS_A_REPLICA, explain
from bot.store.connection import REDIS_ERRORS, SUBSCRIPTIONS, Redis, open_memory, open_redis
from bot.store.entries import start_copy
from bot.store.owner import OWNER_KEY, Owner
from bot.store.redis_check import find_fault

LOGIN_SECONDS = 20.0


class Finding(Struct, frozen=True):
    level: Literal["ok", "warning", "failure"]
    text: str


async def examine(settings: Settings, adapters: Sequence[Adapter]) -> list[Finding]:
    """Each adapter is started, then closed."""
    groups = await asyncio.gather(_store(settings), *map(_platform, adapters))
    findings = [finding for group in groups for finding in group]
    if not adapters:
        findings.append(Finding("failure", "Set TELEGRAM_TOKEN, DISCORD_TOKEN or both."))
    if settings.port and (fault := await port_fault(settings.port)):
        findings.append(Finding("failure", fault))
    if settings.web_url:
        findings.append(await _web_url(settings.web_url, settings.port))
    scrub = Scrubber(settings)
    return [Finding(finding.level, scrub(finding.text)) for finding in findings]


async def _platform(adapter: Adapter) -> list[Finding]:
    name = adapter.platform.capitalize()
    try:
        async with asyncio.timeout(LOGIN_SECONDS):
            identity = await adapter.start()
    except BadCredentials as error:
        return [Finding("failure", str(error))]
    except (ChatError, OSError) as error:
        kind = (
            str(error) if isinstance(error, ChatError) and any(error.args) else type(error).__name__
        )
        advice = f"check the network, and {adapter.platform.upper()}_API_URL if it is set"
        return [Finding("failure", f"{name} cannot be reached ({kind}): {advice}.")]
    finally:
        await adapter.close()
    findings = [
        Finding("ok", f"{name} knows the bot as {identity.name}."),
        *(Finding("failure", failure) for failure in identity.failures),
        *(Finding("warning", warning) for warning in identity.warnings),
        Finding("ok", f"Add it to a {name} group: {identity.invite}"),
    ]
    if link := identity.plain_invite:
        findings.append(Finding("ok", f"Or to one where you are not an admin: {link}"))
    return findings


async def _web_url(url: str, port: int | None) -> Finding:
    if fault := await web_url_fault(url, port):
        return Finding("failure", fault)
    if url.startswith("http://"):
        return Finding("warning", "WEB_URL works, but only on this machine: phones need HTTPS.")
    return Finding("ok", "WEB_URL leads to the page and its socket.")


async def _store(settings: Settings) -> list[Finding]:
    if not settings.redis_url:
        return await _folder_store(settings)
    try:
        async with open_redis(settings, log_outages=False) as redis:
            if fault := await find_fault(redis, settings):
                return [Finding("failure", fault.cause)]
            findings = [Finding("ok", "Redis answers and runs scripts.")]
            findings += await _ownership(redis, settings)
            try:
                for node in await _describe_nodes(redis):
                    findings += _judge(node, settings)
            except exceptions.ResponseError:
                findings.append(
                    Finding("warning", "Redis refuses INFO: ask its host if it persists or evicts.")
                )
            return list(dict.fromkeys(findings))
    except REDIS_ERRORS as error:
        return [Finding("failure", explain(error))]


async def _ownership(redis: Redis, settings: Settings) -> list[Finding]:
    if not settings.tokens:
        return []
    try:
        return [Finding("warning", advice) for advice in await Owner(redis, settings).check()]
    except SettingError as error:
        return [Finding("failure", str(error))]


async def _folder_store(settings: Settings) -> list[Finding]:
    folder = embedded.data_folder(settings)
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return [Finding("failure", data_file.cannot_write(folder))]
    keeper = embedded.find_server(folder)
    kept = Finding("ok", f"REDIS_URL is unset, so {keeper or 'the bot'} keeps games in {folder}.")
    try:
        if data_file.exists(folder):  # a running bot has it locked, so ask a copy of its owner
            with data_file.reading(folder) as file:
                owner = file.get(OWNER_KEY)
            async with open_memory() as copy:
                await start_copy(copy, [owner] if owner else [], "the data file")
                return [kept, *await _ownership(copy, settings)]
        if embedded.has_games(folder):
            if not keeper:
                return [Finding("failure", embedded.server_is_gone(folder))]
            async with open_redis(settings, log_outages=False) as redis:
                return [kept, *await _ownership(redis, settings)]
    except SettingError as error:
        return [Finding("failure", str(error))]
    return [kept]


async def _describe_nodes(redis: Redis) -> list[dict[str, Any]]:
    """Each node's INFO, with its snapshot schedule as `save` where CONFIG is allowed."""
    targets: list[dict[str, Any]] = [{}]
    if isinstance(redis, RedisCluster):
        targets = [{"target_nodes": node} for node in redis.get_primaries()]
    nodes = []
    for target in targets:
        node = await redis.info(**target)
        with suppress(exceptions.ResponseError):
            node["save"] = (await redis.config_get("save", **target)).get("save")
        nodes.append(node)
    return nodes


def _judge(node: Mapping[str, Any], settings: Settings) -> Iterator[Finding]:
    if node.get("cluster_enabled") and not settings.redis_cluster:
        yield Finding("failure", IS_A_CLUSTER)
    if node.get("role") == "slave":
        yield Finding("failure", IS_A_REPLICA)

    if "err" in (node.get("aof_last_write_status"), node.get("rdb_last_bgsave_status")):
        yield Finding("failure", CANNOT_SAVE)
    elif node.get("aof_enabled"):
        yield Finding("ok", "Redis persists every move.")
    else:
        loss = "every game" if node.get("save") == "" else "every move since its last snapshot"
        yield Finding("warning", f"If Redis crashes it loses {loss}: set appendonly yes.")

    policy = node.get("maxmemory_policy", "noeviction")
    if policy == "noeviction":
        yield Finding("ok", "Redis does not evict.")
    else:
        yield Finding(
            "warning", f"When full, Redis evicts games ({policy}): set maxmemory-policy noeviction."
        )

    needed = 2 * (settings.redis_connections + SUBSCRIPTIONS)
    if node.get("maxclients", needed) < needed:
        yield Finding(
            "warning",
            f"Redis allows {node['maxclients']} connections and two processes need {needed}"
            " during a deploy: lower REDIS_CONNECTIONS.",
        )
