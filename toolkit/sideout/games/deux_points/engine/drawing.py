"""A view as `play` draws it: the score, both courts across the net, then the hand."""

from collections.abc import Iterator, Sequence

from sideout.core.engine import Cell, Panel, Tone
from sideout.core.i18n import _
from sideout.games.deux_points.cards import Player
from sideout.games.deux_points.engine.modifiers import stat_of
from sideout.games.deux_points.engine.pieces import Piece
from sideout.games.deux_points.engine.views import TeamView, View
from sideout.games.deux_points.lineup import BACK_ROW, FRONT_ROW
from sideout.games.deux_points.terms import Stat

_CELL_WIDTH = 22
_NET = "╪" * 3 * _CELL_WIDTH


def panels(view: View, names: Sequence[str]) -> list[Panel]:
    ours, theirs = names[view.seat], names[1 - view.seat]
    # Their court is seen from across the net, so it is upside down.
    court = [
        _row(view.them, BACK_ROW[::-1], "them"),
        _row(view.them, FRONT_ROW[::-1], "them"),
        [Cell(_NET, "quiet")],
        _row(view.us, FRONT_ROW, "us"),
        _row(view.us, BACK_ROW, "us"),
    ]
    hand = [[Cell(piece.name, "us"), Cell(describe(piece))] for piece in view.hand]
    in_play = [*_in_play(view.them, theirs, "them"), *_in_play(view.us, ours, "us")]
    drawn = [
        Panel("", [_bench(view.them, theirs, "them"), _bench(view.us, ours, "us")]),
        Panel("", court, boxed=True),
        Panel(_("In play"), in_play),
        Panel(_("Your hand"), hand),
    ]
    return [panel for panel in drawn if panel.rows]


def _bench(team: TeamView, name: str, tone: Tone) -> list[Cell]:
    facts = _(
        "side-outs {sideouts}/{needed} · coach {coach} · libero slot {waiting}",
        sideouts=team.sideouts,
        needed=team.rules.sideouts_per_rotation,
        coach=team.coach.name,
        waiting=team.libero_slot.name,
    )
    score = str(team.score[0])
    if team.rules.sets_to_win > 1:
        score = _("{points} (sets: {sets})", points=score, sets=team.sets)
    return [Cell(name, tone), Cell(score, "strong"), Cell(facts, "quiet")]


def _row(team: TeamView, zones: Sequence[int], tone: Tone) -> list[Cell]:
    return [Cell(_player(team, zone), tone) for zone in zones]


def _player(team: TeamView, zone: int) -> str:
    """The stats that matter in that row, as they stand. A ▼ is a fatigue marker."""
    player = team.court[zone - 1]
    assert player.position
    marks = "▼" * min(team.markers.count(player.id), 3)
    head, tail = f"{zone} ", f" {player.position.letter()}{marks}"
    name = _shortened(player.name, _CELL_WIDTH - len(head) - len(tail))
    stats = (Stat.ATTACK, Stat.BLOCK if zone in FRONT_ROW else Stat.RECEPTION, Stat.DEFENCE)
    figures = "  ".join(f"{_short(stat)} {stat_of(team, zone, stat)}" for stat in stats)
    return f"{head}{name}{tail}\n{figures}"


def _shortened(name: str, width: int) -> str:
    """`Bastien Kervadec`, else `Bastien K.`, else as much as fits."""
    first, *others = name.split()
    if len(name) > width and others:
        name = f"{first} {others[-1][0]}."
    return name if len(name) <= width else name[: width - 1] + "…"


def _short(stat: Stat) -> str:
    return stat.label()[:3]


def describe(piece: Piece) -> str:
    """A card's text; for a player, the position and the three best stats first."""
    card, text = piece.card, piece.card.printed_text()
    if not isinstance(card, Player):
        return text
    best = sorted(list(Stat)[:7], key=lambda stat: -piece.stats[stat])[:3]
    figures = ", ".join(f"{stat.label()} {piece.stats[stat]}" for stat in best)
    return f"{card.position.label(card.feminine)} · {figures}. {text}".strip()


def _in_play(team: TeamView, name: str, tone: Tone) -> Iterator[list[Cell]]:
    """The abilities that still weigh on this team, whoever played them."""
    for card in {modifier.source.id: modifier.source for modifier in team.modifiers}.values():
        yield [Cell(name, tone), Cell(card.printed_name()), Cell(card.printed_text(), "quiet")]
