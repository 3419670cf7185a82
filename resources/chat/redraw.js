// Whatever changes the chat's state calls redraw(). The views then draw all of it, once a frame at most.

let draw = () => {};
let isScheduled = false;

/** @param {() => void} drawEverything */
export function drawWith(drawEverything) {
  draw = drawEverything;
  redraw();
}

export function redraw() {
  if (isScheduled)
    return;
  isScheduled = true;
  requestAnimationFrame(() => {
    isScheduled = false;
    draw();
  });
}
