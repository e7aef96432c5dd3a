"""Choosing a game and its house rules, by typing them or with the lobby's switches."""

from core.options.composing import player_range as player_range
from core.options.composing import rules_for as rules_for
from core.options.reading import parse_setup as parse_setup
from core.options.setup import Problem as Problem
from core.options.setup import Setup as Setup
from core.options.setup import Trouble as Trouble
from core.options.spelling import fold as fold
from core.options.switching import Switch as Switch
from core.options.switching import switches as switches
from core.options.vocabulary import Vocabulary as Vocabulary
