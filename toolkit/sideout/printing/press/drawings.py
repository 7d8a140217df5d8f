"""Draw each different SVG once. Every face that shows it then points at the same form."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

import tinyhtml5

from sideout.printing.pdf import Part
from sideout.printing.press.painting import show

_SVG = "http://www.w3.org/2000/svg"
# After a comma, it is the content of a `data:` address.
_TAG = re.compile(r"(?<!,)<svg\b[^>]*>|</svg\s*>")
INDEX = "data-drawing"


def lift_drawings(html: str) -> tuple[str, list[str]]:
    """The HTML with its inline SVGs emptied and numbered, and their sources.

    WeasyPrint would otherwise parse them, and compute a style for each shape, on every card.
    """
    pieces: list[str] = []
    sources: list[str] = []
    opened: list[re.Match[str]] = []
    done = 0
    for tag in _TAG.finditer(html):
        if not tag[0].startswith("</"):
            opened += [] if tag[0].endswith("/>") else [tag]
        elif opened and (first := opened.pop()) and not opened:
            pieces += html[done : first.end() - 1], f' {INDEX}="{len(sources)}"></svg>'
            sources.append(html[first.start() : tag.end()])
            done = tag.end()
    return "".join(pieces) + html[done:], sources


def parse(source: str | bytes) -> ElementTree.Element:
    """A file is XML. An inline SVG nearly always is too, which is far quicker to read."""
    if isinstance(source, bytes):
        return ElementTree.fromstring(source)
    try:
        return ElementTree.fromstring(f'<g xmlns="{_SVG}">{source}</g>')[0]
    except ElementTree.ParseError:
        root: ElementTree.Element = tinyhtml5.parse(source)
        return next(root.iter(f"{{{_SVG}}}svg"))


@dataclass
class SharedDrawing:
    """Stands in for an SVG in a laid-out box."""

    image: Any
    source: str | bytes
    form_of: Callable[[str | bytes, float, float, str], Part]

    def get_intrinsic_size(self, *arguments: Any) -> Any:
        return self.image.get_intrinsic_size(*arguments)

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        colour = ""
        if isinstance(self.source, str) and "currentColor" in self.source:
            channels = (round(255 * (value or 0)) for value in style["color"].to("srgb")[:3])
            colour = "rgb({}, {}, {})".format(*channels)
        show(stream, self.form_of(self.source, round(width, 4), round(height, 4), colour))
