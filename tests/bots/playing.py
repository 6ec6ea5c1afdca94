"""Letting the rules bot play a posed game."""

from game.bots.players import make_bot
from tests.support.posing import find


def play_phase(game):
    bot, phase = make_bot("rules"), game.state.phase
    while game.decision and game.state.phase == phase:
        game.advance(bot(game))
    return game.state


def zone(s, name):
    return s.zone[find(s, name)]
