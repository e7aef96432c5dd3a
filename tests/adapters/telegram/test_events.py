import pytest

from adapters.events import Change, Chat, Command, Membership, Migration, Person, Room, Text
from adapters.telegram import incoming, wire
from tests.adapters.telegram.rig import chat_at

GROUP = {"id": -5, "type": "supergroup", "title": "Friday"}
ADA = {"id": 1, "is_bot": False, "first_name": "Ada", "last_name": "L"}


def read(**update):
    arrival = incoming.read({"update_id": 9, **update}, 77, wire.Me(2, "tappo_bot"))
    return arrival and arrival.event


def message(**fields):
    return {"message_id": 3, "chat": GROUP, "from": ADA, **fields}


async def test_a_command_carries_who_where_and_when(live, telegram, clock):
    telegram.command(live.ada, live.group, "/new merda hands=2", about=live.bob)
    assert await live.heard() == [
        Command(
            id="1000",
            order=1000,
            at=clock(),
            chat=live.chat,
            person=Person("telegram", str(live.ada.id), "Ada", "it"),
            title="Friday",
            name="new",
            text="merda hands=2",
            about=Person("telegram", str(live.bob.id), "Bob", "pt"),
            addressed=False,
            message="2",
            possible_thread="post-1",
        )
    ]


@pytest.mark.parametrize(
    ("typed", "name", "text"),
    [
        ("/new@tappo_bot  Burro", "new", "Burro"),
        ("  /NEW@Tappo_Bot Kilo de merde ", "new", "Kilo de merde"),
        ("/join\nABC", "join", "ABC"),
        ("/go", "go", ""),
        ("/go!", "go", ""),
        ("/new, merda", "new", "merda"),
    ],
)
def test_commands_are_read_as_typed(typed, name, text):
    event = read(message=message(text=typed))
    assert (event.name, event.text, event.room) == (name, text, Room.NONE)


@pytest.mark.parametrize(
    "update",
    [
        {"message": message(text="/new@other_bot")},
        {"edited_message": message(text="tappo!")},
        {"message": message(text="hi", **{"from": ADA | {"is_bot": True}})},
        {"message": message(text="news", is_automatic_forward=True)},
        {"message": message(new_chat_title="Saturday")},
        {"message": message(left_chat_member=ADA | {"is_bot": True})},
        {"message": {"text": "/new"}},
        {"callback_query": 7},
        {
            "message_reaction": {
                "chat": GROUP,
                "message_id": 3,
                "actor_chat": {"id": -9, "type": "channel"},
                "new_reaction": [{"type": "emoji", "emoji": "👏"}],
            }
        },
    ],
)
def test_what_is_not_for_us_is_no_event(update):
    assert read(**update) is None


def test_a_mention_without_a_username_says_who_is_meant():
    entities = [{"type": "bot_command"}, {"type": "text_mention", "user": ADA | {"id": 8}}]
    event = read(message=message(text="/kick Ada", entities=entities))
    assert (event.about, event.mentions) == (Person("telegram", "8", "Ada L"), True)


def test_two_mentions_mean_nobody_in_particular():
    entities = [{"type": "text_mention", "user": ADA | {"id": id}} for id in (8, 9)]
    assert read(message=message(text="/kick Ada Ada", entities=entities)).about is None


def test_a_channel_is_anonymous_and_no_admin():
    stand_in = {"from": {"id": 136817688, "is_bot": True}, "sender_chat": {"id": -9}}
    event = read(message=message(text="/stop", **stand_in))
    assert (event.anonymous, event.admin) == (True, False)


@pytest.mark.parametrize(
    ("content", "text"),
    [({"photo": [], "caption": "look"}, "look"), ({"sticker": {}}, ""), ({"text": "/ 2"}, "/ 2")],
)
def test_any_other_post_is_text(content, text):
    event = read(message=message(**content))
    assert (type(event), event.text) == (Text, text)


def test_a_press_without_its_message_is_put_in_the_dm():
    event = read(callback_query={"id": "1", "from": ADA})
    assert (event.chat, event.message) == (Chat("telegram", "1", private=True), "")


async def test_an_anonymous_admin_is_an_admin(live, telegram):
    telegram.command(live.ada, live.group, "/settings", anonymous=True)
    [event] = await live.heard()
    assert (event.anonymous, event.admin) == (True, True)


async def test_a_topic_is_a_thread_and_its_root_is_not_a_reply(live, telegram):
    topic = telegram.add_thread(live.group, "Games")
    pile = await live.pile(topic)
    telegram.command(live.bob, topic, "/kick")
    telegram.say(live.bob, topic, "hi")
    live.press(pile)
    command, text, press = await live.heard()
    assert command.chat == text.chat == press.chat == chat_at(topic)
    assert (command.about, text.reply_to) == (None, None)


async def test_a_chain_of_replies_is_not_a_thread(live, telegram):
    pile = await live.pile()
    telegram.say(live.bob, live.group, "tappo!", reply_to=pile)
    [text] = await live.heard()
    assert (text.chat, text.reply_to) == (live.chat, str(pile.id))


async def test_a_press_counts_with_no_data_on_a_deleted_message(live, telegram):
    pile = await live.pile()
    telegram.delete_message(pile)
    receipt = live.press(pile, None)
    [press] = await live.heard()
    assert (press.payload, press.message, press.room) == ("", str(pile.id), Room.LINE)
    assert receipt.acknowledged


async def test_only_added_reactions_count(live, telegram):
    pile = await live.pile()
    telegram.react(live.bob, pile)
    telegram.react(live.bob, pile, "💩")
    telegram.react(live.bob, pile, remove=True)
    assert [(e.person.name, e.message) for e in await live.heard()] == [("Bob", str(pile.id))] * 2


async def test_membership_changes(live, telegram):
    telegram.remove_bot(live.group, live.ada)
    telegram.add_bot(live.group, live.ada)
    telegram.set_bot_admin(live.group, False)
    telegram.mute_bot(live.group)
    telegram.leave_group(live.bob, live.group)
    telegram.set_dm_open(live.bob, False)
    telegram.set_dm_open(live.bob, True)
    events = await live.heard()
    assert {type(event) for event in events} == {Membership}
    assert [(e.change, e.person.name, e.chat.private) for e in events] == [
        (Change.BOT_REMOVED, "Ada", False),
        (Change.BOT_ADDED, "Ada", False),
        (Change.BOT_RIGHTS, "Ada", False),
        (Change.BOT_RIGHTS, "Ada", False),
        (Change.PERSON_LEFT, "Bob", False),
        (Change.BOT_REMOVED, "Bob", True),
        (Change.BOT_RIGHTS, "Bob", True),
    ]


async def test_both_notices_of_a_migration_name_the_old_chat(live, telegram):
    telegram.migrate(live.group)
    moves = [(type(e), e.chat, e.to) for e in await live.heard()]
    assert moves == [(Migration, live.chat, str(live.group.id))] * 2


async def test_a_dm_link_starts_the_bot(live, telegram):
    newcomer = telegram.add_user("Cy", dm_open=False)
    telegram.follow(newcomer, live.adapter.dm_link("join_AB-1"))
    [event] = await live.heard()
    assert (event.name, event.text) == ("start", "join_AB-1")
    assert event.chat == await live.adapter.dm(event.person)
    assert newcomer.dm_open
