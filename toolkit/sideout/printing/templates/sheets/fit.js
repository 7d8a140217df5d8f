// Shrink the text of each `data-fit` box until it fits, and list what still does not.
const POINTS_PER_PIXEL = 0.75;

function overflows(box) {
  const room = box.getBoundingClientRect();
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    range.selectNodeContents(texts.currentNode);
    for (const run of range.getClientRects()) {
      // A font asks for more height than its letters take, and lines are often set tighter.
      const slack = run.height / 6;
      if (run.left < room.left - 1 || run.right > room.right + 1) return true;
      if (run.top + slack < room.top || run.bottom - slack > room.bottom) return true;
    }
  }
  return false;
}

function fit() {
  document.body.classList.add("sideout-measuring");
  let boxes = [...document.querySelectorAll("[data-fit]")].filter(overflows);
  const lost = new Set();
  while (boxes.length) {
    // All reads, then all writes: the page is laid out once a step, not once a box.
    const sizes = boxes.map((box) => parseFloat(getComputedStyle(box).fontSize) * POINTS_PER_PIXEL);
    boxes = boxes.filter((box, index) => {
      const smallest = Math.max(1, parseFloat(box.dataset.fit) || 6);
      if (sizes[index] <= smallest + 0.01) {
        box.dataset.overflows = "";
        lost.add(box.textContent.trim().slice(0, 80));
        return false;
      }
      const smaller = Math.max(smallest, sizes[index] - 0.25);
      box.style.setProperty("font-size", `${smaller}pt`, "important");
      return true;
    });
    boxes = boxes.filter(overflows);
  }
  document.body.classList.remove("sideout-measuring");
  const list = document.getElementById("sideout-overflows");
  for (const text of lost) list.appendChild(document.createElement("li")).textContent = text;
  list.hidden = !lost.size;
}

addEventListener("load", () => document.fonts.ready.then(fit));
