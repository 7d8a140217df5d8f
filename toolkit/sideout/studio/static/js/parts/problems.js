import { h, icon } from "../dom.js";
import { _, unbroken } from "../i18n.js";

/** Messages quote values in backticks, for the terminal. Here they stand out in bold. */
export function message(text) {
  return unbroken(text)
    .split("`")
    .map((part, index) => (index % 2 ? h("b", part) : part));
}

export const isError = (problem) => problem.severity === "error";

export function problemList(problems, { places = false } = {}) {
  if (!problems?.length) return null;
  return h(
    "ul.problems",
    problems.map((problem) => problemItem(problem, places)),
  );
}

function problemItem(problem, withPlace) {
  const notes = [
    problem.source === "house" && _("house rule"),
    withPlace && problem.file && [problem.file, problem.line].filter(Boolean).join(":"),
  ].filter(Boolean);
  return h(
    "li",
    { class: problem.severity, "data-code": problem.code },
    icon(isError(problem) ? "stop" : "warning"),
    h("span.unseen", isError(problem) ? _("error") : _("warning"), " "),
    h("p", message(problem.message), notes.length > 0 && h("small", " (", notes.join(", "), ")")),
  );
}

export const allClear = (text) => h("p.all-clear", icon("check"), text);
