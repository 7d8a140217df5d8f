import pytest

from tests.games.deux_points.engine.staging import Stage


@pytest.fixture
def stage(monkeypatch):
    """A narrated match between two clubs, with these tosses and dice, then bad serves and 1s."""
    return lambda *luck, home=None, away=None: Stage(monkeypatch, home, away, luck)
