import { catalogue } from './catalogue.js';
import { byId, h, render } from './dom.js';
import { icon, iconButton, shapeOf } from './icons.js';
import { defaultAgent, presence } from './presence.js';
import { beginConversation, setDrawerOpen, titleOf } from './sidebar.js';
import { isStorageBlocked } from './storage.js';
import { explain, text } from './texts.js';
import { threads } from './threads.js';

export function drawHeader() {
  const entry = catalogue.find(threads.current().id);
  const isNeededElsewhere = catalogue.all().some(({ id }) => id !== entry?.id && threads.of(id).prompt);
  render(byId('header'),
    iconButton('menu', text('conversations'),
      { id: 'menu', class: isNeededElsewhere ? 'round needed' : 'round', onclick: () => setDrawerOpen(true) }),
    h('div', { class: 'heading' },
      h('h1', {}, entry ? titleOf(entry) : text('newConversation')),
      presence.agents().length > 1 ? agentChoice() : null),
    iconButton('compose', text('newConversation'), { id: 'compose', onclick: beginConversation }));
  drawBanner();
}

/** @param {string} name */
const labelOf = name => (name === defaultAgent ? text('defaultAgent') : name);

/** The phone's own picker lies unseen over the name. */
function agentChoice() {
  const chosen = threads.agent().name;
  /** @param {Event} event */
  const onchange = event => threads.chooseAgent(/** @type {HTMLSelectElement} */ (event.target).value);
  return h('label', { class: 'agent' }, labelOf(chosen), icon('chevron'),
    h('select', { id: 'agent', 'aria-label': text('agent'), onchange }, presence.agents().map(({ name }) =>
      h('option', { key: `${name} ${chosen}`, value: name, selected: name === chosen }, labelOf(name)))));
}

function drawBanner() {
  const obstacle = presence.obstacleFor(threads.agent().name);
  render(byId('banner'),
    obstacle && obstacle.code !== threads.current().trouble?.code
      ? h('p', { class: obstacle.code }, icon(shapeOf(obstacle)), explain(obstacle))
      : null,
    isStorageBlocked && threads.current().turns.length === 0
      ? h('p', {}, icon('warning'), text('storageBlocked'))
      : null);
}
