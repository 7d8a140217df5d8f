"""How commands show their results: for people, or as one JSON object."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

from sideout.core.i18n import N_, _, ngettext
from sideout.core.problems import Problem, has_errors
from sideout.core.words import printable

AsJson = Annotated[bool, typer.Option("--json", help=N_("Answer with one JSON object."))]
Force = Annotated[bool, typer.Option("--force", help=N_("Replace files that already exist."))]
SheetName = Annotated[
    str | None,
    typer.Option("--sheet", metavar="NAME", help=N_("Which sheet of the workbook to read.")),
]
GameName = Annotated[
    str,
    typer.Option("--game", help=N_("deux-points, ziiip, chifoumi, or the path of your own game.")),
]

Progress = Callable[[int, int], None]


def say(text: str = "") -> None:
    typer.echo(printable(text))


def show_problems(problems: Sequence[Problem]) -> None:
    severities = {"error": (_("error"), "red"), "warning": (_("warning"), "yellow")}
    sources = {"published": _("published rule"), "house": _("house rule")}
    for problem in problems:
        where = printable(":".join(str(part) for part in (problem.file, problem.line) if part))
        severity, colour = severities[problem.severity]
        heading = [typer.style(where, bold=True)] if where else []
        heading += [typer.style(severity, fg=colour, bold=True), problem.code]
        if problem.source:
            heading.append(typer.style(f"({sources[problem.source]})", dim=True))
        typer.echo("  ".join(heading))
        say("  " + problem.message.replace("\n", "\n  "))


def tally(problems: Sequence[Problem]) -> str:
    """`2 errors, 1 warning`."""
    errors = sum(problem.severity == "error" for problem in problems)
    return ", ".join(
        [
            ngettext("{count} error", "{count} errors", errors),
            ngettext("{count} warning", "{count} warnings", len(problems) - errors),
        ]
    )


def finish(
    as_json: bool,
    problems: Sequence[Problem] = (),
    summary: str = "",
    ok: bool | None = None,
    **answer: object,
) -> NoReturn:
    """End a command. It failed when there are errors, unless `ok` says otherwise."""
    ok = not has_errors(problems) if ok is None else ok
    if as_json:
        listed = [problem.as_json() for problem in problems]
        typer.echo(json.dumps({"ok": ok, **answer, "problems": listed}, default=str))
    else:
        show_problems(problems)
        if summary:
            say(summary)
    raise typer.Exit(0 if ok else 1)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A function to call with (done, total). The bar shows on a terminal only."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
