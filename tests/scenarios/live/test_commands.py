import pytest

from bot.text.words import LANGUAGES
from tests.scenarios.live.steps import group_text, labels, lobby_of, pile_of
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

COMMANDS = {
    *("new", "join", "leave", "go", "hand", "games", "stop", "kick", "rules", "help"),
    *("settings", "language", "notify", "stats", "privacy", "forgetme"),
    *("play", "pause", "resume", "headstart", "party", "night", "league"),
}


@pytest.mark.usefixtures("whole_profile")
@every_platform
async def test_the_menu_describes_every_command_in_every_language(stage):
    menu = stage.platform.menu
    listed = COMMANDS - {"forgetme"} if stage.platform.name == "telegram" else COMMANDS
    assert set(menu) - {"start"} == listed
    for name in listed:
        assert len({menu[name][language] for language in LANGUAGES}) == len(LANGUAGES), name


@every_platform
@pytest.mark.parametrize("place", ["group", "dm"])
async def test_every_command_is_answered_when_there_is_no_table(stage, place):
    (ann,) = Party.gather(stage, 1)
    for name in sorted(COMMANDS - {"new", "night"}):
        answer = await stage.do(ann.command(f"/{name}", getattr(ann, place)))
        assert answer.text, name
        assert "went wrong" not in answer.text, name


@every_platform
async def test_help_names_the_commands_and_the_games(stage):
    (ann,) = Party.gather(stage, 1)
    text = (await stage.do(ann.command("/help"))).text
    assert all(f"/{name}" in text for name in COMMANDS - {"help"})
    assert all(game in text for game in ("tappo", "porco", "merda", "merde", "burro", "ship"))


@every_platform
@pytest.mark.parametrize("place", ["group", "dm"])
async def test_hand_brings_the_same_cards_back_in_private(stage, party, place):
    ann = party.robots[0]
    old, cards, told = ann.hand, labels(ann.cards), group_text(party)
    await stage.do(ann.command("/hand", getattr(ann, place)))
    assert ann.hand is not old
    assert ann.hand.place is ann.dm
    assert labels(ann.cards) == cards
    assert group_text(party) == told


async def test_games_says_whether_a_table_waits_for_me(stage, party):
    ann, bob, *_ = party
    await stage.do(ann.pick(ann.cards[0]))
    assert "⏳ Merda · Friends" in (await stage.do(ann.command("/games"))).text
    assert "👉 Merda · Friends" in (await stage.do(bob.command("/games"))).text


async def test_rules_explains_this_table_and_not_the_plain_game(stage):
    line = "/new merda jokers=40 flush=seven pool=30 courts=10 bluff=off clock=45s grab=spoons"
    party = await Party.gather(stage, 3).start(line)
    ann = party.robots[0]
    here = (await stage.do(ann.command("/rules"))).text
    plain = (await stage.do(ann.command("/rules merda"))).text
    for told in ("40 kg", "7🪙", "30 kg", "10, 10, 10", "No bluffs", "45 s", "spoon"):
        assert told in here
        assert told not in plain
    assert len(here.split("\n")) <= 8
    assert (await stage.do(ann.command("/rules", ann.dm))).text == here


@every_platform
@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("/new MERDA", "Merda"),
        ("/new@{bot}  Burro", "Burro"),
        ("/new Kilo de merde", "Kilo de merde"),
        ("/new  bouchon   HANDS=2", "Tappo"),
        ("/new My Ship Sails", "My Ship Sails"),
    ],
)
async def test_a_game_is_read_as_people_type_it(stage, line, title):
    bot = getattr(stage.platform, "username", "bot")
    party = await Party.gather(stage, 1).sit(line.format(bot=bot))
    assert lobby_of(party).text.startswith(f"{title} · ")


@every_platform
async def test_with_no_game_named_each_language_opens_its_own(stage):
    own = {"en": "Spoons", "it": "Merda", "fr": "Kilo", "es-419": "Burro", "de-AT": "Schlafmütze"}
    for language, title in (own | dict.fromkeys(("pt-BR", "pt-PT"), "Dorminhoco")).items():
        party = await Party.gather(stage, 1, language=language).sit("/new")
        assert lobby_of(party).text.startswith(title)


@every_platform
async def test_the_group_reads_the_tables_language_and_each_dm_its_readers(stage):
    party = Party.gather(stage, 4, "MERDA!")
    for robot, language in zip(party, ("en", "it", "fr", "es"), strict=True):
        robot.user.language = language
    await party.start("/new merda lang=es")
    assert pile_of(party).text.startswith("Mano 1")
    assert len({robot.hand.button("✋").label for robot in party}) >= 3
    assert len({robot.hand.text.split("\n")[-1] for robot in party}) == 4
    caller, *_ = await party.pass_until_set()
    await stage.do(caller.slap(caller.hand))
    words = {robot.cry.text.split("\n")[0] for robot in party if robot is not caller}
    assert words == {"¡MIERDA!"}


async def test_language_changes_my_hand_in_mid_game_and_nobody_elses(stage, party):
    ann, bob, *_ = party
    await stage.do(bob.command("/language Français"))
    assert "Manche 1" in bob.hand.text
    assert "Hand 1" in ann.hand.text
    assert "Hand 1" in pile_of(party).text
