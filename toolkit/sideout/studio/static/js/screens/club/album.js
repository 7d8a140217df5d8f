// The people, and the photos that have found nobody yet. Drag one onto the other, or choose both.

import { address } from "../../api.js";
import { cardIcon, fill, focusKey, h, iconButton, panel } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { badge } from "../../parts/badge.js";
import { draggable } from "../../parts/dragging.js";
import { acceptDrops, send } from "../../parts/drop.js";
import { lazyPicture } from "../../parts/faces.js";

const portrait = (path) => lazyPicture(".portrait", address("thumbnail", { path, size: 240 }), "");

/** `onChoose` gets { id: path }; a null path takes a photo away. */
export function album(onChoose) {
  const element = h(".album");
  let view = { people: [], spare: [] };
  let held = null;

  async function give(id, path) {
    const owner = view.people.find((person) => path && person.photo === path && person.id !== id);
    held = null;
    await onChoose({ ...(owner && { [owner.id]: null }), [id]: path });
    focusKey(element, `person:${id}`);
  }

  function hold(path) {
    held = held === path ? null : path;
    draw();
  }

  function sparePhoto({ path, name, maybe }) {
    const attributes = {
      type: "button",
      "aria-pressed": held === path,
      "data-key": `photo:${path}`,
      onclick: () => hold(path),
    };
    const doubt = maybe.length > 0 && h("em", _("{names}?", { names: maybe.join(", ") }));
    return h(
      "li",
      draggable(h("button.spare", attributes, portrait(path), h("span", name), doubt), (id) =>
        give(id, path),
      ),
    );
  }

  function person(card) {
    const { id, photo } = card;
    const onclick = () => (held && held !== photo ? give(id, held) : photo && hold(photo));
    const attributes = {
      type: "button",
      "data-key": `person:${id}`,
      "aria-pressed": Boolean(photo) && held === photo,
      onclick,
    };
    const control = h(
      "button.person",
      attributes,
      photo ? portrait(photo) : h(".portrait.none", cardIcon(card.icon)),
      h(
        "span",
        h("strong", card.name, Number.isInteger(card.number) && h("span.shirt", card.number)),
        h("small", badge(card), card.role),
      ),
    );
    const remove =
      photo && iconButton("close", _("Remove the photo of {name}", card), () => give(id, null));
    const item = h(
      "li",
      { "data-target": id, "data-photo": photo },
      photo ? draggable(control, (other) => give(other, photo)) : control,
      remove,
    );
    return acceptDrops(item, async ([file]) => give(id, (await send("photo", file)).path));
  }

  function draw() {
    const { people, spare } = view;
    const advice = held
      ? _("Now choose whose photo it is.")
      : _("Drag each onto its player, or choose a photo and then a player.");
    const tray =
      spare.length > 0 &&
      h(
        ".tray",
        h("h3", ngettext("{count} photo to place", "{count} photos to place", spare.length)),
        h("p.hint", { role: "status" }, advice),
        h("ul", spare.map(sparePhoto)),
      );
    fill(element, tray, h("ul.people", { class: held ? "receiving" : null }, people.map(person)));
  }

  /** For when there are photos, and nobody to give them to. */
  function waiting() {
    const title = ngettext(
      "{count} photo waits for the roster",
      "{count} photos wait for the roster",
      view.spare.length,
    );
    return (
      view.spare.length > 0 &&
      panel(
        title,
        h(
          "ul.waiting-photos",
          view.spare.map(({ path }) => h("li", portrait(path))),
        ),
      )
    );
  }

  return { element, waiting, show: (next) => ((view = next), draw()) };
}
