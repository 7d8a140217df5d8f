// My club: drop a roster and photos, check what was understood, and get the decks.
// With no roster, the same screen gives photos to the people of the open deck.

import { latest, post } from "../api.js";
import { button, fill, h, heading, panel } from "../dom.js";
import { keep, recall } from "../drafts.js";
import { _, ngettext } from "../i18n.js";
import { progressBar } from "../parts/controls.js";
import { acceptDrops, dropZone, send } from "../parts/drop.js";
import { undoAction } from "../parts/history.js";
import { busy, notify } from "../parts/notices.js";
import { problemList } from "../parts/problems.js";
import { changes, open, save, state } from "../state.js";
import { album } from "./club/album.js";
import { rosterReport, sampleRoster, teamsForm, teamsMade } from "./club/teams.js";

export function clubScreen(signal) {
  // `roster` is what the server understood of the spreadsheet; the file itself is not kept.
  const club = recall("club", { roster: null, name: "", teams: 1, chosen: {}, made: null });
  const remember = (values) => keep("club", Object.assign(club, values));
  const whose = () => (club.roster ? "" : state.deck?.file);
  const chosen = () => club.chosen[whose()] ?? {};
  const sending = h("div", { "aria-live": "polite" });
  const body = h("div");
  const photos = album((change) => choose({ ...chosen(), ...change }));
  let spreadsheet = null;

  function choose(all) {
    remember({ chosen: { ...club.chosen, [whose()]: all } });
    return refresh();
  }

  const refresh = latest(async () => {
    const view = await post("people", {
      data: club.roster?.data,
      file: state.deck?.file,
      chosen: chosen(),
    });
    photos.show(view);
    fill(
      body,
      club.made && teamsMade(club.made),
      club.roster ? rosterPanels(view) : deckPanel(view),
      !view.people.length && [photos.waiting(), sampleRoster()],
    );
  });

  function rosterPanels(view) {
    const forget = () => (remember({ roster: null }), refresh());
    const onSheet = spreadsheet && ((sheet) => readRoster(spreadsheet, sheet).then(refresh));
    async function make() {
      const teams = Math.max(club.teams, view.teamsNeeded);
      const made = await post("teams", {
        data: club.roster.data,
        photos: photosOf(view.people),
        teams,
        name: club.name,
      });
      remember({ roster: null, made: made.teams, chosen: {} });
      await open(made.teams[0].file);
      await refresh();
    }
    return [
      rosterReport(club.roster, view.people, onSheet, forget),
      view.people.length > 0 && panel(_("Who is who"), photos.element),
      club.roster.isUsable && teamsForm(club, view, remember, make),
    ];
  }

  function deckPanel({ people }) {
    const changed = people.filter((person) => person.isChanged);
    async function keepPhotos() {
      await save("photos", { photos: photosOf(changed) });
      await choose({});
      notify(_("The photos are saved."), undoAction());
    }
    const label = ngettext("Save {count} photo", "Save {count} photos", changed.length);
    const saving =
      changed.length > 0 &&
      h(".actions.pending", button(label, busy(keepPhotos), { look: "primary", symbol: "check" }));
    return (
      people.length > 0 &&
      panel(_("The people of {deck}", { deck: state.deck.name }), photos.element, saving)
    );
  }

  async function readRoster(file, sheet) {
    const roster = await send("roster", file, { sheet });
    spreadsheet = file;
    remember({
      roster: { ...roster, file: file.name },
      name: roster.data.name || club.name || _("My club"),
      made: null,
    });
  }

  /** Photos go first, since a roster may name them. One bad file does not stop the others. */
  async function take(files) {
    const isRoster = ({ name }) =>
      state.folder.uploads.roster.suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
    const rosters = files.filter(isRoster);
    const again =
      !rosters.length && spreadsheet && club.roster?.isUsable === false ? [spreadsheet] : [];
    const queue = [...files.filter((file) => !isRoster(file)), ...rosters.slice(0, 1), ...again];
    const refused = rosters.slice(1).map(({ name }) => ({
      severity: "warning",
      message: _("`{file}` was left out: one roster is read at a time.", { file: name }),
    }));
    const bar = progressBar(_("Reading your files…"));
    fill(sending, bar);
    for (const [done, file] of queue.entries()) {
      bar.show(done, queue.length);
      await (isRoster(file) ? readRoster(file) : send("photo", file)).catch((fault) =>
        refused.push(...fault.problems),
      );
    }
    await refresh().finally(() => fill(sending, problemList(refused)));
  }

  const { roster, photo } = state.folder.uploads;
  const zones = h(
    ".drops",
    dropZone({
      symbol: "table",
      title: _("Drop the roster"),
      hint: _("Excel, LibreOffice or CSV. Names and positions are enough."),
      suffixes: roster.suffixes,
      onFiles: take,
      "data-key": "roster",
    }),
    dropZone({
      symbol: "camera",
      title: _("Drop the photos"),
      hint: _("Named after a player or a shirt number, they find their place."),
      suffixes: photo.suffixes,
      multiple: true,
      onFiles: take,
      "data-key": "photos",
    }),
  );
  changes.addEventListener("deck", refresh, { signal });
  signal.addEventListener("abort", () => location.hash !== "#club" && remember({ made: null }));
  refresh();
  return acceptDrops(
    h(
      "div",
      heading(
        _("My club"),
        _("A spreadsheet and some photos become decks that are ready to play."),
      ),
      zones,
      sending,
      body,
    ),
    take,
  );
}

const photosOf = (people) => Object.fromEntries(people.map(({ id, photo }) => [id, photo]));
