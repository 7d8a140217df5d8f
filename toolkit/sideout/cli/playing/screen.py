"""The terminal of a game: what is drawn on it, and what is typed. Text is never markup."""

import sys
from collections.abc import Callable, Iterable, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from sideout.core.engine import Cell, Choice, Event, Panel, Tone
from sideout.core.game import AidSection
from sideout.core.i18n import _
from sideout.core.words import printable

_STYLES: dict[Tone, str] = {
    "plain": "",
    "quiet": "dim",
    "strong": "bold yellow",
    "heading": "bold",
    "us": "cyan",
    "them": "magenta",
}
_WIDEST = 100
_WIDEST_CELL = 24
_ERASE_SCROLLBACK = "\x1b[3J"


class LeftError(Exception):
    """The player quit, or the input ended."""


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
        self.console.width = min(self.console.width, _WIDEST)
        # Pauses for reading are for a person at a terminal, not for a script.
        self.watched = self.console.is_terminal and sys.stdin.isatty()

    def say(self, text: str = "", tone: Tone = "plain") -> None:
        self.console.print(_text(text, tone))

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.tone == "heading":
                self.say()
                self.console.print(Rule(_text(event.text, "heading"), style="dim"))
            else:
                self.say(event.text, event.tone)

    def draw(self, panels: Iterable[Panel]) -> None:
        for panel in panels:
            self.say()
            if panel.title:
                self.say(panel.title, "heading")
            self.console.print(*(self._boxes(panel.rows) if panel.boxed else [_list(panel.rows)]))

    def _boxes(self, rows: Sequence[Sequence[Cell]]) -> Iterable[RenderableType]:
        """A grid of equal cells. A row of one cell, such as the net, spans it."""
        columns = max(map(len, rows), default=1)
        each = min((self.console.width - 1) // columns - 3, _WIDEST_CELL)
        grid = None
        for row in rows:
            if len(row) == 1 < columns:
                yield from [grid] if grid else []
                grid = None
                line = Table.grid()
                line.add_column(width=columns * (each + 3) + 1, justify="center")
                line.add_row(_text(*row[0]))
                yield line
                continue
            if not grid:
                grid = Table(
                    box=box.ROUNDED, show_header=False, show_lines=True, border_style="dim"
                )
                for _column in range(columns):
                    grid.add_column(width=each, justify="center")
            grid.add_row(*(_text(*cell) for cell in row))
        yield from [grid] if grid else []

    def offer(self, choices: Sequence[Choice]) -> None:
        self.say()
        self.say(choices[0].question, "heading")
        rows = [
            (Cell(f"{number:>3}", "strong"), Cell(choice.answer), Cell(choice.hint, "quiet"))
            for number, choice in enumerate(choices, 1)
        ]
        self.console.print(_list(rows))

    def teach(self, sections: Iterable[AidSection]) -> None:
        for section in sections:
            self.tell([Event(section.title, "heading"), *map(Event, section.lines)])
            rows = [[Cell(word, "heading") for word in section.header]] if section.header else []
            self.console.print(_list([*rows, *([*map(Cell, row)] for row in section.rows)]))
            for line in section.house_lines:
                self.say(_("House rule: {rule}", rule=line), "quiet")

    def ask(self, prompt: str) -> str:
        self.console.print(_text(prompt + " ", "us"), end="")
        try:
            typed = sys.stdin.readline()
        except UnicodeDecodeError:
            return "\ufffd"
        if not typed or not sys.stdin.isatty():
            self.say(typed.strip())
        if not typed:
            raise LeftError
        return typed.strip()

    def would_scroll_past(self, show: Callable[[], None]) -> bool:
        """Whether a person would lose the first lines of what `show` writes. It writes nothing."""
        if not self.watched:
            return False
        with self.console.capture() as captured:
            show()
        return captured.get().count("\n") >= self.console.height

    def wipe(self) -> None:
        """Leave nothing for the next person to read, even by scrolling up."""
        if self.console.is_terminal:
            self.console.clear()
            self.console.file.write("" if self.console.legacy_windows else _ERASE_SCROLLBACK)


def _text(text: str, tone: Tone = "plain") -> Text:
    return Text(printable(text), style=_STYLES[tone])


def _list(rows: Sequence[Sequence[Cell]]) -> Table:
    """Aligned columns, of which the last wraps first."""
    grid = Table.grid(padding=(0, 2))
    for row in rows:
        grid.add_row(*(_text(*cell) for cell in row))
    return grid
