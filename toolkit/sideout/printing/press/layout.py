"""Lay HTML out with WeasyPrint: fit its text, keep it to its theme, and hear its complaints."""

import logging
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.images import SVGImage
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sideout.core.i18n import _
from sideout.core.problems import Place, ProblemError, error
from sideout.files.text import decode
from sideout.printing.jobs import Job, Note
from sideout.printing.pdf import POINTS_PER_MM, Part
from sideout.printing.press import boxes
from sideout.printing.press.assets import BASE_URL, Assets
from sideout.printing.press.drawings import INDEX, SharedDrawing, lift_drawings, parse
from sideout.printing.press.painting import Painter
from sideout.printing.styles import BASE_CSS

# A page drops the lines that fall off it, so cards are measured on a very tall one.
_TALL_PAGE = "@page { size: 210mm 50000mm; margin: 0 } body { margin: 0 }"
_SMALLEST_POINTS = 6.0
_STEPS_PER_POINT = 4
_FITTING_PASSES = 12
# How far an SVG with `overflow: visible` may paint outside its box, in pixels.
_SVG_REACH = 1200
_LINE_AND_COLUMN = re.compile(r" at (\d+):\d+")


class _Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, assets: Assets) -> None:
        # No `super().__init__()`: none of the handlers that open files and sockets is set up.
        self._fail_on_errors = False
        self._assets = assets
        self.refused: list[str] = []

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            from urllib.request import DataHandler, Request

            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response.read(), response.headers)
        if loaded := self._assets.load(url):
            return URLFetcherResponse(url, loaded[0], {"Content-Type": loaded[1]})
        self.refused.append(url)
        raise ValueError(url)


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


_LISTENER = _Listener()
logging.getLogger("weasyprint").addHandler(_LISTENER)


class Typesetter:
    """WeasyPrint with one theme's fonts and styles loaded."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._fetcher = _Fetcher(assets)
        self._fonts = FontConfiguration()
        self._painter = Painter()
        self._svg_form = lru_cache(maxsize=512)(self._draw_svg)
        self._layout_context: Any = None
        self._tall_page = CSS(string=_TALL_PAGE)
        self._styles = [CSS(string=BASE_CSS)]
        self.style_notes: list[Note] = []
        for name in assets.files.theme.stylesheets():
            if content := assets.files.read(name):
                place = Place(str(assets.files.theme.find(name)))
                with self._listening(place, self.style_notes):
                    self._styles.append(self._stylesheet(decode(content)))

    def _stylesheet(self, css: str) -> Any:
        return CSS(
            string=css, base_url=BASE_URL, url_fetcher=self._fetcher, font_config=self._fonts
        )

    def face(self, html: str, job: Job, place: Place, notes: list[Note]) -> Part:
        """The job's box as a PDF form, clipped to its bleed."""
        (width, height), bleed = job.size, job.bleed
        styles = [*(self._styles if job.classes else ()), self._tall_page]
        html, sources = lift_drawings(html)
        with self._listening(place, notes):
            document = self._fitted(html, styles, notes)
            page = document.pages[0]
            if lost := " ".join(boxes.lost_text(page, width, height)):
                notes.append(Note("print.overflow", {"text": lost, "points": None}))
            self._share_drawings(page, sources)

            def paint(stream: Any) -> None:
                stream.transform(d=-1, f=height * POINTS_PER_MM)
                page.paint(stream, boxes.POINTS_PER_PIXEL)

            box = (-bleed, -bleed, width + bleed, height + bleed)
            canvas = (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
            return self._painter.form(
                paint, _scaled(box, POINTS_PER_MM), _scaled(canvas, boxes.PIXELS_PER_MM)
            )

    def pages(self, html: str, place: Place, notes: list[Note]) -> tuple[bytes, int]:
        """A whole document as a PDF, and its number of pages."""

        def true_size(document: Any, pdf: Any) -> None:
            pdf.catalog["ViewerPreferences"] = "<</PrintScaling/None>>"

        with self._listening(place, notes):
            document = self._fitted(html, self._styles, notes)
            return document.write_pdf(finisher=true_size), len(document.pages)

    def _fitted(self, html: str, styles: list[Any], notes: list[Note]) -> Any:
        """Lay out again, with smaller text in the boxes that overflow, until none can shrink."""
        source = HTML(string=html, base_url=BASE_URL, url_fetcher=self._fetcher)
        for passes_left in reversed(range(_FITTING_PASSES)):
            document = source.render(self._fonts, stylesheets=styles)
            overflows = [found for page in document.pages for found in boxes.overflows(page)]
            shrunk = [_shrink(overflow, at_once=passes_left == 1) for overflow in overflows]
            if not any(shrunk):
                break
        for overflow in overflows:
            fields = {"text": overflow.text, "points": round(overflow.points, 2)}
            notes.append(Note("print.overflow", fields))
        return document

    def _share_drawings(self, page: Any, sources: list[str]) -> None:
        for box in boxes.svg_boxes(page):
            image, index = box.replacement, box.element.get(INDEX)
            self._layout_context = image._context
            if index is not None:
                box.replacement = SharedDrawing(image, sources[int(index)], self._shared_form)
            elif loaded := box.element.get("src") and self._assets.load(image._base_url):
                source = _with_base(loaded[0], image._base_url)
                if source is not None:
                    box.replacement = SharedDrawing(image, source, self._shared_form)

    def _shared_form(self, source: str | bytes, width: float, height: float, colour: str) -> Part:
        form, records = self._svg_form(source, width, height, colour)
        _LISTENER.records += records  # Each face that shows it has its faults.
        return form

    def _draw_svg(
        self, source: str | bytes, width: float, height: float, colour: str
    ) -> tuple[Part, list[logging.LogRecord]]:
        tree, heard = parse(source), len(_LISTENER.records)
        if colour:
            tree.attrib.setdefault("color", colour)
        image = SVGImage(tree, BASE_URL, self._fetcher, self._layout_context)
        box = (-_SVG_REACH, -_SVG_REACH, width + _SVG_REACH, height + _SVG_REACH)
        form = self._painter.form(lambda stream: image.draw(stream, width, height, None), box, box)
        return form, _LISTENER.records[heard:]

    @contextmanager
    def _listening(self, place: Place, notes: list[Note]) -> Iterator[None]:
        """WeasyPrint only logs what it cannot do. Here that becomes notes, or an error."""
        _LISTENER.records.clear()
        self._fetcher.refused.clear()
        try:
            yield
        except ProblemError:
            raise
        except Exception as fault:
            raise _cannot_draw(f"{type(fault).__name__} {fault}", place) from None
        if refused := dict.fromkeys(self._fetcher.refused):
            raise ProblemError(*(self._assets.refusal(url, place) for url in refused))
        characters = ""
        for record in _LISTENER.records:
            message = record.getMessage()
            if record.levelno >= logging.ERROR:
                raise _cannot_draw(message, place)
            if message.startswith(".notdef") and isinstance(record.args, tuple):
                characters += str(record.args[0])
            elif "HarfBuzz" not in message:  # Advice for the system, not a fault of the card.
                notes.append(self._style_note(message, place))
        if characters:
            notes.append(Note("print.glyph", {"characters": "".join(dict.fromkeys(characters))}))

    def _style_note(self, message: str, place: Place) -> Note:
        line, quoted = _LINE_AND_COLUMN.search(message), re.search("`(.+)`", message)
        if line and str(place.file).endswith(".css"):
            place = Place(place.file, int(line[1]))
        elif quoted:
            place = self._assets.place_of(quoted[1]) or place
        return Note("template.style", {"why": _LINE_AND_COLUMN.sub("", message), "place": place})


def _with_base(content: bytes, url: str) -> bytes | None:
    """An SVG file's content, unless it loads other files from its own address."""
    return None if re.search(rb"href=.(?!#|data:)|@import", content) else content


def _shrink(overflow: boxes.Overflow, at_once: bool) -> bool:
    """Give the box a smaller text, if it may have one."""
    try:
        smallest = max(1.0, float(overflow.element.get("data-fit")))
    except ValueError:
        smallest = _SMALLEST_POINTS
    if overflow.points <= smallest + 0.01:
        return False
    # The estimate errs on the large side, so that text ends no smaller than it must.
    estimate = min(overflow.points * overflow.scale, overflow.points - 1 / _STEPS_PER_POINT)
    points = 0 if at_once else math.floor(estimate * _STEPS_PER_POINT + 0.01) / _STEPS_PER_POINT
    style = overflow.element.get("style", "")
    overflow.element.set("style", f"{style};font-size:{max(points, smallest)}pt !important")
    return True


def _scaled(box: tuple[float, ...], factor: float) -> tuple[float, float, float, float]:
    left, top, third, fourth = (value * factor for value in box)
    return left, top, third, fourth


def _cannot_draw(why: str, place: Place) -> ProblemError:
    message = _("The template cannot be drawn: {why}", why=why.replace(BASE_URL, "")[:300])
    return ProblemError(error("template.error", message, place))
