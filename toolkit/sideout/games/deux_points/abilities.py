"""Abilities as data: the `when` and `does` that are both printed and run."""

from sideout.core.model import Model
from sideout.core.values import Name, Text


class Ability(Model):
    name: Name | None = None
    text: Text | None = None

    spellings = {"name": ("nom",), "text": ("texte",)}

    @property
    def runs(self) -> bool:
        return False

    def wording(self, kind: str) -> str:
        """The printed text on a card of this kind, in the current language."""
        return self.text or ""
