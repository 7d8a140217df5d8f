from pathlib import Path
from typing import Annotated

import typer

from sideout.cli.output import AsJson, finish, tally
from sideout.core.i18n import N_
from sideout.core.problems import has_errors
from sideout.files.loader import load

app = typer.Typer(add_completion=False)


@app.command(epilog="sideout check club/deck.yaml")
def check(
    files: Annotated[list[Path], typer.Argument(help=N_("Files or folders to check."))],
    as_json: AsJson = False,
) -> None:
    found = {file: load(file).check() for file in files}
    problems = [problem for problems in found.values() for problem in problems]
    verdicts = [{"file": str(file), "ok": not has_errors(found[file])} for file in files]
    finish(as_json, problems, tally(problems), files=verdicts)
