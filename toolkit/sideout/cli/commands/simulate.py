from typing import Annotated

import typer

from sideout import lab
from sideout.cli.output import AsJson, finish, progress_bar
from sideout.cli.playing import options
from sideout.cli.playing.bars import bar_chart
from sideout.core.i18n import N_, _, ngettext
from sideout.lab.batches import workers
from sideout.lab.bots import BOT_LABELS
from sideout.lab.figures import number, percent
from sideout.lab.matchup import not_run_notice

app = typer.Typer(add_completion=False)

# So few games are over before other processes have started.
_NOT_WORTH_WORKERS = 200


@app.command(epilog="sideout simulate aigles.yaml requins.yaml --games 10000 --seed 1")
def simulate(
    file: options.OwnDeck = None,
    opponent: options.OtherDeck = None,
    games: Annotated[
        int, typer.Option("--games", min=1, metavar="N", help=N_("How many games to play."))
    ] = 1000,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    bot_a: Annotated[
        str, typer.Option(metavar="BOT", help=N_("Who plays the first deck: sensible or random."))
    ] = "sensible",
    bot_b: Annotated[
        str, typer.Option(metavar="BOT", help=N_("Who plays the other: sensible or random."))
    ] = "sensible",
    game: options.PlayedGame = None,
    mode: options.ModeName = None,
    players: options.Players = None,
    as_json: AsJson = False,
) -> None:
    bots = options.bot_named(bot_a), options.bot_named(bot_b)
    a, b = options.decks_named(file, opponent, game)
    with (
        options.options_checked(),
        workers(1 if games <= _NOT_WORTH_WORKERS else jobs) as pool,
        progress_bar(_("Playing")) as progress,
    ):
        result = lab.simulate(
            a,
            b,
            games=games,
            seed=seed,
            executor=pool,
            mode=mode,
            players=players,
            bots=bots,
            progress=progress,
        )
    names = [f"{deck.name} ({_(BOT_LABELS[bot])})" for deck, bot in zip((a, b), bots, strict=True)]
    finish(as_json, result.problems, _summary(result, names), True, **result.as_json())


def _summary(result: lab.Simulation, names: list[str]) -> str:
    rivals = f" × {result.sides - 1}" if result.sides > 2 else ""
    counts = {f"A  {names[0]}": result.wins[0], f"B  {names[1]}{rivals}": result.wins[1]}
    if result.draws:
        counts["   " + _("Draws")] = result.draws
    rows = [
        ((label, number(count), percent(count / result.games)), count / result.games)
        for label, count in counts.items()
    ]
    verdicts = {
        "a": _("A is the stronger."),
        "b": _("B is the stronger."),
        None: _("The two are not distinguishable in this many games."),
    }
    low, high = map(percent, result.interval)
    played = ngettext(
        "{games} game, seed {seed}",
        "{games} games, seed {seed}",
        result.games,
        games=number(result.games),
        seed=result.seed,
    )
    lines = [
        f"{played}\n\n{bar_chart(rows)}\n",
        _(
            "A wins {rate} of the games (95% interval: {low} to {high}).",
            rate=percent(result.win_rate),
            low=low,
            high=high,
        ),
        verdicts[result.stronger],
    ]
    return "\n".join(lines + ([not_run_notice(result.not_run)] if result.not_run else []))
