"""A bare discord.py client that answers a press by editing its message."""

import os
from typing import cast

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bench.cost.bare.hand import after, hand


def screen(number: int) -> tuple[str, discord.ui.View]:
    text, rows = hand(number)
    view = discord.ui.View(timeout=None)
    for index, row in enumerate(rows):
        for label, payload in row:
            view.add_item(discord.ui.Button(label=label, custom_id=payload, row=index))
    view.stop()  # or the library would keep it, to dispatch presses itself
    return text, view


class Bare(discord.Client):
    async def on_message(self, message: discord.Message) -> None:
        if not message.author.bot:
            text, view = screen(1)
            await message.channel.send(text, view=view)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        pressed = cast(dict[str, str], interaction.data)
        text, view = screen(after(pressed["custom_id"]))
        await interaction.response.edit_message(content=text, view=view)


if __name__ == "__main__":
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    Bare(intents=discord.Intents.default()).run(os.environ["DISCORD_TOKEN"])
