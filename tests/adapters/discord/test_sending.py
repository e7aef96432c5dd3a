import asyncio
import traceback

import pytest

from adapters.abilities import Abilities
from adapters.contract import Gone, Rejected, RetryLater, Unreachable
from adapters.screen import Bold, Button, Code, Link, Moment, Screen
from tests.adapters.discord.stage import MINUTE, SEND, WORDS, calls, chat, failing, person, say
from tests.fakes.platform import Fault


@pytest.fixture
async def bot(launch):
    return await launch(listen=False)


async def test_the_menu_is_published_in_every_language(discord, bot):
    assert discord.menu == dict.fromkeys(("new", "kick", "hand"), WORDS)
    locales = discord.commands["new"]["options"][0]["description_localizations"]
    assert set(locales) == {"it", "fr", "es-ES", "es-419"}


async def test_spans_become_markup_and_nothing_pings_or_embeds(bot, group, clock):
    lines = (
        (Bold("TAPPO!"), " <@1> @everyone ", Code("/join abc")),
        (Link("https://example.org/a_b"), " ", Moment(clock() + 720 * MINUTE, "later")),
    )
    message = await bot.post(group, Screen(lines, silent=True))
    assert message.text == (
        "TAPPO! <@1> @everyone /join abc\nhttps://example.org/a_b 2027-01-15 20:00 (in 12 hours)"
    )
    assert [kind for kind, _ in message.marked_up] == ["bold", "code", "link", "time", "time"]
    assert (message.pings, message.silent, message.flags & 4) == ([], True, 4)
    await bot.redraw(message, "@everyone")
    assert message.pings == []


@pytest.mark.parametrize(
    ("widths", "packed"), [([2, 3], [2, 3]), ([7, 0, 1], [5, 2, 1]), ([1] * 7, [5, 2])]
)
async def test_rows_are_repacked_only_to_fit(bot, group, widths, packed):
    rows = tuple((Button("x", "p"),) * width for width in widths)
    message = await bot.post(group, Screen((), rows))
    assert [len(row["components"]) for row in message.components] == packed


async def test_buttons_keep_their_labels_and_take_their_roles_colours(bot, group):
    row = (
        Button("*Ada*", "a", "picked"),
        Button("✋", "b", "slap"),
        Button("Rules", url="https://example.org"),
    )
    message = await bot.post(group, Screen((), (row,)))
    shown = [(b["label"], b["style"]) for b in message.components[0]["components"]]
    assert shown == [("*Ada*", 3), ("✋", 4), ("Rules", 5)]
    with pytest.raises(Rejected, match="25 buttons"):
        await bot.post(group, Screen((), (row,) * 9))


async def test_a_picture_is_kept_replaced_or_removed(bot, group):
    message = await bot.post(group, say("Hand", picture=b"one"))
    for picture, same, expected in [(None, True, b"one"), (b"two", False, b"two"), (None, 0, None)]:
        screen = say("Hand", picture=picture)
        await bot.adapter.edit(chat(group), str(message.id), screen, same_picture=same)
        assert message.picture == expected


async def test_a_repeated_key_posts_once_even_from_another_process(discord, bot, launch, group):
    discord.fault = failing(SEND, Fault(lose_reply=True))
    with pytest.raises(RetryLater):
        await bot.adapter.send(chat(group), say("Call"), key="call")
    other = await launch(listen=False)
    sent = await other.adapter.send(chat(group), say("Call"), key="call")
    assert [str(message.id) for message in group.messages] == [sent]


@pytest.mark.parametrize(
    ("cause", "code"),
    [
        (lambda discord, group, ada: discord.mute_bot(group), "50013"),
        (lambda discord, group, ada: discord.remove_bot(group, ada), "50001"),
        (lambda discord, group, ada: discord.channels.clear(), "10003"),
        (lambda discord, group, ada: setattr(group, "locked", True), "160005"),
    ],
)
async def test_a_closed_channel_is_unreachable(discord, bot, group, ada, cause, code):
    cause(discord, group, ada)
    with pytest.raises(Unreachable, match=code):
        await bot.post(group)


async def test_closed_dms_and_strangers_are_unreachable(discord, bot, group, ada, bob):
    discord.set_dm_open(ada, False)
    discord.leave_group(bob, group)
    for user, code in ((ada, "50007"), (bob, "50278")):
        dm = await bot.adapter.dm(person(user))
        with pytest.raises(Unreachable, match=code):
            await bot.adapter.send(dm, say("Hand"), key="hand")


async def test_a_message_that_cannot_be_edited_is_gone(discord, bot, group, clock):
    thread = discord.add_thread(group, "friday")
    deleted, old, archived = [await bot.post(place) for place in (group, group, thread)]
    await bot.adapter.delete(chat(group), str(deleted.id))
    thread.archived = discord.cap_old_edits = True
    clock.at += 61 * MINUTE
    for message, code in ((deleted, "10008"), (old, "30046"), (archived, "50083")):
        with pytest.raises(Gone, match=code):
            await bot.redraw(message, "Again")


async def test_automod_rejects_and_a_dm_throttle_waits(discord, bot, group, ada):
    group.blocked_words.append("MERDA")
    with pytest.raises(Rejected):
        await bot.post(group, say("MERDA!"))
    discord.throttle_dms = True
    with pytest.raises(RetryLater) as refused:
        await bot.adapter.dm(person(ada))
    assert refused.value.after == 10_000


@pytest.mark.parametrize("fault", [Fault(500), Fault(503), Fault(lose_reply=True)])
async def test_a_server_error_is_reported_at_once_without_the_token(discord, bot, group, fault):
    discord.fault = failing(SEND, fault)
    with pytest.raises(RetryLater) as failed:
        await bot.post(group)
    assert (failed.value.after, len(calls(discord, SEND))) == (None, 1)
    assert discord.token not in "".join(traceback.format_exception(failed.value))


async def test_a_429_closes_only_its_channel(discord, bot, group, ada, clock):
    discord.fault = failing(SEND, Fault(429, retry_after=2.5))
    for left in (2500, 1250):
        with pytest.raises(RetryLater) as limited:
            await bot.post(group)
        assert limited.value.after == left
        await bot.post(discord.dm(ada))
        clock.at += 1250
    await bot.post(group)
    assert [r.status for r in calls(discord, SEND) if r.place is group] == [429, 200]


async def test_an_empty_bucket_is_not_asked_again(discord, bot, group, clock):
    discord.limits = True
    for _ in range(5):
        await bot.post(group)
    with pytest.raises(RetryLater):
        await bot.post(group)
    clock.at += 5000
    await bot.post(group)
    assert [request.status for request in calls(discord, SEND)] == [200] * 6


async def test_the_global_limit_closes_every_channel_for_its_time(discord, bot, clock):
    discord.limits = True
    dms = [discord.dm(discord.add_user("Someone")) for _ in range(52)]
    await asyncio.gather(*map(bot.post, dms[:50]))
    for dm in dms[50:]:
        with pytest.raises(RetryLater):
            await bot.post(dm)
    clock.at += 1000
    await bot.post(dms[50])
    assert [request.status for request in calls(discord, SEND)[50:]] == [429, 200]


async def test_a_send_that_timed_out_holds_up_nothing(discord, bot, group):
    discord.fault = lambda name, place: Fault(delay=30)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(bot.post(group), 0.1)
    discord.fault = lambda name, place: None
    assert (await bot.post(group)).text == "Pile"


async def test_abilities_name_what_is_lacking(discord, bot, launch, group, ada):
    thread, reading = discord.add_thread(group, "friday"), await launch(message_content=True)
    assert await reading.adapter.abilities(chat(group)) == Abilities()
    assert await bot.adapter.abilities(chat(discord.dm(ada))) == Abilities()
    group.denied |= {"send", "history", "attach"}
    assert await bot.adapter.abilities(chat(thread)) == Abilities(
        reads_messages=False, emoji=(), lacks=("send", "history", "attach", "message_content")
    )
    group.denied.add("view")
    assert await reading.adapter.abilities(chat(group)) == Abilities(
        False, False, False, (), ("view", "send", "react", "history", "attach")
    )


async def test_admins_are_known_by_their_roles(discord, bot, group, ada, bob):
    people = (ada, bob, discord.add_user("Stranger"))
    admins = [await bot.adapter.is_admin(chat(group), person(user)) for user in people]
    assert admins == [True, False, False]
