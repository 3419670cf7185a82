// In a list that changes by itself, what has just appeared or moved takes no click: that was aimed at whatever
// stood there before. The reader's own scrolling is no move, and the keyboard always works.

import { words } from './texts.js';

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

function placesOnScreen() {
  return new Map([...document.querySelectorAll('.steady')].map(each => [each, each.getBoundingClientRect().top]));
}

/** Guards the elements of the class `steady` that the drawing moves. @param {() => void} draw */
export function drawSteadily(draw) {
  const before = placesOnScreen();
  draw();
  for (const [element, top] of placesOnScreen()) {
    if (Math.abs(top - (before.get(element) ?? Infinity)) < 2)
      continue;
    clearTimeout(timers.get(element));
    element.toggleAttribute('data-settling', true);
    timers.set(element, setTimeout(() => element.removeAttribute('data-settling'), words().settling_time));
  }
}
