from pathlib import Path
from typing import Annotated

import typer

from sideout.cli.output import AsJson, Force, GameName, finish
from sideout.core.i18n import N_, _
from sideout.files.game_reader import game_named
from sideout.files.starting import start_folder
from sideout.games import DEFAULT_GAME

app = typer.Typer(add_completion=False)


@app.command(epilog="sideout init club")
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help=N_("The folder to start."))],
    game: GameName = DEFAULT_GAME,
    starter: Annotated[
        str | None, typer.Option(help=N_("Which of the game's ready decks to start from."))
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    path = start_folder(folder, game_named(game), starter, force=force)
    summary = _("Wrote {file}. To print it: sideout print {file}", file=path)
    finish(as_json, summary=summary, files=[str(path)])
