"""The middle of the table: who sits where, what they carry, and the pile to slap."""

from collections.abc import Sequence

from adapters.screen import Bold, Button, Line, Row, Screen
from bot import payloads
from bot.screens.games import spelling
from bot.screens.scene import Scene, until_line
from bot.screens.symbols import COMPUTER, GRABS, SLAP, WAITING, card_faces, control
from core.rules import Lives, Pile

_MOST_FACE_UP = 6


def pile_screen(
    scene: Scene, head: Sequence[Line], to_hand: Button, reactions: bool | None
) -> Screen:
    """`reactions` is whether they count here, or None where there is nobody to tell."""
    view, words = scene.view, scene.words
    final = len(view.ring) == 2
    title = words("pile-final" if final else "pile-title", hand=view.hand)
    lines = [*head, (Bold(title),), _middle(scene), *seat_lines(scene)]
    if view.waiting and (view.overdue or not view.rules.live):
        lines.append(waiting_line(scene))
    if scene.unreachable:
        lines.append(("📵 ", words("pile-unreachable", names=scene.listed(scene.unreachable))))
    buttons: Row = (to_hand,)
    if view.rules.live:
        if view.hand == 1 and reactions is not None:
            lines.append((words("pile-how", set=set_name(scene)),))
        if reactions is not None:
            lines.append(("ℹ️ ", words("pile-reactions" if reactions else "pile-no-reactions")))
        slap = payloads.Slap(scene.table, view.hand)
        buttons = (control(SLAP, words("button-slap"), slap, "slap"), *buttons)
    elif view.until is not None:
        lines.append(until_line(words, view.until))
    return Screen(tuple(lines), (buttons,), silent=view.hand > 1)


def seat_lines(scene: Scene) -> list[Line]:
    view = scene.view
    lines: list[Line] = [(f"• {_seat(scene, player)}",) for player in view.ring]
    if out := [n for n, player in enumerate(view.players) if player.out and not player.left]:
        lines.append((scene.words("pile-out", names=scene.listed(out)),))
    return lines


def waiting_line(scene: Scene) -> Line:
    return f"{WAITING} ", scene.words("waiting-for", names=scene.listed(scene.view.waiting))


def shown_sets(scene: Scene) -> list[Line]:
    return [(f"{scene.names[player]}: {card_faces(cards)}",) for player, cards in scene.view.shown]


def showdown_lines(scene: Scene) -> tuple[Line, ...]:
    return *shown_sets(scene), ("⚡ ", Bold(scene.words("showdown", word=scene.word())))


def set_name(scene: Scene) -> str:
    return scene.words("set", alike=scene.view.rules.set_of.alike)


def _middle(scene: Scene) -> Line:
    view, words = scene.view, scene.words
    rules = view.rules
    tokens = len(view.ring) - 1
    row = GRABS[rules.grab] * (1 if rules.grab == "hands" else tokens)
    text = words("pile-middle", grab=rules.grab, count=tokens)
    if isinstance(rules.penalty, Pile):
        text += " · " + words("pile-left", count=view.pile_left)
    return (f"{row} {text}",)


def _seat(scene: Scene, number: int) -> str:
    player, rules = scene.view.players[number], scene.view.rules
    stood_in = not player.computer and (player.away or player.left or player.out)
    parts = [scene.names[number] + (f" ({COMPUTER})" if stood_in else "")]
    if isinstance(rules.penalty, Lives):
        if rules.penalty.count > 1 and player.losses:
            letters = spelling(scene.table_words, rules.game, player.losses)
            whole = spelling(scene.table_words, rules.game, rules.penalty.count)
            parts.append(letters.ljust(len(whole), "▫"))
    elif player.drawn:
        cards = card_faces(drawn.card for drawn in player.drawn[-_MOST_FACE_UP:])
        more = "… " if len(player.drawn) > _MOST_FACE_UP else ""
        parts += [score(scene, player.kilos, len(player.drawn)), more + cards]
    return " · ".join(parts)


def score(scene: Scene, kilos: int, cards: int) -> str:
    penalty = scene.view.rules.penalty
    if isinstance(penalty, Pile) and penalty.score == "cards":
        return scene.words("score-cards", count=cards)
    return scene.words("score-kilos", kilos=kilos)
