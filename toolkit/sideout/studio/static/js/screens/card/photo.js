// The photo, whole, with a bright window on the part that the card shows.
//
// The server works out that window from `focus` and `zoom`. While it is being moved, the page
// slides it along, so that it follows the hand without waiting.

import { button, fill, h, panel, setVariables } from "../../dom.js";
import { _ } from "../../i18n.js";
import { slider } from "../../parts/controls.js";
import { problemSlot } from "../../parts/form.js";
import { pictureDrop, thumbnail } from "../../parts/pictures.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ARROW_STEP = 0.02;
const LARGEST_ZOOM = 5;
const rounded = (value) => Math.round(value * 1000) / 1000;
const within = (value, least, most) => Math.min(Math.max(value, least), most);

export function photoPanel(draft) {
  const view = h(".crop-window", {
    tabindex: 0,
    role: "application",
    hidden: true,
    "aria-label": _("Framing of the photo. Move it with the arrow keys."),
    "data-key": "focus",
    onkeydown: nudge,
  });
  const cropper = h(".cropper");
  let crop = null;
  let drop = null;

  function showCrop(box) {
    crop = box ?? null;
    view.hidden = !crop;
    if (crop) setVariables(view, crop);
  }

  const centre = ({ left, top, width, height }) =>
    [left + width / 2, top + height / 2].map(rounded);

  /** Both distances are shares of the whole photo. */
  function move(from, across, down) {
    const left = within(from.left + across, 0, 1 - from.width);
    const top = within(from.top + down, 0, 1 - from.height);
    showCrop({ ...from, left, top });
    draft.set(["focus"], centre(crop));
  }

  function nudge(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    move(crop, ...ARROWS[event.key].map((step) => step * ARROW_STEP));
  }

  /** `pixelsPerPhoto` gives how far the hand travels, across and down, for the whole photo. */
  function dragOn(surface, pixelsPerPhoto) {
    surface.addEventListener("pointerdown", (down) => {
      const scrolls = down.pointerType === "touch" && surface !== view;
      if (!crop || down.button !== 0 || scrolls) return;
      const from = crop;
      const [wide, tall] = pixelsPerPhoto();
      surface.setPointerCapture(down.pointerId);
      surface.onpointermove = ({ clientX, clientY }) =>
        move(from, (clientX - down.clientX) / wide, (clientY - down.clientY) / tall);
      surface.onlostpointercapture = () => (surface.onpointermove = null);
    });
  }
  dragOn(view, () => [cropper.clientWidth, cropper.clientHeight]);

  /** On the card itself the photo moves with the hand, so the window goes the other way. */
  function moveWith(card) {
    const mark = () => card.classList.toggle("movable", Boolean(draft.card.photo));
    draft.addEventListener("redraw", mark);
    mark();
    dragOn(card, () => {
      const wide = -card.clientWidth / crop.width;
      return [wide, (wide * cropper.clientHeight) / cropper.clientWidth];
    });
  }

  const choose = (photo) =>
    draft.merge({ photo, focus: undefined, zoom: undefined }, { redraw: true });

  function draw() {
    const { photo, zoom = 1 } = draft.card;
    const words = photo
      ? { title: _("Change the photo") }
      : {
          title: _("Drop a photo here, or choose one"),
          hint: _("JPEG, PNG, HEIC, WebP… With none, the card gets a drawing."),
        };
    drop = pictureDrop({ ...words, "data-key": "photo" }, choose);
    if (!photo) return panel(_("Photo"), drop, problemSlot(["photo"]));
    const range = {
      min: 1,
      max: Math.max(LARGEST_ZOOM, zoom),
      step: 0.05,
      value: zoom,
      "data-key": "zoom",
    };
    const onZoom = (value) =>
      draft.merge({ zoom: value, focus: draft.card.focus ?? (crop ? centre(crop) : undefined) });
    const tools = h(
      ".crop-tools",
      h("p.hint", _("Drag the bright frame, or the photo on the card.")),
      slider(_("Zoom"), range, onZoom),
      drop,
      button(_("Remove the photo"), () => choose(undefined), {
        look: "small quiet",
        symbol: "trash",
      }),
    );
    fill(cropper, thumbnail(photo, 640), view);
    return panel(_("Photo"), h(".crop", cropper, tools), problemSlot(["photo"]));
  }

  return { draw, showCrop, moveWith, take: (files) => drop.take(files) };
}
