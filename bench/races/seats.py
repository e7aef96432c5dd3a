"""Whether any seat is favoured, over many simulated games of one hand."""

from collections import Counter
from collections.abc import Sequence

from bench.report import Findings, Run, Target
from bot.text.game_options import nearest_rules, typed_setup
from core.options import Setup
from core.simulation import simulate, summarize

# Each with the chi-squared that so many fair seats exceed once in a thousand runs.
TABLES = {"hands=1": (4, Target(most=16.27)), "turns hands=1": (3, Target(most=13.82))}


async def measure(run: Run, games: int | None = None) -> Findings:
    games = games or (500 if run.quick else 10_000)
    findings = Findings(f"Seats, over {games:,} games of tappo")
    for options, (players, target) in TABLES.items():
        rules = nearest_rules(typed_setup(options, Setup("tappo")), players)
        played = [simulate(rules, players, run.seed + game) for game in range(games)]
        callers = Counter(record.hands[0].caller for record in played)
        calls, losses = [callers[n] for n in range(players)], summarize(played).losses_by_seat
        findings.add(f"{options}: calls by seat", _chi_squared(calls), "χ²", target)
        findings.add(f"{options}: losses by seat", _chi_squared(losses), "χ²", target)
    return findings


def _chi_squared(counts: Sequence[int]) -> float:
    even = sum(counts) / len(counts)
    return sum((count - even) ** 2 / even for count in counts)
