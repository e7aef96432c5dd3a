"""What outlives a table and is stored like one, such as a party."""

from typing import ClassVar

from msgspec import Struct


class Document(Struct, kw_only=True, omit_defaults=True):
    kind: ClassVar[str]  # part of its key, so it never changes

    stamp: bytes = b""  # as a table's: the store looks for it in first place
    id: str
    revision: int = 0  # rises with each commit

    @property
    def name(self) -> str:
        """What a table's `owner` or a person's index calls it."""
        return f"{self.kind}:{self.id}"

    def wake_at(self) -> int | None:
        """When it next needs attention."""
        return None

    def kept_until(self) -> int:
        raise NotImplementedError

    def forget(self, person: str) -> None:
        """Erase all that it holds about them."""
        raise NotImplementedError
