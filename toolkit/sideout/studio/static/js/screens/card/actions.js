// What becomes of the card: a place in the deck, or a picture.

import { post, postForFile, Refusal } from "../../api.js";
import { button, download, h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { dialog } from "../../parts/controls.js";
import { face } from "../../parts/faces.js";
import { busy, notify } from "../../parts/notices.js";
import { isError } from "../../parts/problems.js";
import { go, goLater, open, save, state } from "../../state.js";

export function cardActions(draft, stage) {
  /** Do `work` only for a card that is whole; otherwise show what it lacks. */
  const whenValid = (work) =>
    busy(async () => {
      const moveOn = goLater();
      const errors = (await stage.settled()).filter(isError);
      if (!draft.card.name?.trim()) {
        document.querySelector('[data-key="name"]').focus();
        throw new Refusal([{ message: _("Give the card a name first.") }]);
      }
      if (errors.length) {
        document.querySelector(".card-form .problems .error")?.scrollIntoView({ block: "center" });
        throw new Refusal(errors);
      }
      await work(moveOn);
    });
  const add = whenValid((moveOn) => addToDeck(draft, moveOn));
  const main = { look: "primary", symbol: draft.replaces ? "check" : "plus" };
  return h(
    ".stage-actions",
    draft.replaces
      ? button(
          _("Save the card"),
          whenValid((moveOn) => replace(draft, moveOn)),
          main,
        )
      : button(_("Add to my deck"), add, main),
    button(
      _("Download the picture"),
      whenValid(() => downloadPicture(draft)),
      { symbol: "download" },
    ),
    draft.replaces && button(_("Add as a new card"), add, { look: "quiet small" }),
    button(draft.replaces ? _("Discard my changes") : _("Start again"), () => startAgain(draft), {
      look: "quiet small",
    }),
  );
}

async function startAgain(draft) {
  const run = draft.bookmark();
  await draft.startAgain();
  notify(_("The card is back where it started."), { label: _("Undo"), run });
}

async function downloadPicture({ card, question }) {
  const picture = await postForFile("picture", question);
  const url = URL.createObjectURL(picture);
  download(url, `${card.name}.png`);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function replace(draft, moveOn) {
  await save("card", { card: draft.card, replaces: draft.replaces });
  draft.forget();
  notify(_("The card is saved."));
  moveOn("deck");
}

async function addToDeck(draft, moveOn) {
  const { card } = draft;
  let added;
  if (state.deck) {
    const leaving = await whoLeaves(card);
    if (leaving === undefined) return;
    added = await save("card", { card, leaving });
  } else {
    added = await post("first-card", { card });
    await open(added.file);
  }
  draft.forget();
  moveOn(`card/${encodeURIComponent(added.id)}`);
  const fields = { name: card.name, deck: state.deck.name };
  notify(_("{name} is in {deck}.", fields), { label: _("See the deck"), run: () => go("deck") });
}

/** An id, or null for nobody; undefined when the user backs out. Asked only of a full quota. */
function whoLeaves(card) {
  const { counts, cards, file } = state.deck;
  const isFull = counts.some(
    ({ kinds, count, most }) => kinds?.includes(card.kind) && most !== null && count >= most,
  );
  const isRival = (other) => other.position === card.position;
  const others = cards
    .filter((other) => other.count && other.kind === card.kind)
    .sort((a, b) => a.own - b.own || isRival(b) - isRival(a));
  if (!isFull || !others.length) return null;
  return new Promise((answer) => {
    const pick = (id) => () => {
      answer(id);
      asking.close();
    };
    const asking = dialog(
      _("Which card makes room?"),
      h(
        "p.hint",
        _(
          "The deck already has enough cards of this kind. The one that leaves stays in your gallery.",
        ),
      ),
      h(".actions", button(_("None: just add mine"), pick(null), { look: "small" })),
      h(
        ".gallery.small",
        others.map((other) => h("button.pick", { onclick: pick(other.id) }, face(other, file))),
      ),
    );
    asking.addEventListener("close", () => answer(undefined));
  });
}
