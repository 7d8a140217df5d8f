// Follow a real game. The page keeps the list of points; the server replays it.

import { latest, post } from "../../api.js";
import { button, cardIcon, fill, h, panel } from "../../dom.js";
import { draftOf } from "../../drafts.js";
import { _ } from "../../i18n.js";
import { chips } from "../../parts/controls.js";
import { notify } from "../../parts/notices.js";
import { problemList } from "../../parts/problems.js";
import { changes, state } from "../../state.js";
import { drawCourt, occupant, slotContent } from "./court.js";

export function following(signal) {
  const game = draftOf(`game:${state.deck.file}`, { first: "serve", points: "" });
  const court = h(".court");
  const board = h("section.scoreboard");
  const story = h("div");
  const news = h("ul.news", { "aria-live": "polite" });

  const refresh = latest(async () => {
    const { first, points } = game;
    const now = await post("follow", { file: state.deck.file, first, points }).catch(drawRefusal);
    if (!now) return;
    // Points pressed after the set's last are dropped.
    if (points === game.points) game.change({ points: now.points });
    drawCourt(court, (slot) => spot(slot, now.slots[slot], now.server === slot));
    fill(board, score(now), sideouts(now), pointButtons(now, game, change));
    fill(
      news,
      now.news.map((line) => h("li", line)),
    );
    fill(story, now.points ? pointsSoFar(game, change) : firstServe(game, change));
  });

  function drawRefusal({ problems }) {
    drawCourt(court, (slot) => spot(slot, state.deck.lineup.slots[slot]));
    fill(board, h("p", _("Put the starting lineup right first.")));
    fill(news);
    fill(story, problemList(problems));
  }

  function change(values) {
    game.change(values);
    refresh();
  }

  changes.addEventListener("deck", refresh, { signal });
  refresh();
  return h(".lineup-screen", court, board, panel(_("What happened"), news, story));
}

function pointButtons({ isOver }, game, change) {
  const point = (label, letter, look) => {
    const play = () => isOver || change({ points: game.points + letter });
    return button(label, play, { look, "data-key": letter, "aria-disabled": isOver });
  };
  return h(".points", point(_("Point won"), "W", "primary"), point(_("Point lost"), "L"));
}

function firstServe(game, change) {
  const firsts = [
    { value: "serve", label: _("We serve") },
    { value: "receive", label: _("We receive") },
  ];
  return chips(_("First point"), firsts, game.first, (first) => change({ first }));
}

function pointsSoFar(game, change) {
  const takeBack = () => change({ points: game.points.slice(0, -1) });
  function newSet() {
    const { points } = game;
    change({ points: "" });
    notify(_("A new set begins."), { label: _("Undo"), run: () => change({ points }) });
  }
  return [
    h("ol.rallies", { "aria-label": _("Points so far") }, [...game.points].map(rally)),
    h(
      ".actions",
      button(_("Take back a point"), takeBack, {
        look: "small",
        symbol: "undo",
        "data-key": "back",
      }),
      button(_("New set"), newSet, { look: "small" }),
    ),
  ];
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
