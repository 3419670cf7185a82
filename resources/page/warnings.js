import { offerButton } from './actions.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { paragraphs } from './parts.js';
import { text } from './texts.js';
import { live } from './time.js';

/** @param {Scene} scene */
export function warningsView(scene) {
  const { warnings } = scene.view;
  return warnings.length > 0 && h('ul', { id: 'warnings', 'aria-label': text('title.warnings') },
    warnings.map(({ id, look, date, offer }) => h('li', { key: id, class: `warning notice ${look.tone}` },
      icon(look.symbol),
      h('div', {}, paragraphs(look), h('p', { class: 'muted' }, live(date, scene.now))),
      offerButton(offer, scene))));
}
