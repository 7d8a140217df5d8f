// Print: choose the paper and the layout, look at the sheets, take the PDF.

import { address, follow, post } from "../api.js";
import { button, download, fill, h, heading, icon, link, panel } from "../dom.js";
import { draftOf } from "../drafts.js";
import { _, ngettext } from "../i18n.js";
import { chips, dialog, labelled, menu, progressBar } from "../parts/controls.js";
import { lazyPicture } from "../parts/faces.js";
import { busy } from "../parts/notices.js";
import { allClear, problemList } from "../parts/problems.js";
import { changes, state } from "../state.js";

const USUAL = {
  paper: "a4",
  layout: "duplex",
  flip: "long",
  bleed: 0,
  right: 0,
  down: 0,
  theme: null,
  own: false,
};
const SETTLE = 250;

export function printScreen(signal) {
  const options = draftOf("print", USUAL);
  const form = h("div");
  const outcome = h(".take");
  const sheets = h("section.sheets-area");
  let round = 0;
  let timer = null;
  let bar = null;

  async function makeSheets() {
    const mine = ++round;
    const isCurrent = () => mine === round && !signal.aborted;
    try {
      const { id } = await post("print", { file: state.deck.file, ...options });
      const made = await follow("print", id, bar.show);
      if (!isCurrent()) return;
      fill(outcome, downloadPanel(id, made));
      fill(sheets, warnings(made), sheetList(id, made));
    } catch (fault) {
      if (!isCurrent()) return;
      fill(outcome, button(_("Try again"), soon));
      fill(
        sheets,
        panel(_("Nothing can be printed yet"), problemList(fault.problems, { places: true })),
      );
    }
  }

  // The old PDF leaves at once: it must never be downloaded in place of the one asked for.
  function soon() {
    round += 1;
    bar = progressBar(_("Laying out the sheets…"));
    fill(
      outcome,
      button(_("Download the PDF"), null, { look: "primary", symbol: "download", disabled: true }),
    );
    fill(sheets, panel(null, bar));
    clearTimeout(timer);
    timer = setTimeout(makeSheets, SETTLE);
  }

  function set(key, value) {
    options.change({ [key]: value });
    soon();
  }

  fill(form, optionControls(options, set));
  changes.addEventListener("deck", soon, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  soon();
  return [
    heading(
      _("Print my deck"),
      _("Print at 100%, never “fit to page”, then cut along the marks."),
      outcome,
    ),
    h(".print-screen", h("div", panel(null, form), kitPanel(options)), sheets),
  ];
}

function optionControls(options, set) {
  const choice = (key, label, choices, look) =>
    chips(label, choices, options[key], (value) => set(key, value), { look });
  const option = (value, label, hint) => ({ value, label, hint });
  const layout = (value, label, hint) => ({ value, label, hint, picture: icon(`layout-${value}`) });
  const millimetres = (key, label, range) => {
    const oninput = ({ target }) => set(key, Number(target.value) || 0);
    return labelled(
      label,
      h("input", { type: "number", step: 0.5, value: options[key], oninput, ...range }),
    );
  };
  const flips = [option("long", _("Long edge")), option("short", _("Short edge"))];
  return h(
    ".fields",
    choice("paper", _("Paper"), [option("a4", "A4"), option("letter", _("US Letter"))], "switch"),
    choice(
      "layout",
      _("Layout"),
      [
        layout("duplex", _("Both sides"), _("For a printer that turns the sheet")),
        layout("fronts", _("Fronts only"), _("To slip into sleeves")),
        layout("fold", _("Fold and glue"), _("Front and back on one side")),
        layout("backs", _("Backs only"), _("For a second pass")),
      ],
      "tiles",
    ),
    choice(
      "theme",
      _("Look"),
      [option(null, _("The deck's own")), option("ink", _("Save ink"))],
      "switch",
    ),
    choice(
      "own",
      _("Cards"),
      [option(false, _("Whole deck")), option(true, _("My own only"))],
      "switch",
    ),
    h(
      "details.more",
      { open: ["bleed", "flip", "right", "down"].some((key) => options[key] !== USUAL[key]) },
      h("summary", _("Fine settings")),
      h(
        ".fields.two",
        millimetres("bleed", _("Bleed, in mm"), { min: 0 }),
        labelled(
          _("The printer flips on"),
          menu(flips, options.flip, (flip) => set("flip", flip)),
        ),
        millimetres("right", _("Backs to the right, in mm")),
        millimetres("down", _("Backs down, in mm")),
      ),
      extraButton("calibration", _("Test sheet for the backs"), options, "small quiet"),
    ),
  );
}

function downloadPanel(id, { name, pages, cards }) {
  const counts = [
    ngettext("{count} card", "{count} cards", cards),
    ngettext("{count} page", "{count} pages", pages),
  ];
  return [
    h("p.hint", { role: "status" }, counts.join(", ")),
    link(_("Download the PDF"), address("pdf", { kind: "print", id }), {
      look: "primary",
      symbol: "download",
      download: name,
    }),
  ];
}

function warnings({ problems }) {
  if (!problems.length) return allClear(_("Nothing to report: every card fits."));
  return panel(_("Before you print"), problemList(problems));
}

function sheetList(id, { pages, shape }) {
  const sheet = (_sheet, index) => {
    const label = _("Page {number}", { number: index + 1 });
    const picture = (large) =>
      lazyPicture(".sheet", address("sheet", { id, page: index, large }), label);
    const enlarge = () =>
      dialog(label, h(".sheet-close-up", { vars: { "sheet-shape": shape } }, picture(true)));
    return h(
      "li",
      h("button.pick", { type: "button", onclick: enlarge }, picture(false)),
      h("small", { "aria-hidden": true }, label),
    );
  };
  return h("ol.sheets", { vars: { "sheet-shape": shape } }, Array.from({ length: pages }, sheet));
}

function extraButton(what, label, options, look) {
  async function take() {
    const { id } = await post("print", { file: state.deck.file, what, ...options });
    const { name } = await follow("extra", id, () => {});
    download(address("pdf", { kind: "extra", id }), name);
  }
  return button(label, busy(take), { symbol: "download", look });
}

function kitPanel(options) {
  return panel(
    _("To play"),
    h("p.hint", _("The playmat, the markers, the score track and the rule aid.")),
    h(
      ".actions",
      extraButton("kit", _("Download the kit"), options),
      state.deck.lineup && extraButton("rotations", _("Rotation sheet"), options),
    ),
  );
}
