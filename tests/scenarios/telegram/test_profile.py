"""The bot's menus and descriptions."""

import pytest

from bot.text.words import LANGUAGES, words_in
from tests.scenarios.party import Party

pytestmark = pytest.mark.usefixtures("whole_profile")


async def test_groups_admins_and_dms_each_have_their_menu(stage):
    ann, bob = Party.gather(stage, 2, language="it")
    admin, member, dm = (
        stage.platform.menu_for(robot.user, place)
        for robot, place in ((ann, ann.group), (bob, bob.group), (bob, bob.dm))
    )
    assert admin.keys() - member.keys() == {"settings"}
    assert dm.keys() - member.keys() == {"games", "settings", "start"}
    assert member.keys() - dm.keys() == {"night", "notify"}
    assert member["new"] == "Apri un tavolo"


async def test_no_menu_lists_forgetme_even_after_an_upgrade(stage):
    for language in LANGUAGES:
        stage.platform.commands["default", language] = {"forgetme": "Erase"}
    await stage.restart()
    assert "forgetme" not in stage.platform.menu


async def test_the_bot_describes_itself_in_each_language_and_in_full(stage):
    for shown, key in (
        (stage.platform.descriptions, "profile-description"),
        (stage.platform.short_descriptions, "profile-summary"),
    ):
        assert shown == {language: words_in(language)(key) for language in LANGUAGES}


async def test_a_description_that_the_owner_wrote_is_kept(stage):
    stage.platform.descriptions = {"en": "Our club's dealer"}
    stage.platform.short_descriptions = {}
    await stage.restart()
    assert stage.platform.descriptions == {"en": "Our club's dealer"}
    assert set(stage.platform.short_descriptions) == set(LANGUAGES)
