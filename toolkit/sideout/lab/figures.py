"""Numbers as people read them, in the current language."""

from sideout.core.i18n import _, current_language
from sideout.lab.intervals import Estimate

_FRENCH_MARKS = str.maketrans({",": "\u202f", ".": ","})


def number(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    rounded = round(value, decimals)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    digits = f"{abs(rounded):,.{decimals}f}"
    return sign + (digits.translate(_FRENCH_MARKS) if current_language() == "fr" else digits)


def percent(rate: float, decimals: int = 1) -> str:
    return number(100 * rate, decimals) + ("\u202f%" if current_language() == "fr" else "%")


def small_percent(rate: float) -> str:
    """Like `percent`, but what did happen never reads as zero."""
    return f"< {percent(0.001)}" if 0 < rate < 0.001 else percent(rate)


def per_game(times: float) -> str:
    return f"< {number(0.01, 2)}" if 0 < times < 0.01 else number(times, 2)


def gain(difference: float, decimals: int = 1) -> str:
    """A change of win rate, as wins in 100 games: `+2.5`."""
    return number(100 * difference, decimals, signed=True)


def percent_range(estimate: Estimate) -> str:
    return _("{low} to {high}", low=percent(estimate.low), high=percent(estimate.high))


def gain_range(estimate: Estimate) -> str:
    return _("{low} to {high}", low=gain(estimate.low), high=gain(estimate.high))
