// The colour, shape and word of each state.

import { text } from './texts.js';

/** @typedef {[Tone, Look['shape']]} Style */

/** Worst first. @type {Record<DisplayState, Style>} */
const uiStyles = {
  not_running: ['lost', 'cross'],
  not_responding: ['late', 'triangle'],
  unsupported: ['late', 'slash'],
  unknown: ['quiet', 'question'],
  running: ['good', 'check'],
};

/** @type {Record<ServiceState, Style>} */
const serviceStyles = {
  stopped: ['quiet', 'square'],
  starting: ['quiet', 'clock'],
  running: ['good', 'check'],
  stopping: ['quiet', 'clock'],
  failed: ['lost', 'cross'],
  not_installed: ['late', 'slash'],
  unavailable: ['late', 'question'],
};

/** @type {Record<ModelState, Style>} */
const modelStyles = {
  not_loaded: ['quiet', 'square'],
  loaded: ['good', 'check'],
  unloading: ['quiet', 'clock'],
  still_loaded: ['late', 'triangle'],
};

export const statesWorstFirst = /** @type {DisplayState[]} */ (Object.keys(uiStyles));

/** @param {DisplayState} state @returns {Look} */
export function uiLook(state) {
  const [tone, shape] = uiStyles[state];
  return { tone, shape, label: text(`state.${state}`) };
}

/** @param {Service} service @returns {Look} */
export function serviceLook({ state, crashed }) {
  const [tone, shape] = serviceStyles[state];
  return { tone, shape, label: text(state === 'failed' && crashed ? 'service.crashed' : `service.${state}`) };
}

/** @param {Model} model @returns {Look} */
export function modelLook({ loaded, unloading, still_loaded }) {
  const state = (!loaded && 'not_loaded') || (still_loaded && 'still_loaded') || (unloading ? 'unloading' : 'loaded');
  const [tone, shape] = modelStyles[state];
  return { tone, shape, label: text(`model.${state}`) };
}
