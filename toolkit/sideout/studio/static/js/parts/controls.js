// Labelled controls. Each takes its value and reports changes; none knows what it is for.

import { fill, h, iconButton, setVariables, uniqueId } from "../dom.js";
import { _, number } from "../i18n.js";

export function labelled(label, control, hint) {
  control.id ||= uniqueId();
  return h(".field", h("label", { for: control.id }, label), control, hint && h("small", hint));
}

/** `options` are { value, label }. Values need not be text. */
export function menu(options, value, onChange, attributes = {}) {
  const onchange = ({ target }) => onChange(options[target.selectedIndex].value);
  const items = options.map((option) =>
    h("option", { selected: option.value === value }, option.label),
  );
  return h("select", { onchange, ...attributes }, items);
}

/** One choice among a few, all in view. An option may have a `picture` and a `hint`. */
export function chips(label, options, value, onChange, { look = "chips", key = label } = {}) {
  const name = uniqueId();
  const choice = (option) =>
    h(
      "label.choice",
      { "data-value": option.value },
      h("input.unseen", {
        type: "radio",
        name,
        checked: option.value === value,
        "data-key": `${key}:${option.value}`,
        onchange: () => onChange(option.value),
      }),
      option.picture,
      h("span", option.label, option.hint && h("small", option.hint)),
    );
  return h("fieldset.field", h("legend", label), h("div", { class: look }, options.map(choice)));
}

export function tick(label, checked, onChange, attributes = {}) {
  const onchange = ({ target }) => onChange(target.checked);
  return h("label.tick", h("input", { type: "checkbox", checked, onchange, ...attributes }), label);
}

export function slider(label, { min, max, step = 1, value, picture, ...attributes }, onChange) {
  const input = h("input", { type: "range", id: uniqueId(), min, max, step, ...attributes });
  const figure = h("span.figure", { "aria-hidden": true });
  const element = h(".slider", h("label", { for: input.id }, picture, label), input, figure);
  element.show = (shown) => {
    input.value = shown;
    fill(figure, number(Number(shown)));
    setVariables(element, { share: (input.value - min) / (max - min || 1) });
  };
  input.addEventListener("input", () => {
    element.show(input.value);
    onChange(Number(input.value));
  });
  element.show(value ?? min);
  return element;
}

export function progressBar(label) {
  const bar = h("progress", { "aria-label": label });
  const element = h(".progress", h("p", label), bar);
  element.show = (done, total) => total && Object.assign(bar, { max: total, value: done });
  return element;
}

export function dialog(title, ...children) {
  const id = uniqueId();
  const element = h(
    "dialog",
    { "aria-labelledby": id, onclose: () => element.remove() },
    h(
      "header",
      h("h2", { id }, title),
      iconButton("close", _("Close"), () => element.close()),
    ),
    children,
  );
  document.querySelector("#screen").append(element);
  element.showModal();
  return element;
}
