import json
import re

import pytest

LATIN_CARD = r"[A2-7JQK]:(coins|cups|swords|batons)"


def test_json_is_one_line_a_game_and_a_seed_plays_the_same_games(tappo_here):
    line = "simulate merda jokers ciuccio --players 3 --games 3 --json --seed "
    first, again, other = [tappo_here(line + seed) for seed in "778"]
    assert (first.code, first.err) == (0, "")
    assert first.out == again.out != other.out
    games = [json.loads(line) for line in first.out.splitlines()]
    assert len(games) == 3
    for game in games:
        assert list(game) == ["deck", "pile", "hands", "standings"]
        assert (len(game["deck"]), game["deck"].count("ciuccio")) == (13, 1)
        assert (len(game["pile"]), game["pile"].count("joker")) == (42, 2)
        assert sum(bool(re.fullmatch(LATIN_CARD, card)) for card in game["pile"]) == 40
        for hand in game["hands"]:
            assert list(hand) == ["passes", "caller", "loser", "reason", "drew"]
            assert hand["reason"] in ("slowest", "false_slap", "fooled", "redeal")
        assert sorted(h["drew"] for h in game["hands"] if h["drew"]) == sorted(game["pile"])
        ranked = sorted(game["standings"], key=lambda standing: standing["place"])
        assert [list(standing) for standing in ranked] == [["seat", "place", "kilos", "losses"]] * 3
        assert [standing["place"] for standing in ranked] == [1, 2, 3]
        kilos = [standing["kilos"] for standing in ranked]
        assert (kilos, sum(kilos)) == (sorted(kilos), 310)


def test_the_summary_tells_length_and_losses_by_seat(tappo_here):
    done = tappo_here("simulate TAPPO --players 5 --games 20")
    assert re.search(r"Hands a game +4\.0\n", done.out)
    assert re.search(r"Passes a game +\d", done.out)
    assert re.search(r"Expected duration +[\d.]+ minutes", done.out)
    losses = re.findall(r"(?m)^ +\d +(\d+) .*%$", done.out)
    assert (len(losses), sum(map(int, losses))) == (5, 80)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("simulate mreda", "Did you mean merda?"),
        ("simulate tappo jokers", "It is for: merda"),
        ("simulate ship --players 8", "at most 7 players"),
        ("simulate tappo --players 2", "at least 3 players"),
        ("simulate tappo --games 0", "--games"),
        pytest.param(f"simulate tappo --seed -{'9' * 4299}", "--seed", id="a huge seed"),
        ("play tappo clock=1s", "from 5s to 7d"),
        ("play ship bots=9", "from 0 to 6"),
        ("play spoons web", "run tappo web"),
        ("play porco talk", "talk"),
        ("play merde questions", "questions"),
    ],
)
def test_bad_input_is_named(tappo_here, line, told):
    done = tappo_here(line)
    assert (done.code, done.out) == (2, "")
    assert told in done.err
    assert "Traceback" not in done.err
