// The people, and the photos that have found nobody yet. Drag one onto the other, or choose both.

import { address } from "../../api.js";
import { cardIcon, fill, focusKey, h, iconButton, panel } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { badge } from "../../parts/badge.js";
import { draggable } from "../../parts/dragging.js";
import { acceptDrops, send } from "../../parts/drop.js";
import { lazyPicture } from "../../parts/faces.js";

const portrait = (path) => lazyPicture(".portrait", address("thumbnail", { path, size: 240 }));

export class Album {
  element = h(".album");
  #people = [];
  #spare = [];
  /** The path of the photo that was chosen, and waits for its owner. */
  #held = null;

  /** `onChoose` gets { id: path }; a null path takes a photo away. */
  constructor(onChoose) {
    this.onChoose = onChoose;
  }

  show({ people, spare }) {
    [this.#people, this.#spare] = [people, spare];
    this.#draw();
  }

  /** For when there are photos, and nobody to give them to. */
  waiting() {
    const count = this.#spare.length;
    const title = ngettext(
      "{count} photo waits for the roster",
      "{count} photos wait for the roster",
      count,
    );
    const photos = this.#spare.map(({ path }) => h("li", portrait(path)));
    return count > 0 && panel(title, h("ul.waiting-photos", photos));
  }

  #draw() {
    const people = this.#people.map((card) => this.#person(card));
    const list = h("ul.people", { class: this.#held && "receiving" }, people);
    fill(this.element, this.#spare.length > 0 && this.#tray(), list);
  }

  #tray() {
    const advice = this.#held
      ? _("Now choose whose photo it is.")
      : _("Drag each onto its player, or choose a photo and then a player.");
    return h(
      ".tray",
      h("h3", ngettext("{count} photo to place", "{count} photos to place", this.#spare.length)),
      h("p.hint", { role: "status" }, advice),
      h(
        "ul",
        this.#spare.map((photo) => this.#sparePhoto(photo)),
      ),
    );
  }

  #sparePhoto({ path, name, maybe }) {
    const attributes = {
      type: "button",
      "aria-pressed": this.#held === path,
      "data-key": `photo:${path}`,
      onclick: () => this.#hold(path),
    };
    const doubt = maybe.length > 0 && h("em", _("{names}?", { names: maybe.join(", ") }));
    const control = h("button.spare", attributes, portrait(path), h("span", name), doubt);
    return h(
      "li",
      draggable(control, (id) => this.#give(id, path)),
    );
  }

  #person(card) {
    const { id, photo } = card;
    const isHeld = Boolean(photo) && this.#held === photo;
    const onclick = () => (this.#held && !isHeld ? this.#give(id, this.#held) : this.#hold(photo));
    const attributes = {
      type: "button",
      "data-key": `person:${id}`,
      "aria-pressed": isHeld,
      onclick,
    };
    const control = h("button.person", attributes, identity(card));
    if (photo) draggable(control, (other) => this.#give(other, photo));
    const remove = iconButton("close", _("Remove the photo of {name}", card), () =>
      this.#give(id, null),
    );
    const item = h("li", { "data-target": id, "data-photo": photo }, control, photo && remove);
    return acceptDrops(item, async ([file]) => this.#give(id, (await send("photo", file)).path));
  }

  #hold(path) {
    this.#held = this.#held === path ? null : path;
    this.#draw();
  }

  async #give(id, path) {
    const owner = this.#people.find((person) => path && person.photo === path);
    this.#held = null;
    await this.onChoose({ ...(owner && { [owner.id]: null }), [id]: path });
    focusKey(this.element, `person:${id}`);
  }
}

function identity(card) {
  const shirt = Number.isInteger(card.number) && h("span.shirt", card.number);
  return [
    card.photo ? portrait(card.photo) : h(".portrait.none", cardIcon(card.icon)),
    h("span", h("strong", card.name, " ", shirt), h("small", badge(card), card.role)),
  ];
}
