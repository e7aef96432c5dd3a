"""An evening on the page: coming late, leaving early, another game, and who is kept out."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.party.joining import MOST_TRIES
from bot.party.record import HOST_WAIT
from bot.store.tables import table_key
from bot.table.seats import LIVE_LOBBY_LIFE
from tests.scenarios.parties.steps import (
    come_in,
    finish,
    invite_of,
    person,
    play,
    score,
    secret_of,
    stored_party,
)
from tests.scenarios.sockets.stage import names
from tests.scenarios.sockets.test_ways_in import refusal


async def test_a_latecomer_watches_and_has_a_seat_in_the_next_lobby(web):
    ann, *_ = await web.begin()
    visitor = await web.open(invite_of(ann))
    assert visitor.party["note"].startswith("A game is on") and "invite" not in visitor.party
    dee = await come_in(web, invite_of(ann), "Dee")
    assert dee.phase == "passing" and not dee.own and person(ann, "Dee")["doing"] == "in-line"
    assert await web.ask(dee, "bluff", hand=1) == "page-players-only"
    await finish(web, ann.state["table"])
    await web.ask(ann, "rematch")
    assert dee.phase == "lobby" and names(dee) == ["Ann", "Dee"]


async def test_a_rematch_moves_only_who_pressed_it_and_keeps_the_host_and_the_lock(web):
    ann, bob, cid = await web.gather()
    television = await web.open(ann.party["watch"])
    await web.ask(ann, "lock", locked=True)
    await play(web, ann)
    await web.ask(bob, "rematch")
    assert [page.phase for page in (ann, bob, cid, television)] == ["over", "lobby", "over", "over"]
    assert person(television, "Bob")["doing"] == "ready" and person(bob, "Ann")["host"]
    assert await web.ask(bob, "switch", text="spoons") == "rules-locked"
    assert await web.ask(bob, "go") == "start-locked"
    await web.ask(ann, "rematch")
    await web.ask(ann, "switch", text="spoons")
    assert await play(web, ann) == ["Bob", "Ann", "Cid"]
    assert "Spoons" in television.state["title"]
    assert score(cid) == {"Ann": "15", "Bob": "15", "Cid": "0"}


@pytest.mark.parametrize("how", ["stopped", "expired"])
async def test_everyone_follows_a_second_rematch_once_the_first_is_closed(web, how):
    ann, bob, cid = await web.gather()
    television = await web.open(ann.party["watch"])
    await play(web, ann)
    await web.ask(ann, "rematch")
    await (web.ask(ann, "stop") if how == "stopped" else web.wait(LIVE_LOBBY_LIFE))
    assert not await web.ask(bob, "rematch") and not await web.ask(bob, "go")
    assert {page.phase for page in (ann, bob, cid, television)} == {"passing"}


async def test_a_table_for_friends_needs_a_name(web):
    page = await web.open()
    assert await web.ask(page, "open", name=" ", game="merda") and page.state["screen"] == "front"


async def test_someone_in_line_chooses_their_language_and_keeps_it_at_the_table(web):
    ann, *_ = await web.begin()
    dee = await come_in(web, invite_of(ann), "Dee")
    assert not await web.ask(dee, "language", language="it")
    assert dee.state["language"] == "it" and "seat" not in dee.party["note"]
    await finish(web, ann.state["table"])
    await web.ask(ann, "rematch")
    assert (dee.phase, dee.state["language"]) == ("lobby", "it")


async def test_someone_removed_at_the_standings_is_told_and_the_standings_stay_whole(web):
    ann, bob, cid = await web.gather()
    await play(web, ann)
    await web.ask(ann, "remove", number=person(ann, "Cid")["number"])
    assert await cid.ended() == "page-kicked" and names(bob) == ["Ann", "Bob", "Cid"]


async def test_a_host_who_erases_themselves_hands_the_party_on(web):
    ann, bob, _ = await web.gather()
    await play(web, ann)
    await web.ask(ann, "forget")
    await web.ask(bob, "rematch")
    party = await stored_party(web, bob.state["table"])
    assert person(bob, "Bob")["host"] and b"Ann" not in await web.redis.get(table_key(party.name))


async def test_whoever_is_away_or_sits_out_stays_in_the_party(web):
    ann, bob, cid, dee = await web.gather(4)
    await web.ask(dee, "sit_out")
    assert await play(web, ann) == ["Ann", "Bob", "Cid"] and dee.phase == "over"
    await cid.close()
    await web.ask(ann, "rematch")
    assert await play(web, ann) == ["Ann", "Bob", "Dee"]
    cid = await web.open(**cid.way_back)
    assert not await web.ask(cid, "rematch") and names(cid) == ["Cid"]
    await web.ask(bob, "leave")
    assert await bob.ended() == "page-left" and "Bob" not in score(ann)


async def test_someone_removed_is_told_and_stays_out_while_the_invite_lets_others_in(web):
    (ann,) = await web.gather(1)
    invite = invite_of(ann)
    bob = await come_in(web, invite, "Bob")
    assert await web.ask(bob, "remove", number=person(bob, "Ann")["number"]) == "party-host-only"
    await bob.close()
    await web.ask(ann, "remove", number=person(ann, "Bob")["number"])
    await come_in(web, invite, "Cid")
    assert (await play(web, ann))[:2] == ["Ann", "Cid"]
    assert await refusal(web, **bob.way_back) == "page-kicked"
    assert await refusal(web, invite, guest=secret_of("Bob")) == "page-kicked"
    renamed = await web.open(invite)
    assert await web.ask(renamed, "join", name="Rob", guest=secret_of("Bob")) == "still-kicked"


async def test_the_others_carry_on_while_the_host_is_away(web):
    ann, bob, _ = await web.gather()
    await web.ask(ann, "lock", locked=True)
    await ann.close()
    await web.wait(HOST_WAIT - 1)
    assert person(bob, "Ann")["away"] and await web.ask(bob, "add_computer") == "rules-locked"
    await web.wait(1)
    assert bob.state["games"] and not await web.ask(bob, "add_computer")
    ann = await web.open(**ann.way_back)
    assert not bob.state["games"] and await web.ask(bob, "go") == "start-locked"
    await ann.close()
    await web.wait(HOST_WAIT)
    assert not await web.ask(bob, "go")
    stranger = await come_in(web, invite_of(bob), "Dee")
    assert await web.ask(stranger, "stop") == "host-or-admin"
    assert not await web.ask(bob, "remove", number=person(bob, "Ann")["number"])
    assert person(bob, "Bob")["host"]


async def test_a_page_on_another_process_keeps_its_owner_here(web):
    await web.start()
    ann, bob = await web.gather(2, processes=2)
    second_tab = await web.open(process=1, **ann.way_back)
    await ann.close()
    await web.wait(0)
    await second_tab.until(lambda: not person(second_tab, "Ann").get("away"))
    await web.wait(2 * MINUTE)
    assert not bob.party.get("hosting")


async def test_a_full_table_says_so_first_and_its_line_moves_up_in_order(web):
    ann, bob = await web.gather(2, options="bots=11")
    assert "number 1 in line" in (await web.open(invite_of(ann))).party["note"]
    cid, dee = [await come_in(web, invite_of(ann), name) for name in ("Cid", "Dee")]
    assert "number 2 in line" in dee.party["note"]
    await web.ask(bob, "leave")
    assert cid.state["role"] == "player" and "number 1 in line" in dee.party["note"]


async def test_a_guest_renames_between_games_and_moves_their_seat(web):
    ann, bob, _ = await web.gather()
    await web.ask(bob, "rename", name="Rob")
    assert names(ann) == ["Ann", "Rob", "Cid"]
    await web.ask(bob, "move_seat")
    await web.ask(ann, "go")
    assert (await web.open(bob.seat_link)).own == bob.own != {}
    assert await web.ask(bob, "rename", name="Bob") == "party-rename-later"


async def test_the_host_closes_the_party_and_replaces_its_links(web):
    ann, bob = await web.gather(2)
    invite, watch, code = invite_of(ann), ann.party["watch"], ann.party["short_code"]
    television = await web.open(watch)
    assert await web.ask(bob, "host_control", what="close") == "party-host-only"
    await web.ask(ann, "host_control", what="close")
    assert await refusal(web, invite) == "party-closed"
    for what in ("open", "new_invite", "new_watch_link"):
        await web.ask(ann, "host_control", what=what)
    assert await refusal(web, invite) == "invite-expired"
    assert await refusal(web, join=code) == "party-code-wrong"
    assert await television.ended() == await refusal(web, watch) == "page-link-dead"
    assert (await web.open(bob.party["watch"])).phase == "lobby"
    await come_in(web, invite_of(bob), "Cid")


async def test_a_link_to_watch_shows_the_invite_only_with_the_hosts_leave(web):
    (ann,) = await web.gather(1)
    watcher = await web.open(ann.party["watch"], join="2222222222")
    assert not {"invite", "short_code"} & watcher.party.keys()
    assert await web.ask(watcher, "join", name="Eve") == "page-needs-invite"
    typed = await web.open(join=" ".join(ann.party["short_code"].lower()))
    await web.ask(typed, "television")
    assert typed.state["role"] == "watcher" and typed.party["invite"] == ann.party["invite"]
    await web.ask(ann, "host_control", what="show_invite")
    assert watcher.party["short_code"] == ann.party["short_code"]


async def test_a_short_code_lasts_an_hour_and_wrong_ones_are_limited(web):
    (ann,) = await web.gather(1)
    code = ann.party["short_code"]
    await web.wait(HOUR)
    wrong = [code, *(f"{n:06}" for n in range(MOST_TRIES - 1))]
    assert {await refusal(web, join=each) for each in wrong} == {"party-code-wrong"}
    assert await refusal(web, join=ann.party["short_code"]) == "invite-tries"
    assert (await web.open(invite_of(ann))).party["visitor"]


@pytest.mark.parametrize(
    ("limit", "why"), [("PEOPLE", "party-full"), ("IN_LINE", "party-line-full")]
)
async def test_a_party_refuses_past_its_limits(web, monkeypatch, limit, why):
    ann, *_ = await web.begin()
    visitor = await web.open(invite_of(ann))
    monkeypatch.setattr(f"bot.party.record.MOST_{limit}", 3 if limit == "PEOPLE" else 0)
    assert await web.ask(visitor, "join", name="Dee") == why


async def test_a_party_ends_three_days_after_its_last_game(web):
    ann, *_ = await web.gather()
    await play(web, ann)
    await web.restart(3 * DAY - MINUTE)
    visitor = await web.open(invite_of(ann))
    assert visitor.party["visitor"]
    await web.wait(MINUTE)
    assert await visitor.ended() == "party-over"
    assert await refusal(web, invite_of(ann)) == "invite-expired"
    assert not web.app.pages.rooms._rooms


async def test_a_rematch_that_nobody_plays_keeps_the_party_three_days_longer(web):
    ann, *_ = await web.gather()
    await play(web, ann)
    await web.restart(2 * DAY)
    assert not await web.ask(await web.open(**ann.way_back), "rematch")
    await web.wait(HOUR)
    await web.restart(3 * DAY - HOUR)
    visitor = await web.open(invite_of(ann))
    assert visitor.party["visitor"]
    await web.wait(HOUR)
    assert await visitor.ended() == "party-over"


async def test_erasing_someone_who_never_sat_leaves_nothing(web):
    ann, *_ = await web.begin()
    late = await come_in(web, invite_of(ann), "Zebedee")
    await web.ask(late, "forget")
    party = await stored_party(web, ann.state["table"])
    assert "Zebedee" not in score(ann) and b"Zebedee" not in await web.redis.get(
        table_key(party.name)
    )


async def test_many_games_grow_neither_the_party_nor_its_table(web):
    ann, *_ = await web.gather()
    sizes = []
    for game in range(1, 31):
        await play(web, ann)
        if game % 15 == 0:
            party = await stored_party(web, ann.state["table"])
            sizes.append([await web.redis.strlen(table_key(x)) for x in (party.name, party.table)])
        await web.wait(MINUTE // 10)
        await web.ask(ann, "rematch")
    assert party.games == 30 and sizes[1] == pytest.approx(sizes[0], abs=16)
