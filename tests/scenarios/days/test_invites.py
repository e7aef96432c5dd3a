"""Tables with no group, and the codes that lead to them."""

import re

import pytest

from bot.clock import DAY, MINUTE
from tests.scenarios.days.steps import (
    ask,
    by_invite,
    code_of,
    invitation,
    latest,
    play_over_days,
    stranger,
    tap,
)
from tests.scenarios.party import NAMES, Party
from tests.scenarios.stage import Stage, every_platform

WRONG = "That isn't an invite code I know. Check it, or paste the whole invitation."


@pytest.fixture
def people(stage):
    return [stranger(stage.platform, name) for name in NAMES[:4]]


async def lobby_of(stage, host, line="/new spoons async"):
    await stage.do(host.command(line))
    return host.newest("▶️")


@every_platform
@pytest.mark.parametrize("pace", ["live", "async"])
async def test_a_table_needs_no_group(stage, people, pace):
    party = await by_invite(stage, people[:3], f"/new spoons {pace} hands=1", "SPOONS!")
    await stage.do(people[0].press("▶️"))
    await (party.play_out() if pace == "live" else play_over_days(party))
    for robot in party:
        assert all(other.name in robot.standings.text for other in party)
        assert any("💥" in message.text for message in robot.private)


@every_platform
async def test_a_code_is_taken_as_people_type_or_paste_it(stage, people):
    lobby = await lobby_of(stage, people[0])
    code, invitation = code_of(lobby), lobby.text[lobby.text.index("🔗") :]
    link = f"https://t.me/tappo_bot?start=join-{code}"
    commands = [code.lower(), f"  {code[:5]} {code[5:]} ", f"{code[:5]}-{code[5:]}", link]
    messages = [code, f" {code.lower()}.", link, invitation, lobby.text, f"/join {code}"]
    names = iter(NAMES[1:])
    for typed in commands:
        await stage.do(stranger(stage.platform, name := next(names)).command(f"/join {typed}"))
        assert name in latest(people[0]).text, typed
    for pasted in messages:
        await stage.do(stranger(stage.platform, name := next(names)).say(pasted))
        assert name in latest(people[0]).text, pasted


async def test_the_link_seats_someone_new_to_the_bot(redis):
    async with Stage(redis, "telegram") as stage:
        host = stranger(stage.platform, "Ann")
        link = re.search(r"https://\S+", (await lobby_of(stage, host)).text)[0]
        await stage.do(stage.platform.follow(stage.platform.add_user("Bob", dm_open=False), link))
        assert "• Bob" in latest(host).text


async def test_an_async_host_hears_of_each_guest(stage, people):
    host, guest, *_ = people
    lobby = await lobby_of(stage, host)
    await stage.do(guest.command(f"/join {code_of(lobby)}"))
    assert lobby.deleted and "• Bob" in latest(host).text and not latest(host).silent


async def test_codes_are_long_and_unrelated(stage, people):
    codes = [code_of(await lobby_of(stage, people[0])) for _ in range(5)]
    assert all(re.fullmatch("[2-9A-Z]{10}", code) for code in codes)
    assert len({code[:4] + code[-4:] for code in codes}) == 5


async def test_a_wrong_or_missing_code_says_so(stage, people):
    assert await ask(stage, people[0], "/join 2222222222") == WRONG
    assert await ask(stage, people[0], "/join " + "x" * 500) == WRONG
    assert (await ask(stage, people[0], "/join")).startswith("Add the invite code")


async def test_a_full_table_says_so(stage, people):
    code = code_of(await lobby_of(stage, people[0], "/new ship async bots=6"))
    answer = await ask(stage, people[1], f"/join {code}")
    assert "The table is full. You are number 1 in line" in answer


async def test_an_expired_invite_says_so(stage, people):
    code = code_of(await lobby_of(stage, people[0]))
    for _ in ("the lobby expires", "its party ends"):
        await stage.wait(3 * DAY)
    assert (await ask(stage, people[1], f"/join {code}")).startswith("That invite has expired.")


async def test_a_code_books_a_seat_once_the_game_has_started(stage, people):
    code = code_of(await lobby_of(stage, people[0], "/new async bots=2"))
    await stage.do(people[0].press("▶️"))
    answer = await ask(stage, people[1], f"/join {code}")
    assert "You have a seat in the next game." in answer
    assert "You have a seat in the next game." in await ask(stage, people[1], "/games")


async def test_a_code_seats_a_person_once(stage, people):
    code = code_of(await lobby_of(stage, people[0]))
    assert await ask(stage, people[0], f"/join {code}") == "You are already at this table."


async def test_after_ten_wrong_codes_even_the_right_one_waits(stage, people):
    host, guesser, other, _ = people
    code = code_of(await lobby_of(stage, host))
    for digit in "23456789AB":
        assert await ask(stage, guesser, f"/join {digit * 10}") == WRONG
    answer = await ask(stage, guesser, f"/join {code}")
    assert answer == "Too many wrong codes. Try again in 10 minutes."
    await stage.do(other.command(f"/join {code}"))
    assert "Cid" in latest(host).text and "Bob" not in latest(host).text
    await stage.wait(10 * MINUTE)
    await stage.do(guesser.command(f"/join {code}"))
    assert "Bob" in latest(host).text


@every_platform
async def test_the_host_of_a_groups_table_can_invite_an_outsider(stage):
    party = await Party.gather(stage, 2).sit("/new spoons async")
    ann, bob = party
    assert await tap(stage, bob, "🔗") == "Only the host can do that."
    await stage.do(ann.press("🔗"))
    code = code_of(invitation(ann))
    assert all(code not in message.text for message in bob.public)
    outsider = stranger(stage.platform, "Zed")
    await stage.do(outsider.command(f"/join {code}"))
    await stage.do(ann.press("▶️"))
    assert "• Ann" in latest(outsider).text and outsider.cards


async def test_a_rule_played_by_talking_needs_a_group(stage, people):
    answer = await ask(stage, people[0], "/new porco talk")
    assert answer.startswith("talk is played by talking in a group")


async def test_a_groupless_table_has_its_rematch(stage, people):
    ann, bob, *_ = people
    await by_invite(stage, [ann, bob], "/new spoons async bots=1")
    await stage.do(ann.press("▶️"))
    await stage.do(ann.command("/stop"))
    await stage.do(bob.press("🔁"))
    await stage.do(ann.press("🔁"))
    assert "• Ann 👑" in ann.newest("▶️").text and "• Bob" in ann.newest("▶️").text
    await stage.do(bob.press("▶️"))
    assert "Hand 1, pass 1" in latest(ann).text
