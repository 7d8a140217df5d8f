"""From a key or a slider to the new preview on screen, in Chromium, also during long work."""

import os
import statistics
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from unittest import mock

from PIL import Image
from playwright.sync_api import Page

from benchmarks.harness import SIDEOUT, run_once, table
from scripts.studio_driver import CHROMIUM, NO_CHROMIUM, chromium, studio

LETTERS = "LeaMartinDeLaTourDuPinChamblys"
STROKES = len(LETTERS)
# The clock starts with the key, and stops at the frame that shows the decoded picture.
STOPWATCH = """() => {
  const picture = document.querySelector(".preview img");
  window.lap = new Promise((stop) => {
    addEventListener("keydown", ({ timeStamp }) => {
      picture.addEventListener("load", async () => {
        await picture.decode();
        requestAnimationFrame(() => stop(performance.now() - timeStamp));
      }, { once: true });
    }, { once: true, capture: true });
  });
}"""
START = """async ([route, question]) => {
  const sent = await fetch(`/api/${route}`, { method: "POST", body: JSON.stringify(question) });
  return (await sent.json()).id;
}"""
IS_RUNNING = """async ([kind, id]) => {
  const job = await (await fetch(`/api/job?kind=${kind}&id=${id}`)).json();
  if (job.problems) throw new Error(job.problems[0].message);
  return !job.result;
}"""
PRINT = {"paper": "a4", "layout": "duplex", "flip": "long", "theme": None, "own": False}


def lap(page: Page, key: str) -> float:
    page.evaluate(STOPWATCH)
    page.keyboard.press(key)
    return page.evaluate("window.lap")


def typing(page: Page, field: str, before_each: Callable[[], None] = lambda: None) -> list[float]:
    """Each stroke makes a card that was never drawn, so the cache of faces is of no help."""
    page.focus(f'[data-key="{field}"]')
    page.keyboard.press("End")
    laps = []
    for letter in LETTERS:
        before_each()
        laps.append(lap(page, letter))
    return laps


def framing(page: Page) -> list[float]:
    page.focus('[data-key="zoom"]')
    return [lap(page, "ArrowRight") for _ in range(STROKES)]


def keeping_busy(page: Page, route: str, question: Callable[[int], dict]) -> Callable[[], None]:
    """Starts the job again whenever it has ended."""
    rounds, jobs = count(1), []

    def check() -> None:
        if not (jobs and page.evaluate(IS_RUNNING, [route, jobs[-1]])):
            jobs.append(page.evaluate(START, [route, question(next(rounds))]))

    return check


def fresh_card(page: Page, name: str) -> None:
    page.evaluate(STOPWATCH)
    page.fill('[data-key="name"]', name)
    page.keyboard.press("End")
    page.evaluate("window.lap")
    page.wait_for_timeout(1000)


def measures(page: Page, photo: Path) -> dict[str, list[float]]:
    page.wait_for_selector(".preview img[src]")
    laps = {"Typing a name, drawn figure": typing(page, "name")}
    page.set_input_files('[data-key="photo"]', photo)
    page.wait_for_selector(".crop-window:visible")
    fresh_card(page, "A")
    laps["Typing a name, 12-megapixel photo"] = typing(page, "name")
    laps["Zooming that photo"] = framing(page)

    def sheets(round: int) -> dict:
        # Another bleed each time, so that every face is drawn again.
        return {"file": "deck.yaml", **PRINT, "bleed": round / 10, "right": 0, "down": 0}

    def games(_round: int) -> dict:
        return {"file": "deck.yaml", "opponent": "starter:volcans", "games": 10_000}

    fresh_card(page, "B")
    laps["Typing during a simulation"] = typing(page, "name", keeping_busy(page, "trial", games))
    page.evaluate(START, ["cancel", {"kind": "trial"}])
    fresh_card(page, "C")
    laps["Typing during a print"] = typing(page, "name", keeping_busy(page, "print", sheets))
    return laps


def main() -> None:
    if not CHROMIUM:
        print(f"Skipped: {NO_CHROMIUM}.")
        return
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch.dict(os.environ, SIDEOUT_CACHE=f"{scratch}/cache"),
    ):
        folder, photo = Path(scratch, "club"), Path(scratch, "photo.jpg")
        run_once([*SIDEOUT, "init", folder])
        # Noise, so that it is as heavy to decode as a phone's photo.
        Image.merge("RGB", [Image.effect_noise((3000, 4000), 12)] * 3).save(photo, quality=90)
        with studio(folder) as address, chromium() as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(address)
            laps = measures(page, photo)
    rows = [
        (name, f"{statistics.median(times):.0f}", f"{max(times):.0f}")
        for name, times in laps.items()
    ]
    table([f"Key to preview, {STROKES} strokes", "Median, ms", "Slowest, ms"], rows)
