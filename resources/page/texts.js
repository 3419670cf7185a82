import { stored } from './stored.js';

/** @typedef {'en' | 'ja'} Language */

/** @type {{language: Language | 'auto', texts: Record<string, [en: string, ja: string]>}} */
let catalogue = { language: 'auto', texts: {} };
const choice = stored('localStorage', 'language');

/** Keeps trying: nothing can be said without them. */
export async function loadTexts() {
  for (;;) {
    const loaded = await fetch('./texts.json').then(response => response.json()).catch(() => null);
    if (loaded?.texts) {
      catalogue = loaded;
      return;
    }
    await new Promise(resolve => setTimeout(resolve, 1000));
  }
}

/** @param {string} tag @returns {tag is Language} */
function isLanguage(tag) {
  return tag === 'en' || tag === 'ja';
}

const browserLanguage = navigator.languages.map(tag => tag.split('-')[0]).find(isLanguage) ?? 'en';

/** The switch on the page beats the setting, which beats the browser. */
export function language() {
  return [choice.get(), catalogue.language].find(isLanguage) ?? browserLanguage;
}

/** @param {Language} chosen */
export function chooseLanguage(chosen) {
  choice.set(chosen);
}

/** @param {string} key @param {...(string | number | null | undefined)} values For %1, %2 and so on. */
export function text(key, ...values) {
  const pattern = catalogue.texts[key]?.[language() === 'ja' ? 1 : 0] ?? key;
  return pattern.replace(/%(\d)/g, (_, digit) => String(values[digit - 1] ?? ''));
}

/** @param {number} count @param {string} singularKey @param {string} pluralKey */
export function counted(count, singularKey, pluralKey) {
  return text(count === 1 ? singularKey : pluralKey, count.toLocaleString(language()));
}

/** @param {Failure} failure */
export function failureText({ code, subject, message }) {
  return `error.${code}` in catalogue.texts ? text(`error.${code}`, subject, message) : message;
}
