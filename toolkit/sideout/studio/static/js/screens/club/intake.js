// Takes in whatever is dropped on the screen. One bad file does not stop the others.

import { fill, h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { progressBar } from "../../parts/controls.js";
import { acceptDrops, dropZone, send } from "../../parts/drop.js";
import { problemList } from "../../parts/problems.js";
import { state } from "../../state.js";

function isRoster({ name }) {
  return state.folder.uploads.roster.suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
}

function leftOut({ name }) {
  const message = _("`{file}` was left out: one roster is read at a time.", { file: name });
  return { severity: "warning", message };
}

export class Intake {
  #report = h("div", { "aria-live": "polite" });
  /** The last spreadsheet, to send again for another sheet or once its photos have come. */
  #spreadsheet = null;

  constructor(draft, onTaken) {
    Object.assign(this, { draft, onTaken });
  }

  around(top, body) {
    const onFiles = (files) => this.#take(files);
    const { roster, photo } = state.folder.uploads;
    const zones = [
      {
        symbol: "table",
        title: _("Drop the roster"),
        hint: _("Excel, LibreOffice or CSV. Names and positions are enough."),
        suffixes: roster.suffixes,
        "data-key": "roster",
      },
      {
        symbol: "camera",
        title: _("Drop the photos"),
        hint: _("Named after a player or a shirt number, they find their place."),
        suffixes: photo.suffixes,
        multiple: true,
        "data-key": "photos",
      },
    ].map((zone) => dropZone({ ...zone, onFiles }));
    return acceptDrops(h("div", top, h(".drops", zones), this.#report, body), onFiles);
  }

  /** A function of a sheet's name; null after a reload, when the file is no longer at hand. */
  sheetChooser() {
    const file = this.#spreadsheet;
    return file && ((sheet) => this.#readRoster(file, sheet).then(this.onTaken));
  }

  async #take(files) {
    const [roster, ...others] = files.filter(isRoster);
    const refused = others.map(leftOut);
    const lacksPhotos = this.draft.roster?.problems.some(({ code }) => code === "photo.unreadable");
    const again = lacksPhotos && this.#spreadsheet;
    // Photos go first, since a roster may name them.
    const queue = [...files.filter((file) => !isRoster(file)), roster || again].filter(Boolean);
    const bar = progressBar(_("Reading your files…"));
    fill(this.#report, bar);
    for (const [done, file] of queue.entries()) {
      bar.show(done, queue.length);
      const sent = isRoster(file) ? this.#readRoster(file) : send("photo", file);
      await sent.catch((fault) => refused.push(...fault.problems));
    }
    await this.onTaken().finally(() => fill(this.#report, problemList(refused)));
  }

  async #readRoster(file, sheet) {
    const roster = await send("roster", file, { sheet });
    const name = roster.data.name || this.draft.name || _("My club");
    this.#spreadsheet = file;
    this.draft.change({ roster: { ...roster, file: file.name }, name, made: null });
  }
}
