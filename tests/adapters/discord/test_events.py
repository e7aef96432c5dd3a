import pytest
from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.discord import rights
from adapters.events import Answer, Change, Command, Deletion, Person, Press, Reaction, Room, Text
from adapters.screen import Button, Screen
from tests.adapters.discord.stage import chat, person, say, until
from tests.fakes.discord.world import member_json


async def heard(bot):
    bot.answer = Answer(say("Done"))
    await until(lambda: bot.events)
    return bot.events[0]


async def test_a_command_says_who_where_and_what(discord, bot, ada, group, clock):
    discord.command(ada, group, "/new kilo de merde hands=2")
    event = await heard(bot)
    assert event == Command(
        id=event.id,
        at=clock(),
        platform_at=clock(),
        order=int(event.id),
        chat=replace(chat(group), server=str(group.guild.id)),
        person=Person("discord", str(ada.id), "Ada", "it", f"user{ada.id}"),
        title="cards",
        chat_language="fr",
        admin=True,
        server_admin=True,
        abilities=Abilities(reads_messages=False, lacks=("message_content",)),
        room=Room.SCREEN,
        handle=event.handle,
        name="new",
        text="kilo de merde hands=2",
    )


@pytest.mark.parametrize(("kind", "may_send"), [(0, True), (11, False), (12, None)])
def test_a_thread_has_its_own_right_to_send_and_a_private_one_must_be_asked(kind, may_send):
    data = {"member": {}, "channel": {"type": kind}, "app_permissions": str(1 << 10 | 1 << 11)}
    granted = rights.in_interaction(data)
    assert (granted and granted.send_messages) is may_send


async def test_options_are_read_in_the_menus_order(discord, bot, ada, group):
    discord.commands["new"]["options"].reverse()
    discord.command(ada, group, "/new async game=merda")
    assert (await heard(bot)).text == "game=merda async"


async def test_a_thread_is_its_own_chat_and_a_user_option_is_about(discord, bot, ada, bob, group):
    thread = discord.add_thread(group, "friday")
    discord.command(bob, thread, "/kick", about=ada)
    event = await heard(bot)
    assert (event.chat.id, event.chat.parent) == (str(thread.id), str(thread.parent.id))
    assert (event.title, event.admin) == ("friday", False)
    assert (event.about, event.text, event.person.language) == (person(ada), "", "es")


async def test_a_dm_is_the_chat_that_dm_returns(discord, bot, ada):
    discord.command(ada, discord.dm(ada), "/hand")
    event = await heard(bot)
    assert event.chat.private
    assert event.chat == await bot.adapter.dm(person(ada))


async def test_buttons_with_one_payload_both_press_it(discord, bot, ada, group):
    jokers = (Button("🃏", "pick:joker"),) * 2
    message = await bot.post(group, Screen((("Hand",),), (jokers,)))
    for button in message.buttons:
        discord.press(ada, message, button)
    await discord.drained()
    assert [(type(e), e.payload, e.message) for e in bot.events] == [
        (Press, "pick:joker", str(message.id))
    ] * 2


@pytest.mark.parametrize("private", [False, True])
async def test_only_peoples_added_reactions_arrive(discord, bot, ada, group, private):
    place = discord.dm(ada) if private else group
    message = await bot.post(place)
    await bot.adapter.react(chat(place), str(message.id), "💩")
    discord.copies = lambda: [0, 0.01]
    discord.react(ada, message, "💩")
    discord.react(ada, message, "💩", remove=True)
    await discord.drained()
    first, second = bot.events
    assert message.bot_reaction == "💩"
    assert second == replace(first, order=first.order + 1)
    assert (type(first), first.id) == (Reaction, f"{message.id}:{ada.id}:💩")
    assert (first.chat, first.person.id) == (chat(place), str(ada.id))


async def test_other_bots_and_unreadable_events_are_passed_over(discord, bot, ada, bob, group):
    message = await bot.post(group)
    robot = member_json(bob, group.guild)
    robot["user"]["bot"] = True
    discord.emit("MESSAGE_REACTION_ADD", {"member": robot, "emoji": {}}, group)
    discord.emit("MESSAGE_REACTION_ADD", {}, group)
    discord.react(ada, message)
    await discord.drained()
    assert [event.person.name for event in bot.events] == ["Ada"]


@pytest.mark.parametrize(("intent", "text"), [(False, ""), (True, "/join merda!")])
async def test_a_servers_text_needs_the_intent(discord, launch, ada, group, intent, text):
    bot = await launch(message_content=intent)
    pile = await bot.post(group)
    said = discord.say(ada, group, "/join merda!", reply_to=pile)
    event = await heard(bot)
    assert (type(event), event.text, event.person.name) == (Text, text, "Ada")
    assert (event.message, event.reply_to) == (str(said.id), str(pile.id))


async def test_a_dm_can_be_text_or_a_typed_command(discord, bot, ada):
    discord.say(ada, discord.dm(ada), "tappo!")
    discord.say(ada, discord.dm(ada), " /JOIN  abc ")
    await discord.drained()
    text, command = bot.events
    assert (type(text), text.text) == (Text, "tappo!")
    assert (command.name, command.text, command.room) == ("join", "abc", Room.NONE)


async def test_deletions_arrive_singly_and_in_bulk(discord, bot, group):
    message = await bot.post(group)
    discord.delete_message(message)
    bulk = {"ids": ["7", "8"], "channel_id": str(group.id), "guild_id": str(group.guild.id)}
    discord.emit("MESSAGE_DELETE_BULK", bulk, group)
    await discord.drained()
    assert [(type(e), e.chat, e.message) for e in bot.events] == [
        (Deletion, chat(group), deleted) for deleted in (str(message.id), "7", "8")
    ]


async def test_only_a_real_join_is_bot_added(discord, bot, ada, group):
    discord.add_group("always there", [ada])
    discord.remove_bot(group, ada)
    await discord.drained()
    assert bot.events == []
    discord.add_bot(group, ada)
    event = await heard(bot)
    assert (event.change, event.chat, event.chat_language) == (Change.BOT_ADDED, chat(group), "fr")


async def test_a_join_with_nowhere_to_post_is_not_told(discord, bot, ada, group):
    discord.mute_bot(group)
    discord.add_bot(group, ada)
    await discord.drained()
    assert bot.events == []
