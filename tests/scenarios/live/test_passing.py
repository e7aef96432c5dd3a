import re
from collections import Counter

import pytest

from tests.fakes.robot import CARD
from tests.scenarios.live.steps import (
    call,
    group_text,
    labels,
    lines,
    lose,
    next_deal,
    pile_of,
    refusal,
    result_of,
    seats,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@pytest.mark.parametrize(("game", "step"), [("tappo", 1), ("burro", -1)])
async def test_each_card_goes_to_the_neighbour_named_and_arrives_marked(stage, game, step):
    party = await Party.gather(stage, 4).start(f"/new {game}")
    given = {party.robots[(n + step) % 4]: (r, r.cards[0]) for n, r in enumerate(party)}
    for neighbour, (robot, card) in given.items():
        assert f"pass to {neighbour}" in robot.hand.text
        await stage.do(robot.pick(card))
    for neighbour, (_, card) in given.items():
        assert f"{card.label}✨" in neighbour.hand.text
        ranks = [label[0].replace("A", "1") for label in labels(neighbour.cards)]
        assert ranks == sorted(ranks)


@every_platform
async def test_a_pick_is_confirmed_and_can_change_until_the_cards_move(stage, party):
    ann, bob, *_ = party
    first, second, *_ = ann.cards
    await stage.do(ann.pick(first))
    answer = await stage.do(ann.pick(second))
    assert f"You pass {second.label}" in answer.text + ann.hand.text
    await stage.do([party.pick(robot) for robot in party.robots[1:]])
    assert first.label in labels(ann.cards)
    assert second.label in labels(bob.cards)


async def test_only_moves_that_count_are_in_the_metrics(stage, party):
    ann = party.robots[0]
    old = ann.cards[0]
    await stage.do(party.pick_all())
    await stage.do(ann.pick(old))
    registry = stage.app.services.metrics.registry
    assert registry.get_sample_value("tappo_moves_total", {"kind": "pick"}) == len(party.robots)


@every_platform
async def test_a_pass_redraws_each_hand_in_place_and_costs_the_group_nothing(stage, party):
    before, asked = [robot.private for robot in party], len(stage.platform.requests)
    await stage.do(party.pick_all())
    assert all("pass 2" in robot.hand.text for robot in party)
    assert [robot.private for robot in party] == before
    limited = [request.place for request in stage.platform.requests[asked:] if request.limited]
    assert party.group not in limited
    assert max(Counter(limited).values(), default=0) <= 1


@every_platform
async def test_a_hand_never_reaches_anyone_but_its_owner(stage):
    party = Party.gather(stage, 4, "MERDA!")
    drawn = []
    stage.platform.watchers.append(
        lambda m: drawn.append((m.only_for or m.place.owner, m.text + str(m.buttons)))
    )
    await party.start("/new merda deck=french")
    while not party.holders:
        for robot in party:
            await stage.do(robot.command("/hand"))
            await stage.do(robot.command("/games"))
        held = {robot.user: set(labels(robot.cards)) for robot in party}
        for reader, text in drawn:
            assert {card[0] for card in CARD.finditer(text)} <= held.get(reader, set())
        for robot in party.robots[:-1]:
            await stage.do(party.pick(robot))
        drawn.clear()
        await stage.do(party.pick(party.robots[-1]))
    assert not CARD.search(group_text(party))


@every_platform
async def test_another_players_button_plays_nobodys_card(stage, party):
    ann, bob, *_ = party
    stolen = ann.cards[0]
    assert "don't hold" in await refusal(party, lambda: bob.pick(stolen))


@every_platform
async def test_thirteen_players_all_press_at_once(stage):
    party = Party.gather(stage, 13, "TAPPO!")
    host, *guests = party
    await stage.do(host.command("/new tappo"))
    await stage.do([guest.press("🪑") for guest in guests])
    await stage.do(host.press("▶️"))
    number = 1
    while not party.holders:
        receipts = await stage.do(party.pick_all())
        number += 1
        assert [receipt.acknowledged for receipt in receipts] == [True] * 13
        assert all(f"pass {number}\n" in robot.hand.text for robot in party)
        assert len({card.label for robot in party for card in robot.cards}) == 52
    _, racers = await call(party)
    await stage.wait(300)
    await stage.do([racer.slap(racer.cry) for racer in racers])
    assert result_of(party).text.count("0.30 s") == 12
    assert len(party.results) == 1
    await next_deal(party)
    assert len(seats(pile_of(party))) == 12


async def test_the_group_is_told_who_holds_it_up_and_the_clock_picks_for_them(stage, party):
    ann, *others = party
    await stage.do([party.pick(robot) for robot in others])
    await stage.wait(17_900)
    assert lines(pile_of(party), "⏳") == ["⏳ Waiting for Ann"]
    assert "pass 1" in ann.hand.text
    await stage.wait(100)
    assert "pass 2" in ann.hand.text


async def test_a_player_who_times_out_holding_the_set_calls(stage, party):
    holders = await party.pass_until_set()
    await stage.wait(20_000)
    cry = next(robot.cry for robot in party if robot.cry)
    assert any(f"Shouted by {holder}" in cry.text for holder in holders)


async def test_after_three_misses_a_computer_plays_until_the_player_is_back(stage):
    party = await Party.gather(stage, 6).start("/new merda clock=5s bluff=off")
    ann, *others = party
    for _ in range(3):
        assert "computer" not in ann.dm.messages[-1].text
        await stage.do([robot.pick(robot.cards[1]) for robot in others])
        await stage.wait(5000)
    assert "a computer is playing for you" in ann.dm.messages[-1].text
    assert seats(pile_of(party))[0] == "Ann (🤖)"
    await stage.do(ann.press("🪑", ann.dm.messages[-1]))
    assert seats(pile_of(party))[0] == "Ann"
    assert len(ann.cards) == 4
    assert not any("a computer is playing" in message.text for message in ann.private)


async def test_a_table_that_everyone_has_walked_away_from_ends(stage):
    party = await Party.gather(stage, 3).start("/new merda clock=5s")
    await stage.wait(50_000)
    assert "Nobody was playing" in party.robots[0].standings.text


@pytest.mark.parametrize("kicked", [False, True])
async def test_a_leavers_seat_is_played_to_the_end_of_the_hand_and_ranks_last(stage, party, kicked):
    ann, bob, cid, dee = party
    await stage.do(ann.command("/kick", about=bob.user) if kicked else bob.command("/leave"))
    assert "Bob has left" in group_text(party)
    assert seats(pile_of(party)) == ["Ann", "Bob (🤖)", "Cid", "Dee"]
    sent = len(bob.private)
    await lose(party, dee)
    assert [seat[:3] for seat in seats(pile_of(party))] == ["Ann", "Cid", "Dee"]
    assert {label[0] for robot in (ann, cid, dee) for label in labels(robot.cards)} == set("A23")
    await stage.do(ann.command("/stop"))
    assert (lines(ann.standings, "😵"), lines(ann.standings, "•")[-1]) == ([], "• Bob · left")
    assert len(bob.private) == sent


@every_platform
@pytest.mark.parametrize(
    "name",
    [
        "<b>x</b> &amp; *y*",
        "@everyone <@1> @all",
        "[a](http://b.io) `c`",
        "||a|| __b__ ~~c~~\\",
        "A\n💥 Bob\n🏁 { $x }",
        "# \u202eevil /stop",
        "W" * 64,
    ],
)
async def test_a_name_stays_text(stage, name):
    party = Party.gather(stage, 3)
    ann, bob, _ = party
    bob.user.name = party.group.title = name
    await party.start("/new merda hands=1")
    await lose(party, bob)
    messages = [*ann.public, *ann.private, *bob.private]
    assert {kind for message in messages for kind, _ in message.marked_up} == {"bold"}
    assert [ping for message in messages for ping in message.pings] == []
    text = group_text(party)
    assert (text.count("💥"), text.count("🏁")) == (1, 1)
    assert not re.search(r"@\w|://|/stop|\u202e|W{33}", text)
    if name.startswith(("<b>", "||")):
        assert name.replace("/", "∕") in party.results[0]
