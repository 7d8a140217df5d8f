// Work that is not saved yet stays in the browser. Each tab has its own copy, and a new tab
// starts from the most recent one.

let folder = "";

/** Several folders may take turns on one port; each has its own drafts. */
export function keepDraftsFor(id) {
  folder = id;
}

const STORES = ["sessionStorage", "localStorage"];

export function recall(name, fallback = null) {
  for (const store of STORES) {
    try {
      const kept = window[store].getItem(`sideout:${folder}:${name}`);
      if (kept) return JSON.parse(kept) ?? fallback;
    } catch {
      // Storage may be forbidden, or hold something else. The page works without it.
    }
  }
  return fallback;
}

export function keep(name, value) {
  for (const store of STORES) {
    try {
      window[store].setItem(`sideout:${folder}:${name}`, JSON.stringify(value));
    } catch {
      // As above, or it is full.
    }
  }
}

/** An object that is kept at each `change`. */
export function draftOf(name, blank) {
  const draft = { ...blank, ...recall(name) };
  const change = (values) => keep(name, Object.assign(draft, values));
  return Object.defineProperty(draft, "change", { value: change });
}
