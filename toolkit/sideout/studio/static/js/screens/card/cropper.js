// The photo, whole, with a bright window on the part that the card shows.
//
// The server works out that window from `focus` and `zoom`. While it is being moved, the page
// slides it along, so that it follows the hand without waiting.

import { fill, h, setVariables } from "../../dom.js";
import { _ } from "../../i18n.js";
import { thumbnail } from "../../parts/pictures.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ARROW_STEP = 0.02;
const rounded = (value) => Math.round(value * 1000) / 1000;
const within = (value, least, most) => Math.min(Math.max(value, least), most);

export class Cropper {
  /** { left, top, width, height }, in shares of the whole photo. */
  #box = null;
  #photo = h(".cropper");
  #window = h(".crop-window", {
    tabindex: 0,
    role: "application",
    hidden: true,
    "aria-label": _("Framing of the photo. Move it with the arrow keys."),
    "data-key": "focus",
    onkeydown: (event) => this.#nudge(event),
  });

  constructor(draft) {
    this.draft = draft;
    this.#dragOn(this.#window, () => this.#photo.clientWidth);
  }

  draw() {
    return fill(this.#photo, thumbnail(this.draft.card.photo, 640), this.#window);
  }

  show(box) {
    this.#box = box;
    this.#window.hidden = !box;
    if (box) setVariables(this.#window, box);
  }

  /** On the card itself the photo moves with the hand, so the window goes the other way. */
  moveWith(card) {
    this.#dragOn(card, () => -card.clientWidth / this.#box.width);
  }

  zoom(zoom) {
    this.draft.merge({ zoom, focus: this.draft.card.focus ?? this.#centre() });
  }

  #centre() {
    const box = this.#box;
    return box ? [box.left + box.width / 2, box.top + box.height / 2].map(rounded) : undefined;
  }

  #move(from, across, down) {
    const left = within(from.left + across, 0, 1 - from.width);
    const top = within(from.top + down, 0, 1 - from.height);
    this.show({ ...from, left, top });
    this.draft.set(["focus"], this.#centre());
  }

  #nudge(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    this.#move(this.#box, ...ARROWS[event.key].map((step) => step * ARROW_STEP));
  }

  /** `photoWidth` gives how many pixels the hand travels to cross the whole photo. */
  #dragOn(surface, photoWidth) {
    surface.addEventListener("pointerdown", (down) => {
      const scrolls = down.pointerType === "touch" && surface !== this.#window;
      const [from, { clientWidth, clientHeight }] = [this.#box, this.#photo];
      if (!from || !clientWidth || down.button !== 0 || scrolls) return;
      const wide = photoWidth();
      const tall = (wide * clientHeight) / clientWidth;
      surface.setPointerCapture(down.pointerId);
      surface.onpointermove = ({ clientX, clientY }) =>
        this.#move(from, (clientX - down.clientX) / wide, (clientY - down.clientY) / tall);
      surface.onlostpointercapture = () => (surface.onpointermove = null);
    });
  }
}
