"""One point, from the serve until somebody scores. It reads in the order of play.

Each function runs up to a decision, and names the function that takes the answer.
"""

from functools import cache

from sideout.games.deux_points import tables
from sideout.games.deux_points.abilities.words import Handicap, Phase
from sideout.games.deux_points.defence import Attack, Role, legal_systems
from sideout.games.deux_points.engine.actions import Aim, Hit, Lay, Step, Take
from sideout.games.deux_points.engine.ball import STAT_OF_ROLE, Ball, threat_to
from sideout.games.deux_points.engine.effects import trigger
from sideout.games.deux_points.engine.face_down import open_action
from sideout.games.deux_points.engine.luck import roll, toss
from sideout.games.deux_points.engine.modifiers import attack_from, ignores, stat_of
from sideout.games.deux_points.engine.state import State
from sideout.games.deux_points.engine.team import Team
from sideout.games.deux_points.lineup import SERVING_ZONE, ZONES
from sideout.games.deux_points.tables import Outcome, band_of
from sideout.games.deux_points.terms import Stat

_AIMS = tuple(map(Aim, (4, 3, 2, 5, 6, 1)))
_TAKERS = tuple(map(Take, ZONES))


def start_rally(state: State) -> None:
    open_action(state, Phase.SERVE, _serve)


def _serve(state: State) -> None:
    servers, receivers = state.sides()
    trigger(state, servers, servers.court[SERVING_ZONE - 1], Phase.SERVE, SERVING_ZONE)
    good = toss(servers, state.luck)
    state.multiplier = tables.GOOD_SERVE_MULTIPLIER if good else tables.BAD_SERVE_MULTIPLIER
    if state.narrator:
        state.narrator.tossed(servers, good)
    if good:
        state.ask(servers.seat, Step.SERVE_AT, receivers.jobs.served_at, _receive)
    else:
        state.ask(receivers.seat, Step.RECEIVE, receivers.jobs.receivers, _receive)


def _receive(state: State, choice: Aim | Take) -> None:
    servers, receivers = state.sides()
    zone = choice.zone
    trigger(state, receivers, receivers.court[zone - 1], Phase.RECEPTION, zone)
    terms = (
        stat_of(servers, SERVING_ZONE, Stat.SERVE),
        state.multiplier,
        stat_of(receivers, zone, Stat.RECEPTION),
        roll(receivers, state.luck),
    )
    band = band_of(tables.SERVE_TABLE, tables.serve_score(*terms))
    state.count("serve", band.id)
    if state.narrator:
        state.narrator.received(receivers, zone, terms, band.outcome)
    servers.end_phase(Phase.SERVE)
    receivers.end_phase(Phase.RECEPTION)
    if band.outcome.scores:
        _score(state, servers, "ace")
    elif band.outcome.for_hitter:
        state.ball = Ball(servers.seat, band.outcome, False, 1)
        state.ask(servers.seat, Step.TAKE_OVERPASS, _TAKERS, _take_overpass)
    else:
        _build(state, Ball(receivers.seat, band.outcome, True, 1))


def _take_overpass(state: State, choice: Take) -> None:
    if state.narrator:
        state.narrator.took(state.sides()[0], choice.zone)
    _build(state, state.ball)


def _build(state: State, ball: Ball) -> None:
    state.ball = ball
    state.threat = None
    team = state.teams[ball.seat]
    team.on_ball = team.jobs.setter
    open_action(state, Phase.SET, _set)


def _set(state: State) -> None:
    team, others = state.sides()
    zone, touch = team.on_ball, _touch(state)
    trigger(state, team, team.court[zone - 1], Phase.SET, zone)
    _offer_attack(state, team, Stat.SET, touch.to_set)
    team.end_phase(Phase.SET)
    others.end_phase(Phase.OPPOSING_SET)


def _offer_attack(state: State, team: Team, stat: Stat, bonus: int) -> None:
    """The player on the ball sets it with `stat`. Somebody else will attack."""
    value = stat_of(team, team.on_ball, stat)
    state.set_bonus = tables.set_bonus(value + bonus)
    if state.narrator:
        state.narrator.ball_set(team, stat, value, bonus)
    state.ask(team.seat, Step.ATTACK, team.jobs.attackers[team.on_ball], _name_attacker)


def _name_attacker(state: State, choice: Hit) -> None:
    team = state.teams[state.ball.seat]
    team.on_ball = choice.zone
    if state.narrator:
        state.narrator.attacker(team)
    open_action(state, Phase.ATTACK, _offer_systems)


def _offer_systems(state: State) -> None:
    attackers, defenders = state.sides()
    zone = attackers.on_ball
    trigger(state, attackers, attackers.court[zone - 1], Phase.ATTACK, zone)
    state.threat = threat = threat_to(defenders, _touch(state), zone)
    defenders.system = None
    state.ask(defenders.seat, Step.DEFEND, lays_against(threat.attack), _lay)


@cache
def lays_against(attack: Attack) -> tuple[Lay, ...]:
    return tuple(map(Lay, legal_systems(attack)))


def _lay(state: State, choice: Lay) -> None:
    defenders = state.teams[1 - state.ball.seat]
    defenders.system = choice.system
    if state.narrator:
        state.narrator.laid(defenders)
    state.ask(state.ball.seat, Step.AIM, _AIMS, _attack)


def _attack(state: State, choice: Aim) -> None:
    attackers, defenders = state.sides()
    assert state.threat and defenders.system
    zone = choice.zone
    role = defenders.system[zone - 1]
    if state.narrator:
        state.narrator.aimed(attackers, defenders, zone, role)
    if role in state.threat.holes:
        _score(state, attackers, role)
        return
    outcome = _duel(state, attackers, defenders, zone, role)
    if outcome.scores:
        _score(state, *((attackers, "kill") if outcome.for_hitter else (defenders, "block")))
        return
    _spend_effort(state, attackers, attackers.on_ball)
    if role is Role.BLOCK:
        _spend_effort(state, defenders, zone)
    attackers.end_phase(Phase.ATTACK)
    defenders.end_phase(Phase.DEFENCE)
    if outcome.for_hitter:
        _come_back(state, attackers, outcome)
    else:
        _build(state, Ball(defenders.seat, outcome, False, state.ball.number + 1))


def _duel(state: State, attackers: Team, defenders: Team, zone: int, role: Role) -> Outcome:
    trigger(state, defenders, defenders.court[zone - 1], Phase.DEFENCE, zone)
    terms = (
        attack_from(attackers, attackers.on_ball),
        roll(attackers, state.luck),
        state.set_bonus + _touch(state).to_attack,
        stat_of(defenders, zone, STAT_OF_ROLE[role]),
        roll(defenders, state.luck),
    )
    blocked = role is Role.BLOCK
    band = band_of(tables.BLOCK_TABLE if blocked else tables.DIG_TABLE, tables.net_score(*terms))
    state.count("block" if blocked else "dig", band.id)
    if state.narrator:
        state.narrator.duel(STAT_OF_ROLE[role], terms, band.outcome)
    return band.outcome


def _spend_effort(state: State, team: Team, zone: int) -> None:
    player = team.court[zone - 1]
    team.efforts += (player.id,)
    free = stat_of(team, zone, Stat.ENDURANCE) // tables.ENDURANCE_PER_EFFORT
    if team.efforts.count(player.id) > free and not ignores(team, zone, Handicap.FATIGUE):
        team.markers += (player.id,)
        if state.narrator:
            state.narrator.tired(player)


def _come_back(state: State, team: Team, outcome: Outcome) -> None:
    """The cover of the team's last system plays the ball; with none, anyone but the attacker."""
    state.ball = Ball(team.seat, outcome, False, state.ball.number + 1)
    state.phase, state.threat = Phase.SET, None
    if team.system:
        _cover(state, Take(team.system.index(Role.COVER) + 1))
    else:
        takers = [taker for taker in _TAKERS if taker.zone != team.on_ball]
        state.ask(team.seat, Step.COVER, takers, _cover)


def _cover(state: State, choice: Take) -> None:
    team = state.teams[state.ball.seat]
    team.on_ball = choice.zone
    _offer_attack(state, team, Stat.TOUCH, state.set_bonus)


def _touch(state: State) -> Outcome:
    assert state.ball.touch
    return state.ball.touch


def _score(state: State, team: Team, how: str) -> None:
    state.count("point", str(how))
    state.scorer = team.seat
