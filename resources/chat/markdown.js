// Draws Markdown that grows. A block that can no longer change is drawn once, so the work for each piece does not
// depend on the length of the answer, and a selection in it stays.

import { render } from './dom.js';
import { blocksIn, normalise } from './markdownsyntax.js';
import { viewOf } from './markdownview.js';
import { redraw } from './redraw.js';

/** The last block may yet turn out to belong to the one before it, as "2" does when it becomes "2. Stir". */
const openBlocks = 2;
/** A stream that is joined again brings all its text at once. */
const mostNewCharactersInFrame = 3000;

/** @type {WeakMap<Element, {drawnLength: number, settledLength: number, settledBlocks: number}>} */
const progress = new WeakMap();

/** @param {Element} element @param {string} source It only ever gains at its end. */
export function drawMarkdown(element, source) {
  const state = progress.get(element) ?? { drawnLength: 0, settledLength: 0, settledBlocks: 0 };
  progress.set(element, state);
  if (state.drawnLength === source.length)
    return;
  state.drawnLength = Math.min(source.length, state.drawnLength + mostNewCharactersInFrame);
  if (state.drawnLength < source.length)
    redraw();

  const open = normalise(source.slice(0, state.drawnLength)).slice(state.settledLength);
  const tokens = blocksIn(open);
  const blocks = tokens.filter(token => token.type !== 'space');
  blocks.forEach((block, index) => render(holderAt(element, state.settledBlocks + index), viewOf(block)));
  while (element.children.length > state.settledBlocks + blocks.length)
    element.lastElementChild?.remove();

  const firstOpen = blocks.at(-openBlocks);
  const settled = tokens.slice(0, firstOpen ? tokens.indexOf(firstOpen) : 0).map(token => token.raw).join('');
  if (firstOpen && open.startsWith(settled)) {
    state.settledLength += settled.length;
    state.settledBlocks += blocks.length - openBlocks;
  }
}

/** @param {Element} element @param {number} index */
function holderAt(element, index) {
  return element.children[index] ?? element.appendChild(document.createElement('div'));
}
