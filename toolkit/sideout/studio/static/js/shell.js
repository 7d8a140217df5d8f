// The list of screens, and the bar that leads to them.

import { cardIcon, fill, h, heading, icon, link, panel } from "./dom.js";
import { _, language, pgettext } from "./i18n.js";
import { menu } from "./parts/controls.js";
import { problemList } from "./parts/problems.js";
import { cardScreen } from "./screens/card.js";
import { clubScreen } from "./screens/club.js";
import { deckScreen } from "./screens/deck.js";
import { lineupScreen } from "./screens/lineup.js";
import { printScreen } from "./screens/print.js";
import { startScreen } from "./screens/start.js";
import { trialScreen } from "./screens/trial.js";
import { changes, go, open, state } from "./state.js";

const LANGUAGES = { fr: "Français", en: "English" };

function screens() {
  const screen = (name, title, short, picture, draw) => ({ name, title, short, picture, draw });
  return [
    screen("card", _("My card"), pgettext("tab", "Card"), icon("badge"), cardScreen),
    screen("club", _("My club"), pgettext("tab", "Club"), icon("team"), clubScreen),
    screen("deck", _("My deck"), pgettext("tab", "Deck"), icon("deck"), needsDeck(deckScreen)),
    screen(
      "lineup",
      _("My lineup"),
      pgettext("tab", "Court"),
      icon("court"),
      needsDeck(lineupScreen),
    ),
    screen(
      "print",
      pgettext("tab", "Print"),
      pgettext("tab", "Print"),
      icon("printer"),
      needsDeck(printScreen),
    ),
    screen("try", _("Try it"), pgettext("tab", "Try"), cardIcon("die"), needsDeck(trialScreen)),
  ];
}

function needsDeck(draw) {
  const invitation = () => [
    heading(_("No deck yet"), _("This screen needs a deck. Starting one takes a click.")),
    panel(null, link(_("Start a deck"), "#start", { look: "primary", symbol: "plus" })),
  ];
  if (!state.deck) return invitation;
  return state.deck.isReadable ? draw : unreadableScreen;
}

function unreadableScreen(signal) {
  const problems = panel(null);
  const draw = () => fill(problems, problemList(state.deck.problems, { places: true }));
  changes.addEventListener("deck", draw, { signal });
  draw();
  const lead = _("Mend it in a text editor. This page follows as soon as it is saved.");
  return [heading(_("{file} cannot be read", { file: state.deck.file }), lead), problems];
}

export function screenNamed(name) {
  const wanted = name || (state.deck ? "card" : "start");
  const start = { name: "start", title: _("Start a deck"), draw: startScreen };
  return screens().find((screen) => screen.name === wanted) ?? start;
}

export function topBar(current, switchLanguage) {
  const tab = ({ name, title, short, picture }) =>
    h(
      "a",
      { href: `#${name}`, "aria-current": name === current ? "page" : null, "data-key": name },
      picture,
      h("span.long", title),
      h("span.short", short),
    );
  return [
    h(
      "a.brand",
      { href: "#start", "aria-label": "sideout" },
      cardIcon("ball"),
      h("span", "sideout"),
    ),
    h("nav", { "aria-label": _("Screens") }, screens().map(tab)),
    state.deck && deckMenu(),
    h(
      ".languages",
      Object.keys(LANGUAGES).map((code) => languageButton(code, switchLanguage)),
    ),
  ];
}

function deckMenu() {
  const { deck, folder } = state;
  const files = folder.files.map((entry) => (entry.file === deck.file ? deck : entry));
  const hasNamesake = (entry) =>
    files.some((other) => other !== entry && other.name === entry.name);
  const options = files.map((entry) => ({
    value: entry.file,
    label: hasNamesake(entry) ? `${entry.name} (${entry.file})` : entry.name,
  }));
  const choose = (file) => {
    if (file) return open(file);
    element.selectedIndex = files.indexOf(deck);
    return go("start");
  };
  const attributes = { class: "decks", "aria-label": _("Open deck"), "data-key": "decks" };
  const element = menu([...options, { label: _("New deck…") }], deck.file, choose, attributes);
  return element;
}

function languageButton(code, switchLanguage) {
  const attributes = {
    type: "button",
    lang: code,
    title: LANGUAGES[code],
    "aria-pressed": code === language,
    "data-key": code,
    onclick: () => switchLanguage(code),
  };
  return h("button", attributes, code.toUpperCase());
}
