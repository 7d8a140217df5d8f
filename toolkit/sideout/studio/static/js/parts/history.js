// Undo and redo, for the screens that save as they go.

import { h, iconButton } from "../dom.js";
import { _ } from "../i18n.js";
import { save, state } from "../state.js";

const travel = (direction) => save("travel", { direction });

/** For a notice that tells of a save. It undoes that save, and never a later one. */
export function undoAction() {
  const { version } = state.deck;
  return { label: _("Undo"), run: () => state.deck.version === version && travel("undo") };
}

export function historyButtons() {
  const step = (direction, label) =>
    iconButton(direction, label, () => travel(direction), {
      "aria-disabled": !state.deck.can[direction],
      "data-key": direction,
    });
  return h(".history", step("undo", _("Undo")), step("redo", _("Redo")));
}

export function historyKeys(signal) {
  function onKey(event) {
    const isTyping = event.target.matches("input:not([type=radio]), textarea");
    if (isTyping || !(event.ctrlKey || event.metaKey)) return;
    const direction = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
    if (!direction) return;
    event.preventDefault();
    travel(direction);
  }
  addEventListener("keydown", onKey, { signal });
}
