// My club: drop a roster and photos, check what was understood, and get the decks.
// With no roster, the same screen gives photos to the people of the open deck.

import { latest, post } from "../api.js";
import { button, fill, h, heading, panel } from "../dom.js";
import { draftOf } from "../drafts.js";
import { _, ngettext } from "../i18n.js";
import { undoAction } from "../parts/history.js";
import { busy, notify } from "../parts/notices.js";
import { changes, open, save, state } from "../state.js";
import { Album } from "./club/album.js";
import { Intake } from "./club/intake.js";
import { rosterReport, sampleRoster, teamsForm, teamsMade } from "./club/teams.js";

const photosOf = (people) => Object.fromEntries(people.map(({ id, photo }) => [id, photo]));

export function clubScreen(signal) {
  const club = new Club();
  changes.addEventListener("deck", club.refresh, { signal });
  // Opening a deck that was just made draws this screen again; only leaving it ends the report.
  signal.addEventListener(
    "abort",
    () => location.hash !== "#club" && club.draft.change({ made: null }),
  );
  club.refresh();
  const lead = _("A spreadsheet and some photos become decks that are ready to play.");
  return club.intake.around(heading(_("My club"), lead), club.body);
}

class Club {
  /** `roster` is what the server understood of the spreadsheet; the file itself is not kept. */
  draft = draftOf("club", { roster: null, name: "", teams: 1, chosen: {}, made: null });
  body = h("div");
  refresh = latest(() => this.#draw());
  intake = new Intake(this.draft, this.refresh);
  #album = new Album((change) => this.#choose({ ...this.#chosen, ...change }));

  /** The photos placed by hand are kept apart for the roster and for each deck. */
  get #whose() {
    return this.draft.roster ? "" : state.deck?.file;
  }

  get #chosen() {
    return this.draft.chosen[this.#whose] ?? {};
  }

  #choose(photos) {
    this.draft.change({ chosen: { ...this.draft.chosen, [this.#whose]: photos } });
    return this.refresh();
  }

  async #draw() {
    const { roster, made } = this.draft;
    const view = await post("people", {
      data: roster?.data,
      file: state.deck?.file,
      chosen: this.#chosen,
    });
    this.#album.show(view);
    fill(
      this.body,
      made && teamsMade(made),
      roster ? this.#rosterPanels(roster, view) : this.#deckPanel(view),
      !view.people.length && [this.#album.waiting(), sampleRoster()],
    );
  }

  #rosterPanels(roster, view) {
    const forget = () => {
      this.draft.change({ roster: null });
      this.refresh();
    };
    return [
      rosterReport(roster, view.people, this.intake.sheetChooser(), forget),
      view.people.length > 0 && panel(_("Who is who"), this.#album.element),
      roster.isUsable && teamsForm(this.draft, view, () => this.#makeTeams(view)),
    ];
  }

  async #makeTeams({ people }) {
    const { roster, teams, name, chosen } = this.draft;
    const made = await post("teams", { data: roster.data, photos: photosOf(people), teams, name });
    this.draft.change({ roster: null, made: made.teams, chosen: { ...chosen, "": {} } });
    await open(made.teams[0].file);
    scrollTo(0, 0);
  }

  #deckPanel({ people }) {
    if (!people.length) return null;
    const changed = people.filter((person) => person.isChanged);
    const label = ngettext("Save {count} photo", "Save {count} photos", changed.length);
    const saving = button(
      label,
      busy(() => this.#savePhotos(changed)),
      { look: "primary", symbol: "check" },
    );
    const title = _("The people of {deck}", { deck: state.deck.name });
    return panel(title, this.#album.element, changed.length > 0 && h(".actions.pending", saving));
  }

  async #savePhotos(people) {
    await save("photos", { photos: photosOf(people) });
    await this.#choose({});
    notify(_("The photos are saved."), undoAction());
  }
}
