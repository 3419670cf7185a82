import { h } from './dom.js';
import { chooseLanguage, language, text } from './texts.js';

const ownNames = { en: 'English', ja: '日本語' };

/** @param {(() => void) | null} signOut Nothing while signed out. @param {() => void} onLanguageChanged */
export function headerView(signOut, onLanguageChanged) {
  const other = language() === 'en' ? 'ja' : 'en';
  const switchLanguage = () => chooseLanguage(other).then(onLanguageChanged);
  return h('header', {},
    h('span', { class: 'brand' }, h('img', { src: './icon.svg', alt: '', width: 28, height: 28 }), 'Mimamori'),
    h('button', { type: 'button', class: 'link', lang: other, onclick: switchLanguage }, ownNames[other]),
    signOut && h('button', { type: 'button', class: 'link', onclick: signOut }, text('signin.sign_out')));
}
