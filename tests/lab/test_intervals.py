from math import sqrt
from random import Random

import pytest

from sideout.core.i18n import speaking
from sideout.lab import figures
from sideout.lab.intervals import paired_difference, share

Z = 1.959964


@pytest.mark.parametrize(("wins", "games"), [(81, 263), (1, 29), (5000, 10_000)])
def test_wilson_bounds_are_the_rates_from_which_the_result_is_two_deviations_away(wins, games):
    estimate = share(wins, games)
    assert estimate.low < estimate.value == wins / games < estimate.high
    for bound in (estimate.low, estimate.high):
        assert abs(wins / games - bound) == pytest.approx(Z * sqrt(bound * (1 - bound) / games))


def test_no_wins_and_all_wins_still_leave_room():
    reach = Z**2 / (20 + Z**2)
    assert share(0, 20) == pytest.approx((0, 0, reach))
    assert share(20, 20) == pytest.approx((1, 1 - reach, 1))
    assert share(0, 0) == (0, 0, 1)


def pairs(luck, count, gained, lost):
    draws = [luck.random() for _pair in range(count)]
    return [x < gained for x in draws], [gained <= x < gained + lost for x in draws]


@pytest.mark.parametrize(("gained", "lost"), [(0.15, 0.05), (0.01, 0), (0.1, 0.1)])
def test_a_paired_interval_holds_the_truth_95_times_in_100(gained, lost):
    luck = Random(1)
    runs = [paired_difference(*pairs(luck, 200, gained, lost)) for _run in range(600)]
    assert sum(run.covers(gained - lost) for run in runs) >= 0.93 * 600


def test_among_forty_worthless_cards_luck_rarely_singles_one_out():
    luck = Random(2)
    reports = [[pairs(luck, 100, 0.15, 0.15) for _card in range(40)] for _report in range(60)]

    def misled(among):
        return sum(
            not all(paired_difference(*card, among).covers(0) for card in report)
            for report in reports
        )

    assert misled(among=40) <= 6 and misled(among=1) > 30


def test_pairs_that_never_differ_do_not_prove_an_exact_zero():
    estimate = paired_difference([True, False] * 50, [True, False] * 50)
    assert estimate.low < estimate.value == 0 < estimate.high


def test_numbers_follow_the_language():
    assert (figures.number(12345.67, 1), figures.percent(0.5)) == ("12,345.7", "50.0%")
    assert [figures.gain(x) for x in (0.025, -0.025, -0.0001)] == ["+2.5", "−2.5", "0.0"]
    assert (figures.small_percent(0.0001), figures.per_game(0.001)) == ("< 0.1%", "< 0.01")
    with speaking("fr"):
        assert figures.number(12345.67, 1) == "12\u202f345,7"
        assert figures.percent(0.5) == "50,0\u202f%"
