// Move one thing onto another. With a mouse or a pen, drag it. With a finger or a keyboard,
// which also scroll and tab, choose it and then choose its place: that is the caller's click.

import { setVariables } from "../dom.js";

const LEAST_MOVE = 6;
const SCROLL_EDGE = 70;

/** `onDrop` gets the data-target of the element on which `handle` is released. */
export function draggable(handle, onDrop) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button === 0 && down.pointerType !== "touch") drag(handle, down, onDrop);
  });
  return handle;
}

function drag(handle, down, onDrop) {
  const ended = new AbortController();
  const listen = (type, listener) => addEventListener(type, listener, { signal: ended.signal });
  let ghost = null;
  let target = null;

  function end() {
    ended.abort();
    ghost?.remove();
    target?.classList.remove("over");
    handle.classList.remove("lifted");
  }
  listen("pointermove", ({ clientX: x, clientY: y }) => {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < LEAST_MOVE) return;
    ghost ??= lift(handle);
    setVariables(ghost, { x: `${x}px`, y: `${y}px` });
    if (y < SCROLL_EDGE || y > innerHeight - SCROLL_EDGE) scrollBy(0, y < SCROLL_EDGE ? -16 : 16);
    target?.classList.remove("over");
    target = document.elementFromPoint(x, y)?.closest("[data-target]");
    target?.classList.add("over");
  });
  listen("pointercancel", end);
  listen("keydown", ({ key }) => key === "Escape" && end());
  listen("pointerup", () => {
    end();
    if (ghost) swallowClick();
    if (target) onDrop(target.dataset.target);
  });
}

function lift(handle) {
  const ghost = handle.cloneNode(true);
  ghost.classList.add("ghost");
  ghost.inert = true;
  setVariables(ghost, { width: `${handle.offsetWidth}px` });
  handle.classList.add("lifted");
  document.querySelector("#screen").append(ghost);
  return ghost;
}

/** The click that ends a drag is not a choice. */
function swallowClick() {
  const swallow = (click) => click.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
