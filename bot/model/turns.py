"""Whose move it is, as far as one viewer knows."""

from core.view import View


def is_awaited(view: View) -> bool:
    """Whether the viewer has a move to make. Under a standing order, a pick is not theirs."""
    ordered = view.phase == "passing" and view.own is not None and view.own.order is not None
    return view.viewer in view.waiting and not ordered


def others_awaited(view: View) -> list[int]:
    """The people, beside the viewer, who have a move to make."""
    players = ((n, view.players[n]) for n in view.waiting if n != view.viewer)
    return [n for n, player in players if not (player.computer or player.stood_in)]


def turn_of(view: View) -> str:
    """It changes whenever the viewer is asked for a new move."""
    return f"{view.hand}:{view.pass_number}:{view.cry_count}"
