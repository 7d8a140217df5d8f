"""Read a printed PDF as a person would: by its pixels and its text, with PDFium."""

from contextlib import closing

import pypdfium2

PIXELS_PER_MM = 8
POKER = (63.5, 88.9)
STATS = (
    "{serve: 7, reception: 4, set: 9, attack: 3, block: 5, defence: 6, touch: 8, endurance: 7, "
    "jump: 5, mental: 8}"
)


def pictures(pdf, pixels_per_mm=PIXELS_PER_MM):
    """Each page, unsmoothed so that colours stay exact."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        scale = pixels_per_mm * 25.4 / 72
        sharp = {"no_smoothpath": True, "no_smoothtext": True, "rev_byteorder": True}
        return [page.render(scale, **sharp).to_pil().convert("RGB") for page in document]


def texts(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def box_of(channel, level):
    """Left, top, right and bottom, in mm, of the pixels of one channel that have this level."""
    box = channel.point([255 * (value == level) for value in range(256)]).getbbox()
    return box and tuple(edge / PIXELS_PER_MM for edge in box)


def centre_of(channel, level):
    box = box_of(channel, level)
    return box and ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)


def target(first_level, size=POKER):
    """A face with a square 10 mm inside each corner, clockwise from the top left.

    Their reds are `first_level` and the next three; the rest of the face has a green of 99.
    """
    width, height = size
    corners = ((10, 10), (width - 10, 10), (width - 10, height - 10), (10, height - 10))
    squares = "".join(
        f'<rect x="{x - 1}" y="{y - 1}" width="2" height="2" fill="rgb({first_level + rank},0,0)"/>'
        for rank, (x, y) in enumerate(corners)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" fill="rgb(255,99,255)"/>{squares}</svg>'
    )


def target_deck(write, count, size=POKER, header=""):
    """Cards whose fronts start at the reds 10, 20…, and whose backs start at 15, 25…"""
    lines = [header, "cards:"]
    for level in range(10, 10 * count + 1, 10):
        write(target(level, size), f"{level}.svg")
        write(target(level + 5, size), f"{level + 5}.svg")
        lines.append(
            f"- {{kind: action, name: c{level}, face: {level}.svg, back: {level + 5}.svg}}"
        )
    return write("\n".join(lines))


def action(name="Temps mort", text="Piochez.", more=""):
    return f"- {{kind: action, name: '{name}', ability: '{text}', {more}}}\n"
