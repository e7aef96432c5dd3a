"""Every stored value is a MessagePack pair: its format version, then the value.

Fields are stored by name, so a new one with a default needs no new version. Any other change needs
one, with a migration here. A table that cannot be read is left as it is, for a later release.
"""

from typing import Generic, TypeVar

import msgspec

FORMAT = 1

T = TypeVar("T")

_encode = msgspec.msgpack.Encoder().encode
_open_pair = msgspec.msgpack.Decoder(tuple[int, msgspec.Raw]).decode


class Unreadable(Exception):
    """A stored value is damaged, or was written by a later release."""


class LaterFormat(Unreadable): ...


class Format(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._decode = msgspec.msgpack.Decoder(kind).decode

    def write(self, value: T) -> bytes:
        return _encode((FORMAT, value))

    def read(self, stored: bytes) -> T:
        try:
            version, value = _open_pair(stored)
            if version != FORMAT:
                raise LaterFormat(f"format {version}")
            return self._decode(value)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Unreadable(type(error).__name__) from None
