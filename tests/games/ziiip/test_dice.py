from fractions import Fraction
from itertools import product

import pytest

from sideout.games.ziiip.dice import Reroll, Throw, is_ace, is_cafard, odds, percent


@pytest.mark.parametrize(
    ("dice", "cafard", "ace"), [(1, "0", "0"), (2, "1/36", "5/36"), (3, "2/27", "10/27")]
)
def test_exact_odds(dice, cafard, ace):
    chances = odds(Throw(dice))
    assert (chances.cafard, chances.ace) == (Fraction(cafard), Fraction(ace))
    assert chances.cafard + sum(chances.totals.values()) == 1


@pytest.mark.parametrize(
    ("dice", "cafard", "ace"),
    [
        ((1,), False, False),
        ((1, 1), True, False),
        ((1, 6, 1), True, False),
        ((1, 1, 1), True, False),
        ((2, 2), False, True),
        ((4, 1, 4), False, True),
        ((6, 6, 6), False, True),
        ((1, 2, 3), False, False),
    ],
)
def test_cafard_and_ace(dice, cafard, ace):
    assert (is_cafard(dice), is_ace(dice)) == (cafard, ace)


@pytest.mark.parametrize(("reroll", "kept"), [(Reroll.LOWEST, max), (Reroll.HIGHEST, min)])
def test_odds_with_a_reroll_agree_with_listing_every_case(reroll, kept):
    cases = [(kept(a, b), new) for a, b, new in product(range(1, 7), repeat=3)]
    chances = odds(Throw(2, aid=1, rerolls=(reroll,)))
    assert chances.cafard == Fraction(cases.count((1, 1)), 216)
    assert chances.at_least(9) == Fraction(sum(a + b + 1 >= 9 for a, b in cases), 216)


def test_a_safe_throw_counts_its_ones():
    chances = odds(Throw(2, safe=True))
    assert (chances.cafard, chances.totals[2], chances.ace) == (0, Fraction(1, 36), Fraction(5, 36))


def test_a_small_chance_is_not_shown_as_none():
    assert [percent(Fraction(ways, 216)) for ways in (0, 1, 108, 215, 216)] == [0, 1, 50, 99, 100]
