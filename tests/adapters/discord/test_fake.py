"""The loopback Discord refuses what the real one would."""

import asyncio
import json

import aiohttp
import discord as library
import pytest
from yarl import URL

from tests.adapters.discord.stage import MINUTE, SEND, slap, until
from tests.fakes.discord import spec
from tests.fakes.discord.world import APPLICATION_ID


def row(*ids, label="x"):
    buttons = [{"type": 2, "style": 2, "label": label, "custom_id": custom} for custom in ids]
    return {"type": 1, "components": buttons}


@pytest.fixture
async def ask(discord):
    async def ask(method, path, body=None):
        async with session.request(method, discord.api_url + path, json=body) as response:
            return response.status, await response.json() if response.status != 204 else None

    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"}) as session:
        yield ask


@pytest.fixture
async def paths(discord, launch, ada, group):
    """Type a command that no bot hears, and return its callback's and its webhook's paths."""
    await launch(listen=False)
    discord.command(ada, group, "/hand")
    (interaction,) = discord.interactions.by_token.values()
    return (
        f"/interactions/{interaction.id}/{interaction.token}/callback",
        f"/webhooks/{APPLICATION_ID}/{interaction.token}",
    )


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"content": " "}, 50006),
        ({"content": "x" * 2001}, 50035),
        ({"content": "x", "nonce": "n" * 26}, 50035),
        ({"components": [row(name) for name in "abcdef"]}, 50035),
        ({"components": [row(*"abcdef")]}, 50035),
        ({"components": [row("a", "a")]}, 50035),
        ({"components": [row("a" * 101)]}, 50035),
        ({"components": [row("a", label="x" * 81)]}, 50035),
        ({"content": "x", "attachments": [{"id": "0"}]}, 50035),
    ],
)
async def test_a_malformed_message_is_a_violation(discord, ask, group, body, code):
    status, error = await ask("POST", f"/channels/{group.id}/messages", body)
    assert (status, error["code"], group.messages) == (400, code, [])
    assert discord.violations
    discord.violations.clear()


@pytest.mark.parametrize(
    "command",
    [
        {"name": "New", "description": "x"},
        {"name": "new", "description": "x" * 101},
        {"name": "new", "description": "x", "description_localizations": {"es": "x"}},
    ],
)
async def test_a_malformed_command_is_a_violation(discord, ask, command):
    status, _ = await ask("PUT", f"/applications/{APPLICATION_ID}/commands", [command])
    assert (status, discord.menu) == (400, {})
    assert discord.violations
    discord.violations.clear()


async def test_only_registered_commands_and_options_can_be_typed(discord, bot, ada, group):
    for line in ("/unknown", "/hand please"):
        with pytest.raises(ValueError, match=line.split()[0]):
            discord.command(ada, group, line)


async def test_mentions_ping_unless_forbidden(ask, group):
    await ask("POST", f"/channels/{group.id}/messages", {"content": "<@7> @everyone"})
    assert group.messages[0].pings == ["7", "everyone"]


async def test_a_token_works_from_one_acknowledgement_for_15_minutes(ask, paths, group, clock):
    callback, webhook = paths
    hand = {"content": "Hand", "flags": 64}
    assert (await ask("POST", webhook, hand))[1]["code"] == 10015
    assert await ask("POST", callback, {"type": 5}) == (204, None)
    assert (await ask("POST", callback, {"type": 5}))[1]["code"] == 40060
    for _ in range(2):
        await ask("POST", webhook, hand)
    assert [bool(message.only_for) for message in group.messages] == [False, True]
    clock.at += 15 * MINUTE
    assert (await ask("POST", webhook, hand))[1]["code"] == 50027


async def test_a_late_acknowledgement_is_refused_and_is_a_violation(discord, ask, bot, ada, group):
    discord.acknowledge_within = 0.05
    discord.command(ada, group, "/hand")
    await until(lambda: discord.violations)
    (late,) = discord.interactions.by_token.values()
    _, error = await ask("POST", f"/interactions/{late.id}/{late.token}/callback", {"type": 5})
    assert error["code"] == 10062
    assert discord.violations.pop() == "a command was not acknowledged in time"


@pytest.mark.parametrize("heard_before", [False, True])
async def test_a_bot_that_hears_only_a_later_copy_is_not_held_to_the_3_s(
    discord, launch, ada, group, heard_before
):
    interactions, copies = discord.interactions, []
    first = await launch(listen=heard_before)
    discord.each_copy = copies.append
    discord.command(ada, group, "/hand")
    (deliver,), (interaction,) = copies, interactions.by_token.values()
    deliver()
    if heard_before:
        first.listening.cancel()
        await until(lambda: not discord.listeners)
    await launch()
    deliver()
    await until(lambda: interaction not in interactions.waiting)
    assert (interaction.receipt.acknowledged, discord.violations) == (False, [])


async def test_a_channel_takes_five_messages_in_five_seconds(discord, ask, group):
    discord.limits = True
    replies = [
        await ask("POST", f"/channels/{group.id}/messages", {"content": "x"}) for _ in "123456"
    ]
    assert [status for status, _ in replies] == [200] * 5 + [429]
    assert replies[-1][1]["retry_after"] == 5


def test_a_specification_is_applied(tmp_path, monkeypatch):
    def shape(tag, **properties):
        return {"properties": {"type": {"enum": [tag]}, **properties}}

    parts = {"items": {"oneOf": [{"$ref": "#/schemas/Row"}, shape(10)]}}
    message = {"properties": {"tts": {"type": "boolean"}, "components": parts}}
    button = shape(2, custom_id={"type": "string"})
    post = {"requestBody": {"content": {"application/json": {"schema": message}}}}
    specification = {
        "paths": {SEND.split()[1]: {"post": post}},
        "components": {"schemas": {"Row": shape(1, components={"items": button})}},
    }
    (tmp_path / "discord-openapi.json").write_text(json.dumps(specification))
    monkeypatch.setenv("SPECS_DIR", str(tmp_path))
    assert spec.mismatch(SEND, {"content": "x", "components": [row("a")]}) is None
    assert "tts" in spec.mismatch(SEND, {"tts": "yes"})
    assert spec.mismatch(SEND, {"components": [row(7)]})
    assert spec.mismatch(SEND, {"components": [{"type": 99}]})
    assert spec.mismatch("POST /gateway/bot", {})


async def test_a_bare_client_is_served(discord, ada, group, monkeypatch):
    monkeypatch.setattr(library.http.Route, "BASE", discord.api_url)
    monkeypatch.setattr(
        library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(discord.gateway_url)
    )
    thread = discord.add_thread(group, "friday")
    client = library.Client(intents=library.Intents.default(), guild_ready_timeout=0.05)
    said = []

    @client.event
    async def on_interaction(interaction):
        await interaction.response.edit_message(content="Slapped")
        await interaction.edit_original_response(content="Slapped again")

    @client.event
    async def on_message(message):
        said.append(message.content)

    async with client:
        await client.login(discord.token)
        connected = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        await until(lambda: client.get_channel(thread.id))
        view = library.ui.View().add_item(library.ui.Button(label="✋", custom_id="slap"))
        await client.get_channel(thread.id).send("Pile", view=view)
        discord.say(ada, group, "hidden without the intent")
        slap(discord, ada, thread.messages[0])
        await until(lambda: thread.messages[0].text == "Slapped again")
        await discord.drained()
    await connected
    assert said == ["Pile", ""]
