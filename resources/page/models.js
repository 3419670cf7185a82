import { offerButton } from './actions.js';
import { h } from './dom.js';
import { notes, notice, pill } from './parts.js';
import { text } from './texts.js';
import { live } from './time.js';

/** @param {ModelRow} row @param {Scene} scene */
function rowView(row, scene) {
  return h('li', { key: row.label, class: 'row model' },
    pill(row.state, scene),
    h('span', { class: 'name' },
      h('span', { class: 'what' }, h('bdi', { class: 'kind' }, row.label), notes(row, scene)),
      h('span', { class: 'where muted' },
        row.size && h('span', { class: 'size' }, row.size),
        !scene.stale && row.countdown && h('span', { class: 'countdown' }, live(row.countdown, scene.now)))),
    !scene.stale && row.share && h('span', { class: 'share' }, row.share,
      row.gpu_percent !== null && h('progress', { max: 100, value: row.gpu_percent, 'aria-hidden': true })),
    offerButton(row.offer, scene));
}

/** @param {Scene} scene */
export function modelsView(scene) {
  if (!scene.view.models)
    return null;
  const { rows, notices, reservation, cards, use, reserve, release } = scene.view.models;
  return h('section', { id: 'models', tabindex: -1, 'aria-labelledby': 'models-title' },
    h('div', { class: 'heading' },
      h('h2', { id: 'models-title' }, text('title.models')),
      h('span', { class: 'actions' },
        offerButton(use, scene, use?.name), offerButton(reserve, scene), offerButton(release, scene))),
    h('div', { class: 'card' },
      !scene.stale && reservation && notice({ tone: 'quiet', symbol: 'pause', text: live(reservation, scene.now) }),
      rows.length > 0 && h('ul', { class: 'rows' }, rows.map(row => rowView(row, scene))),
      !scene.stale && cards.map(line => h('p', { class: 'gpu muted' }, line)),
      notices.map(notice)));
}
