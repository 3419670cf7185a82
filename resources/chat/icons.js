import { h } from './dom.js';

const ring = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z';

/** Outlines on a grid of 24. */
const shapes = {
  menu: 'M4 8h16M4 16h11',
  compose: 'M11 4H7Q4 4 4 7v10q0 3 3 3h10q3 0 3-3v-4M9.5 14.5l.7-3.3 7.6-7.6a1.8 1.8 0 0 1 2.6 2.6l-7.6 7.6z',
  send: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  stop: 'M8 8h8v8H8z',
  camera: 'M3 9.5Q3 7 5.5 7h2L9 4.5h6L16.5 7h2Q21 7 21 9.5V17q0 2.5-2.5 2.5h-13Q3 19.5 3 17z'
    + 'M12 9.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7z',
  copy: 'M11 9h7q2 0 2 2v7q0 2-2 2h-7q-2 0-2-2v-7q0-2 2-2zM15 6q0-2-2-2H6Q4 4 4 6v7q0 2 2 2',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6L6 18',
  chevron: 'M9 6l6 6-6 6',
  trash: 'M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  retry: 'M4 5v5h5M4.5 10A8 8 0 1 1 5 16',
  flask: 'M9 3h6M10 3v6l-5.3 9.5Q4 21 6.5 21h11q2.5 0 1.8-2.5L14 9V3M7 15h10',
  shield: 'M12 3l7.5 3v6c0 4.5-3 7.5-7.5 9-4.5-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15 10',
  warning: 'M12 4l9.5 16h-19zM12 10.5v4M12 17.3v.01',
  done: `${ring}M8.2 12.3l2.7 2.7 5-5.6`,
  slash: `${ring}M5.7 18.3L18.3 5.7`,
  clock: `${ring}M12 7v5l3.2 2`,
  question: `${ring}M9.5 9.7a2.5 2.5 0 1 1 3.6 2.3c-.7.4-1.1.7-1.1 1.5M12 16.7v.01`,
  spinner: 'M12 3a9 9 0 1 1-9 9',
};

/** @typedef {keyof shapes} Shape */

/** @param {Shape} shape */
export function icon(shape) {
  return h('svg', { class: `icon icon-${shape}`, viewBox: '0 0 24 24', 'aria-hidden': true },
    h('path', { d: shapes[shape] }));
}

/** @param {Shape} shape @param {string} label @param {Props} props */
export function iconButton(shape, label, props) {
  return h('button', { class: 'round', 'aria-label': label, title: label, ...props }, icon(shape));
}

/** @param {{code: string}} failure @returns {Shape} */
export function shapeOf({ code }) {
  return code === 'unreachable' ? 'spinner' : code === 'gpu_reserved' ? 'clock' : 'warning';
}
