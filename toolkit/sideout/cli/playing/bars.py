"""A small bar chart in the terminal."""

from collections.abc import Sequence

_WIDTH = 24
_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar_chart(rows: Sequence[tuple[Sequence[str], float]]) -> str:
    """Each row is a label, any figures, and a share from 0 to 1."""
    widths = [max(map(len, column)) for column in zip(*(words for words, _ in rows), strict=True)]
    lines = []
    for (label, *figures), share in rows:
        cells = [label.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        lines.append("  ".join(["", *cells, _bar(share)]).rstrip())
    return "\n".join(lines)


def _bar(share: float) -> str:
    # What can happen at all gets a sliver.
    eighths = max(round(share * _WIDTH * 8), share > 0)
    return "█" * (eighths // 8) + _EIGHTHS[eighths % 8]
