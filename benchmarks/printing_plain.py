"""The script that a user would write: flex and grid, every copy laid out, photos as they are.

    python printing_plain.py weasyprint|bare|CHROMIUM cards.json output.pdf

It imports nothing from sideout. Its card has the same parts, fonts, icons and drawings.
`bare` is WeasyPrint with a flat colour for each drawing, which is much less work.
"""

import json
import subprocess
import sys
from pathlib import Path

from jinja2 import Template

PAGE = """<!DOCTYPE html><html lang="fr"><meta charset="utf-8">
<link rel="stylesheet" href="{{ templates }}/common/fonts.css">
<style>
@page { size: A4; margin: 15.1mm 9.7mm }
* { box-sizing: border-box; print-color-adjust: exact }
body { margin: 0; font: 500 8pt/1.15 Barlow; color: #10182f }
.sheet { display: grid; grid-template-columns: repeat(3, 63.5mm); grid-auto-rows: 88.9mm }
.sheet + .sheet { break-before: page }
.card { display: flex; flex-direction: column; gap: .8mm; height: 88.9mm; padding: 2.2mm;
        background: #14366b; position: relative; overflow: hidden }
.picture { width: 59.1mm; height: 44mm; object-fit: cover }
.top { position: absolute; top: 3.2mm; left: 3.2mm; right: 3.2mm; display: flex;
       justify-content: space-between; z-index: 1 }
.top span, h2, h3, .stat b { font: italic 800 16pt "Barlow Condensed"; text-transform: uppercase }
.top span { background: #fff; border-radius: 4mm; padding: 0 2mm }
h2 { margin: 0; padding: 0 2mm; background: #10182f; color: #fff }
h3 { margin: 0; font-size: 9pt; color: #1659c2 }
.stats { display: grid; grid-template-columns: repeat(5, 1fr); gap: .4mm }
.stat { display: flex; justify-content: space-around; align-items: center; background: #fff }
.stat div { font: 600 6pt "Barlow Condensed"; text-transform: uppercase }
.stat img { display: block; width: 3mm; height: 3mm }
.stat b { font-size: 13pt }
.rules { flex: 1; padding: 1mm 1.5mm; background: #fff }
.rules p { margin: 0 } .flavour { font: 600 7pt "Barlow Condensed"; color: #59627c }
.back { justify-content: center; align-items: center } .back img { width: 30mm; height: 30mm }
</style>
{% for sheet in cards | batch(9) %}
<div class="sheet">{% for card in sheet %}<div class="card">
  {% if bare and not card.is_photo %}<div class="picture" style="background: teal"></div>
  {% else %}<img class="picture" src="{{ card.picture }}">{% endif %}
  <div class="top"><span>{{ card.position_letter or card.kind_label }}</span>
    {% if card.number %}<span>{{ card.number }}</span>{% endif %}</div>
  <h2>{{ card.name }}</h2>
  {% if card.stats %}<div class="stats">{% for stat, value in card.stats.items() %}
    <div class="stat"><div><img src="{{ templates }}/icons/{{ stat }}.svg">{{ stat[:3] }}</div>
    <b>{{ value }}</b></div>
  {% endfor %}</div>{% endif %}
  <div class="rules"><h3>{{ card.ability_name }}</h3><p>{{ card.text }}</p>
    <p class="flavour">{{ card.flavour }}</p></div>
</div>{% endfor %}</div>
{% if backs %}<div class="sheet">{% for card in sheet %}<div class="card back">
  <img src="{{ templates }}/icons/ball.svg"><h2>Deux Points d’Écart</h2>
</div>{% endfor %}</div>{% endif %}
{% endfor %}"""


def main(engine: str, cards: str, output: str) -> None:
    page = Path(output).with_suffix(".html")
    deck = json.loads(Path(cards).read_bytes())
    html = Template(PAGE, autoescape=True).render(deck, bare=engine == "bare")
    page.write_text(html, encoding="utf-8")
    if engine in ("weasyprint", "bare"):
        from weasyprint import HTML

        HTML(page).write_pdf(output)
    else:
        flags = ["--headless", "--no-sandbox", "--no-pdf-header-footer", "--log-level=3"]
        command = [engine, *flags, f"--print-to-pdf={output}", page.as_uri()]
        subprocess.run(command, check=True, stderr=subprocess.DEVNULL)


if __name__ == "__main__":
    main(*sys.argv[1:])
