// Lets a module with state of its own ask for a new drawing without knowing who draws.

let draw = () => {};

/** @param {() => void} drawPage */
export function onRedraw(drawPage) {
  draw = drawPage;
}

export function redraw() {
  draw();
}
