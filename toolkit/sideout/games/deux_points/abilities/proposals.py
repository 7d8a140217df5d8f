"""Modest abilities that suit each position, for a player who comes without one."""

from typing import Any

from sideout.core.i18n import N_, _
from sideout.games.deux_points.abilities.model import Ability
from sideout.games.deux_points.terms import Position

# Name, `when`, and the one change.
_Proposal = tuple[str, dict[str, Any], dict[str, Any]]

_PROPOSALS: dict[Position | None, tuple[_Proposal, ...]] = {
    Position.SETTER: (
        (
            N_("Soft hands"),
            {"phase": "set", "reception": "good"},
            {"add": {"attack": 2}, "to": "attacker"},
        ),
        (
            N_("Playmaker"),
            {"phase": "set", "dig": "good"},
            {"add": {"attack": 1}, "to": "attacker"},
        ),
        (
            N_("Cool head"),
            {"phase": "set", "score": "behind"},
            {"add": {"attack": 2}, "to": "attacker"},
        ),
        (
            N_("Back-row feed"),
            {"phase": "set", "dig": "good"},
            {"ignore": "back-row", "to": "attacker"},
        ),
    ),
    Position.OUTSIDE: (
        (N_("Cross-court"), {"phase": "attack", "zone": 4}, {"add": {"attack": 1}}),
        (N_("Steady platform"), {"phase": "reception", "row": "back"}, {"add": {"reception": 2}}),
        (N_("Counter-attack"), {"phase": "attack", "dig": "perfect"}, {"add": {"attack": 2}}),
        (N_("Never gives up"), {"score": "behind"}, {"add": {"attack": 1, "defence": 2}}),
        (N_("Out of the back row"), {"phase": "attack", "row": "back"}, {"ignore": "back-row"}),
        (N_("Good eye"), {"phase": "defence", "row": "back"}, {"die": "best-of-two"}),
    ),
    Position.MIDDLE: (
        (N_("Quick attack"), {"phase": "attack", "reception": "good"}, {"add": {"attack": 2}}),
        (N_("Roof"), {"phase": "defence", "against": "outside"}, {"add": {"block": 2}}),
        (N_("Reads the game"), {"phase": "defence", "zone": 3}, {"die": "best-of-two"}),
        (N_("Higher still"), {"phase": "defence", "outdoes": "jump"}, {"add": {"block": 2}}),
    ),
    Position.OPPOSITE: (
        (N_("Heavy arm"), {"phase": "attack", "tired": False}, {"add": {"attack": 1}}),
        (N_("Go-to hitter"), {"phase": "attack", "dig": "poor"}, {"add": {"attack": 2}}),
        (N_("Closer"), {"score": "set-point"}, {"add": {"serve": 2, "attack": 3}}),
        (N_("Out of the back row"), {"phase": "attack", "row": "back"}, {"ignore": "back-row"}),
    ),
    Position.LIBERO: (
        (
            N_("Nothing drops"),
            {"phase": "defence", "rally": 3},
            {"add": {"defence": 2, "touch": 2}},
        ),
        (N_("Steady platform"), {"phase": "reception"}, {"die": "best-of-two"}),
        (N_("Good eye"), {"phase": "defence", "against": "outside"}, {"add": {"defence": 2}}),
    ),
    None: (
        (N_("Pep talk"), {"phase": "attack", "score": "behind"}, {"add": {"attack": 1}}),
        (N_("Game plan"), {"phase": "reception", "score": "level"}, {"add": {"reception": 2}}),
        (
            N_("One more ball"),
            {"phase": "defence", "rally": 3},
            {"add": {"block": 1, "defence": 1}},
        ),
    ),
}


def proposed_ability(position: Position | None, index: int = 0) -> Ability:
    """An ability for this position, or with None for a coach, named in the current language.

    Each index gives the next of a short list, so teammates need not share one.
    """
    name, when, change = _PROPOSALS[position][index % len(_PROPOSALS[position])]
    return Ability.model_validate({"name": _(name), "when": when, "does": [change]})
