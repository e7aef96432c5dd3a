"""A call or a bluff, and the wait for a call that players know is coming."""

from msgspec import Struct

from bot.present.context import ViewContext
from core.cards import Card
from core.view import CryView


class ShownCry(Struct, frozen=True, omit_defaults=True):
    """Only its word tells a call from a bluff or, at a silent table, where the hand stops."""

    number: int
    by: int | None  # None: the bot
    word: str
    caption: str
    feint: bool = False
    racing: bool = False
    choices: tuple[str, ...] = ()
    own_bluff: bool = False


class CallWarning(Struct, frozen=True):
    """The bot is about to call."""

    why: str
    rule: str
    sets: tuple[tuple[int, tuple[Card, ...]], ...]


def shown_cry(context: ViewContext, cry: CryView) -> ShownCry:
    words, silent, bluff = context.words, context.view.rules.silent, cry.word != 0
    name = context.name(cry.player, stand_in=cry.stand_in)
    if silent:
        gesture = "bot" if cry.player is None else "feint" if bluff else "lands"
        caption = words("page-gesture", gesture=gesture, name=name)
    else:
        caption = words("cry-by-bot") if cry.player is None else words("cry-by", name=name)
    return ShownCry(
        number=cry.number,
        by=cry.player,
        word="" if silent else context.word(cry.word),
        caption=caption,
        feint=silent and bluff,
        racing=cry.racing,
        choices=tuple(map(context.word, cry.choices)),
        own_bluff=bluff and cry.player == context.view.viewer,
    )


def call_warning(context: ViewContext) -> CallWarning:
    view, words = context.view, context.words
    why = "sets" if view.shown else "limit" if view.bot_calls else "rerun"
    rule = "page-silent-wait" if view.rules.silent else "wait-rule"
    return CallWarning(words("showdown", why=why), words(rule, word=context.call_word), view.shown)
