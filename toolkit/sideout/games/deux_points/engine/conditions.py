"""A `when` → the tests that it stands for. They read only what everybody can see."""

from collections.abc import Callable, Mapping
from typing import Any

from sideout.games.deux_points.abilities import Condition
from sideout.games.deux_points.abilities.words import Quality, Row, Score
from sideout.games.deux_points.engine.ball import Ball
from sideout.games.deux_points.engine.modifiers import Standing, stat_of
from sideout.games.deux_points.lineup import FRONT_ROW
from sideout.games.deux_points.rotation import set_winner
from sideout.games.deux_points.terms import Position, Stat

# (the value in the file, our team, the zone of our player on the ball, their team, the ball)
Check = Callable[[Any, Standing, int, Standing, Ball], bool]
Test = tuple[Check, Any]


def tests_of(when: Condition) -> tuple[Test, ...]:
    """A test for each key that is given, but for `phase`, which the match looks at first."""
    given = ((check, getattr(when, key)) for key, check in CHECKS.items())
    return tuple((check, value) for check, value in given if value not in (None, {}))


def hold(tests: tuple[Test, ...], us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    for check, value in tests:  # noqa: SIM110 (a generator costs more than the tests do)
        if not check(value, us, zone, them, ball):
            return False
    return True


def _is_of(quality: Quality, ball: Ball) -> bool:
    if ball.touch is None:
        return False
    return ball.touch.bonus > 0 if quality is Quality.GOOD else ball.touch.quality is quality


def _reception(quality: Quality, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return ball.received and _is_of(quality, ball)


def _dig(quality: Quality, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return not ball.received and _is_of(quality, ball)


def _rally(number: int, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return ball.number >= number


def _position(position: Position, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return us.court[zone - 1].position is position


def _row(row: Row, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return (zone in FRONT_ROW) == (row is Row.FRONT)


def _zone(wanted: int, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return zone == wanted


def _at_least(stats: dict[Stat, int], us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return all(stat_of(us, zone, stat) >= least for stat, least in stats.items())


def _tired(tired: bool, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return (us.court[zone - 1].id in us.markers) == tired


def _against(position: Position, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return them.court[them.on_ball - 1].position is position


def _outdoes(stat: Stat, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    return stat_of(us, zone, stat) > stat_of(them, them.on_ball, stat)


def _score(score: Score, us: Standing, zone: int, them: Standing, ball: Ball) -> bool:
    ours, theirs = us.score
    match score:
        case Score.BEHIND:
            return ours < theirs
        case Score.AHEAD:
            return ours > theirs
        case Score.LEVEL:
            return ours == theirs
        case Score.SET_POINT:
            return set_winner((ours + 1, theirs), us.rules) == 0
        case Score.OPPOSING_SET_POINT:
            return set_winner((ours, theirs + 1), us.rules) == 1


CHECKS: Mapping[str, Check] = {
    "reception": _reception,
    "dig": _dig,
    "rally": _rally,
    "position": _position,
    "row": _row,
    "zone": _zone,
    "at_least": _at_least,
    "tired": _tired,
    "against": _against,
    "outdoes": _outdoes,
    "score": _score,
}
