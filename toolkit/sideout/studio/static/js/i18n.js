// The page speaks from the same catalogue as the command line.

export let language = "en";
let catalogue = {};

export async function speak(chosen) {
  const response = await fetch(`/api/words?lang=${chosen}`);
  catalogue = await response.json();
  language = document.documentElement.lang = chosen;
}

export function _(message, fields) {
  return filled(catalogue[message]?.[0] ?? message, fields);
}

/** For a word whose translation depends on where it stands. */
export function pgettext(context, message, fields) {
  return filled(catalogue[`${context}\u0004${message}`]?.[0] ?? message, fields);
}

export function ngettext(singular, plural, count, fields) {
  const form = new Intl.PluralRules(language).select(count) === "one" ? 0 : 1;
  const pattern = catalogue[singular]?.[form] ?? [singular, plural][form];
  return filled(pattern, { count: number(count), ...fields });
}

export const number = (value) => value.toLocaleString(language);

export function percent(share, decimals = 0) {
  return share.toLocaleString(language, { style: "percent", minimumFractionDigits: decimals });
}

/** French leaves a space before some signs, and a line must not break there. */
export const unbroken = (text) => text.replace(/ (?=[:;?!»%])|(?<=«) /g, "\u00a0");

function filled(pattern, fields = {}) {
  return unbroken(pattern).replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);
}
