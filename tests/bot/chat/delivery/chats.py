"""A table whose wanted messages are whatever a test says, so that no game or screen is involved."""

from adapters.events import Chat
from adapters.screen import Screen
from bot.chat.delivery.plan import plan
from bot.chat.delivery.send_outcomes import record_outcome
from bot.chat.pictures.subjects import StandingsPicture
from bot.chat.screens.wanted_message import WantedMessage
from bot.model.messages import GROUP, Urgency
from bot.model.table import Member, Table
from core.options import Setup

ANN, BOB, CID = PEOPLE = "test:ann", "test:bob", "test:cid"
HOME = Chat("test", "home")
PICTURE, OTHER_PICTURE = StandingsPicture("one", ()), StandingsPicture("two", ())


def message(slot, text="", **details):
    return WantedMessage(slot, Screen(((text or slot,),)), **details)


def call(text=""):
    return message("call", text, urgency=Urgency.CALL, cry=7)


def slots(sends):
    return [send.slot for send in sends]


class Chats:
    """Methods act on Ann's DM unless told otherwise."""

    def __init__(self, monkeypatch):
        members = [Member(key, key, dm=Chat("test", key, private=True)) for key in PEOPLE]
        self.table = Table(
            id="table", setup=Setup("tappo"), host=ANN, expires=0, opened=True, home=HOME
        )
        self.table.members = members
        self.now = 1_000
        self.drawn = []
        self._wanted = {reader: [] for reader in (GROUP, *PEOPLE)}
        monkeypatch.setattr("bot.chat.delivery.unsent.wanted_messages", self._wanted_messages)

    def _wanted_messages(self, table, reader):
        assert table is self.table
        self.drawn.append(reader)
        return self._wanted[reader]

    def want(self, *messages, readers=(ANN,)):
        for reader in readers:
            self._wanted[reader] = list(messages)
        self.table.title += "."  # as if the screens had followed from a change to the table

    def plan(self, after=0):
        self.now += after
        return plan(self.table, self.now)

    def sends_for(self, *messages, readers=(ANN,)):
        self.want(*messages, readers=readers)
        return self.plan()

    def report(self, send, outcome, platform_at=None):
        record_outcome(self.table, send, outcome, self.now, platform_at)

    def show(self, *messages, readers=(ANN,)):
        """Post these. Each gets "id-" and its slot as its id."""
        self.want(*messages, readers=readers)
        for _ in messages:
            for send in self.plan():
                self.report(send, f"id-{send.slot}")
        assert self.plan() == []

    def posted(self, reader=ANN):
        return self.table.chat_states[reader].messages
