import pygame
import pytest

from game.content import library
from game.ui.art import Art


@pytest.fixture
def art():
    return Art(1, painter="nobody")


@pytest.fixture
def card():
    return lambda code: library().card(code).info


@pytest.fixture
def pixels():
    return lambda surface: pygame.image.tobytes(surface, "RGBA")
