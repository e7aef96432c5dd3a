"""Ordinary messages: Burro's shout, and the chat that `talk` and `questions` are played in."""

import re
from functools import cache
from itertools import groupby

from adapters.events import Text
from bot.chat import payloads
from bot.chat.commands.moves import make_move
from bot.chat.requests.request import Reply, Request
from bot.model.table import Table
from bot.table.chat_actions import Speak
from bot.table.lookup import table_in, tables_of
from bot.text.games import cry_word
from bot.text.words import LANGUAGES, words_in
from core.games import GAMES
from core.options import fold
from core.secrecy import view


async def on_group_text(request: Request, text: Text) -> Reply | None:
    """An ordinary message in a group. Only whether it asks, and what it answers, is kept."""
    table = await table_in(request.services, text.chat)
    if table and table.game is None and table.host == request.key:
        await request.services.tables.change(table.id, request.note_person)  # they are not quiet
    if table is None or table.game is None or table.player(request.key) is None:
        return None
    if _is_shout(table, text):
        return await make_move(request, payloads.Shout(table.id))
    if not listens_to_talk(table) or text.text.startswith("/"):
        return None
    asks = bool(re.search("[?¿？]", text.text))
    await request.act(table.id, Speak(request.actor, text.message, asks, text.reply_to))
    return None


async def shouted_at(request: Request, text: Text) -> list[Table]:
    """The tables whose call was typed in a DM: the one replied to, else those in a race."""
    tables = [t for t in await tables_of(request.services, request.key) if _is_shout(t, text)]
    replied = [
        table
        for table in tables
        if text.reply_to
        and any(
            posted.message == text.reply_to
            for posted in table.chat_state(request.key).messages.values()
        )
    ]
    racing = [table for table in tables if _racing(table, request.key)]
    return replied or racing or tables[:1]


async def shout(request: Request, tables: list[Table]) -> Reply | None:
    if len(tables) > 1:
        await request.fetch_settings()
        return request.which_table(tables, payloads.Shout)
    return await make_move(request, payloads.Shout(tables[0].id))


def _racing(table: Table, key: str) -> bool:
    if table.game is None:
        return False
    seen = view(table.game, table.player(key))
    return any(cry.racing for cry in seen.cries) and not (seen.own and seen.own.seal == "done")


def _is_shout(table: Table, text: Text) -> bool:
    if table.game is None or not table.game.rules.shout:
        return False
    return is_call(text.text, table.game.rules.game, table.language)


def listens_to_talk(table: Table) -> bool:
    return bool(table.setup.get("talk") or table.setup.get("questions"))


def is_call(text: str, game: str, language: str) -> bool:
    return _typed_call(game, language).fullmatch(_letters(text[:50])) is not None


def is_any_call(text: str) -> bool:
    """Of any game that is played by shouting, in any language."""
    games = (game for game, preset in GAMES.items() if preset.rules.shout)
    return any(is_call(text, game, language) for game in games for language in LANGUAGES)


@cache
def _typed_call(game: str, language: str) -> re.Pattern[str]:
    word = cry_word(words_in(language), game)
    drawn_out = "".join(f"{c}{{{len(list(run))},}}" for c, run in groupby(_letters(word)))
    return re.compile(f"(?:{drawn_out})+")  # burrooo burro


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))
