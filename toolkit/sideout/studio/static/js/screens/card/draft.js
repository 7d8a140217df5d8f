// The card being made: plain data in the file's shape, kept in the browser at every change.

import { get, post } from "../../api.js";
import { keep, recall } from "../../drafts.js";
import { adviser } from "../../parts/advice.js";
import { same, valueAt, withValue } from "../../parts/paths.js";
import { state } from "../../state.js";

const EVERY_KIND_HAS = ["name", "photo", "focus", "zoom", "flavour"];

/** Fires "change" at every edit, and "redraw" when the form has other controls to show. */
class Draft extends EventTarget {
  showsMore = false;

  constructor(name, kinds, blank) {
    super();
    Object.assign(this, { name, kinds, blank });
    this.advise = adviser(
      async (trials) => (await post("fits", { ...this.question, trials })).fits,
    );
    const kept = recall(name);
    this.kept = kinds.some(({ kind }) => kind === kept?.card?.kind) ? kept : structuredClone(blank);
  }

  get card() {
    return this.kept.card;
  }

  /** The id of the card that saving replaces, and its stamp when the editing began. */
  get replaces() {
    return this.kept.replaces;
  }

  /** What the server needs in order to draw or check the card. */
  get question() {
    return { file: state.deck?.file, card: this.card, editing: this.replaces?.id };
  }

  get kind() {
    return this.kinds.find(({ kind }) => kind === this.card.kind) ?? this.kinds[0];
  }

  get(path) {
    return valueAt(this.card, path);
  }

  set(path, value, { redraw = false } = {}) {
    this.#become(withValue(this.card, path, value), redraw);
  }

  merge(values, { redraw = false } = {}) {
    this.#become({ ...this.card, ...values }, redraw);
  }

  /** What was set for the kind that is left waits, in case it is chosen again. */
  changeKind(kind) {
    this.kept.aside[`kind:${this.card.kind}`] = this.card;
    const start =
      this.kept.aside[`kind:${kind}`] ?? this.kinds.find((other) => other.kind === kind).start;
    const shared = Object.fromEntries(EVERY_KIND_HAS.map((key) => [key, this.card[key]]));
    this.#become({ ...start, ...shared }, true);
  }

  /** Go from menus to free text, or back. Neither is lost. */
  swapWords(key) {
    const slot = `words:${this.card.kind}:${key}`;
    const isText = this.card[key]?.constructor !== Object;
    const menus = this.preset()?.[key] ?? this.kind.start[key];
    const other = this.kept.aside[slot] ?? (isText ? menus : "");
    this.kept.aside[slot] = this.card[key] ?? "";
    this.set([key], other, { redraw: true });
  }

  /** The values that go with the card's position. */
  preset() {
    const spec = this.kind.fields.find(({ presets }) => presets);
    return spec?.presets[this.card[spec.key]];
  }

  /** Values that are still the old position's follow the new one; the user's own stay. */
  choosePreset({ key, presets }, value) {
    const before = this.preset() ?? {};
    const untouched = Object.entries(presets[value]).filter(([other]) =>
      same(this.card[other], before[other]),
    );
    this.merge({ ...Object.fromEntries(untouched), [key]: value }, { redraw: true });
  }

  /** A card of the deck is read again, since it may have changed elsewhere. */
  async startAgain() {
    const { file, editing: id } = this.question;
    if (id) this.blank = blankOf(this.kinds, await get("card", { file, id }));
    this.kept = structuredClone(this.blank);
    this.forget();
    this.#announce(true);
  }

  /** Returns a function that brings the draft back as it is now. */
  bookmark() {
    const kept = structuredClone(this.kept);
    return () => {
      this.kept = kept;
      this.#become(kept.card, true);
    };
  }

  forget() {
    keep(this.name, null);
  }

  #become(card, redraw) {
    this.kept.card = card;
    keep(this.name, this.kept);
    this.#announce(redraw);
  }

  #announce(redraw) {
    if (redraw) this.dispatchEvent(new Event("redraw"));
    this.dispatchEvent(new Event("change"));
  }
}

/** Each card being edited has a draft of its own, apart from the game's new card. */
export function openDraft(kinds, source) {
  const name = source
    ? `card:${state.deck.file}:${source.id}`
    : `new-card:${kinds.map(({ kind }) => kind)}`;
  return new Draft(name, kinds, blankOf(kinds, source));
}

function blankOf(kinds, source) {
  const replaces = source?.editable ? { id: source.id, stamp: source.stamp } : null;
  return { card: source?.card ?? kinds[0].start, replaces, aside: {} };
}
