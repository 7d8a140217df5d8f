"""Abilities as data: the `when` and `does` that are both printed and run."""

from sideout.games.deux_points.abilities.model import Ability, Change, Condition

__all__ = ["Ability", "Change", "Condition"]
