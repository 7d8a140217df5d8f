"""What every screen needs: the words, the folder, the open deck, and a first deck."""

import gettext
from functools import cache, partial
from pathlib import Path

from starlette.responses import Response

from sideout.core.cards import Card
from sideout.core.document import Document
from sideout.core.game import Game
from sideout.core.i18n import LOCALE, _, current_language
from sideout.core.problems import ProblemError, error
from sideout.core.quotas import cards_counted
from sideout.core.words import quote
from sideout.files.editing import edit_file, set_key
from sideout.files.game_reader import game_named
from sideout.files.loader import load, starter_decks
from sideout.files.starting import start_folder
from sideout.games import DEFAULT_GAME, GAME_IDS
from sideout.studio import pictures, uploads
from sideout.studio.folder import Folder, digest, stamp_of
from sideout.studio.store import Direction
from sideout.studio.views import deck_stamp, deck_view
from sideout.studio.web import Answer, Change, OnFile, Question, get, picture, post
from sideout.studio.workshop import Workshop

_COVER_WIDTH = 480


def words(workshop: Workshop, asked: Question) -> Answer:
    return _catalogue(current_language())


@cache
def _catalogue(language: str) -> dict[str, list[str]]:
    """Each message with its forms: one, or the singular and the plural."""
    if language == "en":
        return {}
    with (LOCALE / f"{language}.mo").open("rb") as compiled:
        # gettext has no public way to list a catalogue.
        entries = vars(gettext.GNUTranslations(compiled))["_catalog"]
    forms: dict[str, list[str]] = {}
    for key, translation in entries.items():
        forms.setdefault(key if isinstance(key, str) else key[0], []).append(translation)
    return forms


def folder(workshop: Workshop, asked: Question) -> Answer:
    root = workshop.folder.root
    return {
        "stamp": _folder_stamp(workshop.folder),
        "id": digest(bytes(root)),
        "run": workshop.run_id,
        "path": str(root),
        "language": workshop.language,
        "files": [
            {"file": file, "name": deck.name} for file, deck in workshop.folder.decks().items()
        ],
        "uploads": uploads.ACCEPTED,
    }


def _folder_stamp(folder: Folder) -> str:
    return stamp_of([], folder.yaml_files())


class Watching(Question):
    file: str | None = None


def stamp(workshop: Workshop, asked: Watching) -> Answer:
    folder = workshop.folder
    try:
        deck = deck_stamp(folder, folder.document(asked.file)) if asked.file else None
    except ProblemError:
        deck = None
    return {"folder": _folder_stamp(folder), "deck": deck}


def deck(workshop: Workshop, asked: OnFile) -> Answer:
    return deck_view(workshop, asked.file)


class Travel(Change):
    direction: Direction


def travel(workshop: Workshop, asked: Travel) -> Answer:
    workshop.store.travel(asked.direction, workshop.folder.yaml_path(asked.file), asked.version)
    return {"deck": deck_view(workshop, asked.file)}


def starters(workshop: Workshop, asked: Question) -> Answer:
    ready = [_starter(load(path)) for id in GAME_IDS for path in starter_decks(game_named(id))]
    own: list[Answer] = [
        {
            "game": file,
            "id": None,
            "name": game.name,
            "about": _("A game of your own"),
            "covers": [],
        }
        for file, game in workshop.folder.own_games().items()
    ]
    return {"starters": ready + own}


def _starter(deck: Document) -> Answer:
    cards = [card for card, _count in deck.deck_cards()]
    size = cards_counted(sum(count for _card, count in deck.deck_cards()))
    return {
        "game": deck.game.id,
        "id": deck.path.stem,
        "name": deck.name,
        "about": size if deck.name == deck.game.name else f"{deck.game.name} · {size}",
        "isMain": deck.game.id == DEFAULT_GAME,
        "covers": [{"id": card.id, "name": card.printed_name()} for card in _unlike(cards)[:3]],
    }


def _unlike(cards: list[Card]) -> list[Card]:
    """The first card of each position or kind."""
    firsts: dict[str, Card] = {}
    for card in cards:
        firsts.setdefault(card.summary()["position"] or card.kind, card)
    return list(firsts.values())


class Starter(Question):
    game: str
    starter: str | None = None


class StarterCard(Starter):
    id: str


def starter_face(workshop: Workshop, asked: StarterCard) -> Response:
    path = starter_path(_game(workshop, asked), asked.starter or "")
    return picture(workshop.painter.run(pictures.starter_face, path, asked.id, _COVER_WIDTH))


def starter_path(game: Game, name: str) -> Path:
    for path in starter_decks(game):
        if path.stem == name:
            return path
    raise ProblemError(error("file.not-found", _("There is no file {file}.", file=quote(name))))


def start(workshop: Workshop, asked: Starter) -> Answer:
    folder = workshop.folder
    with workshop.store.lock:
        name = folder.new_deck().name
        path = start_folder(folder.root, _game(workshop, asked), asked.starter, name=name)
        edit_file(path, partial(set_key, key="language", value=current_language()))
    return {"file": folder.name(path)}


def _game(workshop: Workshop, asked: Starter) -> Game:
    return game_named(asked.game, find=workshop.folder.path)


ROUTES = (
    get("/words", words),
    get("/folder", folder),
    get("/stamp", stamp),
    get("/deck", deck),
    post("/travel", travel),
    get("/starters", starters),
    get("/starter-face", starter_face),
    post("/start", start),
)
