"""/settings and /language."""

import re

import pytest

from bot.text.words import LANGUAGES, words_in
from tests.fakes.robot import Robot
from tests.scenarios.days.steps import ask, menu_of, tap
from tests.scenarios.groups.steps import newcomer, prefer, short_game
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

FOR_ADMINS = "Only a chat admin can change these settings."
RUDE = re.compile("merd|mierd|💩", re.IGNORECASE)


@pytest.fixture
def party(stage):
    return Party.gather(stage, 3)


async def configure(party, *labels):
    """The admin opens the chat's settings and presses these buttons."""
    admin = party.robots[0]
    menu = await menu_of(party.stage, admin, "/settings")
    for label in labels:
        await party.stage.do(admin.press(label, menu))
    return menu


async def new_lobby(party, robot, line="/new"):
    await party.stage.do(robot.command(line))
    return robot.newest("▶️")


@every_platform
async def test_only_an_admin_opens_or_presses_the_settings(stage, party):
    bob = party.robots[1]
    assert (await ask(stage, bob, "/settings")).startswith(FOR_ADMINS)
    menu = await configure(party)
    assert (await tap(stage, bob, "🎩", menu)).startswith(FOR_ADMINS)
    assert menu.button("🎩").label.endswith("off")


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_an_anonymous_admin_changes_settings_but_takes_no_seat(stage, party):
    ann = party.robots[0]

    def anonymously(line):
        return stage.do(stage.platform.command(ann.user, party.group, line, anonymous=True))

    menu = (await anonymously("/settings burro hands=3")).message
    assert menu.place is party.group and "Burro" in menu.text
    await stage.do(ann.press("🎩", menu))
    assert menu.button("🎩").label.endswith("on")
    assert (await anonymously("/new")).text.startswith("I can't tell who you are")


@every_platform
async def test_the_default_game_and_rules_are_typed_and_can_be_overruled(stage, party):
    ann, bob, _ = party
    assert "Porco" in await ask(stage, ann, "/settings porco grab=hands bluff=off")
    await stage.restart()
    lobby = await new_lobby(party, bob)
    assert lobby.text.startswith("Porco") and "⚙️" in lobby.text
    await stage.do(bob.command("/stop"))
    assert (await new_lobby(party, bob, "/new ship")).text.startswith("My Ship Sails")


async def test_a_default_is_stored_by_its_games_own_name_so_other_names_can_change(stage, party):
    await ask(stage, party.robots[0], "/settings cochino talk=off grab=hands")
    chat = f"{stage.platform.name}:{party.group.id}"
    assert (await stage.app.services.stores.chat_settings.get(chat)).setup == "porco grab=hands"


async def test_a_default_rule_that_another_game_lacks_does_not_bar_that_game(stage, party):
    await stage.do(party.robots[0].command("/settings merda jokers flush"))
    assert (await new_lobby(party, party.robots[1], "/new tappo")).text.startswith("Tappo")


async def test_the_default_game_is_switched_with_buttons(stage, party):
    menu = await configure(party, "⚙️")
    for label in ("🎲", "My Ship Sails", "↩️"):
        await stage.do(party.robots[0].press(label, menu))
    assert "/new opens: My Ship Sails" in menu.text and menu.button("🎩")
    assert (await new_lobby(party, party.robots[1])).text.startswith("My Ship Sails")


async def test_a_bad_default_is_refused_and_changes_nothing(stage, party):
    assert "burro" in await ask(stage, party.robots[0], "/settings buro")
    assert "/new opens: Spoons" in (await configure(party)).text


@pytest.mark.parametrize("platform_name", ["discord"])
async def test_a_default_that_no_table_could_play_here_is_refused(stage, party):
    assert "DISCORD_MESSAGE_CONTENT" in await ask(
        stage, party.robots[0], "/settings merda questions"
    )
    assert await new_lobby(party, party.robots[1])


async def test_the_pace_is_a_default_that_new_can_overrule(stage, party):
    bob = party.robots[1]
    await configure(party, "⏱️")
    assert "At your own pace" in (await new_lobby(party, bob)).text
    await stage.do(bob.command("/stop"))
    assert "Live" in (await new_lobby(party, bob, "/new live")).text


async def test_a_default_clock_stays_with_its_pace(stage, party):
    ann, bob, _ = party
    await stage.do(ann.command("/settings clock=45s"))
    assert "12 h a pick" in (await new_lobby(party, bob, "/new async")).text
    assert "45" not in (await configure(party, "⏱️")).text


async def test_default_computers_are_shown_and_can_be_sent_away(stage, party):
    assert "Tappo · 🤖 × 2" in await ask(stage, party.robots[0], "/settings tappo bots=2")
    menu = await configure(party, "⚙️", "➖", "➖")
    assert menu.text.endswith("/new opens: Tappo") and not menu.button("➖")


async def test_the_chats_language_is_not_among_its_house_rules(stage, party):
    menu = await configure(party, "⚙️")
    assert menu.button("Clock") and not menu.button("Language")


async def test_polite_mode_bars_a_rude_lobby_that_was_already_open(stage, party):
    await party.sit("/new merda")
    await configure(party, "🎩")
    assert (await ask(stage, party.robots[0], "/go")).startswith("That game is switched off")


async def test_a_rematch_follows_what_was_chosen_since_the_last_game(stage, party):
    ann, bob, cid = party
    await short_game(party, ann, "/new tappo hands=1 async")
    await stage.do(bob.command("/language it", bob.dm))
    await prefer(stage, cid, "🖼️", times=2)
    for robot in party:
        await stage.do(robot.press("🔁"))
    await stage.do(ann.command("/go"))
    assert words_in("it")("hand-pick", to="Cid") in bob.hand.text
    assert [bool(robot.hand.picture) for robot in party] == [True, True, False]


@every_platform
async def test_the_chats_language_is_the_tables_and_each_dm_keeps_its_own(stage, party):
    await configure(party, words_in("it")("language"))
    await party.start("/new")
    ann = party.robots[0]
    assert ann.public[-1].button("✋").label == f"✋ {words_in('it')('button-slap')}" != "✋ Slap"
    assert ann.hand.text.startswith("Merda") and "Pick a card" in ann.hand.text


async def test_choosing_a_pace_does_not_fix_the_game_of_another_language(stage, party):
    menu = await configure(party, "⏱️", words_in("es")("language"))
    assert "Burro" in menu.text


@every_platform
async def test_who_may_start_holds_for_new_and_for_the_rematch(stage, party):
    ann, bob, cid = party
    await configure(party, "👑")
    refusal = "In this chat only admins can open a table."
    assert await ask(stage, bob, "/new") == refusal
    await short_game(party, cid)
    assert await tap(stage, bob, "🔁") == refusal
    await stage.do(ann.press("🔁"))
    await stage.do(bob.press("🔁"))
    assert "• Bob" in ann.newest("▶️").text


@every_platform
async def test_a_thread_follows_its_groups_settings(stage, party):
    await stage.do(party.robots[0].command("/settings burro"))
    thread = stage.platform.add_thread(party.group, "Games")
    bob = Robot(stage.platform, party.robots[1].user, thread)
    assert (await new_lobby(party, bob)).text.startswith("Burro")


@pytest.mark.parametrize("language", ["en", "it"])  # Italian's own game is a rude one
async def test_polite_mode_shows_the_rude_words_nowhere(stage, language):
    party = Party.gather(stage, 3, language=language)
    ann = party.robots[0]
    await stage.do(ann.command("/settings merda jokers"))
    menu = await configure(party, "🎩")
    shown = [menu.text]
    stage.platform.watchers.append(lambda m: shown.extend([m.text, *(b.label for b in m.buttons)]))
    for line in (
        *("/help", "/rules", "/rules kilo", "/new merda", "/new Kilo de merde", "/new mreda"),
        *("/new zzz", "/new tappo jokers", "/new tappo pool=9", "/settings merde", "/start"),
        "/new",
    ):
        shown.append(await ask(stage, ann, line))
    lobby = ann.newest("🤖")
    await stage.do(ann.press("⚙️", lobby))
    await stage.do(ann.press("⚙️", menu))
    for _ in range(6):
        for message in (lobby, menu):
            await stage.do(stage.platform.press(ann.user, message, message.buttons[0]))
    assert len(shown) > 50
    assert [text for text in shown if RUDE.search(text)] == []


async def test_polite_mode_bars_the_rematch_of_a_rude_game(stage, party):
    await short_game(party, party.robots[2], "/new merda hands=1")
    await configure(party, "🎩")
    assert (await tap(stage, party.robots[0], "🔁")).startswith("That game is switched off")


@pytest.mark.usefixtures("whole_profile")
@every_platform
async def test_the_command_menu_has_no_rude_word(stage):
    descriptions = [text for told in stage.platform.menu.values() for text in told.values()]
    assert descriptions and not any(map(RUDE.search, descriptions))


@pytest.mark.parametrize(
    ("typed", "language"),
    [("IT", "it"), ("francais", "fr"), ("Español", "es"), ("pt-BR", "pt"), ("tedesco", "de")],
)
async def test_a_language_is_taken_as_typed(stage, party, typed, language):
    robot = newcomer(party, "Zed", language="ja")
    assert await ask(stage, robot, f"/language {typed}") == words_in(language)("language-set")
    assert await ask(stage, robot, "/games") == words_in(language)("no-tables")


async def test_an_unknown_language_lists_the_known_ones(stage, party):
    answer = await ask(stage, party.robots[0], "/language klingon")
    assert answer == f"I don't speak “klingon”. Choose from: {', '.join(LANGUAGES)}."


async def test_a_new_language_reaches_a_running_game_for_that_player_alone(stage, party):
    ann, bob, _ = party
    await party.start("/new spoons async")
    menu = await menu_of(stage, bob, "/language", bob.dm)
    await stage.do(bob.press(words_in("fr")("language"), menu))
    assert words_in("fr")("hand-pick", to="Cid") in bob.hand.text
    assert "Pick a card" in ann.hand.text and "Waiting for" in ann.public[-1].text
