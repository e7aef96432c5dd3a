from adapters.contract import MenuEntry
from adapters.events import Person
from adapters.telegram import rights, wire
from tests.adapters.telegram.rig import chat_at
from tests.fakes.telegram.model import REACTIONS


async def test_identity(rig, telegram):
    identity = await rig.adapter.start()
    assert identity.invite == "https://t.me/tappo_test_bot?startgroup&admin=manage_chat"
    assert identity.warnings == ()
    telegram.can_join_groups = False
    assert "/setjoingroups" in (await rig.adapter.start()).warnings[0]


async def test_the_menu_is_published_in_each_language(rig, telegram):
    new = MenuEntry("new", {"en": "New table", "it": "Nuovo tavolo"})
    await rig.adapter.publish([new, MenuEntry("go", {"en": "Start"})])
    assert telegram.menu == {"new": new.descriptions, "go": {"en": "Start", "it": "Start"}}


async def test_an_admin_bot_lacks_nothing(rig):
    can = await rig.adapter.abilities(rig.chat)
    assert (can.sees_reactions, can.reads_messages, can.lacks) == (True, True, ())
    assert sorted(can.emoji) == sorted(REACTIONS)
    assert len(can.emoji) == 73


async def test_a_plain_member_reads_only_with_privacy_mode_off(rig, telegram):
    telegram.set_bot_admin(rig.group, False)
    can = await rig.adapter.abilities(rig.chat)
    assert (can.sees_reactions, can.sees_messages, can.lacks) == (False, False, ("admin",))
    telegram.privacy_mode = False
    await rig.adapter.start()
    telegram.mute_bot(rig.group)
    can = await rig.adapter.abilities(rig.chat)
    assert (can.sees_messages, can.reads_messages, can.lacks) == (True, True, ("admin", "send"))


async def test_a_group_can_narrow_or_ban_reactions(rig, telegram):
    telegram.restrict_reactions(rig.group, ["👍"])
    assert (await rig.adapter.abilities(rig.chat)).emoji == ("👍",)
    telegram.restrict_reactions(rig.group, [])
    can = await rig.adapter.abilities(rig.chat)
    assert (can.sees_reactions, can.emoji, can.lacks) == (False, (), ("reactions",))


def test_members_may_be_denied_reactions():
    group = wire.ChatDetails(wire.Permissions(can_react_to_messages=False))
    can = rights.in_group(wire.Me(1, "bot"), wire.Member("administrator"), group)
    assert can.lacks == ("reactions",)


async def test_who_is_an_admin(rig):
    people = [Person("telegram", str(id)) for id in (rig.ada.id, rig.bob.id, 404)]
    assert [await rig.adapter.is_admin(rig.chat, p) for p in people] == [True, False, False]


async def test_topics_share_their_groups_budget(rig, telegram):
    def budgets(place):
        return [(b.scope, b.count, b.refills) for b in rig.adapter.limits(chat_at(place))]

    whole = ("", 30, False)
    assert budgets(telegram.add_thread(rig.group, "Games")) == [whole, (rig.chat.id, 20, False)]
    assert budgets(telegram.dm(rig.ada)) == [whole, (str(rig.ada.id), 3, True)]
