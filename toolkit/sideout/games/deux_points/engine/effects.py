"""Run abilities: the `does` of a card that is shown, or of a player or coach it applies to."""

from sideout.core.engine import USED
from sideout.games.deux_points.abilities.words import Duration, Once, Phase, Target
from sideout.games.deux_points.engine.conditions import hold
from sideout.games.deux_points.engine.modifiers import Modifier, Reach
from sideout.games.deux_points.engine.pieces import Deed, Piece
from sideout.games.deux_points.engine.state import State
from sideout.games.deux_points.engine.team import Team
from sideout.games.deux_points.lineup import ZONES


def trigger(state: State, team: Team, piece: Piece, phase: Phase, zone: int) -> None:
    """Run the ability of a player who plays the ball from `zone`, or of a coach, if it applies."""
    power = piece.power
    if phase not in power.phases or not power.deeds:
        return
    if piece.id in team.spent_this_point or piece.id in team.spent_this_set:
        return
    if not hold(power.tests, team, zone, state.teams[1 - team.seat], state.ball):
        return
    if power.ability.once is Once.POINT:
        team.spent_this_point += (piece.id,)
    elif power.ability.once:
        team.spent_this_set += (piece.id,)
    if state.narrator:
        state.narrator.ability(team, piece)
    run(state, team, piece, zone)


def run(state: State, team: Team, piece: Piece, zone: int | None) -> None:
    """Apply each change. `zone` is that of the player themself, or of the one chosen."""
    if team.seat == 0:
        state.count(USED, piece.id)
    for deed in piece.power.deeds:
        subject = state.teams[1 - team.seat] if deed.theirs else team
        reach = deed.reach or _one_player(deed, subject, zone)
        if deed.modifiers:
            _modify(subject, deed, reach, state.phase_of(subject))
        elif deed.change.fatigue:
            _tire(subject, deed.change.fatigue, reach, deed.change.during)
        elif deed.change.draw:
            draw(state, subject, deed.change.draw)
        elif deed.change.discard:
            lost = subject.discard_at_random(deed.change.discard, state.luck)
            if state.narrator:
                state.narrator.discarded(subject, lost)


def draw(state: State, team: Team, count: int = 1) -> None:
    drawn = team.draw(count, state.luck)
    if state.narrator:
        state.narrator.drew(team, drawn)


def _one_player(deed: Deed, team: Team, zone: int | None) -> Reach:
    if zone is None or deed.target not in (Target.SELF, Target.CHOSEN):
        zone = team.on_ball
    # A change to the die, the coin or the system has no player, and never looks at its reach.
    return Reach(ZONES, None, team.court[zone - 1].id)


def _modify(team: Team, deed: Deed, reach: Reach, phase: Phase) -> None:
    """A change for one action goes with this action if it uses it, and otherwise waits for one."""
    for what, amount, _reach, during, ends_after, source in deed.modifiers:
        if ends_after and phase in deed.used_in:
            ends_after = frozenset((phase,))
        modifier = Modifier(what, amount, reach, during, ends_after, source)
        if during is Duration.NEXT_POINT:
            team.coming_modifiers += (modifier,)
        else:
            team.modifiers += (modifier,)


def _tire(team: Team, count: int, reach: Reach, during: Duration) -> None:
    if during is Duration.NEXT_POINT:
        team.coming_markers += (reach,) * count
    else:
        team.add_markers(reach, count)
