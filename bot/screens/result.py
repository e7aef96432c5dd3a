"""How a hand ended, and what happened beside the cards."""

from adapters.screen import Bold, Line, Screen
from bot.pictures.subjects import Entry, FinishPicture
from bot.screens.games import spelling
from bot.screens.scene import Scene, seconds
from bot.screens.symbols import GRABS, LOSER, card_face, card_faces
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


def result_lines(scene: Scene, result: Result) -> list[Line]:
    words = scene.words
    lines: list[Line] = [(Bold(words("result-title", hand=result.hand)),)]
    if result.caller is not None:
        cards = card_faces(result.cards)
        lines.append((words("result-caller", name=scene.name(result.caller), cards=cards),))
    token = GRABS[scene.view.rules.grab]
    lines += [
        (f"{token} {scene.name(time.player)} · {_figure(scene, time)}",)
        for time in result.times
        if time.player != result.loser
    ]
    if result.loser is None:
        return [*lines, ("🔄 ", words("result-redeal", why=result.redeal or ""))]
    loser = f"{LOSER} ", Bold(scene.name(result.loser)), " · ", _why(scene, result)
    return [*lines, loser, *_penalty(scene, result)]


def finish_picture(scene: Scene, result: Result) -> FinishPicture | None:
    if not result.times:
        return None
    entries = tuple(
        Entry(
            name=scene.name(time.player),
            seat=time.player + 1,
            figure="" if time.ms is None else seconds(scene.words, time.ms),
            amount=time.ms,
            loser=time.player == result.loser,
        )
        for time in result.times
    )
    ranks = tuple(card.rank for card in result.cards)
    return FinishPicture(scene.word(), result.cards, ranks, entries)


def news_screen(scene: Scene, news: News) -> Screen:
    text = scene.words(
        f"news-{news.kind}",
        name=scene.name(news.player),
        other=scene.name(news.other),
        kilos=news.kilos,
        word=scene.word(news.word),
    )
    return Screen(((f"{_NEWS[news.kind]} {text}",), *named(scene)), silent=True)


def named(scene: Scene) -> tuple[Line, ...]:
    """In a DM, the line that says which table this is."""
    return () if scene.view.viewer is None else ((scene.heading,),)


def _figure(scene: Scene, time: Time) -> str:
    if time.excused:
        return scene.words("result-excused")
    if time.ms is None:
        return scene.words("result-unopened" if time.unopened else "result-no-slap")
    return seconds(scene.words, time.ms)


def _why(scene: Scene, result: Result) -> str:
    words = scene.words
    if result.reason == "false_slap":
        return words("result-false-slap")
    if result.reason == "fooled":
        why = words("result-fooled", name=scene.name(result.bluffer), word=scene.word(result.word))
        if len(result.times) > 1:
            why += " " + words("result-fooled-first", time=_figure(scene, result.times[0]))
        return why
    time = next(time for time in result.times if time.player == result.loser)
    why = words("result-slowest", time=_figure(scene, time), grab=scene.view.rules.grab)
    if time.ms is None:
        why = words("result-too-late", grab=scene.view.rules.grab)
        if time.unopened:
            why += " " + words("result-never-looked")
        elif scene.view.rules.shout:
            why += " " + words("result-needs-word")
    return f"{why} {words('result-by-lot')}" if result.by_lot else why


def _penalty(scene: Scene, result: Result) -> list[Line]:
    words, rules, name = scene.words, scene.view.rules, scene.name(result.loser)
    lines: list[Line] = []
    if isinstance(rules.penalty, Lives) and rules.penalty.count > 1:
        letters = spelling(scene.table_words, rules.game, result.losses)
        lines.append(("🔤 ", words("result-letters", name=name, letters=letters)))
    if result.drew:
        effect = result.effect or ("none" if _weighs(rules.penalty) else "counted")
        text = words(
            f"result-drew-{effect}",
            name=name,
            card=card_face(result.drew.card),
            kilos=result.drew.kilos,
            removed=sum(drawn.kilos for drawn in result.removed),
            total=result.kilos,
        )
        lines.append(({"parfum": "🌸 ", "flush": "🚽 "}.get(effect, "⚖️ "), text))
    if result.splash:
        lines.append(("💦 ", words("news-splash", name=name)))
    elif result.out:
        lines.append(("❌ ", words("result-out", name=name)))
    return lines


def _weighs(penalty: Lives | Pile) -> bool:
    return isinstance(penalty, Pile) and (penalty.score == "kilos" or penalty.pool is not None)
