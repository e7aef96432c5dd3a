"""House rules behind ⚙️."""

import pytest

from bot.text.games import game_title
from bot.text.words import words_in
from tests.scenarios.live.steps import labels, lines, lobby_of, newcomer, pile_of, refusal
from tests.scenarios.party import Party

ALWAYS = {
    "Pace",
    "Clock",
    "Hands",
    "Grab",
    "In turns",
    "Bluffs",
    "Forfeit",
    "Computers",
    "Language",
}
LATIN, PILE = {"Pack", "Ciuccio 🫏"}, {"Questions", "Pool"}
OFFERED = {
    "tappo": LATIN,
    "porco": LATIN | {"Talk"},
    "merda": LATIN | PILE | {"Score", "Courts", "Jokers", "Flush"},
    "merde": PILE,
    "burro": LATIN,
    "spoons": {"Pack"},
    "ship": PILE,
    "chancho": LATIN,
    "schlafmütze": {"Pack"},
}


def offered(party):
    return {label.split(":")[0] for label in labels(lobby_of(party).buttons) if ":" in label}


async def test_each_game_offers_only_what_applies(stage):
    party = await Party.gather(stage, 1).sit("/new dorminhoco bots=2")
    (ann,) = party
    await stage.do(ann.press("⚙️"))
    assert offered(party) == ALWAYS - {"In turns"} | {"Pack"}
    for game, extra in OFFERED.items():
        await stage.do(ann.press("🎲"))
        await stage.do(ann.press(game_title(words_in("en"), game)))
        assert offered(party) == ALWAYS | extra, game


async def test_what_is_switched_is_what_is_played(stage, lobby):
    ann = lobby.robots[0]
    await stage.do(ann.press("⚙️"))
    for name in ("Jokers", "Grab", "Pack", "Bluffs"):
        await stage.do(ann.press(name))
    assert lines(lobby_of(lobby), "⚙️") == [
        "⚙️ Grab: corks · Pack: French · Jokers: 25 kg · Bluffs: no"
    ]
    assert "Ciuccio 🫏" not in offered(lobby)
    await stage.do(ann.press("↩️"))
    assert offered(lobby) == set()
    await stage.do(ann.press("▶️"))
    assert "🍾🍾 2 corks to grab · 54 cards left" in pile_of(lobby).text
    assert not ann.hand.button("🎭")


async def test_every_switch_comes_round_again(telegram):
    party = await Party.gather(telegram, 3).sit("/new merda")
    ann = party.robots[0]
    await telegram.do(ann.press("⚙️"))
    before = lobby_of(party).text, labels(lobby_of(party).buttons)
    for name in sorted(offered(party) - {"Language"}):
        first = lobby_of(party).button(name).label
        for presses in range(1, 6):
            await telegram.do(ann.press(name))
            if lobby_of(party).button(name).label == first:
                assert presses > 1, name
                break
        assert (lobby_of(party).text, labels(lobby_of(party).buttons)) == before, name


async def test_a_stale_switch_that_no_longer_fits_is_refused(stage, lobby):
    ann = lobby.robots[0]
    await stage.do(ann.press("⚙️"))
    ciuccio = lobby_of(lobby).button("Ciuccio")
    await stage.do(ann.press("Pack"))
    answer = await refusal(lobby, lambda: stage.platform.press(ann.user, lobby_of(lobby), ciuccio))
    assert "needs a Latin pack" in answer


@pytest.mark.parametrize(
    ("options", "switch", "warning"),
    [
        ("deck=sicilian bots=3", "Pack", "3 or 4 players"),
        ("ciuccio bots=9", "Ciuccio", "10 players"),
    ],
)
async def test_a_lobby_that_outgrows_its_pack_says_so(stage, options, switch, warning):
    party = await Party.gather(stage, 1).sit(f"/new merda {options}")
    (ann,) = party
    assert not lines(lobby_of(party), "⚠️")
    await stage.do(newcomer(party).press("🪑"))
    assert warning in lines(lobby_of(party), "⚠️")[0]
    assert warning in await refusal(party, lambda: ann.press("▶️"))
    await stage.do(ann.press("⚙️"))
    await stage.do(ann.press(switch))
    assert not lines(lobby_of(party), "⚠️")
    await stage.do(ann.press("▶️"))
    assert len(ann.cards) == 4


@pytest.mark.parametrize(
    ("players", "language", "games"),
    [
        (11, "en", "Spoons ✓ Tappo Porco Merda Schlafmütze Dorminhoco"),
        (8, "es", "Burro Chancho"),
    ],
)
async def test_the_dice_list_the_games_that_fit_the_tables_own_first(
    stage, players, language, games
):
    party = await Party.gather(stage, players).sit(f"/new tappo lang={language}")
    for symbol in ("⚙️", "🎲"):
        await stage.do(party.robots[0].press(symbol))
    assert " ".join(labels(lobby_of(party).buttons)).startswith(games)


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_a_switch_answers_with_the_rules_as_they_now_are(stage, lobby):
    ann = lobby.robots[0]
    await stage.do(ann.press("⚙️"))
    assert (await stage.do(ann.press("Jokers"))).text == "Merda · Jokers: 25 kg"
