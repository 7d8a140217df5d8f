import pytest

from sideout.core.i18n import all_of, current_language, ngettext, one_of, some_of, speaking
from sideout.core.words import nearest, printable, quote, slug


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Léa  MARTIN", "lea-martin"),
        ("Le\u0301a", "lea"),
        ("Zoé Lecœur", "zoe-lecoeur"),
        ("N’Diaye", "n-diaye"),
        ("petit_jeu", "petit-jeu"),
        ("Łukasz", "lukasz"),
        ("李娜", "李娜"),
        ("!!!", ""),
    ],
)
def test_words_compare_without_case_accents_or_punctuation(text, expected):
    assert slug(text) == expected


def test_no_text_can_drive_a_terminal():
    assert printable("a\x1b[2J\x07\x9bb\tc\n") == "a[2Jb\tc\n"


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("deux\n lignes", "`deux lignes`"),
        (["a", 1], "`[a, 1]`"),
        ([["a"]], "`[…]`"),
        ({"a": 1}, "`{…}`"),
        ("a" * 61, f"`{'a' * 60}…`"),
    ],
)
def test_a_quoted_value_is_short_and_on_one_line(value, shown):
    assert quote(value) == shown


@pytest.mark.parametrize(
    ("word", "meant"), [("foto", "photo"), ("PHTOO", "photo"), ("zom", "zoom"), ("licence", None)]
)
def test_only_a_near_miss_is_suggested(word, meant):
    assert nearest(word, ["name", "photo", "focus", "zoom"]) == meant


def test_a_long_series_is_cut_and_counted():
    assert [some_of("abcd", most) for most in (2, 3, 4)] == [
        "a, b and 2 others",
        "a, b, c and 1 other",
        "a, b, c and d",
    ]


def test_the_language_lasts_for_its_block():
    with speaking("fr"):
        assert (all_of("abc"), one_of("ab"), all_of("a")) == ("a, b et c", "a ou b", "a")
        assert ngettext("{count} card", "{count} cards", 0) == "0 carte"
    assert current_language() == "en"
    assert ngettext("{count} card", "{count} cards", 0) == "0 cards"
