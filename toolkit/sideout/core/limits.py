"""How much input is accepted. Past a limit, the answer is a quick `file.limit` that names it."""

from sideout.core.i18n import _
from sideout.core.problems import Place, Problem, error

FILE_BYTES = 20_000_000
UNPACKED_BYTES = 200_000_000
NESTING = 50
VALUES = 1_000_000
CARDS = 10_000
PHOTO_PIXELS = 250_000_000
TEXT_LENGTH = 5_000


def too_deep(place: Place) -> Problem:
    message = _("The nesting is over the limit of {limit} levels.", limit=NESTING)
    return error("file.limit", message, place)


def too_many_cards(place: Place) -> Problem:
    message = _("There are more cards than the limit of {limit}.", limit=CARDS)
    return error("file.limit", message, place)
