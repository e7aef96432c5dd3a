"""A chat is drawn only when the values that it shows change, and yet never shows old ones."""

import pytest

from bot.chat.delivery import plan, send_reporter, unsent
from bot.store.tables import TABLE
from tests.scenarios.party import Party


@pytest.mark.parametrize("options", ["merda", "burro", "merda async", "merda turns"])
async def test_drawing_every_chat_at_every_commit_would_send_no_more(stage, monkeypatch, options):
    missed = []

    def checked(table, now):
        sends = plan.plan(table, now)
        copy = TABLE.read(TABLE.write(table))
        for state in copy.chat_states.values():
            state.drawn = 0
        missed.extend(plan.plan(copy, now))
        return sends

    monkeypatch.setattr(send_reporter, "plan", checked)
    party = Party.gather(stage, 3, options.split()[0].upper() + "!")
    await party.start(f"/new {options} hands=1")
    await stage.do(party.pick(party.robots[0]))
    await stage.wait(6000)  # so that the group is told who it waits for
    await stage.do(party.pick(party.robots[1]))
    await party.play_out()
    assert missed == []


async def test_a_live_pick_draws_only_a_hand_that_is_free_to_edit(party, monkeypatch):
    drawn, draw = [], unsent.wanted_messages
    monkeypatch.setattr(
        unsent, "wanted_messages", lambda table, reader: drawn.append(reader) or draw(table, reader)
    )
    await party.stage.do(party.pick(party.robots[0]))
    assert len(drawn) == (party.stage.platform.name == "discord")
