import { offerButton } from './actions.js';
import { h } from './dom.js';
import { facts, notice, pill } from './parts.js';
import { text } from './texts.js';

/** @param {Scene} scene */
export function brainView(scene) {
  const { brain } = scene.view;
  return h('section', { id: 'brain', class: 'card', tabindex: -1, 'aria-labelledby': 'brain-title' },
    h('div', { class: 'heading' },
      h('h2', { id: 'brain-title' }, text('title.brain')),
      pill(brain.state, scene),
      h('span', { class: 'actions' }, offerButton(brain.test, scene), offerButton(brain.offer, scene))),
    scene.stale
      ? h('p', { class: 'muted' }, brain.state.last_known)
      : [
        facts(brain.facts, scene),
        brain.last_hour && h('p', { class: 'last-hour muted' }, brain.last_hour),
        ...brain.notices.map(notice),
      ]);
}
