"""A table's rules in a few lines, one for each part of the game."""

from adapters.screen import Bold, Line, Screen
from bot.chat.screens.formatting import duration
from bot.model.page_wait import LONGEST_WAIT
from bot.text.games import cry_word, spelling
from bot.text.symbols import BLUFF, GRABS, PAGE, SLAP, SUITS, WAIT, card_face, rank_label
from bot.text.words import Words
from core import deck
from core.cards import Card
from core.rules import Lives, Pile, Rules


def option_label(words: Words, name: str, value: str) -> str:
    return words(f"option-{name}", value=value)


def gist(words: Words, table_words: Words, rules: Rules) -> tuple[str, str]:
    """The game in two lines."""
    aim = words(
        "web-rules-silent-aim" if rules.silent else "rules-aim",
        set=words("set", alike=rules.set_of.alike),
        word=cry_word(table_words, rules.game),
    )
    penalty = rules.penalty
    if isinstance(penalty, Pile):
        return aim, words("rules-pile", score=penalty.score)
    if penalty.count == 1:
        return aim, words("rules-out")
    letters = spelling(table_words, rules.game, penalty.count)
    return aim, words("rules-letters", count=penalty.count, letters=letters)


def pace_line(words: Words, rules: Rules) -> str:
    pace = words("rules-live" if rules.live else "rules-async", clock=duration(words, rules.clock))
    return f"{pace} {words('rules-hands', count=rules.hands)}" if rules.hands else pace


def rules_screen(
    title: str, words: Words, table_words: Words, rules: Rules, *, can_type: bool = True
) -> Screen:
    aim, penalty = gist(words, table_words, rules)
    suits = "".join(SUITS[suit] for suit in deck.SUITS[rules.deck.pack])
    deal = [
        words("rules-deal", count=rules.set_of.size, suits=suits, ranks=rules.deck.ranks),
        words("rules-turns" if rules.passing.turns else "rules-pass", to=rules.passing.to),
        words("rules-courts", courts=_courts(words, rules)),
    ]
    if rules.deck.extra:
        deal.append(words("rules-extra", card=card_face(Card(rules.deck.extra))))
    race = [words("rules-race", grab=rules.grab)]
    if rules.silent:
        race.insert(0, words("web-rules-silent", grab=rules.grab))
    if rules.shout:
        race.append(words("rules-shout" if can_type and not rules.page else "terminal-shout"))
    bluff = words(
        "web-rules-feint" if rules.silent else "rules-bluff",
        word=cry_word(table_words, rules.game, 1),
    )
    penalties = [penalty]
    if isinstance(rules.penalty, Pile):
        penalties += _pile(words, rules, rules.penalty)
    if isinstance(rules.penalty, Lives) and rules.talk:
        penalties.append(words("rules-talk"))
    lines: tuple[Line, ...] = (
        (Bold(title),),
        ("🎴 ", " ".join(deal)),
        (f"{SLAP} ", aim, " ", words("rules-false-slap")),
        (f"{GRABS[rules.grab]} ", " ".join(race)),
        (f"{BLUFF} ", bluff if rules.bluffs else words("rules-no-bluff")),
        (f"{WAIT} ", words("web-rules-silent-wait" if rules.silent else "rules-wait")),
        ("⚖️ ", " ".join(penalties)),
        ("⏱️ ", pace_line(words, rules), "" if rules.live else " " + words("rules-sealed")),
    )
    if rules.page:
        lines += ((f"{PAGE} ", words("web-rules", wait=duration(words, LONGEST_WAIT))),)
    return Screen(lines)


def _courts(words: Words, rules: Rules) -> str:
    suit, latin = deck.SUITS[rules.deck.pack][0], rules.deck.pack == "latin"
    names = words.items("courts.latin-names" if latin else "courts")
    letters = (rank_label(Card(rank, suit), words) for rank in deck.COURTS)
    return ", ".join(f"{name} ({letter})" for name, letter in zip(names, letters, strict=True))


def _pile(words: Words, rules: Rules, pile: Pile) -> list[str]:
    if pile.kind == "french":
        told = [words("rules-french-pile")]
    else:
        told = [words("rules-italian-pile", courts=", ".join(map(str, pile.courts)))]
    if pile.jokers:
        told.append(words("rules-jokers", kilos=pile.jokers))
    if pile.flush:
        suit = deck.SUITS[rules.deck.pack][0]
        cards = ", ".join(card_face(Card(rank, suit), words) for rank in pile.flush)
        told.append(words("rules-flush", cards=cards))
    if pile.questions:
        told.append(words("rules-questions"))
    if pile.pool:
        told.append(words("rules-pool", kilos=pile.pool))
    return told
