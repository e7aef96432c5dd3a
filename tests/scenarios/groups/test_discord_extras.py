"""What Discord can show beyond text: suggestions, clickable commands and alt text."""

import pytest

from bot.model.records import ChatSettings
from bot.text.game_options import typed_setup
from bot.text.games import offered_games
from bot.text.words import LANGUAGES, words_in
from core.games import GAMES
from core.options import Setup
from tests.scenarios.party import Party


@pytest.fixture
def platform_name():
    return "discord"


async def offered(stage, robot, name, option, text="", place=None, **filled):
    receipt = stage.platform.autocomplete(
        robot.user, place or robot.group, name, option, text, **filled
    )
    await stage.settle()
    assert receipt.acknowledged
    assert list(receipt.choices) == list(receipt.choices.values())
    return list(receipt.choices)


def meaning(text, game="merda"):
    return typed_setup(text, Setup(game, ()))


async def test_games_and_languages_are_suggested_in_the_persons_language(stage):
    [ann] = Party.gather(stage, 1, language="fr")
    assert await offered(stage, ann, "new", "game", "co") == ["Cochon"]
    assert await offered(stage, ann, "rules", "game", "ane") == ["ane", "Burro"]
    assert await offered(stage, ann, "new", "game", "zzz") == []
    assert await offered(stage, ann, "language", "language", "fran") == ["Français"]
    languages = await offered(stage, ann, "language", "language")
    assert len(languages) == len(LANGUAGES)
    for language in (*languages, "Español"):
        assert "“" not in (await stage.do(ann.command(f"/language {language}"))).text
    assert await offered(stage, ann, "new", "game", "ce") == ["Cerdo"]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_suggestion_opens_a_table(stage, language):
    [ann] = Party.gather(stage, 1, language=language)
    games = await offered(stage, ann, "new", "game")
    assert [meaning(game).game for game in games] == offered_games(words_in(language), False)
    options = await offered(stage, ann, "new", "options", "async ", game="merda")
    assert len({meaning(text) for text in options}) == len(options) > 10
    for text in options:
        await stage.do(ann.command(f"/new merda {text}"))
        assert ann.newest("🪑"), text
        await stage.do(ann.command("/stop"))
        assert not ann.newest("🪑")


async def test_an_option_is_finished_and_what_came_before_it_is_kept(stage):
    [ann] = Party.gather(stage, 1, language="it")
    found = await offered(stage, ann, "new", "options", "bots=2 man", game="merda")
    assert "bots=2 Mani: 3" in found
    assert {meaning(text).get("bots") for text in found} == {"2"}
    found = await offered(stage, ann, "new", "options", "hands=1", game="merda")
    assert found == ["hands=1", "Mani: 10"]
    assert await offered(stage, ann, "new", "options", "nonsense man") == []
    assert await offered(stage, ann, "new", "options", "hands=3 " * 12 + "jol") == []


async def test_only_what_fits_the_game_and_the_chat_is_suggested(stage):
    [ann] = Party.gather(stage, 1)
    assert await offered(stage, ann, "new", "options", "jok", game="merda")
    assert await offered(stage, ann, "new", "options", "jok", game="tappo") == []
    assert await offered(stage, ann, "new", "game", options="jokers=25") == ["Merda"]
    assert await offered(stage, ann, "new", "options", "quest", game="merda") == []
    assert await offered(stage, ann, "new", "options", "tal", game="porco")
    assert await offered(stage, ann, "new", "options", "tal", ann.dm, game="porco") == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_polite_mode_hides_the_rude_games(stage, language):
    [ann] = Party.gather(stage, 1, language=language)
    asks = [("new", "game"), ("rules", "game"), ("settings", "options")]
    for ask in asks:
        assert await offered(stage, ann, *ask, "merd")
    settings = stage.app.services.stores.chat_settings
    await settings.put(f"discord:{ann.group.id}", ChatSettings(polite=True))
    assert len(await offered(stage, ann, "new", "game")) == len(GAMES) - 2
    for ask in asks:
        for text in ("merd", "merda", "kilo"):
            assert not any("erd" in found for found in await offered(stage, ann, *ask, text))


async def test_the_commands_in_help_can_be_clicked(stage):
    [ann] = Party.gather(stage, 1)
    shown = (await stage.do(ann.command("/help"))).message
    assert {("command", "/new"), ("command", "/rules")} <= set(shown.marked_up)


async def test_each_picture_is_described_in_its_readers_language(stage):
    party = Party.gather(stage, 3, "MERDA!")
    ann, bob, _ = party
    bob.user.language = "it"
    await party.start("/new merda async hands=1")
    assert ann.hand.alt_text.startswith("Your cards: ")
    assert bob.hand.alt_text.count(" di ") == len(bob.cards)
    await stage.do(ann.command("/language es"))
    assert ann.hand.alt_text.startswith("Tus cartas: ")
    await party.play_out()
    finish, standings = [m.alt_text for m in party.group.messages if m.picture]
    assert finish.startswith("Photo finish of MERDA!") and "(loses)" in finish
    assert standings.startswith("Final standings of Merda: ")
    assert all(robot.name in finish and robot.name in standings for robot in party)
    assert [m.alt_text for m in bob.private if m.picture][-1].startswith("Classifica finale")
