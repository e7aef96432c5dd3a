"""Choosing a game and its house rules, by typing them or with the lobby's switches."""

from core.options.composing import player_range, rules_for
from core.options.reading import read_setup
from core.options.setup import Problem, Setup, Trouble
from core.options.spelling import fold
from core.options.switching import Switch, switches

__all__ = [
    "Problem",
    "Setup",
    "Switch",
    "Trouble",
    "fold",
    "player_range",
    "read_setup",
    "rules_for",
    "switches",
]
