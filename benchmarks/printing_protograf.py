"""The same cards in protograf, whose card is simpler: no icons, and Helvetica.

PYTHON_WITH_PROTOGRAF printing_protograf.py cards.json output.pdf
"""

import json
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname


def main(cards: str, output: str) -> None:
    del sys.argv[1:]  # protograf reads the command line too.
    import protograf as pg

    deck = json.loads(Path(cards).read_bytes())
    stats = range(10)
    rows = [["NAME", "TAG", "PICTURE", "TEXT", *(f"S{index}" for index in stats)]]
    for card in deck["cards"]:
        values = [f"{name[:3]} {value}" for name, value in (card["stats"] or {}).items()]
        picture = url2pathname(urlsplit(card["picture"]).path)
        cells = values or [" "] * len(stats)
        rows.append([card["name"], card["kind_label"], picture, card["text"], *cells])

    os.chdir(Path(output).parent)
    pg.Create(filename=Path(output).name, paper="A4", units="mm", margin=9)
    pg.Data(data_list=rows)
    pg.Deck(width=63.5, height=88.9, fill="lightsteelblue")
    pg.Card("*", pg.image(pg.T("{{PICTURE}}"), x=2, y=2, width=59, height=44))
    pg.Card("*", pg.text(pg.T("{{TAG}}"), x=12, y=7, font_size=9))
    pg.Card("*", pg.text(pg.T("{{NAME}}"), x=32, y=53, font_size=13))
    for index in stats:
        x, y = 8 + index % 5 * 12, 60 + index // 5 * 5
        pg.Card("*", pg.text(pg.T(f"{{{{S{index}}}}}"), x=x, y=y, font_size=7))
    pg.Card("*", pg.text(pg.T("{{TEXT}}"), x=3, y=68, width=57, height=19, wrap=True, font_size=7))
    if deck["backs"]:
        pg.CardBack("*", pg.text("Deux Points", x=32, y=44, font_size=16))
    pg.Save()


if __name__ == "__main__":
    main(*sys.argv[1:])
