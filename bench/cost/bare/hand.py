"""What both baselines show: a hand that never changes, on a pass that goes up by one a press."""

CARDS = ("A🪙", "2🍷", "3🗡️", "4🪵")


def hand(number: int) -> tuple[str, list[list[tuple[str, str]]]]:
    """Its text, and its rows of labels and payloads."""
    text = f"Merda\nHand 1, pass {number}\n{'  '.join(CARDS)}\nPick a card to pass to Bob."
    rows = (CARDS, ("🎭 Bluff", "✋ Slap"))
    return text, [[(label, f"{number}:{label}") for label in row] for row in rows]


def after(payload: str) -> int:
    return int(payload.partition(":")[0]) + 1
