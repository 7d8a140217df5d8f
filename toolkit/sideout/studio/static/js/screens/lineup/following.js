// Follow a real game. The page keeps the list of points; the server replays it.

import { latest, post } from "../../api.js";
import { button, cardIcon, fill, h, panel } from "../../dom.js";
import { keep, recall } from "../../drafts.js";
import { _ } from "../../i18n.js";
import { chips } from "../../parts/controls.js";
import { notify } from "../../parts/notices.js";
import { problemList } from "../../parts/problems.js";
import { changes, state } from "../../state.js";
import { drawCourt, occupant, slotContent } from "./court.js";

export function following(signal) {
  const name = `game:${state.deck.file}`;
  const game = recall(name, { first: "serve", points: "" });
  const court = h(".court.live");
  const board = h("section.scoreboard");
  const story = h("div");
  const news = h("ul.news", { "aria-live": "polite" });
  const element = h(
    ".lineup-screen.following",
    court,
    board,
    panel(_("What happened"), news, story),
  );

  const refresh = latest(async () => {
    const asked = { ...game };
    try {
      const now = await post("follow", { file: state.deck.file, ...asked });
      // Points pressed after the set's last are dropped.
      if (asked.points === game.points) game.points = now.points;
      draw(now);
    } catch (fault) {
      fill(board, h("p", _("Put the starting lineup right first.")));
      fill(story, problemList(fault.problems));
      drawCourt(court, (slot) => spot(slot, state.deck.lineup.slots[slot]));
    }
  });

  function change(values) {
    keep(name, Object.assign(game, values));
    refresh();
  }

  function newSet() {
    const { points } = game;
    change({ points: "" });
    notify(_("A new set begins."), { label: _("Undo"), run: () => change({ points }) });
  }

  function draw(now) {
    const point = (label, letter, look) =>
      button(label, () => now.isOver || change({ points: game.points + letter }), {
        look,
        "data-key": letter,
        "aria-disabled": now.isOver,
      });
    const takeBack = () => change({ points: game.points.slice(0, -1) });
    const firsts = [
      { value: "serve", label: _("We serve") },
      { value: "receive", label: _("We receive") },
    ];
    drawCourt(court, (slot) => spot(slot, now.slots[slot], now.server === slot));
    fill(
      board,
      score(now),
      sideouts(now),
      h(".points", point(_("Point won"), "W", "primary"), point(_("Point lost"), "L")),
    );
    fill(
      news,
      now.news.map((line) => h("li", line)),
    );
    fill(
      story,
      now.points &&
        h("ol.rallies", { "aria-label": _("Points so far") }, [...now.points].map(rally)),
      now.points
        ? h(
            ".actions",
            button(_("Take back a point"), takeBack, {
              look: "small",
              symbol: "undo",
              "data-key": "back",
            }),
            button(_("New set"), newSet, { look: "small" }),
          )
        : chips(_("First point"), firsts, game.first, (first) => change({ first })),
    );
  }

  changes.addEventListener("deck", refresh, { signal });
  refresh();
  return element;
}

function spot(slot, id, serves) {
  const ball = serves && h("span.serving", cardIcon("ball"), h("span.unseen", _("Serving")));
  return h(".spot", { "data-slot": slot }, slotContent(slot, occupant(id)), ball);
}

function score({ score: [us, them], serving, isOver }) {
  const side = (name, points, hasBall) =>
    h(
      ".side",
      h("span.side-name", name),
      h("b", points),
      h("span.has-ball", hasBall && !isOver && [cardIcon("ball"), _("Serving")]),
    );
  return h(
    ".score",
    side(state.deck.name, us, serving),
    h("span.dash", "–"),
    side(_("The opponents"), them, !serving),
  );
}

function sideouts({ sideouts: count, sideoutsNeeded: needed }) {
  const pips = Array.from({ length: Math.min(needed, 12) }, (_pip, at) =>
    h("span.pip", { class: at < count ? "on" : null }),
  );
  return h(
    "p.sideouts",
    h("span.pips", { "aria-hidden": true }, pips),
    _("Side-outs before we rotate: {count} of {needed}", { count, needed }),
  );
}

function rally(letter) {
  const won = letter === "W";
  return h(
    "li",
    { class: won ? "won" : "lost", "aria-label": won ? _("Point won") : _("Point lost") },
    won ? "+" : "−",
  );
}
