"""Being added, /start and the practice hand, /notify, and the queue for a rematch."""

import pytest

from bot.clock import MINUTE
from tests.fakes.robot import word_of
from tests.scenarios.days.steps import ask, latest, stranger, tap
from tests.scenarios.groups.steps import false_slap, newcomer, short_game
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@pytest.fixture
def party(stage):
    return Party.gather(stage, 3)


def told_of_lobbies(robot):
    return [message.text for message in robot.private if "has just opened" in message.text]


@every_platform
async def test_the_bot_says_hello_once_with_a_button_that_opens_a_table(stage, party):
    ann = party.robots[0]
    await stage.start()
    stage.platform.copies = lambda: [0, 0]
    await stage.do(stage.platform.add_bot(party.group, ann.user))
    (hello,) = ann.public
    assert hello.text.startswith("Hi!") and "ℹ️" not in hello.text
    await stage.do(ann.press("▶️", hello))
    assert "• Ann 👑" in ann.public[-1].text


@every_platform
async def test_a_restart_greets_nobody(stage, party):
    await stage.restart()
    assert party.group.messages == []


@every_platform
async def test_the_hello_names_the_rights_that_the_bot_lacks(stage):
    party = Party.gather(stage, 1, bot_admin=False)
    wanting = ["Make me an admin"]
    if stage.platform.name == "discord":
        party.group.denied |= {"react", "attach"}
        wanting = ["Let me add reactions", "Let me send pictures"]
    await stage.do(stage.platform.add_bot(party.group, party.robots[0].user))
    (hello,) = party.robots[0].public
    assert all(line in hello.text for line in wanting)
    assert hello.text.count("ℹ️") == len(wanting)


@every_platform
async def test_the_practice_hand_teaches_pass_bluff_and_slap_in_about_a_minute(stage):
    ann = stranger(stage.platform, "Ann")
    party, lessons = Party(stage, [ann], "SPOONS!"), []
    stage.platform.watchers.append(lambda message: lessons.append(message.text))
    await stage.do(ann.command("/start"))
    began = stage.clock.now()
    await stage.do(ann.press("🎓"))
    standings = await party.play_out()
    for lesson in ("Keep cards of the same rank", "Try 🎭", "That's the whole game"):
        assert any(f"🎓 {lesson}" in text for text in lessons)
    assert stage.clock.now() - began < MINUTE
    assert "No games yet." in await ask(stage, ann, "/stats")
    assert standings.button("▶️ Play with friends")
    await stage.do(ann.press("🤖", standings))
    assert latest(ann).text.startswith("Spoons") and ann.cards and "🎓" not in latest(ann).text


@every_platform
@pytest.mark.parametrize("in_group", [False, True])
async def test_play_deals_one_short_game_against_computers(stage, party, in_group):
    ann = party.robots[0]
    for _ in range(2):
        await stage.do(ann.command("/play", None if in_group else ann.dm))
    assert "4 more hands" in ann.hand.text and ann.hand.text.count("• 🤖") == 3
    assert sum(message.button("✋") is not None for message in ann.private) == 1


async def test_words_from_someone_with_no_table_get_buttons(stage):
    ann = stranger(stage.platform, "Ann")
    await stage.do(ann.say("hello dear, what do I do?"))
    await stage.do(ann.press("▶️", latest(ann)))
    assert "is a trap" in latest(ann).text and "/join " in latest(ann).text


async def test_the_practice_hand_lets_its_pupil_bluff(stage):
    ann = stranger(stage.platform, "Ann")
    await stage.do(ann.command("/start"))
    await stage.do(ann.press("🎓"))
    assert (await tap(stage, ann, "🎭")).startswith("You bluffed!")
    assert not any(word_of(message) for message in ann.private)


@every_platform
async def test_the_welcome_also_opens_a_table_and_links_to_groups(stage):
    ann = stranger(stage.platform, "Ann")
    welcome = (await stage.do(ann.command("/start"))).message
    assert welcome.button("➕").url.startswith("https://")
    await stage.do(ann.press("▶️", welcome))
    assert "/join " in latest(ann).text


@every_platform
async def test_notify_tells_of_the_next_lobby_only(stage, party):
    ann, zed = party.robots[0], newcomer(party, "Zed")
    await stage.do(zed.command("/notify"))
    await stage.do(ann.command("/notify"))
    await stage.restart()
    for _ in range(2):
        await stage.do(ann.command("/new burro"))
        await stage.do(ann.command("/stop"))
    (told,) = told_of_lobbies(zed)
    assert "Burro · Friends" in told
    assert told_of_lobbies(ann) == []


async def test_notify_speaks_the_language_chosen_since(stage, party):
    ann, bob, *_ = party
    await stage.do(bob.command("/notify"))
    await stage.do(bob.command("/language it", bob.dm))
    await stage.do(ann.command("/new"))
    assert bob.dm.messages[-1].text.startswith("Si è appena aperto un tavolo")


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_notify_ends_for_someone_who_leaves_the_group(stage, party):
    ann, bob, *_ = party
    await stage.do(bob.command("/notify"))
    told = bob.private
    await stage.do(stage.platform.leave_group(bob.user, party.group))
    await stage.do(ann.command("/new"))
    assert bob.private == told


async def test_notify_again_cancels(stage, party):
    ann, bob, _ = party
    await stage.do(bob.command("/notify"))
    assert (await ask(stage, bob, "/notify")).startswith("All right, I won't tell you")
    await stage.do(ann.command("/new"))
    assert told_of_lobbies(bob) == []


@every_platform
async def test_notify_needs_a_group_and_an_open_dm(stage, party):
    bob, shut = party.robots[1], newcomer(party, "Zed", dm_open=False)
    advice = (await stage.do(bob.command("/notify", bob.dm))).message
    assert advice.text.startswith("Send /notify in the group") and advice.button("🤖")
    assert "I need to DM you first." in await ask(stage, shut, "/notify")


@every_platform
async def test_the_news_of_a_lobby_has_a_button_that_joins_it(stage, party):
    ann, bob, _ = party
    await stage.do(bob.command("/notify"))
    await stage.do(ann.command("/new"))
    await stage.do(bob.press("🪑", latest(bob)))
    assert "• Bob" in ann.newest("▶️").text


async def test_latecomers_queue_and_are_seated_at_the_rematch(stage, party):
    ann, _, cid = party
    typed, pressed, gone = (newcomer(party, name) for name in ("Xan", "Yul", "Zed"))
    await party.start("/new tappo hands=1")
    for robot in (typed, gone):
        assert "next game" in await ask(stage, robot, "/join")
    assert "next game" in await tap(stage, pressed, "🪑")
    await stage.do(gone.command("/leave"))
    await false_slap(party, cid)
    await stage.do(ann.press("🔁"))
    seats = [line for line in ann.newest("▶️").text.split("\n") if line.startswith("•")]
    assert seats == ["• Ann 👑", "• Xan", "• Yul"]
    await stage.do(ann.press("▶️"))
    assert typed.cards and pressed.cards


async def test_a_latecomer_can_still_queue_after_the_first_hand(stage, party):
    await party.start("/new spoons hands=2")
    await false_slap(party, party.robots[0])
    assert "next game" in await ask(stage, newcomer(party, "Zed"), "/join")


async def test_an_onlooker_cannot_open_the_rematch(stage, party):
    await short_game(party, party.robots[2])
    answer = await tap(stage, newcomer(party, "Zed"), "🔁")
    assert answer.startswith("The rematch is for those who played.")
