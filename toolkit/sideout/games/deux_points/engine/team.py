"""One team during one set: who stands where, how tired they are, and their cards."""

from functools import cache
from random import Random
from typing import NamedTuple

from sideout.games.deux_points.abilities.words import Duration, Phase
from sideout.games.deux_points.defence import System
from sideout.games.deux_points.engine.actions import Aim, Hit, Play, Take
from sideout.games.deux_points.engine.modifiers import Modifier, Reach
from sideout.games.deux_points.engine.pieces import Piece
from sideout.games.deux_points.engine.table import Squad
from sideout.games.deux_points.lineup import BACK_ROW, SERVING_ZONE, ZONES
from sideout.games.deux_points.settings import DeuxPointsSettings
from sideout.games.deux_points.terms import Position


class Jobs(NamedTuple):
    """Who may do what, for one placing of the positions."""

    setter: int
    served_at: tuple[Aim, ...]
    receivers: tuple[Take, ...]
    # By the zone of the player who sets.
    attackers: dict[int, tuple[Hit, ...]]


@cache
def jobs_of(positions: tuple[Position | None, ...]) -> Jobs:
    placed = dict(zip(ZONES, positions, strict=True))
    setters = [zone for zone in ZONES if placed[zone] is Position.SETTER]
    receivers = [zone for zone in ZONES if placed[zone] in (Position.OUTSIDE, Position.LIBERO)]
    hitters = [zone for zone in (4, 3, 2, *BACK_ROW) if placed[zone] is not Position.LIBERO]
    return Jobs(
        max(setters, key=lambda zone: zone in BACK_ROW),
        tuple(map(Aim, receivers)),
        tuple(map(Take, receivers)),
        {setter: tuple(Hit(zone) for zone in hitters if zone != setter) for setter in ZONES},
    )


class Team:
    def __init__(
        self, seat: int, squad: Squad, rules: DeuxPointsSettings, serving: bool, shuffler: Random
    ) -> None:
        self.seat, self.rules, self.pieces = seat, rules, squad.pieces
        self.coach = squad.pieces[squad.coach]
        self.formation = squad.formation._replace(serving=serving)
        # Sorting on random keys is a fair shuffle, and faster than `Random.shuffle`.
        self.pile = sorted(squad.pile, key=lambda _id: shuffler.random())
        self.discards: tuple[str, ...] = ()
        self.hand: list[Piece] = []
        self.face_down: Play | None = None
        self.modifiers: tuple[Modifier, ...] = ()
        # What is held over for the next point.
        self.coming_modifiers: tuple[Modifier, ...] = ()
        self.coming_markers: tuple[Reach, ...] = ()
        # The ids of the abilities that have run and are limited to once a set.
        self.spent_this_set: tuple[str, ...] = ()
        self.clear_point()
        self.take_places()
        self.draw(rules.hand_size, shuffler)

    def take_places(self) -> None:
        """Stand as the formation says, libero included."""
        zones, waiting = self.formation.court()
        pieces = self.pieces
        self.court = tuple([pieces[id] for id in zones])
        self.libero_slot = pieces[waiting]
        self.jobs = jobs_of(tuple([player.position for player in self.court]))
        self.score = self.formation.score

    def clear_point(self) -> None:
        # An id for each fatigue marker, and for each attack or block made in this point.
        self.markers: tuple[str, ...] = ()
        self.efforts: tuple[str, ...] = ()
        self.spent_this_point: tuple[str, ...] = ()
        # The last system of this point.
        self.system: System | None = None
        # The zone of the server, the setter or the attacker, as the point goes.
        self.on_ball = SERVING_ZONE
        if self.modifiers:
            self.modifiers = tuple([m for m in self.modifiers if m.during is Duration.SET])

    def start_point(self) -> None:
        """Take on what the last point held over."""
        self.modifiers += self.coming_modifiers
        for reach in self.coming_markers:
            self.add_markers(reach, 1)
        self.coming_modifiers, self.coming_markers = (), ()

    def end_phase(self, phase: Phase) -> None:
        if self.modifiers:
            self.modifiers = tuple([m for m in self.modifiers if phase not in m.ends_after])

    def add_markers(self, reach: Reach, count: int) -> None:
        """Below 0, `count` takes markers away."""
        markers = list(self.markers)
        for zone, player in enumerate(self.court, 1):
            if reach.covers(player, zone):
                markers += [player.id] * count
                for _marker in range(min(-count, markers.count(player.id))):
                    markers.remove(player.id)
        self.markers = tuple(markers)

    def draw(self, count: int, luck: Random) -> list[Piece]:
        """An empty pile is remade from the discards."""
        drawn = []
        for _card in range(count):
            if not self.pile:
                self.pile, self.discards = list(self.discards), ()
                luck.shuffle(self.pile)
            if self.pile:
                drawn.append(self.pieces[self.pile.pop()])
        self.hand += drawn
        return drawn

    def take_from_hand(self, id: str) -> Piece:
        return self.hand.pop([piece.id for piece in self.hand].index(id))

    def discard_at_random(self, count: int, luck: Random) -> list[Piece]:
        lost = [
            self.hand.pop(luck.randrange(len(self.hand)))
            for _card in range(min(count, len(self.hand)))
        ]
        self.discards += tuple(piece.id for piece in lost)
        return lost
