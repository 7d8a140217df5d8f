// My deck: its counts, its list, and the gallery that feeds it.

import { button, fill, h, heading, icon, link, setVariables } from "../dom.js";
import { _ } from "../i18n.js";
import { badge } from "../parts/badge.js";
import { historyButtons, historyKeys, undoAction } from "../parts/history.js";
import { busy, notify } from "../parts/notices.js";
import { allClear, isError, problemList } from "../parts/problems.js";
import { changes, save, state } from "../state.js";
import { gallery } from "./deck/gallery.js";
import { stepper } from "./deck/stepper.js";
import { hasTeamDraft, teamDialog } from "./deck/team.js";

export function deckScreen(signal) {
  const top = h("div");
  const meters = h(".meters");
  const verdict = h(".verdict", { "aria-live": "polite" });
  const list = h("div");
  const listPanel = h("details.panel.deck-list", h("summary", h("h2", _("In the deck"))), list);
  const cards = gallery();
  listPanel.open = matchMedia("(min-width: 900px)").matches;

  function draw() {
    const { deck } = state;
    fill(top, heading(deck.name, `${deck.game.name} · ${deck.file}`, actions()));
    fill(meters, deck.counts.map(meter), historyButtons());
    fill(verdict, verdictOf(deck));
    fill(list, deckList(deck));
    listPanel.open ||= deck.cards.some((card) => !card.known);
    cards.update();
  }
  changes.addEventListener("deck", draw, { signal });
  historyKeys(signal);
  if (hasTeamDraft()) queueMicrotask(teamDialog);
  draw();
  return [top, meters, verdict, h(".deck-screen", listPanel, cards.element)];
}

function actions() {
  async function complete() {
    const before = state.deck.version;
    await save("fill");
    if (state.deck.version === before) notify(_("The deck is already complete."));
    else notify(_("The deck is complete."), undoAction());
  }
  return [
    button(_("Name and colours"), teamDialog, { symbol: "pencil", "data-key": "team" }),
    button(_("Complete my deck"), busy(complete), {
      look: "primary",
      symbol: "wand",
      "data-key": "fill",
    }),
  ];
}

function meter({ label, count, least, most, code, problems }) {
  const goal = least === most ? `${most}` : most === null ? `${least}+` : `${least}–${most}`;
  const element = h(
    ".meter",
    { class: problems.length ? "off" : "met", "data-code": code },
    h("span.meter-label", label),
    h("span.meter-count", h("b", count), (least > 0 || most !== null) && h("span", ` / ${goal}`)),
    icon(problems.length ? "stop" : "check"),
  );
  setVariables(element, { share: Math.min(1, count / (least || count || 1)) });
  return element;
}

function verdictOf(deck) {
  const ofCounts = deck.counts.map(({ problems }) => h("div", problemList(problems)));
  const ofLineup = deck.lineup?.problems ?? [];
  const ofCards = deck.cards.filter((card) => card.problems.some(isError));
  return [
    deck.counts.some(({ problems }) => problems.length) && h(".count-problems", ofCounts),
    problemList(deck.problems, { places: true }),
    ofCards.length > 0 &&
      problemList([
        {
          severity: "error",
          message: _("See these cards: {names}.", {
            names: ofCards
              .slice(0, 8)
              .map(({ name }) => name)
              .join(", "),
          }),
        },
      ]),
    ofLineup.some(isError) &&
      h(
        ".pointer",
        problemList([{ severity: "error", message: _("The lineup breaks a rule.") }]),
        link(_("See the lineup"), "#lineup", { look: "small" }),
      ),
    deck.isLegal && allClear(_("This deck is legal, and ready to print.")),
  ];
}

function deckList({ cards, game }) {
  const held = cards.filter((card) => card.count || !card.known);
  const section = (label, members) =>
    members.length > 0 &&
    h(
      "section",
      h(
        "h3",
        label,
        h(
          "span",
          members.reduce((sum, { count }) => sum + count, 0),
        ),
      ),
      h("ul", members.map(entry)),
    );
  if (!held.length) return h("p.hint", _("Nothing yet. Click a card to add it."));
  return [
    section(
      _("To put right"),
      held.filter((card) => !card.known),
    ),
    game.kinds.map(({ kind, label }) =>
      section(
        label,
        held.filter((card) => card.known && card.kind === kind),
      ),
    ),
  ];
}

function entry(card) {
  return h(
    "li",
    { "data-card": card.id },
    h(".entry", badge(card), h("span.entry-name", card.name), stepper(card, "list")),
    problemList(card.problems),
    !card.known &&
      card.editable &&
      link(_("Edit this card"), `#card/${encodeURIComponent(card.id)}`, { look: "small" }),
  );
}
