"""What a lobby tells of the game that it would start."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from bot.model.table import Table
from bot.present.rules import forfeit_at_stake, gist, head_start_note, house_rules, pace_line
from bot.text.game_options import nearest_rules, options_error
from bot.text.games import game_title, offered_games
from bot.text.symbols import CLOCK, RULES
from bot.text.words import Words, words_in
from core.games import GAMES
from core.options import Problem, Setup, player_range, rules_for
from core.rules import Grab, Pack, SetOf
from core.simulation import expected_days, expected_minutes


class Summary(Struct, frozen=True):
    """What follows from the options and the number of players."""

    game: str
    title: str
    gist: tuple[str, ...]
    terms: tuple[str, ...]  # the house rules, the forfeit, and last the pace
    pack: Pack
    set_of: SetOf
    grab: Grab
    count: str
    missing: int  # players, before it can start
    full: bool
    problem: str


def lobby_summary(table: Table, words: Words) -> Summary:
    players = len(table.seated) + table.computers
    summary = _summary(table.setup, players, words, words_in(table.language))
    if note := head_start_note(words, ((m.name, m.head_start) for m in table.seated)):
        return replace(summary, terms=(f"{note} {words('head-start-unranked')}", *summary.terms))
    return summary


def games_for(words: Words, players: int, polite: bool) -> list[str]:
    """Those that a lobby may switch to."""
    games = offered_games(words, polite)
    return [game for game in games if players <= GAMES[game].max_players]


@lru_cache(maxsize=512)
def _summary(setup: Setup, players: int, words: Words, table_words: Words) -> Summary:
    fewest, most = player_range(setup)
    rules, chosen = nearest_rules(setup, players), house_rules(words, setup)
    pace = f"{CLOCK} {pace_line(words, rules)}"
    likely = min(max(players, fewest), most)
    if rules.live:
        pace += " " + words("lobby-minutes", minutes=expected_minutes(rules, likely))
    else:
        days, picking = expected_days(rules, likely)
        pace += " " + words("lobby-days", days=days, picking=picking)
    terms = chosen and f"{RULES} {chosen}", forfeit_at_stake(words, setup), pace
    problem = rules_for(setup, players)
    error = options_error(problem) if isinstance(problem, Problem) and players > fewest else None
    return Summary(
        game=setup.game,
        title=game_title(words, setup.game),
        gist=gist(words, table_words, rules),
        terms=tuple(filter(None, terms)),
        pack=rules.deck.pack,
        set_of=rules.set_of,
        grab=rules.grab,
        count=words("lobby-players", count=players, fewest=fewest, most=most),
        missing=max(0, fewest - players),
        full=players >= most,
        problem=words(error.message, **error.details) if error else "",
    )
