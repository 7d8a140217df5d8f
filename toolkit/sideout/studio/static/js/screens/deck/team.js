// What all the cards of a deck share: the team's name, its colours, its crest and its language.

import { button, fill, h } from "../../dom.js";
import { keep, recall } from "../../drafts.js";
import { _ } from "../../i18n.js";
import { chips, dialog, labelled, tick } from "../../parts/controls.js";
import { busy } from "../../parts/notices.js";
import { same } from "../../parts/paths.js";
import { pictureField } from "../../parts/pictures.js";
import { problemList } from "../../parts/problems.js";
import { save, state } from "../../state.js";

const FIRST_COLOURS = ["#16245a", "#ffc928"];
const LANGUAGES = [
  { value: "fr", label: "Français" },
  { value: "en", label: "English" },
];

export function teamDialog() {
  const name = `team:${state.deck.file}`;
  // Only what was changed is kept and sent, so that nobody else's change is written over.
  const changed = recall(name, {});
  const form = h(".fields");
  const refusal = h("div");
  const editor = {
    get: ([key]) => (key in changed ? changed[key] : state.deck.team[key]),
    set([key], value, { redraw = false } = {}) {
      changed[key] = value ?? null;
      if (same(changed[key], state.deck.team[key])) delete changed[key];
      keep(name, changed);
      if (redraw) fill(form, controls(editor));
    },
  };
  async function submit() {
    try {
      await save("team", { team: changed });
      shown.close();
    } catch (fault) {
      fill(refusal, problemList(fault.problems));
    }
  }
  fill(form, controls(editor));
  const actions = h(
    ".actions",
    button(_("Save"), busy(submit), { look: "primary", symbol: "check" }),
  );
  const shown = dialog(_("Name and colours"), form, refusal, actions);
  shown.addEventListener("close", () => keep(name, null));
}

export const hasTeamDraft = () => Object.keys(recall(`team:${state.deck.file}`, {})).length > 0;

function controls(editor) {
  const oninput = ({ target }) => editor.set(["name"], target.value.trim() || null);
  const colours = editor.get(["colours"]) ?? [];
  const useColours = (on) => editor.set(["colours"], on ? FIRST_COLOURS : null, { redraw: true });
  return [
    labelled(
      _("Name of the team"),
      h("input", { value: editor.get(["name"]) ?? "", oninput, autofocus: true }),
    ),
    tick(_("Use the club's colours"), colours.length > 0, useColours, { "data-key": "colours" }),
    colours.length > 0 &&
      h(".colours", colour(_("Main colour"), 0, editor), colour(_("Second colour"), 1, editor)),
    pictureField({ label: _("Club crest") }, ["logo"], editor),
    pictureField({ label: _("Picture for the back") }, ["back"], editor),
    chips(_("Language on the cards"), LANGUAGES, editor.get(["language"]), (code) =>
      editor.set(["language"], code),
    ),
  ];
}

function colour(label, index, editor) {
  const both = () => FIRST_COLOURS.map((usual, at) => editor.get(["colours"])[at] ?? usual);
  const oninput = ({ target }) => editor.set(["colours"], both().with(index, target.value));
  return labelled(label, h("input", { type: "color", value: both()[index], oninput }));
}
