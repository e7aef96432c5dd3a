"""How a hand ended, and what happened beside the cards."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from bot.model.table import Reaction
from bot.present.context import ViewContext
from bot.present.rules import FORFEIT, head_start_note
from bot.text.formatting import seconds
from bot.text.symbols import card_face, card_faces
from core.cards import Card
from core.cries import WRONG_WORD_COST
from core.live import GRACE
from core.rules import Pile
from core.view import News, Reason, Result, Time

_NEWS = {
    "seat_taken": "💺",
    "kilos_taken": "❓",
    "splash": "💦",
    "left": "🚪",
    "rerun": "📡",
    "bluff_failed": "🎭",
}


class Lane(Struct, frozen=True, omit_defaults=True):
    """One racer in the photo finish."""

    player: int
    ms: int | None
    figure: str
    stand_in: bool = False  # a computer raced for them


class Outcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    hand: int
    verdict: str  # names the loser, or else the hand
    reason: Reason
    loser: int | None
    why: str  # follows the loser's name
    caller: int | None
    called: str
    cards: tuple[Card, ...]
    lanes: tuple[Lane, ...]  # fastest first
    penalty: tuple[str, ...]
    drew: Card | None = None
    removed: tuple[Card, ...] = ()
    letters: str = ""  # the loser's, so far
    effect: Literal["parfum", "flush"] | None = None
    splash: bool = False
    out: bool = False


def outcome_of(context: ViewContext, result: Result) -> Outcome:
    words, loser = context.words, result.loser
    if loser is None:
        verdict = words("result-title", hand=result.hand)
    else:
        verdict = words("standings-loser", name=context.name(loser))
    return Outcome(
        hand=result.hand,
        verdict=verdict,
        reason=result.reason,
        loser=loser,
        why=" ".join(_why(context, result)),
        caller=result.caller,
        called=_called(context, result),
        cards=result.cards,
        lanes=tuple(
            Lane(time.player, time.ms, _figure(context, time), time.player in result.stand_ins)
            for time in result.times
        ),
        penalty=() if loser is None else tuple(_penalty(context, result)),
        drew=result.drew.card if result.drew else None,
        removed=tuple(drawn.card for drawn in result.removed),
        letters=context.letters(result.losses),
        effect=result.effect,
        splash=result.splash,
        out=result.out,
    )


def news_notes(context: ViewContext, news: News) -> Iterator[str]:
    text = context.words(
        f"news-{news.kind}",
        name=context.name(news.player),
        other=context.name(news.other),
        kilos=news.kilos,
        word=context.word(news.word),
    )
    yield f"{_NEWS[news.kind]} {text}"
    if news.kind in ("seat_taken", "splash"):
        yield from forfeit_due(context, news.player)
    if news.kind == "seat_taken":
        yield from _way_back(context, news.player)


def forfeit_due(context: ViewContext, out: int | None) -> Iterator[str]:
    """Where everyone pays one as they go out."""
    if out is not None and (each := context.forfeits.each):
        told = context.words("forfeit-due", names=context.name(out), forfeit=each[out])
        yield f"{FORFEIT} {told}"


def reactions_note(context: ViewContext, reactions: Iterable[Reaction], result: Result) -> str:
    def note(reaction: Reaction) -> str:
        text = f"{reaction.symbol} {context.name(reaction.player)}"
        earlier = context.words("pile-title", hand=reaction.hand)
        return text if reaction.hand == result.hand else f"{text} ({earlier})"

    return " · ".join(note(each) for each in reactions if each.shown_under == result.hand)


def _called(context: ViewContext, result: Result) -> str:
    words = context.words
    if result.caller is None:
        if not result.times or result.reason == "fooled":
            return ""  # the hand ended before any call
        return words("result-at-limit" if result.at_limit else "result-all-sets")
    name = context.name(result.caller, stand_in=result.caller in result.stand_ins)
    if context.view.rules.page:  # which draws the cards
        return words("page-called", name=name)
    return words("result-caller", name=name, cards=card_faces(result.cards, words))


def _figure(context: ViewContext, time: Time) -> str:
    if time.false_start:
        return context.words("result-early")
    if time.excused:
        return context.words("result-excused")
    if time.ms is None:
        return context.words("result-unopened" if time.unopened else "result-not-in-time")
    return seconds(context.words, time.ms)


def _why(context: ViewContext, result: Result) -> Iterator[str]:
    words, silent = context.words, context.view.rules.silent
    match result.reason:
        case "redeal":
            yield words("result-redeal", why=result.redeal or "")
        case "false_slap":
            yield words("result-false-slap")
        case "false_start":
            yield words("page-silent-false-start" if silent else "result-false-start")
        case "fooled":
            yield from _why_fooled(context, result)
        case "slowest":
            yield from _why_slowest(context, result)
            head_start = context.view.rules.head_start
            racers = ((context.name(t.player), head_start(t.player)) for t in result.times)
            if note := head_start_note(words, racers):
                yield note
            if any(time.rough for time in result.times):
                yield words("result-rough")
    if result.loser in result.stand_ins:
        yield words("result-stood-in", name=context.name(result.loser))


def _why_fooled(context: ViewContext, result: Result) -> Iterator[str]:
    words, name, word = context.words, context.name(result.bluffer), context.word(result.word)
    if context.view.rules.silent:
        yield words("page-fell-for-feint", name=name)
    elif result.times and result.times[0].false_start:
        yield words("result-fooled-early", name=name, word=word)
    else:
        yield words("result-fooled", name=name, word=word)
        if len(result.times) > 1:
            yield words("result-fooled-first", time=_figure(context, result.times[0]))


def _why_slowest(context: ViewContext, result: Result) -> Iterator[str]:
    words, rules = context.words, context.view.rules
    time = next(time for time in result.times if time.player == result.loser)
    others = [other.ms for other in result.times if other != time and not other.excused]
    if time.ms is None:
        yield from _why_not_in_time(context, time, others)
        if result.by_lot:
            yield words("result-by-lot")
        return
    figure, added = _figure(context, time), WRONG_WORD_COST * time.wrong_words
    cost = seconds(words, added)
    if added and any(ms is not None and ms > time.ms - added for ms in others):
        yield words("result-lost-by-word", time=figure, cost=cost, word=context.call_word)
    else:
        yield words("result-slowest", time=figure, grab=rules.grab)
        if added:
            yield words("result-wrong-words", cost=cost, count=time.wrong_words)
    if time.retimed and not rules.page:
        yield words("result-retimed")


def _why_not_in_time(context: ViewContext, time: Time, others: list[int | None]) -> Iterator[str]:
    words, rules = context.words, context.view.rules
    if time.wrong_words:
        yield words("result-only-wrong-words", word=context.call_word)
        return
    yield words("result-too-late", grab=rules.grab)
    if time.unopened:
        yield words("result-never-looked")
    elif time.half:
        yield words("result-needs-word" if time.half == "hand" else "result-needs-slap")
    elif rules.live and others and None not in others:
        yield words("result-race-over", grace=seconds(words, GRACE))


def _penalty(context: ViewContext, result: Result) -> Iterator[str]:
    words, pile, name = context.words, context.view.rules.penalty, context.name(result.loser)
    if letters := context.letters(result.losses):
        yield "🔤 " + words("result-letters", name=name, letters=letters)
    if result.drew and isinstance(pile, Pile):
        weighs = pile.score == "kilos" or pile.pool is not None
        effect = result.effect or ("none" if weighs else "counted")
        yield {"parfum": "🌸 ", "flush": "🚽 "}.get(effect, "⚖️ ") + words(
            f"result-drew-{effect}",
            name=name,
            card=card_face(result.drew.card, words),
            kilos=result.drew.kilos,
            removed=sum(drawn.kilos for drawn in result.removed),
            total=result.kilos,
        )
    if result.splash:
        yield "💦 " + words("news-splash", name=name)
    elif result.out:
        yield "❌ " + words("result-out", name=name)
        yield from _way_back(context, result.loser)
    if result.out:
        yield from forfeit_due(context, result.loser)


def _way_back(context: ViewContext, out: int | None) -> Iterator[str]:
    """With `talk`, for the player who has just gone out."""
    view = context.view
    if view.rules.talk and view.viewer == out and view.phase != "over":
        yield "💬 " + context.words("talk-way-back")
