"""Released calls that no longer have a twin. Only the table of old names leads here."""

import dataclasses
import re
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from adapters.screen import Button, Line, Screen
from bot.game_options import vocabulary
from bot.screens.game import pile
from bot.screens.game.context import ScreenContext
from bot.store.connection import Redis
from core.games import GAMES
from core.options import Problem, Setup, parse_setup
from core.options.spelling import parse_seconds

UNIT_WORD = f"(?:{'|'.join(map(re.escape, vocabulary().unit_spellings))})"

_NO_NAMES: Mapping[str, str] = MappingProxyType({})
# `read_setup` knows just these without being told. More would change what it suggests.
_GAME_ALIASES = {
    "tappo": ("cork", "bouchon"),
    "porco": ("pig",),
    "merde": ("kilo", "kilo de merde"),
    "burro": ("donkey",),
    "ship": ("my ship sails",),
}


def read_setup(
    text: str, base: Setup, *, languages: Collection[str], names: Mapping[str, str] = _NO_NAMES
) -> Setup | Problem:
    """Use `parse_setup`, with `vocabulary()` for every language's words."""
    own = {spelt: game for game in GAMES for spelt in (game, *_GAME_ALIASES.get(game, ()))}
    words = dataclasses.replace(vocabulary(), languages=languages, games={**names, **own})
    return parse_setup(text, base, words)


def read_seconds(text: str) -> int | None:
    """Use `parse_seconds`."""
    return parse_seconds(text, vocabulary().unit_spellings)


class Script:
    """Use redis-py's `register_script`."""

    def __init__(self, source: str) -> None:
        self._source = source

    async def __call__(self, redis: Redis, keys: Sequence[str], *args: bytes | str | int) -> Any:
        return await redis.register_script(self._source)(keys, args)


def pile_screen(
    scene: ScreenContext, head: Sequence[Line], to_hand: Button, reactions: bool | None
) -> Screen:
    screen = pile.pile_screen(scene, to_hand, reactions)
    return replace(screen, lines=(*head, *screen.lines))
