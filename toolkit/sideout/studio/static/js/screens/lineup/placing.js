// Put players on the court: drag them, or choose a player and then a place.

import { button, fill, focusKey, h, panel } from "../../dom.js";
import { _ } from "../../i18n.js";
import { badge } from "../../parts/badge.js";
import { draggable } from "../../parts/dragging.js";
import { historyButtons, historyKeys } from "../../parts/history.js";
import { busy } from "../../parts/notices.js";
import { allClear, isError, problemList } from "../../parts/problems.js";
import { changes, save, state } from "../../state.js";
import { drawCourt, occupant, slotContent, slotName } from "./court.js";

const BENCH = "bench";
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };

export function placing(signal) {
  const court = h(".court");
  const verdict = h("div", { "aria-live": "polite" });
  const bench = h("div");
  const advice = h("p.hint", { role: "status" });
  // What was chosen first: a player, a place, or both when the player stands there.
  let held = null;

  function hold(choice) {
    held = choice;
    draw();
  }

  async function place(id, slot) {
    held = null;
    await save("place", { id, slot: slot === BENCH ? null : slot });
    focusKey(court, `slot:${slot}`);
  }

  function choose({ id, slot }) {
    const isAgain = held && held.id === id && held.slot === slot;
    if (held?.id && slot && !isAgain) return place(held.id, slot);
    if (held?.slot && id && !isAgain) return place(id, held.slot);
    return hold(isAgain ? null : { id, slot });
  }

  function onKey(event, { id, slot }) {
    const { zones, sideline } = state.deck.lineup;
    const order = [...zones, ...sideline];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") hold(null);
    else if (id && zones.includes(event.key)) place(id, event.key);
    else if (id && slot && ["Delete", "Backspace"].includes(event.key)) place(id, BENCH);
    else if (slot && ARROWS[event.key])
      focusKey(court, `slot:${order[order.indexOf(slot) + ARROWS[event.key]]}`);
    else return;
    event.preventDefault();
  }

  function control(selector, choice, attributes, ...children) {
    const isHeld = Boolean(held) && held.id === choice.id && held.slot === choice.slot;
    const events = { onclick: () => choose(choice), onkeydown: (event) => onKey(event, choice) };
    const element = h(
      selector,
      { type: "button", "aria-pressed": isHeld, ...events, ...attributes },
      children,
    );
    return choice.id ? draggable(element, (slot) => place(choice.id, slot)) : element;
  }

  function drawSlot(slot) {
    const { slots, problems } = state.deck.lineup;
    const own = problems.filter((problem) => problem.slot === slot);
    const look = own.length ? (own.some(isError) ? "error" : "warning") : null;
    const attributes = { class: look, "data-target": slot, "data-key": `slot:${slot}` };
    return control(
      "button.spot",
      { id: slots[slot], slot },
      attributes,
      slotContent(slot, occupant(slots[slot])),
    );
  }

  function drawBench() {
    const seat = (card) =>
      h(
        "li",
        control(
          "button.seat",
          { id: card.id },
          { "data-key": `seat:${card.id}` },
          badge(card),
          h("span", card.name, h("small", card.role)),
        ),
      );
    const waiting = state.deck.lineup.bench.map(occupant);
    const sendOff = () => place(held.id, BENCH);
    return [
      waiting.length
        ? h("ul.bench", waiting.map(seat))
        : h("p.hint", _("Nobody is on the bench. Add players in My deck.")),
      held?.id && held.slot && button(_("Send to the bench"), sendOff, { look: "small" }),
    ];
  }

  function draw() {
    const { problems, slots } = state.deck.lineup;
    const isSet = Object.keys(slots).length > 0;
    const propose = button(
      _("Propose a lineup"),
      busy(() => save("propose")),
      { symbol: "wand", look: "small", "data-key": "propose" },
    );
    drawCourt(court, drawSlot);
    fill(bench, drawBench());
    fill(advice, adviceFor(held));
    fill(
      verdict,
      problemList(problems),
      isSet && !problems.some(isError) && allClear(_("This lineup is legal.")),
    );
    fill(tools, propose, historyButtons());
  }

  const tools = h(".actions.apart");
  const benchPanel = panel(_("Bench"), advice, bench);
  benchPanel.dataset.target = BENCH;
  changes.addEventListener("deck", draw, { signal });
  historyKeys(signal);
  draw();
  return h(
    ".lineup-screen",
    court,
    h(".referee", panel(_("The referee's word"), verdict, tools)),
    benchPanel,
  );
}

function adviceFor(held) {
  if (held?.id) return _("Now choose a place for {name}.", occupant(held.id));
  if (held) return _("{slot}: now choose a player.", { slot: slotName(held.slot) });
  return _("Drag a player onto the court, or choose one and then a place. Keys 1 to 6 work too.");
}
