// Values deep inside a card, by their path: ["ability", "does", 0, "add"].

export const valueAt = (root, path) => path.reduce((value, step) => value?.[step], root);

/** A copy of `root` with `value` at `path`. With `undefined`, that key or item is removed. */
export function withValue(root, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = withValue(root?.[step], rest, value);
  if (typeof step === "number") {
    return (root ?? []).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  }
  const copy = { ...root, [step]: inner };
  if (inner === undefined) delete copy[step];
  return copy;
}

export const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);
