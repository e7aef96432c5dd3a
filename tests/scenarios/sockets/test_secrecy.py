"""A socket gets only its viewer's view: all that a rival and a watcher receive, in whole games."""

import base64
import json
import random

import pytest
from msgspec.structs import replace

from bot.text.symbols import card_face
from bot.text.words import words_in
from core.cards import Card
from tests.fakes.robot import CARD

GAMES = [
    ("merda", "hands=2"),
    ("tappo", ""),
    ("burro", "hands=1"),
    ("spoons", "silent hands=1"),
    ("ship", "hands=1"),
]


def leaves(value):
    """Every string in a message, and every list of two strings, which may be a card."""
    if isinstance(value, dict):
        value = list(value.values())
    elif isinstance(value, str) or (isinstance(value, list) and [*map(type, value)] == [str, str]):
        yield value
    for inner in value if isinstance(value, list) else ():
        yield from leaves(inner)


def faces_in(message, deck):
    for leaf in leaves(message):
        if isinstance(leaf, str):
            yield from (found[0] for found in CARD.finditer(leaf))
        elif Card(*leaf) in deck:
            yield card_face(Card(*leaf), words_in("en"))


def known_to(player, game):
    """The cards in a player's own hand, and those that have been shown to everyone."""
    cards = [*game.seat(player).cards] if player in game.ring else []
    if game.result and (game.result_showing or game.over):
        drawn = [game.result.drew] if game.result.drew else []
        cards += [*game.result.cards, *(each.card for each in (*drawn, *game.result.removed))]
    if (game.showdown and game.showdown.caller is None) or (game.cries and game.cry.player is None):
        cards += [card for seat in game.seats for card in seat.cards]  # the bot shows the sets
    return {card_face(card, words_in("en")) for card in cards}


async def swap_hands(web, page, first, second):
    def swap(table):
        seats, game = list(table.game.seats), table.game
        a, b = game.ring.index(first), game.ring.index(second)
        seats[a], seats[b] = replace(seats[b], player=first), replace(seats[a], player=second)
        table.game = replace(game, seats=tuple(seats), pile=game.pile[::-1])

    await web.app.services.tables.change(page.state["table"], swap)
    await web.settle()


@pytest.mark.parametrize(("game", "options"), GAMES)
async def test_a_rival_and_a_watcher_receive_no_card_and_no_secret_of_anothers(web, game, options):
    pages = await web.gather(4, game, options)
    rival, watcher = pages[1], await web.open(pages[0].state["watch"])
    lobby, deck, seen = await web.table_of(rival), set(), {rival: set(), watcher: set()}
    commits, show = [], web.app.pages.rooms._replace
    web.app.pages.rooms._replace = lambda room, table: (commits.append(table), show(room, table))

    await web.ask(pages[0], "go")
    await web.wait(2000)
    await web.ask(pages[2], "bluff", hand=1)
    word = "" if "silent" in options else words_in("en")(f"game-{game}.call")
    await web.play_out(pages, word)

    games = [table.game for table in commits]
    deck = {card for each in games for seat in each.seats for card in seat.cards}
    for page, player in ((rival, 1), (watcher, None)):
        for text in page.received:
            state = json.loads(text).get("state", {})
            turn = state.get("hand"), state.get("pass_number")
            allowed = [known_to(player, g) for g in games if (g.hand, g.pass_number) == turn]
            faces = set(faces_in(state, deck)) if state.get("screen") == "game" else set()
            assert faces <= set().union(*allowed), text
            seen[page] |= faces
    assert len(seen[rival]) > len(seen[watcher]) > 0  # so cards are found where there are some

    seed = games[0].seed
    secrets = [base64.b64encode(seed).decode(), *(member.key for member in lobby.members)]
    secrets += [member.seat_token for member in lobby.members if member.name != "Bob"]
    assert not [secret for secret in secrets if secret in "".join(rival.received)]
    secrets += [lobby.members[1].seat_token, lobby.invite]
    assert not [secret for secret in secrets if secret in "".join(watcher.received)]


@pytest.mark.parametrize("options", ["hands=1", "hands=1 silent"])
async def test_what_they_receive_does_not_depend_on_the_others_cards(web, options):
    """At every turn of a game, two other hands change places and the pile is turned over."""
    ann, bob, cid = pages = await web.begin(3, "merda", options)
    watcher, luck = await web.open(ann.state["watch"]), random.Random(0)
    while ann.phase != "over":
        before = ann.state, watcher.state, len(ann.received), len(watcher.received)
        his = bob.own.get("cards")
        await swap_hands(web, ann, 1, 2)
        after = ann.state, watcher.state, len(ann.received), len(watcher.received)
        assert after == before or ann.state["wait"]["sets"]  # which the bot shows to all
        assert cid.own.get("cards") == his
        if not await web.turn(pages, "" if "silent" in options else "MERDA!", luck):
            await web.wait(1000)


async def test_nobody_else_learns_of_a_change_of_mind(web):
    ann, bob, _ = await web.begin()
    await web.do(await ann.pick(ann.own["cards"][0]))
    before = len(bob.received)
    await web.wait(1000)
    await web.do(await ann.pick(ann.own["cards"][1]))
    assert ann.own["pick"] == ann.own["cards"][1] and len(bob.received) == before


async def test_a_bluff_differs_from_a_call_only_by_its_word(web):
    shown = []
    for kind in ("bluff", "slap"):
        ann, bob, _ = await web.begin()
        await web.deal_sets(ann)
        await web.ask(ann, kind, hand=1)
        shown.append(bob.state | {"table": "", "watch": "", "own": {}})
        shown[-1]["cry"] = shown[-1]["cry"] | {"word": ""}
    assert shown[0] == shown[1]


async def test_a_watcher_and_a_visitor_can_do_nothing_to_the_table(web):
    ann, _ = await web.gather(2)
    before = await web.table_of(ann)
    for link in (ann.state["watch"], ann.state["invite"]["link"]):
        page = await web.open(link)
        for kind in ("go", "add_computer", "stop", "leave", "rematch", "forget", "back"):
            assert await web.ask(page, kind) == "page-players-only"
        assert await web.ask(page, "kick", number=1) == "page-players-only"
    watcher = await web.open(ann.state["watch"])
    assert await web.ask(watcher, "join", name="Eve") == "page-needs-invite"
    assert await web.table_of(ann) == before


async def test_no_secret_reaches_a_log(party, logs, caplog):
    caplog.set_level("DEBUG", "aiohttp")
    stage, ann = party.stage, party.robots[0].page
    table = await stage.table_of(ann)
    await stage.open(party.robots[1].link + "x")
    await stage.open(ann.state["watch"])
    await stage.ask(ann, "switch", text="hands=1")
    await stage.ask(ann, "go")
    await stage.play_out([robot.page for robot in party], "MERDA!")
    secrets = [table.watch_code, table.invite, *(member.seat_token for member in table.members)]
    assert logs and not [secret for secret in secrets if secret in f"{logs}{caplog.text}"]
