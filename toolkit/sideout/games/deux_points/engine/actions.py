"""What a player can be asked, and what they can answer."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sideout.core.hand_signs import Sign
from sideout.games.deux_points.defence import System


class Step(Enum):
    """The kinds of decision, in the order in which a match meets them."""

    CHIFOUMI = auto()
    SUBSTITUTE = auto()
    CARD = auto()
    SERVE_AT = auto()
    RECEIVE = auto()
    TAKE_OVERPASS = auto()
    COVER = auto()
    ATTACK = auto()
    DEFEND = auto()
    AIM = auto()


@dataclass(frozen=True, slots=True)
class Show:
    """Show a sign in the opening chifoumi."""

    sign: Sign


@dataclass(frozen=True, slots=True)
class Decline:
    """Play no card, or make no substitution."""


@dataclass(frozen=True, slots=True)
class Substitute:
    incoming: str
    outgoing: str


@dataclass(frozen=True, slots=True)
class Play:
    """Put a card face down. `zone` is that of the player whom it chooses, if it chooses one."""

    card: str
    zone: int | None = None


@dataclass(frozen=True, slots=True)
class Take:
    """Have one's player in this zone take the ball: a bad serve, or one that comes back."""

    zone: int


@dataclass(frozen=True, slots=True)
class Hit:
    """Name one's player in this zone as the attacker."""

    zone: int


class Lay(NamedTuple):
    """Lay a defence system in secret. A tuple, since it is looked for among a hundred."""

    system: System


@dataclass(frozen=True, slots=True)
class Aim:
    """Send a good serve, or an attack, at this zone of the other court."""

    zone: int


Action = Show | Decline | Substitute | Play | Take | Hit | Lay | Aim
DECLINE = Decline()
