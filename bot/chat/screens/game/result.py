"""How a hand ended, and what happened beside the cards."""

from collections.abc import Iterator

from adapters.screen import Bold, Line, Screen
from bot.chat.pictures.subjects import Entry, FinishPicture
from bot.chat.screens.game.context import ScreenContext
from bot.text.formatting import seconds
from bot.text.games import spelling
from bot.text.symbols import GRABS, LOSER, card_face, card_faces, rank_label
from core.cries import WRONG_WORD_COST
from core.rules import Lives, Pile
from core.view import News, Result, Time

_NEWS = {
    "seat_taken": "💺",
    "kilos_taken": "❓",
    "splash": "💦",
    "left": "🚪",
    "rerun": "📡",
    "bluff_failed": "🎭",
}


def result_lines(context: ScreenContext, result: Result) -> list[Line]:
    words = context.words
    lines: list[Line] = [(Bold(words("result-title", hand=result.hand)),)]
    if result.caller is not None:
        cards = card_faces(result.cards, words)
        lines.append((words("result-caller", name=context.name(result.caller), cards=cards),))
    elif result.at_limit:
        lines.append((words("result-at-limit"),))
    token = GRABS[context.view.rules.grab]
    lines += [
        (f"{token} {context.name(time.player)} · {_figure(context, time)}",)
        for time in result.times
        if time.player != result.loser
    ]
    if result.loser is None:
        return [*lines, ("🔄 ", words("result-redeal", why=result.redeal or ""))]
    loser = f"{LOSER} ", Bold(context.name(result.loser)), " · ", _why(context, result)
    return [*lines, loser, *_penalty(context, result)]


def finish_picture(context: ScreenContext, result: Result) -> FinishPicture | None:
    if not result.times:
        return None
    entries = tuple(
        Entry(
            name=context.name(time.player),
            seat=time.player + 1,
            figure=_figure(context, time) if time.false_start else _seconds(context, time),
            amount=time.ms,
            loser=time.player == result.loser,
        )
        for time in result.times
    )
    ranks = tuple(rank_label(card, context.words) for card in result.cards)
    return FinishPicture(context.word(), result.cards, ranks, entries)


def news_screen(context: ScreenContext, news: News) -> Screen:
    text = context.words(
        f"news-{news.kind}",
        name=context.name(news.player),
        other=context.name(news.other),
        kilos=news.kilos,
        word=context.word(news.word),
    )
    way_back = _way_back(context, news.player) if news.kind == "seat_taken" else []
    lines = (f"{_NEWS[news.kind]} {text}",), *way_back, *table_name_lines(context)
    return Screen(lines, silent=True)


def table_name_lines(context: ScreenContext) -> tuple[Line, ...]:
    """In a DM, the line that says which table this is."""
    return () if context.view.viewer is None else ((context.heading,),)


def _seconds(context: ScreenContext, time: Time) -> str:
    return "" if time.ms is None else seconds(context.words, time.ms)


def _figure(context: ScreenContext, time: Time) -> str:
    if time.false_start:
        return context.words("result-early")
    if time.excused:
        return context.words("result-excused")
    if time.ms is None:
        return context.words("result-unopened" if time.unopened else "result-no-slap")
    return seconds(context.words, time.ms)


def _why(context: ScreenContext, result: Result) -> str:
    match result.reason:
        case "false_slap":
            return context.words("result-false-slap")
        case "false_start":
            return context.words("result-false-start")
        case "fooled":
            return " ".join(_why_fooled(context, result))
        case _:
            return " ".join(_why_slowest(context, result))


def _why_fooled(context: ScreenContext, result: Result) -> Iterator[str]:
    words, name, word = context.words, context.name(result.bluffer), context.word(result.word)
    if result.times and result.times[0].false_start:
        yield words("result-fooled-early", name=name, word=word)
        return
    yield words("result-fooled", name=name, word=word)
    if len(result.times) > 1:
        yield words("result-fooled-first", time=_figure(context, result.times[0]))


def _why_slowest(context: ScreenContext, result: Result) -> Iterator[str]:
    words, rules = context.words, context.view.rules
    time = next(time for time in result.times if time.player == result.loser)
    if time.ms is not None:
        yield words("result-slowest", time=_figure(context, time), grab=rules.grab)
    else:
        yield words("result-too-late", grab=rules.grab)
        if time.unopened:
            yield words("result-never-looked")
        elif rules.shout:
            yield words("result-needs-word")
    if time.wrong_words:
        cost = seconds(words, WRONG_WORD_COST * time.wrong_words)
        yield words("result-wrong-words", cost=cost, count=time.wrong_words)
    if time.retimed:
        yield words("result-retimed")
    if result.by_lot:
        yield words("result-by-lot")


def _penalty(context: ScreenContext, result: Result) -> list[Line]:
    words, rules, name = context.words, context.view.rules, context.name(result.loser)
    lines: list[Line] = []
    if isinstance(rules.penalty, Lives) and rules.penalty.count > 1:
        letters = spelling(context.table_words, rules.game, result.losses)
        lines.append(("🔤 ", words("result-letters", name=name, letters=letters)))
    if result.drew:
        effect = result.effect or ("none" if _weighs(rules.penalty) else "counted")
        text = words(
            f"result-drew-{effect}",
            name=name,
            card=card_face(result.drew.card, words),
            kilos=result.drew.kilos,
            removed=sum(drawn.kilos for drawn in result.removed),
            total=result.kilos,
        )
        lines.append(({"parfum": "🌸 ", "flush": "🚽 "}.get(effect, "⚖️ "), text))
    if result.splash:
        lines.append(("💦 ", words("news-splash", name=name)))
    elif result.out:
        lines.append(("❌ ", words("result-out", name=name)))
        lines += _way_back(context, result.loser)
    return lines


def _way_back(context: ScreenContext, out: int | None) -> list[Line]:
    """With `talk`, for the player who has just gone out."""
    view = context.view
    theirs = view.rules.talk and view.viewer == out
    return [("💬 ", context.words("talk-way-back"))] if theirs and view.phase != "over" else []


def _weighs(penalty: Lives | Pile) -> bool:
    return isinstance(penalty, Pile) and (penalty.score == "kilos" or penalty.pool is not None)
