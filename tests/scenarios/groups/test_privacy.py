"""What Redis holds of a person and for how long, and the limits that keep abuse out."""

import pytest

from bot.clock import DAY, MINUTE
from bot.store.tables import table_key
from tests.fakes.platform import Fault
from tests.scenarios.days.steps import ask, by_invite, call, menu_of, stranger
from tests.scenarios.groups.steps import false_slap, newcomer, prefer, short_game
from tests.scenarios.party import Party
from tests.scenarios.stage import by_platform, eventually, every_platform

NAME = "Zebedee"


async def stored(redis):
    """Every key, with its value as bytes."""
    readers = {
        b"string": redis.get,
        b"set": redis.smembers,
        b"hash": redis.hgetall,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": lambda key: redis.zrange(key, 0, -1),
    }
    found = {}
    async for key in redis.scan_iter():
        if (kind := await redis.type(key)) != b"none":
            value = await readers[kind](key)
            found[key] = value if isinstance(value, bytes) else repr(value).encode()
    return found


async def traces(stage, robot):
    """The keys that hold a person's id, DM id or name."""
    marks = [str(mark).encode() for mark in (robot.user.id, robot.dm.id, robot.name)]
    everything = await stored(stage.redis)
    return [key for key, value in everything.items() if any(m in key + value for m in marks)]


async def hosting_a_lobby(party, zeb):
    await Party(party.stage, [zeb, *party]).sit("/new")


async def alone_in_a_lobby(party, zeb):
    await party.stage.do(zeb.command("/new", zeb.dm))


async def invited(party, zeb):
    host = stranger(party.stage.platform, "Hal")
    await by_invite(party.stage, [host, zeb], "/new async")


async def in_a_live_game(party, zeb):
    await Party(party.stage, [zeb, *party]).start("/new")


async def in_a_sealed_race(party, zeb):
    await call(await Party(party.stage, [*party, zeb]).start("/new async"))


async def gone_from_a_running_game(party, zeb):
    await Party(party.stage, [*party, zeb]).start("/new async")
    await party.stage.do(zeb.command("/leave"))
    await party.stage.do(zeb.command("/games"))


async def owed_a_goodbye(party, zeb):
    await Party(party.stage, [*party, zeb]).start("/new async")
    platform = party.stage.platform
    platform.fault = lambda _, place: Fault(502) if place is zeb.dm else None
    await party.stage.do(party.robots[0].command("/kick", about=zeb.user))
    platform.fault = lambda *_: None


async def on_the_board(party, zeb):
    await short_game(Party(party.stage, [zeb, *party]), zeb)
    await party.stage.do(zeb.command("/games"))


async def seated_by_a_rematch(party, zeb):
    await short_game(Party(party.stage, [*party, zeb]), zeb)
    await party.stage.do(party.robots[0].press("🔁"))


async def in_the_queue(party, zeb):
    await party.start("/new tappo hands=1")
    await party.stage.do(zeb.command("/join"))


async def in_the_queue_of_a_finished_game(party, zeb):
    await in_the_queue(party, zeb)
    await false_slap(party, party.robots[0])


async def in_an_expired_lobby(party, zeb):
    await hosting_a_lobby(party, zeb)
    await party.stage.wait(30 * MINUTE)


async def waiting_to_be_told(party, zeb):
    await party.stage.do(zeb.command("/notify"))


async def with_settings(party, zeb):
    await prefer(party.stage, zeb, "🖼️")


async def practising(party, zeb):
    await party.stage.do(zeb.command("/start", zeb.dm))
    await party.stage.do(zeb.press("🎓"))


@pytest.fixture
def party(stage):
    return Party.gather(stage, 3, "SPOONS!")


@pytest.fixture
def zeb(party):
    return newcomer(party, NAME)


@by_platform(
    "situation",
    everywhere=[
        hosting_a_lobby,
        invited,
        in_a_live_game,
        in_a_sealed_race,
        on_the_board,
        in_the_queue,
        waiting_to_be_told,
        with_settings,
    ],
    on_telegram=[
        alone_in_a_lobby,
        gone_from_a_running_game,
        owed_a_goodbye,
        seated_by_a_rematch,
        in_the_queue_of_a_finished_game,
        in_an_expired_lobby,
        practising,
    ],
)
async def test_forgetme_leaves_no_trace_and_all_else_expires(stage, party, zeb, situation):
    await situation(party, zeb)
    assert await traces(stage, zeb)
    for key in await stored(stage.redis):
        lasting = key.startswith((b"tappo:settings:", b"tappo:record:"))
        assert (await stage.redis.pttl(key) == -1) == lasting, key
    assert (await ask(stage, zeb, "/forgetme", zeb.dm)).startswith("Done.")
    assert await traces(stage, zeb) == []
    await stage.wait(MINUTE)
    assert await traces(stage, zeb) == []


@pytest.mark.parametrize("store", ["records", "boards"])
async def test_forgetme_leaves_no_trace_though_a_game_is_being_counted(stage, party, zeb, store):
    await Party(stage, [zeb, *party]).start("/new tappo hands=1")
    store = getattr(stage.app.services.stores, store)
    update = store.update

    async def overtaken(key, change):
        store.update = update
        zeb.command("/forgetme", zeb.dm)
        await eventually(lambda: any(m.text.startswith("Done.") for m in zeb.private))
        return await update(key, change)

    store.update = overtaken
    await false_slap(party, zeb)
    assert store.update == update
    assert await traces(stage, zeb) == []


async def test_the_others_finish_the_game_of_someone_forgotten(stage, party, zeb):
    await Party(stage, [zeb, *party]).start("/new spoons async hands=1")
    await stage.do(zeb.command("/forgetme", zeb.dm))
    sent = len(zeb.dm.messages)
    await false_slap(party, party.robots[0])
    assert NAME not in party.robots[0].standings.text
    assert "Bob" in await ask(stage, party.robots[0], "/stats")
    await stage.do(party.robots[0].press("🔁"))
    assert await traces(stage, zeb) == [] and len(zeb.dm.messages) == sent


async def test_forgetme_keeps_everyone_elses_records(stage, party, zeb):
    await on_the_board(party, zeb)
    await stage.do(zeb.command("/forgetme"))
    board = await ask(stage, party.robots[0], "/stats")
    assert NAME not in board and board.count("of 1") == 3


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_forgetme_follows_a_group_to_its_new_id(stage, party, zeb):
    await on_the_board(party, zeb)
    await waiting_to_be_told(party, zeb)
    await stage.do(stage.platform.migrate(party.group))
    await stage.do(zeb.command("/forgetme", zeb.dm))
    assert await traces(stage, zeb) == []


async def test_privacy_says_what_is_kept_and_how_to_erase_it(stage, party):
    text = await ask(stage, party.robots[0], "/privacy")
    assert "3 days after it ends" in text and "/forgetme" in text


async def test_a_finished_table_goes_three_days_after_it_ends_whatever_is_pressed(stage, party):
    ann = party.robots[0]
    await party.start("/new tappo hands=1")
    hand = ann.hand
    card = ann.cards[0]
    await false_slap(party, ann)
    key = table_key(card.payload.split(":")[1])
    assert 2 * DAY < await stage.redis.pttl(key) <= 3 * DAY
    await stage.wait(2 * DAY)
    await stage.redis.pexpire(key, DAY)  # Redis does not follow the stage's clock
    await stage.do(stage.platform.press(ann.user, hand, card))
    assert await stage.redis.pttl(key) <= DAY


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_what_people_write_is_never_stored(stage, party):
    ann, bob, _ = party
    await party.start("/new merda questions")
    await false_slap(party, ann)
    question = await stage.do(ann.say("seen the aardvark?"))
    await stage.do(bob.say("no aardvark here", reply_to=question))
    await stage.do(bob.say("aardvark", bob.dm))
    assert any("answered Ann's question" in message.text for message in ann.public)
    assert not any(b"aardvark" in value for value in (await stored(stage.redis)).values())


async def test_a_person_sits_at_twenty_tables_at_most(stage, party):
    ann, bob, _ = party
    for _ in range(20):
        await stage.do(ann.command("/new async", ann.dm))
    refusal = "You are at 20 tables, which is the limit. Finish or /leave one first."
    assert await ask(stage, ann, "/new", ann.dm) == refusal
    await stage.do(bob.command("/new"))
    assert await ask(stage, ann, "/join") == refusal
    assert len((await menu_of(stage, ann, "/games", ann.dm)).buttons) == 20
    await stage.do(ann.press("Spoons", await menu_of(stage, ann, "/leave", ann.dm)))
    await stage.do(ann.command("/join"))
    assert "• Ann" in bob.public[-1].text


async def test_past_sixty_commands_a_minute_a_person_is_told_and_can_still_play(stage, party):
    ann, bob, _ = party
    await party.start("/new spoons")
    await stage.do([bob.command("/games", bob.dm) for _ in range(59)])
    assert (await ask(stage, bob, "/games", bob.dm)).startswith("Too fast: I take 60 commands")
    assert (await stage.do(party.pick(bob))).acknowledged
    await stage.do(party.pick_all())
    assert "pass 2" in bob.hand.text
    assert "Your tables" in await ask(stage, ann, "/games", ann.dm)
    await stage.do(ann.command("/stop"))
    await stage.wait(MINUTE)
    assert (await ask(stage, bob, "/games", bob.dm)).startswith("You aren't at any table.")


@every_platform
async def test_a_long_name_is_cut_to_twenty_characters(stage, party):
    long = newcomer(party, "Wolfeschlegelsteinhausenberger")
    await stage.do(long.command("/new"))
    assert "• Wolfeschlegelsteinh… 👑" in long.public[-1].text
    assert not any(b"hausen" in value for value in (await stored(stage.redis)).values())


@every_platform
async def test_a_name_stays_text_on_every_screen(stage, party):
    sly = newcomer(party, "<b>@all</b> **x**")
    await short_game(Party(stage, [sly, *party]), sly)
    await stage.do(sly.command("/stats"))
    named = [message for message in party.group.messages if "**x**" in message.text]
    assert len(named) >= 3
    assert all("<b>＠all<∕b> **x**" in message.text and not message.pings for message in named)
