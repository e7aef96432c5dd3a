"""Who is let in, as whom, and until when."""

import json
import time

import aiohttp
import pytest

from bot.model.table import WEB
from bot.store.tables import table_key
from bot.table.seats import LIVE_LOBBY_LIFE
from bot.web import limits
from tests.fakes.telegram.init_data import signed_init_data
from tests.scenarios.sockets.stage import WEB_URL, PageStage, names

only_telegram = pytest.mark.parametrize("platform_name", ["telegram"])


async def refusal(stage, link="", **hello):
    """Why this way in is refused. Nothing else may be sent."""
    page = await stage.open(link, **hello)
    reason = await page.ended()
    assert len(page.received) == 1
    return reason


def proof(robot, **options):
    return signed_init_data(robot.platform.token, robot.user, **options)


async def test_a_seat_link_leads_to_that_seat(party):
    assert [robot.page.player for robot in party] == [0, 1, 2]
    tokens = {robot.link.rpartition(".")[2] for robot in party}
    assert len(tokens) == 3 and min(map(len, tokens)) >= 22  # 128 bits


async def test_a_wrong_secret_and_a_wrong_table_are_refused_alike(web):
    (ann,), (bob,) = await web.gather(1), await web.gather(1)
    table, token = ann.way_back["seat"].split(".")
    code = ann.state["watch"].rpartition(".")[2]
    wrong = [
        *({"seat": f"{table}.{x}"} for x in ("", token[:-1], token.swapcase(), "é", code)),
        *({"seat": f"{x}.{token}"} for x in ("", "nothing", bob.state["table"], "{1}:*")),
        *({"watch": f"{table}.{x}"} for x in ("", token)),
    ]
    assert {await refusal(web, **hello) for hello in wrong} == {"page-link-dead"}
    assert await refusal(web, join="ABCDEFGHJK") == "invite-wrong"


@only_telegram
async def test_init_data_leads_to_the_seat_of_whoever_telegram_names(party):
    bob = party.robots[1]
    page = await party.stage.open(table=bob.page.state["table"], init_data=proof(bob))
    assert page.player == 1 and page.way_back == bob.page.way_back


@only_telegram
async def test_init_data_is_fresh_by_the_bots_clock_when_the_hosts_is_wrong(party):
    stage, bob = party.stage, party.robots[1]
    by_the_bots = proof(bob, at=stage.clock.now() // 1000)
    assert (await stage.open(table=bob.page.state["table"], init_data=by_the_bots)).player == 1


@only_telegram
async def test_init_data_must_be_signed_fresh_and_a_players(party):
    stage, (ann, bob, _) = party.stage, party.robots
    table = ann.page.state["table"]
    for forged in (
        proof(bob).replace(f"%3A{bob.user.id}%2C", f"%3A{ann.user.id}%2C"),
        proof(bob, at=time.time() - 3700),
        proof(bob, at=time.time() + 900),
        signed_init_data("42:ANOTHER", bob.user),
    ):
        assert await refusal(stage, table=table, init_data=forged) == "page-open-again"
    stranger = signed_init_data(stage.platform.token, stage.platform.add_user("Eve"))
    assert await refusal(stage, table=table, init_data=stranger) == "page-link-dead"


async def test_a_guest_joins_a_groups_table_by_its_invite(party):
    stage, ann = party.stage, party.robots[0]
    guest = await stage.open(ann.page.state["invite"]["link"])
    assert guest.state["role"] == "visitor"
    assert await stage.ask(guest, "join", name=" \u200b") == "page-name-needed"
    await stage.ask(guest, "join", name="Zoé")
    assert guest.player == 3 and "Zoé" in ann.newest("🪑").text
    assert await stage.ask(guest, "join", name="Twice") == "already-seated"


async def test_a_name_stays_text_and_cannot_be_anothers(party):
    stage, ann = party.stage, party.robots[0]
    for name in ("<b>Eve", "**Eve** @everyone", "Ann"):
        await stage.ask(await stage.open(ann.page.state["invite"]["link"]), "join", name=name)
    shown, lobby = names(ann.page), ann.newest("🪑")
    assert shown[3:5] == ["<b>Eve", "**Eve** ＠everyone"] and len(set(shown)) == 6
    assert all(name in lobby.text for name in shown)
    assert not [text for _, text in lobby.marked_up if "Eve" in text]


async def test_only_tappo_web_has_a_front_page(party):
    assert await refusal(party.stage) == "page-no-front"
    assert await party.stage.ask(party.robots[0].page, "open", name="Ann") == "page-no-front"


async def test_a_table_that_goes_back_to_the_chat_cannot_be_seen_on_the_page(party):
    stage, ann = party.stage, party.robots[0]
    watch = ann.page.state["watch"]

    def to_the_chat(table):
        table.setup = type(table.setup)(table.setup.game, ())

    await stage.app.services.tables.change(ann.page.state["table"], to_the_chat)
    assert await ann.page.ended() == "page-played-in-chat"
    assert await refusal(stage, watch) == await refusal(stage, ann.link) == "page-played-in-chat"


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("how", ["/leave", "/forgetme", "leave", "kick"])
async def test_a_token_dies_with_its_seat_and_so_do_its_sockets(party, how, started):
    stage, (ann, bob, _) = party.stage, party.robots
    await stage.ask(ann.page, "add_computer")
    if started:
        await stage.ask(ann.page, "go")
    second_tab = await stage.open(bob.link)
    if how == "kick":
        await stage.ask(ann.page, "kick", number=ann.page.state["seats"][1]["number"])
    elif how == "leave":
        await stage.ask(bob.page, "leave")
    else:
        await stage.do(bob.command(how))
    why = "page-kicked" if how == "kick" else "page-left"
    assert await bob.page.ended() == await second_tab.ended() == why
    assert await refusal(stage, bob.link) == (why if how == "kick" else "page-link-dead")
    assert ann.page.closed is None


async def test_sitting_down_again_does_not_revive_a_token(party):
    stage, bob = party.stage, party.robots[1]
    await stage.ask(bob.page, "leave")
    await stage.do(bob.press("🪑"))
    assert "Bob" in names(party.robots[0].page)
    assert await refusal(stage, bob.link) == "page-link-dead"


@pytest.mark.parametrize("how", ["stopped", "expired"])
async def test_a_closed_lobby_makes_way_for_another(web, how):
    ann, bob = await web.gather(2)
    watcher = await web.open(ann.state["watch"])
    await (web.ask(ann, "stop") if how == "stopped" else web.wait(LIVE_LOBBY_LIFE))
    assert {page.phase for page in (ann, bob, watcher)} == {"notice"}
    assert not await web.ask(bob, "rematch")
    assert {page.phase for page in (ann, bob, watcher)} == {"lobby"}


async def test_a_chats_link_to_a_seat_dies_soon_after_its_page_was_last_open(party):
    stage, (ann, bob, _) = party.stage, party.robots
    await stage.ask(ann.page, "go")
    await stage.ask(ann.page, "stop")
    await bob.page.close()
    await stage.wait(limits.OPEN_AFTER_THE_END)
    assert await refusal(stage, bob.link) == "page-over"
    assert (await stage.open(ann.link)).phase == "over"


async def test_a_token_dies_with_a_table_that_redis_has_lost(web):
    (ann,) = await web.gather(1)
    await web.redis.delete(table_key(ann.state["table"]))
    await web.ask(ann, "go")
    assert await ann.ended() == "table-gone"
    assert await refusal(web, **ann.way_back) == "page-link-dead"


@pytest.mark.parametrize("when", ["lobby", "game", "over"])
async def test_a_guest_erases_themselves(web, when):
    ann, *_ = pages = await web.gather()
    guest = await web.open(ann.state["invite"]["link"])
    await web.ask(guest, "join", name="Zebedee")
    key = (await web.table_of(ann)).members[3].key
    if when != "lobby":
        await web.ask(ann, "switch", text="hands=1")
        await web.ask(ann, "go")
    if when == "over":
        await web.play_out([*pages, guest], "MERDA!")
    await web.ask(guest, "forget")
    assert await guest.ended() == "page-forgotten"
    assert await refusal(web, **guest.way_back) == "page-link-dead"
    assert "Zebedee" not in json.dumps(ann.state)
    stored = b"".join(await web.redis.keys()) + await web.redis.get(table_key(ann.state["table"]))
    assert b"Zebedee" not in stored and key.removeprefix(WEB).encode() not in stored


async def test_a_link_cannot_erase_a_chat_account(party):
    assert await party.stage.ask(party.robots[1].page, "forget") == "page-forget-in-chat"


@pytest.mark.parametrize(
    "origin", ["https://other.example", "http://tappo.example", "http://127.0.0.1:1", "null"]
)
async def test_another_sites_page_gets_no_socket(web, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await web.connect(origin=origin)
    page = await web.connect(origin=WEB_URL)
    await page.hello()
    assert page.phase == "front"


async def test_a_host_with_no_web_url_serves_no_page(redis):
    async with PageStage(redis, "telegram", web_url=None) as stage:
        for path, status in (("/play", 404), ("/play/socket", 404), ("/healthz", 200)):
            async with stage.session.get(stage.processes[0].address + path) as response:
                assert response.status == status
        assert stage.app.pages is None
