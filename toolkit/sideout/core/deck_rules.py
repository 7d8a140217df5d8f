"""The deck rules that every game shares."""

from collections.abc import Iterator

from sideout.core.document import Document
from sideout.core.i18n import N_, _
from sideout.core.problems import Problem
from sideout.core.rules import Rule
from sideout.core.words import did_you_mean, quote

UNKNOWN_CARD = Rule("deck.unknown-card", None, N_("Every entry names a known card."))


def unknown_cards(document: Document) -> Iterator[Problem]:
    for id in document.deck or {}:
        if id not in document.pool and id not in document.invalid:
            message = _("No card is called {id}.", id=quote(id)) + did_you_mean(id, document.pool)
            yield UNKNOWN_CARD.broken(document.rules, message, document.deck_place(id))


SHARED_RULES = (UNKNOWN_CARD,)
SHARED_CHECKS = (unknown_cards,)
