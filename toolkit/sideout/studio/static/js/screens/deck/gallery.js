// Every card that the deck may hold, as it prints. Tiles stay in place while counts change.

import { get, latest } from "../../api.js";
import { button, fill, h, icon, iconButton, link } from "../../dom.js";
import { draftOf } from "../../drafts.js";
import { _, ngettext } from "../../i18n.js";
import { chips, dialog } from "../../parts/controls.js";
import { face } from "../../parts/faces.js";
import { undoAction } from "../../parts/history.js";
import { notify } from "../../parts/notices.js";
import { isError, problemList } from "../../parts/problems.js";
import { cardById, save, state } from "../../state.js";
import { changeCount, stepper } from "./stepper.js";

export function gallery() {
  const asked = draftOf("gallery", { words: "", filter: "all" });
  const grid = h("ul.gallery");
  const tally = h("p.hint", { role: "status" });
  let tiles = new Map();
  let found = null;

  const search = latest(async () => {
    const { file } = state.deck;
    found = asked.words.trim()
      ? new Set((await get("search", { file, words: asked.words })).ids)
      : null;
    sift();
  });

  function sift() {
    const passes = filters().find(({ value }) => value === asked.filter)?.passes ?? (() => true);
    let shown = 0;
    for (const [id, tile] of tiles) {
      tile.element.hidden = !(passes(cardById(id)) && (!found || found.has(id)));
      shown += !tile.element.hidden;
    }
    fill(
      tally,
      shown
        ? ngettext("{count} card. Click to add.", "{count} cards. Click one to add it.", shown)
        : _("No card matches."),
    );
  }

  function ask(change) {
    asked.change(change);
    search();
  }

  function update() {
    const cards = state.deck.cards.filter((card) => card.known);
    const kept = (card) =>
      tiles.get(card.id)?.stamp === card.stamp ? tiles.get(card.id) : tile(card);
    tiles = new Map(cards.map((card) => [card.id, kept(card)]));
    cards.forEach((card) => tiles.get(card.id).update(card));
    const elements = [...tiles.values()].map(({ element }) => element);
    const isSame =
      elements.length === grid.children.length &&
      elements.every((element, at) => element === grid.children[at]);
    if (!isSame) fill(grid, elements);
    search();
  }

  if (!filters().some(({ value }) => value === asked.filter)) asked.filter = "all";
  const box = h("input", {
    type: "search",
    value: asked.words,
    placeholder: _("Search by name, position or text"),
    "aria-label": _("Search the cards"),
    oninput: ({ target }) => ask({ words: target.value }),
  });
  const sieve = chips(_("Show"), filters(), asked.filter, (filter) => ask({ filter }));
  return {
    element: h("section", h(".finder", h(".search", icon("search"), box), sieve), tally, grid),
    update,
  };
}

function filters() {
  const ofKind = ({ kind, label }) => ({
    value: `kind:${kind}`,
    label,
    passes: (card) => card.kind === kind,
  });
  const { kinds } = state.deck.game;
  return [
    { value: "all", label: _("All cards") },
    { value: "held", label: _("In the deck"), passes: (card) => card.count > 0 },
    { value: "own", label: _("My own"), passes: (card) => card.own },
    ...(kinds.length > 1 ? kinds.map(ofKind) : []),
  ];
}

function tile(first) {
  const { id, stamp } = first;
  const attributes = {
    type: "button",
    tabindex: -1,
    "aria-hidden": true,
    onclick: () => changeCount(first, 1),
  };
  const copies = h("span.copies");
  const tools = h("div");
  const element = h(
    "li.tile",
    { "data-card": id },
    h("button.pick", attributes, face(first, state.deck.file), copies),
    tools,
  );
  let drawn = null;

  function update(card) {
    if (drawn === JSON.stringify(card)) return;
    drawn = JSON.stringify(card);
    element.classList.toggle("held", card.count > 0);
    element.classList.toggle("faulty", card.problems.some(isError));
    fill(copies, card.count > 0 && `×${card.count}`);
    const look = iconButton("search", _("Look at {name}", card), () => closeUp(card), {
      "data-key": `look:${id}`,
    });
    fill(tools, h(".tile-tools", stepper(card, "tile"), look), problemList(card.problems));
  }
  return { element, stamp, update };
}

function closeUp(card) {
  async function remove() {
    shown.close();
    await save("delete", { id: card.id });
    notify(_("{name} is deleted.", card), undoAction());
  }
  const shown = dialog(
    card.name,
    h(".close-up", face(card, state.deck.file, { large: true }), h("p.unseen", card.text)),
    h(
      ".actions",
      link(
        card.editable ? _("Edit this card") : _("Make my own from it"),
        `#card/${encodeURIComponent(card.id)}`,
        { look: "primary", symbol: "pencil" },
      ),
      card.editable && button(_("Delete"), remove, { symbol: "trash" }),
    ),
  );
}
