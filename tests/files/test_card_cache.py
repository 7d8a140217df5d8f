import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from sideout.files import card_cache
from sideout.files.loader import builtin_cards, starter_decks
from sideout.games import GAME_IDS, find_game


@pytest.fixture
def folder(tmp_path, monkeypatch, write):
    monkeypatch.setenv("SIDEOUT_CACHE", str(tmp_path / "cache"))
    return write("cards: []", "game/cards.yaml").parent


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_second_run_reads_nothing_and_gets_the_same_cards(folder, game):
    cards = builtin_cards(find_game(game))
    card_cache.cached_cards(folder, lambda: cards)
    assert list(card_cache.cached_cards(folder, dict).items()) == list(cards.items())


@pytest.mark.parametrize("spoilt", ["game/cards.yaml", "game/new.yaml", "cache/cards/game"])
def test_a_changed_card_or_a_damaged_cache_is_read_again(folder, write, spoilt):
    card_cache.cached_cards(folder, lambda: builtin_cards(find_game("chifoumi")))
    write("cards: [changed]", spoilt)
    assert card_cache.cached_cards(folder, dict) == {}


def test_a_cache_that_cannot_be_written_does_no_harm(folder, write):
    write("not a folder", "cache")
    cards = builtin_cards(find_game("chifoumi"))
    assert card_cache.cached_cards(folder, lambda: cards) == cards


def test_the_cache_yields_nothing_but_our_own_models(folder, write):
    content = pickle.dumps({"card": Path("elsewhere")})
    checksum = card_cache._checksum(card_cache._stamp(folder), content)
    write(checksum + b"\n" + content, "cache/cards/game")
    assert card_cache.cached_cards(folder, dict) == {}


def test_check_imports_no_heavy_library():
    deck = starter_decks(find_game("deux-points"))[0]
    command = [sys.executable, "-X", "importtime", "-m", "sideout", "check", deck]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "pydantic" in imported
    assert not imported & {"rich", "PIL", "jinja2", "ruamel", "rapidfuzz", "importlib.metadata"}
