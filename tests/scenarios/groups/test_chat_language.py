"""An admin's /language in a group."""

import pytest

from bot.text.words import words_in
from tests.scenarios.days.steps import menu_of
from tests.scenarios.live.steps import lobby_of
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@every_platform
@pytest.mark.parametrize("line", ["/language it", "/language"])
async def test_an_admin_is_offered_the_groups_language(stage, line):
    party = Party.gather(stage, 2)
    ann, bob = party
    offer = await menu_of(stage, ann, line)
    assert offer.place is party.group
    await stage.do(ann.press("👥 Italiano", offer))
    assert (offer.text, offer.buttons) == (words_in("it")("language-set-for-chat"), [])
    await stage.do(bob.command("/new"))
    assert lobby_of(party).button("▶️ Inizia")
    assert not (await menu_of(stage, ann, "/language it")).buttons


async def test_the_offer_alone_changes_nothing_and_is_for_admins_only(stage):
    party = Party.gather(stage, 2)
    ann, bob = party
    assert not (await menu_of(stage, bob, "/language")).button("👥")
    assert not (await menu_of(stage, ann, "/language", ann.dm)).button("👥")
    offer = await menu_of(stage, ann, "/language it")
    if not offer.only_for:
        assert "Only a chat admin" in (await stage.do(bob.press("👥", offer))).text
    await stage.do(bob.command("/new"))
    assert lobby_of(party).button("▶️ Start")
