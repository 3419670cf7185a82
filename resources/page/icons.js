import { h } from './dom.js';

const ring = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5z';

/** Outlines on a grid of 16. */
export const shapes = {
  check: `${ring}M5.3 8.2l1.9 1.9 3.5-3.9`,
  question: `${ring}M6.3 6.4a1.75 1.75 0 1 1 2.5 1.6c-.5.3-.8.5-.8 1M8 11.3v.01`,
  clock: `${ring}M8 4.7V8l2.2 1.4`,
  slash: `${ring}M3.7 12.3l8.6-8.6`,
  info: `${ring}M8 7.5V11M8 5v.01`,
  pause: `${ring}M6.4 5.6v4.8M9.6 5.6v4.8`,
  triangle: 'M8 2l6.5 11.5h-13zM8 6.6v3M8 11.6v.01',
  cross: 'M5.4 1.8h5.2l3.6 3.6v5.2l-3.6 3.6H5.4l-3.6-3.6V5.4zM6 6l4 4M10 6l-4 4',
  square: 'M4.5 3h7Q13 3 13 4.5v7q0 1.5-1.5 1.5h-7Q3 13 3 11.5v-7Q3 3 4.5 3z',
  chevron: 'M6 3.5L10.5 8 6 12.5',
};

/** Decoration: a word always stands beside it. @param {keyof shapes} shape */
export function icon(shape) {
  return h('svg', { class: `icon ${shape}`, viewBox: '0 0 16 16', 'aria-hidden': true },
    h('path', { d: shapes[shape] }));
}
