"""Cards as the engine handles them. Whatever can be worked out before a match is done here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sideout.core.cards import Card
from sideout.games.deux_points.abilities import Ability, Change
from sideout.games.deux_points.abilities.timing import (
    awaits_its_player,
    phases_of_use,
)
from sideout.games.deux_points.abilities.words import Phase, Side, Target
from sideout.games.deux_points.cards import Player
from sideout.games.deux_points.engine.actions import Play
from sideout.games.deux_points.engine.conditions import Test, tests_of
from sideout.games.deux_points.engine.modifiers import Modifier, Reach, modifiers_of, reach_of
from sideout.games.deux_points.lineup import ZONES
from sideout.games.deux_points.terms import Position, Stat

_EVERY_PHASE = frozenset(Phase)


class Deed(NamedTuple):
    """One change of an ability, ready to apply."""

    change: Change
    theirs: bool
    target: Target
    # None when the change is for one player, who is only known once the ability runs.
    reach: Reach | None
    # The change as the team would hold it if nothing used it in the present action.
    modifiers: tuple[Modifier, ...]
    # The phases that use it up there and then.
    used_in: frozenset[Phase]


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    ability: Ability
    phases: frozenset[Phase]
    tests: tuple[Test, ...]
    deeds: tuple[Deed, ...]


@dataclass(frozen=True, slots=True)
class Piece:
    """A card of a deck. Pieces with one id are equal."""

    id: str
    card: Card = field(compare=False)
    power: Power = field(compare=False)
    # For a player.
    position: Position | None = field(compare=False)
    stats: Mapping[Stat, int] = field(compare=False)
    # For an effect or an action: the ways to play it, and the phases that allow it.
    plays: tuple[Play, ...] = field(compare=False)
    playable_in: frozenset[Phase] = field(compare=False)

    @property
    def name(self) -> str:
        return self.card.printed_name()


def piece_of(card: Card) -> Piece:
    power = _power_of(card)
    if isinstance(card, Player):
        stats = {stat: card.stats[stat] for stat in Stat}
        return Piece(card.id, card, power, card.position, stats, (), frozenset())
    chooses = any(deed.target is Target.CHOSEN for deed in power.deeds)
    plays = tuple(Play(card.id, zone) for zone in ZONES) if chooses else (Play(card.id),)
    return Piece(card.id, card, power, None, {}, plays, power.phases)


def _power_of(card: Card) -> Power:
    ability = getattr(card, "ability", None)
    if not isinstance(ability, Ability):
        ability = Ability()
    if phase := ability.when.phase:
        phases = frozenset({phase})
    elif card.kind == "coach":
        phases = frozenset({Phase.SERVE, Phase.RECEPTION})
    else:
        phases = _EVERY_PHASE
    deeds = tuple(_deed_of(change, card, phase) for change in ability.does)
    return Power(ability, phases, tests_of(ability.when), deeds)


def _deed_of(change: Change, card: Card, phase: Phase | None) -> Deed:
    target = change.target(card.kind)
    reach = Reach() if awaits_its_player(change, phase) else reach_of(target)
    # A player's ability that runs at every touch must not pile up from one touch to the next.
    fleeting = card.kind == "player" and not phase and not change.to and not change.system
    uses = frozenset(phases_of_use(change))
    used_in = _EVERY_PHASE if fleeting or not uses else uses
    modifiers = tuple(modifiers_of(change, card, reach or Reach()))
    return Deed(change, change.side is Side.THEIRS, target, reach, modifiers, used_in)
