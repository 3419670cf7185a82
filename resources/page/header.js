import { h } from './dom.js';
import { redraw } from './redraw.js';
import { chooseLanguage, language, text } from './texts.js';

const ownNames = { en: 'English', ja: '日本語' };

/** @param {(() => void) | null} signOut Nothing while signed out. */
export function headerView(signOut) {
  const other = language() === 'en' ? 'ja' : 'en';
  const switchLanguage = () => chooseLanguage(other).then(redraw);
  return h('header', {},
    h('span', { class: 'brand' }, h('img', { src: './icon.svg', alt: '', width: 28, height: 28 }), 'Mimamori'),
    h('button', { type: 'button', class: 'link', lang: other, onclick: switchLanguage }, ownNames[other]),
    signOut && h('button', { type: 'button', class: 'link', onclick: signOut }, text('button.sign_out')));
}
