import { button, h, panel } from "../../dom.js";
import { _ } from "../../i18n.js";
import { slider } from "../../parts/controls.js";
import { problemSlot } from "../../parts/form.js";
import { pictureDrop } from "../../parts/pictures.js";

const LARGEST_ZOOM = 5;

/** The framing of one photo means nothing for another. */
export function choosePhoto(draft, photo) {
  draft.merge({ photo, focus: undefined, zoom: undefined }, { redraw: true });
}

export function photoPanel(draft, cropper) {
  const drop = (title, hint) =>
    pictureDrop({ title, hint, "data-key": "photo" }, (photo) => choosePhoto(draft, photo));
  const { photo, zoom = 1 } = draft.card;
  if (!photo) {
    const hint = _("JPEG, PNG, HEIC, WebP… With none, the card gets a drawing.");
    return panel(
      _("Photo"),
      drop(_("Drop a photo here, or choose one"), hint),
      problemSlot(["photo"]),
    );
  }
  const range = { min: 1, max: Math.max(LARGEST_ZOOM, zoom), step: 0.05, value: zoom };
  const tools = h(
    ".crop-tools",
    h("p.hint", _("Drag the bright frame, or the photo on the card.")),
    slider(_("Zoom"), { ...range, "data-key": "zoom" }, (value) => cropper.zoom(value)),
    drop(_("Change the photo")),
    button(_("Remove the photo"), () => choosePhoto(draft), {
      look: "small quiet",
      symbol: "trash",
    }),
  );
  return panel(_("Photo"), h(".crop", cropper.draw(), tools), problemSlot(["photo"]));
}
