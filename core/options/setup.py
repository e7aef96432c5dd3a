"""A choice of game and options, and what can be wrong with one."""

from enum import StrEnum, auto

from msgspec import Struct


class Setup(Struct, frozen=True):
    game: str
    options: tuple[tuple[str, str], ...] = ()  # spelt as `parse_setup` spells them; flags are "on"

    def get(self, name: str) -> str | None:
        for option, value in self.options:  # a lobby asks often, and a generator is slower
            if option == name:
                return value
        return None

    def text(self) -> str:
        return " ".join([self.game, *(as_typed(name, value) for name, value in self.options)])


def as_typed(name: str, value: str) -> str:
    if name == "pace":
        return value
    if name == "forfeit" and value not in ("on", "each"):
        return f'{name}="{value}"'
    return name if value == "on" else f"{name}={value}"


class Trouble(StrEnum):
    too_long = auto()
    unknown_game = auto()
    unknown_option = auto()
    no_value = auto()
    bad_value = auto()
    out_of_range = auto()
    not_for_game = auto()
    needs_latin = auto()
    conflict = auto()
    too_few = auto()
    too_many = auto()
    pack_too_small = auto()
    sicilian_size = auto()
    forfeit_too_long = auto()
    forfeit_unclear = auto()
    needs_web = auto()


class Problem(Struct, frozen=True):
    kind: Trouble
    typed: str = ""  # the offending word
    nearest: str = ""
    option: str = ""
    other: str = ""  # the option that it conflicts with
    allowed: str = ""  # the values that the option takes, or the games that it is for
    low: str = ""
    high: str = ""
