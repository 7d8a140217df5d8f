"""Courts side by side, and tables with a header, on the screen that `play` draws on."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from sideout.cli.playing.screen import Screen, _text
from sideout.core.engine import Cell, Panel
from sideout.core.words import printable

_COURT_WIDTH = 39
_GAP = 2


class Board(Screen):
    def courts(self, panels: Sequence[Panel]) -> None:
        """Two abreast where the terminal is wide enough."""
        whole = self.console.width
        abreast = 2 if whole >= 2 * _COURT_WIDTH + _GAP else 1
        self.console.width = each = min((whole - _GAP * (abreast - 1)) // abreast, 49)
        courts = [
            Group(Text(printable(panel.title), style="bold"), *self._boxes(panel.rows))
            for panel in panels
        ]
        self.console.width = whole
        for start in range(0, len(courts), abreast):
            row = Table.grid(padding=(0, _GAP))
            for _court in range(abreast):
                row.add_column(width=each)
            row.add_row(*courts[start : start + abreast])
            self.console.print(row)
            self.say()

    def table(self, header: Sequence[str], rows: Iterable[Sequence[Cell | str | int]]) -> None:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="bold")
        for title in header:
            table.add_column(Text(title), overflow="fold")
        for row in rows:
            table.add_row(*map(_shown, row))
        self.console.print(table)
        self.say()


def _shown(value: Cell | str | int) -> Text:
    if isinstance(value, int):
        return Text(str(value), justify="right")
    return _text(*value) if isinstance(value, Cell) else _text(value)
