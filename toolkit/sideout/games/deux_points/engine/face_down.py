"""Before each action, each side may put one card face down. Both are shown together."""

from collections.abc import Callable

from sideout.games.deux_points.abilities.words import Phase
from sideout.games.deux_points.engine import effects
from sideout.games.deux_points.engine.actions import DECLINE, Action, Decline, Play, Step
from sideout.games.deux_points.engine.conditions import hold
from sideout.games.deux_points.engine.pieces import Piece
from sideout.games.deux_points.engine.state import State
from sideout.games.deux_points.engine.team import Team


def open_action(state: State, phase: Phase, action: Callable[[State], None]) -> None:
    """Let the coaches speak and the cards be played, then go on with `action`."""
    first, second = state.sides()
    state.phase = phase
    effects.trigger(state, first, first.coach, phase, first.on_ball)
    effects.trigger(state, second, second.coach, phase.across, second.on_ball)
    state.to_ask = [second.seat, first.seat]
    state.after_cards = action
    _ask_next(state)


def are_incompatible(one: Piece, other: Piece) -> bool:
    first, second = one.power.ability, other.power.ability
    return first.family in second.incompatible or second.family in first.incompatible


def _ask_next(state: State) -> None:
    """A side with no card that it could play is not asked."""
    while state.to_ask:
        team = state.teams[state.to_ask.pop()]
        phase, plays = state.phase_of(team), None
        for piece in team.hand:
            if phase in piece.playable_in and _applies(state, team, piece):
                plays = plays or {}
                plays[piece.id] = piece.plays
        if plays:
            options: tuple[Action, ...] = sum(plays.values(), start=(DECLINE,))
            state.ask(team.seat, Step.CARD, options, _put_down)
            return
    if state.teams[0].face_down or state.teams[1].face_down:
        _show(state)
    state.after_cards(state)


def _applies(state: State, team: Team, piece: Piece) -> bool:
    tests = piece.power.tests
    return not tests or hold(tests, team, team.on_ball, state.teams[1 - team.seat], state.ball)


def _put_down(state: State, choice: Play | Decline) -> None:
    if isinstance(choice, Play):
        team, other = state.teams[::-1] if state.turn else state.teams
        team.take_from_hand(choice.card)
        team.face_down = choice
        if state.narrator:
            state.narrator.face_down(team)
        # Whoever declined at first may still answer.
        state.to_ask = [] if other.face_down else [other.seat]
    _ask_next(state)


def _show(state: State) -> None:
    shown = [
        (team, team.pieces[play.card], play.zone)
        for team in state.sides()
        if (play := team.face_down)
    ]
    clash = len(shown) == 2 and are_incompatible(shown[0][1], shown[1][1])
    state.count("cards", "incompatible" if clash else "answered" if len(shown) == 2 else "alone")
    if state.narrator:
        state.narrator.shown(shown, clash)
    for team, piece, zone in shown:
        team.face_down = None
        if not clash:
            effects.run(state, team, piece, zone)
    for team, piece, _zone in shown:
        team.discards += (piece.id,)
        effects.draw(state, team)
