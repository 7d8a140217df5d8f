"""The `deck:` of a file → a count for each id."""

from pydantic import ValidationError

from sideout.core import limits
from sideout.core.document import Document
from sideout.core.i18n import _
from sideout.core.model import Model
from sideout.core.problems import error
from sideout.core.tree import Node
from sideout.core.values import Count
from sideout.core.words import printable, quote
from sideout.files.yaml_reader import repeated_key


class _Entry(Model):
    count: Count


def read_deck(section: Node, document: Document) -> None:
    """Add the entries of one `deck:` section to `document`. Its cards must be read first."""
    deck = document.deck = document.deck or {}
    if not isinstance(section.value, dict | None):
        message = _("`deck` gives a count for each card, such as `adrenaline: 4`.")
        document.problems.append(error("card.value", message, section.place))
        return
    for reference, written in (section.value or {}).items():
        id, place = document.id_for(printable(str(reference)).strip()), section.place_of(reference)
        if id in deck:
            document.problems.append(repeated_key(reference, document.deck_place(id).line, place))
            continue
        try:
            deck[id] = _Entry.model_validate({"count": written}).count
            document.deck_places[id] = place
        except ValidationError:
            message = _(
                "{value} is not a count for {id}. Write a whole number, 0 or more.",
                value=quote(written),
                id=quote(id),
            )
            document.problems.append(error("card.value", message, place))
    if sum(deck.values()) > limits.CARDS:
        message = _("The deck has more cards than the limit of {limit}.", limit=limits.CARDS)
        largest = max(deck, key=deck.__getitem__)
        document.problems.append(error("file.limit", message, document.deck_place(largest)))
