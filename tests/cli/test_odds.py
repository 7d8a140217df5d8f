from fractions import Fraction

import pytest


def test_serve_odds_count_both_sides_of_the_coin(cli):
    # Doubled, 18 − (2 + die) is 15 to 10; plain, 9 − (2 + die) is 6 to 1.
    assert cli("odds", "serve", "--serve", 9, "--reception", 2, "--json").json["outcomes"] == {
        "ace": "1/12",
        "overpass": "5/12",
        "playable": "1/6",
        "good": "1/3",
        "perfect": "0",
    }


def test_attack_odds_are_the_four_bands_highest_first(cli):
    # 5 + one die − another: 10 takes a 6 and a 1, and 0 to 4 any of the 15 lower pairs.
    answer = cli("odds", "attack", "--attack", 9, "--against", 5, "--bonus", 1, "--json").json
    assert list(answer["outcomes"].items()) == [
        ("point", "1/36"),
        ("replay", "5/9"),
        ("touched", "5/12"),
        ("stopped", "0"),
    ]


@pytest.mark.parametrize(
    ("dice", "cafard", "ace"), [(1, "0", "0"), (2, "1/36", "5/36"), (3, "2/27", "10/27")]
)
def test_ziiip_odds(cli, dice, cafard, ace):
    outcomes = cli("odds", "dice", "--dice", dice, "--json").json["outcomes"]
    assert outcomes == {"cafard": cafard, "ace": ace}


def test_the_rules_file_gives_the_die(cli, write):
    rules = write("rules: {die_sides: 8}")
    answer = cli("odds", "attack", "--attack", 5, "--against", 5, "--rules", rules, "--json").json
    assert Fraction(answer["outcomes"]["stopped"]) == Fraction(28, 64)


def test_the_chart_has_a_bar_as_long_as_each_chance(cli):
    lines = cli("odds", "serve", "--serve", 9, "--reception", 2).out.splitlines()[2:]
    assert [line.count("█") for line in lines] == [2, 10, 4, 8, 0]
    assert "15 or more" in lines[0] and "8.3%" in lines[0]


@pytest.mark.parametrize(
    "words",
    ["serve --serve 5", "serve --serve -1 --reception 2", "dice --dice 0", "dice --dice 99"],
)
def test_wrong_numbers_are_wrong_usage(cli, words):
    assert cli("odds", *words.split()).status == 2


@pytest.mark.parametrize("text", ["rules: {die_sides: 1}", "game: ziiip"])
def test_a_rules_file_that_cannot_apply_is_refused(cli, write, text):
    outcome = cli("odds", "serve", "--serve", 5, "--reception", 5, "--rules", write(text), "--json")
    assert (outcome.status, outcome.codes) == (1, ["card.value"])
