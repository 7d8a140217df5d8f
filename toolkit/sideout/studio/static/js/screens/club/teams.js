// Before and after the decks are made: what the roster says, how many teams, and who is in each.

import { button, h, panel } from "../../dom.js";
import { _, ngettext, number } from "../../i18n.js";
import { chips, labelled } from "../../parts/controls.js";
import { busy } from "../../parts/notices.js";
import { allClear, problemList } from "../../parts/problems.js";
import { go, open } from "../../state.js";

const MORE_TEAMS = 3;

export function sampleRoster() {
  const row = (tag, ...cells) =>
    h(
      "tr",
      cells.map((cell) => h(tag, cell)),
    );
  return panel(
    _("A roster looks like this"),
    h(
      "table.sample",
      row("th", _("Name"), _("Position"), _("Shirt number")),
      row("td", "Léa Martin", _("Setter"), 7),
      row("td", "Hugo Petit", _("Libero"), 12),
    ),
    h(
      "p.hint",
      _(
        "Stats that are missing are filled in. Other columns, such as licence numbers and birth dates, are never copied.",
      ),
    ),
  );
}

export function rosterReport({ file, problems, sheets, isUsable }, people, onSheet, onForget) {
  const count = (kind) => people.filter((person) => person.kind === kind).length;
  const found = {
    file,
    players: ngettext("{count} player", "{count} players", count("player")),
    coaches: ngettext("{count} coach", "{count} coaches", count("coach")),
  };
  const sheetButtons = onSheet
    ? sheets.map((sheet) =>
        button(
          sheet,
          busy(() => onSheet(sheet)),
          { look: "primary small", symbol: "table" },
        ),
      )
    : [];
  const advice = sheetButtons.length
    ? _("Which sheet is the roster?")
    : _("Mend the spreadsheet, then drop it here again.");
  return panel(
    _("What was understood"),
    people.length > 0 && allClear(_("{file}: {players} and {coaches}.", found)),
    !sheetButtons.length && problemList(problems),
    !isUsable && h("p", advice),
    h(
      ".actions",
      sheetButtons,
      button(_("Forget this roster"), onForget, { look: "small quiet", symbol: "trash" }),
    ),
  );
}

export function teamsForm(club, { teamsNeeded, people }, make) {
  const counts = Array.from({ length: MORE_TEAMS + 1 }, (_count, more) => teamsNeeded + more)
    .filter((count) => count === teamsNeeded || count <= people.length)
    .map((value) => ({ value, label: number(value) }));
  if (!counts.some(({ value }) => value === club.teams)) club.change({ teams: teamsNeeded });
  const oninput = ({ target }) => club.change({ name: target.value });
  return panel(
    _("The decks"),
    h(
      "p.hint",
      _(
        "Everybody lands in one deck, and the teams are about equally strong. Built-in cards fill the gaps.",
      ),
    ),
    h(
      ".fields.two",
      labelled(
        _("Name of the club"),
        h("input", { value: club.name, oninput, "data-key": "club-name" }),
      ),
      chips(_("Number of teams"), counts, club.teams, (teams) => club.change({ teams }), {
        look: "switch",
      }),
    ),
    h(".actions", button(_("Make the decks"), busy(make), { look: "primary", symbol: "wand" })),
  );
}

export function teamsMade(teams) {
  const team = ({ file, name, members, reinforcements, strength, problems }) => {
    const to = (screen) => busy(() => open(file).then(() => go(screen)));
    return panel(
      name,
      allClear(_("Saved as {file}. Strength: {strength}.", { file, strength })),
      h("p", members.join(", ")),
      reinforcements.length > 0 &&
        h(
          "p.hint",
          _("Completed with built-in cards: {names}.", { names: reinforcements.join(", ") }),
        ),
      problemList(problems),
      h(
        ".actions",
        button(_("See the deck"), to("deck"), { look: "primary" }),
        button(_("Print my deck"), to("print"), { symbol: "printer" }),
      ),
    );
  };
  return h(".teams-made", teams.map(team));
}
