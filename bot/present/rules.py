"""What is told of a table's rules, its options and its forfeit."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bot.model.table import Table
from bot.table.page_wait import LONGEST_WAIT
from bot.text.formatting import duration, seconds
from bot.text.game_options import nearest_rules
from bot.text.games import cry_word, game_title, set_name, spelling
from bot.text.names import safe_name
from bot.text.symbols import (
    BLUFF,
    CLOCK,
    COMPUTER,
    GRABS,
    PAGE,
    SLAP,
    SUITS,
    WAIT,
    card_face,
    rank_label,
)
from bot.text.words import Words, words_in
from core import deck
from core.cards import Card
from core.options import Setup
from core.options.catalogue import EACH
from core.options.forfeit import FORFEIT_LENGTH, own_forfeit
from core.rules import Lives, Pile, Rules

FORFEIT = "📜"
_TOLD_ELSEWHERE = ("bots", "lang", "pace", "clock", "hands", "forfeit")


class Forfeits(NamedTuple):
    losers: str = ""  # what the game's losers pay
    each: tuple[str, ...] = ()  # by player, where everyone pays as they go out


def rules_of(table: Table) -> Rules:
    """In a lobby, those that its game would start with now."""
    players = len(table.seated) + table.computers
    return table.game.rules if table.game else nearest_rules(table.setup, players)


def option_label(words: Words, name: str, value: str) -> str:
    return words(f"option-{name}", value=value)


def house_rules(words: Words, setup: Setup, but: tuple[str, ...] = _TOLD_ELSEWHERE) -> str:
    chosen = (option_label(words, name, value) for name, value in setup.options if name not in but)
    return " · ".join(chosen)


def setup_line(words: Words, setup: Setup) -> str:
    """The game, and everything that was chosen for it."""
    computers = setup.get("bots") and f"{COMPUTER} × {setup.get('bots')}"
    options = house_rules(words, setup, but=("bots", "lang"))
    return " · ".join(filter(None, (game_title(words, setup.game), options, computers)))


def forfeit_at_stake(words: Words, setup: Setup) -> str:
    """Told before the game. Empty at a table with none."""
    if not setup.get("forfeit"):
        return ""
    if setup.get("forfeit") == EACH:
        return f"{FORFEIT} {words('forfeit-each')}"
    own = _hosts_forfeit(setup)
    return f"{FORFEIT} {words('forfeit-own', forfeit=own) if own else words('forfeit-drawn')}"


def forfeits_of(table: Table) -> Forfeits:
    """The host's own, or else drawn by the table's id, so that every reader gets the same."""
    if not table.setup.get("forfeit"):
        return Forfeits()
    dozen, first = words_in(table.language).items("forfeits"), zlib.crc32(table.id.encode())
    drawn = tuple(dozen[(first + player) % len(dozen)] for player in range(len(table.members)))
    if table.setup.get("forfeit") == EACH:
        return Forfeits(each=drawn)
    return Forfeits(losers=_hosts_forfeit(table.setup) or drawn[0])


def _hosts_forfeit(setup: Setup) -> str:
    return safe_name(own_forfeit(setup), otherwise="", length=FORFEIT_LENGTH)


def gist(words: Words, table_words: Words, rules: Rules) -> tuple[str, str]:
    """The game in two lines."""
    aim = words(
        "web-rules-silent-aim" if rules.silent else "rules-aim",
        set=set_name(words, rules.set_of),
        word=cry_word(table_words, rules.game),
    )
    penalty = rules.penalty
    if isinstance(penalty, Pile):
        return aim, words("rules-pile", score=penalty.score)
    if penalty.count == 1:
        return aim, words("rules-out")
    letters = spelling(table_words, rules.game, penalty.count)
    if rules.hands and rules.hands <= penalty.count:  # too few for anyone to go out early
        return aim, words("rules-few-letters", letters=letters)
    return aim, words("rules-letters", count=penalty.count, letters=letters)


def head_start_note(words: Words, people: Iterable[tuple[str, int]]) -> str:
    """From each name and head start. Empty if nobody has one."""
    given = [f"{name} {seconds(words, ms)}" for name, ms in people if ms]
    return f"🐢 {words('head-starts', people=', '.join(given))}" if given else ""


def trap_warning(words: Words, table_words: Words, rules: Rules) -> str:
    """Empty where no look-alike is ever shouted."""
    if rules.silent or not rules.bluffs:
        return ""
    word, bluff = (cry_word(table_words, rules.game, number) for number in (0, 1))
    return f"{BLUFF} {words('trap-warning', word=word, bluff=bluff)}"


def pace_line(words: Words, rules: Rules) -> str:
    pace = words("rules-live" if rules.live else "rules-async", clock=duration(words, rules.clock))
    return f"{pace} {words('rules-hands', count=rules.hands)}" if rules.hands else pace


@lru_cache(maxsize=512)
def rules_told(
    words: Words, table_words: Words, rules: Rules, *, can_type: bool
) -> tuple[str, ...]:
    """A line for each part of the game: a symbol, a space and the rule."""
    aim, penalty = gist(words, table_words, rules)
    suits = "".join(SUITS[suit] for suit in deck.suits_of(rules.deck, rules.set_of))
    deal = [
        words("rules-deal", count=rules.set_of.size, suits=suits, ranks=rules.deck.ranks),
        words("rules-turns" if rules.passing.turns else "rules-pass", to=rules.passing.to),
        *([words("rules-count")] if rules.passing.count else []),
        words("rules-courts", courts=_courts(words, rules)),
    ]
    if rules.deck.extra:
        deal.append(words("rules-extra", card=card_face(Card(rules.deck.extra))))
    if rules.passing.keep_extra:
        deal.append(words("rules-keep"))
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
    pace = pace_line(words, rules) + ("" if rules.live else " " + words("rules-sealed"))
    lines: tuple[str, ...] = (
        f"🎴 {' '.join(deal)}",
        f"{SLAP} {aim} {words('rules-false-slap')}",
        f"{GRABS[rules.grab]} {' '.join(race)}",
        f"{BLUFF} {bluff if rules.bluffs else words('rules-no-bluff')}",
        f"{WAIT} {words('web-rules-silent-wait' if rules.silent else 'rules-wait')}",
        f"⚖️ {' '.join(penalties)}",
        f"{CLOCK} {pace}",
    )
    if rules.page:
        lines += (f"{PAGE} {words('web-rules', wait=duration(words, LONGEST_WAIT))}",)
    return lines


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
