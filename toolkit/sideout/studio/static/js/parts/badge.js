import { cardIcon, h } from "../dom.js";

/** The mark of a card: its position's letters, in the position's colour, or its kind's icon. */
export function badge({ position, letter, icon = "card" }) {
  return h(
    "span.badge",
    { "data-position": position, "aria-hidden": true },
    letter ?? cardIcon(icon),
  );
}
