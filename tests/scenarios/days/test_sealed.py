"""Calls and bluffs that arrive sealed, and races run one player at a time."""

import pytest

from bot.clock import HOUR, MINUTE, SECOND
from tests.fakes.platform import Button
from tests.fakes.robot import word_of
from tests.scenarios.days.steps import (
    ask,
    call,
    hours,
    latest,
    look,
    owes_a_pick,
    race,
    sealed,
    tap,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage, by_platform, every_platform


@pytest.fixture
async def party(stage):
    return await Party.gather(stage, 4, "SPOONS!").start("/new spoons async")


def all_about(message):
    return (
        *(message.at, message.text, message.buttons, message.marked_up, message.pings),
        *(message.silent, message.picture, message.bot_reaction, message.edits, message.deleted),
    )


async def all_that_is_seen(redis, platform, line, symbol):
    """Someone with the set presses `symbol`. One racer looks, and another tries all but that."""
    await redis.flushall()
    async with Stage(redis, platform) as stage:
        party = await Party.gather(stage, 4).start(line)
        crier, *_ = await party.pass_until_set()
        looker, prober, _ = (robot for robot in party if robot is not crier)
        hand, pile = prober.hand, prober.public[-1]
        sent = {prober.dm: [], party.group: []}
        stage.platform.watchers.append(lambda m: sent.get(m.place, []).append(all_about(m)))
        answers = []

        async def probe():
            for button in hand.buttons:
                if not button.label.startswith("✋"):  # which is a look
                    receipt = await stage.do(stage.platform.press(prober.user, hand, button))
                    answers.append(receipt.text)
            for command in ("/games", "/hand", "/rules", "/stats"):
                for place in (prober.dm, party.group):
                    answers.append(await ask(stage, prober, command, place))
            await stage.do(prober.react(pile))

        await stage.do(crier.press(symbol, crier.hand))
        await probe()
        word = word_of(await look(stage, looker))
        await stage.wait(9 * SECOND)
        await hours(stage, 7)
        await probe()
        assert prober.newest("👀")
        answers.append(await tap(stage, prober, "✋", hand))
        await stage.wait(900)
        kept = {place: [all_about(m) for m in place.messages if not m.author] for place in sent}
        return word, [*sent.values(), *kept.values(), answers]


@by_platform("game, word", everywhere=[("burro", "BURRO!")], on_telegram=[("spoons", "SPOONS!")])
async def test_a_call_and_a_bluff_are_the_same_until_opened(
    redis, platform_name, monkeypatch, game, word
):
    monkeypatch.setattr("bot.table.seats.fresh_seed", lambda: b"0")
    line = f"/new {game} async"
    called, after_call = await all_that_is_seen(redis, platform_name, line, "✋")
    bluffed, after_bluff = await all_that_is_seen(redis, platform_name, line, "🎭")
    assert called == word != bluffed
    for one, other in zip(after_call, after_bluff, strict=True):
        assert one and one == other


@every_platform
async def test_who_looks_last_but_reacts_fastest_does_not_lose(stage, party):
    _, first, second, last = await call(party)
    await race(party, first, 900)
    await hours(stage, 3)
    await race(party, second, 600)
    await hours(stage, 8)
    await race(party, last, 250)
    (result,) = (m for m in last.public if "💥" in m.text)
    assert result.text.split("\n")[2:5] == [
        f"🥄 {last.name} · 0.25 s",
        f"🥄 {second.name} · 0.60 s",
        f"💥 {first.name} · 0.90 s · slowest, and left without a spoon.",
    ]


async def test_the_group_sees_neither_word_nor_times_until_all_have_looked(stage, party):
    caller, *early, last = await call(party)
    for robot in early:
        await race(party, robot, 700)
    public = "\n".join(m.text for m in caller.public[1:])
    assert "SPOONS!" not in public and "0.70" not in public
    assert f"Waiting for {last.name}" in public


async def test_never_looking_is_slower_than_looking_and_not_slapping(stage, party):
    _, quick, frozen, asleep = await call(party)
    await race(party, quick)
    await look(stage, frozen)
    await hours(stage, 11)
    assert party.results == []
    await hours(stage, 1)
    assert [line.split()[1] for line in party.results] == [asleep.name]


async def test_the_word_comes_a_few_seconds_after_the_look(stage, party):
    _, *racers = await call(party)
    waits = []
    for robot in racers:
        pressed = stage.clock.now()
        waits.append((await look(stage, robot)).at - pressed)
    assert all(2_500 <= wait <= 4_500 for wait in waits)
    assert len(set(waits)) > 1


async def test_looking_twice_does_not_restart_the_clock(stage, party):
    _, twice, *others = await call(party)
    envelope = latest(twice)
    eyes = envelope.button("👀")
    cry = await look(stage, twice)
    await stage.wait(2 * SECOND)
    again = await stage.do(stage.platform.press(twice.user, envelope, eyes))
    assert again.text == "You have already looked."
    await stage.do(twice.command("/hand", twice.dm))
    await stage.wait(SECOND)
    await stage.do(twice.slap(cry))
    for robot in others:
        await race(party, robot)
    assert party.results[0].startswith(f"💥 {twice.name} · 3.00 s")


async def test_a_slap_before_looking_is_a_look_and_another_at_once_is_told_to_wait(stage, party):
    caller, *_ = await party.pass_until_set()
    eager = next(robot for robot in party if robot is not caller)
    hand = eager.hand
    await stage.do(caller.slap(caller.hand))
    await stage.do(eager.slap(hand))
    assert "Get ready" in latest(eager).text
    assert await tap(stage, eager, "✋", hand) == "Wait for the word! A false start loses the hand."
    await stage.wait(5 * SECOND)
    assert word_of(latest(eager)) == "SPOONS!"
    cry = latest(eager)
    await stage.do(eager.slap(cry))
    assert await tap(stage, eager, "✋", cry) == "Your slap has already counted."


@pytest.mark.parametrize("symbol", ["✋", "🎭"])
async def test_a_slap_between_the_look_and_the_word_is_a_false_start(stage, party, symbol):
    crier, *_ = await party.pass_until_set()
    eager, *others = (robot for robot in party if robot is not crier)
    await stage.do(crier.press(symbol, crier.hand))
    await stage.do(eager.press("👀", latest(eager)))
    assert "Any sooner is a false start, and loses the hand." in latest(eager).text
    await stage.wait(2 * SECOND)
    await stage.do(eager.slap(latest(eager)))
    assert "False start: you slapped before you could have seen the word." in latest(eager).text
    for robot in others:
        await race(party, robot, 900)
    why = {
        "✋": "false start: slapped",
        "🎭": f"false start, which counts as falling for {crier}'s",
    }
    assert party.results[0].startswith(f"💥 {eager} · {why[symbol]}")


@every_platform
async def test_a_reaction_opens_the_seal_and_another_is_the_slap(stage, party):
    _, reactor, *_ = await call(party)
    await stage.do(reactor.react(latest(reactor)))
    await stage.wait(5 * SECOND)
    await stage.do(reactor.react(latest(reactor)))
    assert "The word was SPOONS!" in latest(reactor).text


async def test_a_slap_after_eight_seconds_is_too_late(stage, party):
    _, slow, *_ = await call(party)
    cry = await look(stage, slow)
    await stage.wait(8 * SECOND + 1)
    assert await tap(stage, slow, "✋", cry) == "That one is over, so your slap doesn't count."


async def test_the_fastest_slap_on_a_bluff_loses_whoever_looked_first(stage, party):
    ann, bob, cid, dee = party
    await stage.do(ann.press("🎭", ann.hand))
    for robot, reaction in ((bob, 800), (cid, 300)):
        cry = await look(stage, robot)
        await stage.wait(reaction)
        await stage.do(robot.slap(cry))
        await stage.wait(HOUR)
    assert party.results == []
    await race(party, dee)
    assert party.results[0].startswith("💥 Cid · fell for Ann's bluff")


async def test_after_a_bluff_that_fools_nobody_play_goes_on_with_the_same_cards(stage, party):
    ann, *others = party
    dealt = [[card.label for card in robot.cards] for robot in party]
    await stage.do(ann.press("🎭", ann.hand))
    for robot in others:
        await stage.wait(MINUTE)
        await race(party, robot)
    assert [[card.label for card in robot.cards] for robot in party] == dealt
    assert all(owes_a_pick(robot) and not latest(robot).silent for robot in party)
    assert any("Nobody fell for Ann's" in message.text for message in ann.public)
    assert await tap(stage, others[0], "🎭") == "No more bluffs for you in this hand."


async def test_nobody_is_asked_for_a_card_while_a_bluff_holds_the_cards(stage, party):
    ann, bob, *_ = party
    await stage.do(ann.press("🎭", ann.hand))
    await race(party, bob)
    for robot in (ann, bob):
        assert "Pick a card" not in latest(robot).text
        assert "Waiting for Cid, Dee" in latest(robot).text


async def test_an_onlooker_cannot_open_a_seal(stage, party):
    _, racer, *_ = await call(party)
    onlooker = stage.platform.add_user("Zed")
    party.group.members.append(onlooker)
    forged = Button("👀", latest(racer).button("👀").payload)
    receipt = await stage.do(stage.platform.press(onlooker, racer.public[-1], forged))
    assert receipt.text.startswith("You aren't playing at this table.")
    assert sealed(racer)


async def test_a_loser_who_never_looked_is_told_that_this_is_why(stage):
    party = await Party.gather(stage, 4, "BURRO!").start("/new burro async")
    _, wordless, prompt, asleep = await call(party)
    cry = await look(stage, wordless)
    await stage.wait(300)
    await stage.do(wordless.press("✋", cry))
    await race(party, prompt)
    await hours(stage, 13)
    assert party.results == [
        f"💥 {asleep} · too slow, and on top of the stack."
        " Not looking before the deadline counts as slowest of all."
    ]


async def test_of_several_fooled_the_loser_is_told_that_they_were_the_quickest(stage):
    party = await Party.gather(stage, 3, "MERDA!").start("/new merda async")
    ann, bob, cid = party
    await stage.do(ann.press("🎭", ann.hand))
    for robot, reaction in ((bob, 900), (cid, 400)):
        cry = await look(stage, robot)
        await stage.wait(reaction)
        await stage.do(robot.press("✋", cry))
    assert party.results == [
        f"💥 Cid · fell for Ann's bluff: {word_of(cry)}"
        " Several did, and the quickest loses: 0.40 s."
    ]
