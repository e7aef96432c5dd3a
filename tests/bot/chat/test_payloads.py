import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat import payloads

TABLE = "abcdefgh27"
# Buttons stay in chats for years, so these spellings may never change.
WRITTEN = {
    "p:abcdefgh27:3:12:10:diamonds": payloads.Pick(TABLE, 3, 12, "10", "diamonds"),
    "p:abcdefgh27:1:1:ciuccio:": payloads.Pick(TABLE, 1, 1, "ciuccio", ""),
    "s:abcdefgh27:3": payloads.Slap(TABLE, 3),
    "h:abcdefgh27:3:12": payloads.SlapHand(TABLE, 3, 12),
    "c:abcdefgh27:3:5": payloads.SlapCry(TABLE, 3, 5),
    "w:abcdefgh27:3:5:2": payloads.SayWord(TABLE, 3, 5, 2),
    "b:abcdefgh27:3": payloads.Bluff(TABLE, 3),
    "l:abcdefgh27:3": payloads.Look(TABLE, 3),
    "o:abcdefgh27:3:7": payloads.Collect(TABLE, 3, "7"),
    "o:abcdefgh27:3:": payloads.Collect(TABLE, 3, ""),
    "shout:abcdefgh27": payloads.Shout(TABLE),
    "orders:abcdefgh27": payloads.ShowOrders(TABLE),
    "hand:abcdefgh27": payloads.ShowHand(TABLE),
    "join:abcdefgh27": payloads.Join(TABLE),
    "queue:abcdefgh27": payloads.Queue(TABLE),
    "leave:abcdefgh27": payloads.Leave(TABLE),
    "go:abcdefgh27": payloads.Go(TABLE),
    "fill:abcdefgh27": payloads.GoWithComputers(TABLE),
    "lock:abcdefgh27:1": payloads.Lock(TABLE, 1),
    "erase": payloads.AskToForget(),
    "forget:1800000000000": payloads.Forget(1_800_000_000_000),
    "keep": payloads.DoNotForget(),
    "stop:abcdefgh27": payloads.Stop(TABLE),
    "again:abcdefgh27": payloads.Rematch(TABLE),
    "invite:abcdefgh27": payloads.Invite(TABLE),
    "rules:abcdefgh27": payloads.ShowRules(TABLE),
    "bot:abcdefgh27": payloads.AddComputer(TABLE),
    "panel:abcdefgh27:1": payloads.Panel(TABLE, 1),
    "switch:abcdefgh27:async clock=off": payloads.Switch(TABLE, "async clock=off"),
    "whom:abcdefgh27": payloads.ShowKick(TABLE),
    "kick:abcdefgh27:4": payloads.Kick(TABLE, 4),
    "pause:abcdefgh27": payloads.Pause(TABLE),
    "resume:abcdefgh27": payloads.Resume(TABLE),
    "nudge:abcdefgh27": payloads.Nudge(TABLE),
    "react:abcdefgh27:3:1": payloads.React(TABLE, 3, 1),
    "leads:abcdefgh27": payloads.ShowHeadStarts(TABLE),
    "lead:abcdefgh27:4": payloads.ShowHeadStart(TABLE, 4),
    "give:abcdefgh27:4:500": payloads.HeadStart(TABLE, 4, 500),
    "nin:abcdefgh27": payloads.JoinNight(TABLE),
    "nout:abcdefgh27": payloads.LeaveNight(TABLE),
    "ngo:abcdefgh27": payloads.GoNight(TABLE),
    "nweb:abcdefgh27": payloads.GoNightOnPage(TABLE),
    "nstop:abcdefgh27": payloads.StopNight(TABLE),
    "nwhom:abcdefgh27": payloads.ShowNightKick(TABLE),
    "nseat:abcdefgh27": payloads.NightSeat(TABLE),
    "nplace:abcdefgh27": payloads.NightPlace(TABLE),
    "nkick:abcdefgh27:4": payloads.NightKick(TABLE, 4),
    "remove:abcdefgh27:4": payloads.Remove(TABLE, 4),
    "party:abcdefgh27:close": payloads.HostControl(TABLE, "close"),
    "play": payloads.Play(),
    "new": payloads.New(),
    "practice": payloads.Practice(),
    "me:language:it": payloads.Prefer("language", "it"),
    "quiet:zone:Europe/Rome": payloads.Quiet("zone", "Europe/Rome"),
    "chat:polite:on": payloads.Configure("polite", "on"),
    "server:polite:on": payloads.ConfigureServer("polite", "on"),
    "league:gabcdefgh27:off": payloads.League("gabcdefgh27", "off"),
    "season:gabcdefgh27:1800000000000": payloads.EndSeason("gabcdefgh27", 1_800_000_000_000),
}


@pytest.mark.parametrize(("text", "payload"), WRITTEN.items(), ids=list(WRITTEN))
def test_a_payload_keeps_its_spelling(text, payload):
    assert str(payload) == text
    assert payloads.read(text) == payload


def test_every_kind_of_payload_has_its_spelling_pinned():
    assert set(map(type, WRITTEN.values())) == set(payloads.KINDS.values())


def test_the_longest_pick_fits_telegrams_64_bytes():
    assert len(str(payloads.Pick(TABLE, 999_999, 999_999, "10", "diamonds")).encode()) <= 64


@pytest.mark.parametrize(
    "text",
    [
        *("", ":", "s", "nonsense", "new:1", "S:abcdefgh27:3", "s:abcdefgh27", "s:abcdefgh27:3:4"),
        *("s:short:3", "s:ABCDEFGH27:3", "s:abcdefgh27\n:3", "s:{abcdefg}*:3", "s:\ud800:3"),
        *("s:abcdefgh27:-1", "s:abcdefgh27:1000000", "s:abcdefgh27:1.5", "s:abcdefgh27:"),
    ],
    ids=ascii,
)
def test_what_no_button_sends_is_not_read(text):
    assert payloads.read(text) is None


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from(list(WRITTEN)), st.integers(0, 30), st.integers(0, 3), st.text(max_size=4))
def test_a_garbled_payload_is_refused_or_is_a_well_formed_one(text, at, cut, noise):
    payload = payloads.read(text[:at] + noise + text[at + cut :])
    assert payload is None or payloads.read(str(payload)) == payload
