// Shrink the text of each `data-fit` box until it fits, and list what still does not.
const POINTS_PER_PIXEL = 0.75;

function overflows(box) {
  // A font's own height may exceed a tight line: that much is not a lost line.
  const slack = parseFloat(getComputedStyle(box).fontSize) / 4;
  return box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + slack;
}

function fit() {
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
  const list = document.getElementById("sideout-overflows");
  for (const text of lost) list.appendChild(document.createElement("li")).textContent = text;
  list.hidden = !lost.size;
}

addEventListener("load", () => document.fonts.ready.then(fit));
