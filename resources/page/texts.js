import { stored } from './stored.js';

/** @typedef {'en' | 'ja'} Language */

/** @type {Words} */
let loadedWords;
/** Theirs. @type {Language | null} */
let loadedLanguage = null;
/** The server's, which comes with the texts. */
let setting = 'auto';
const choice = stored('localStorage', 'language');

/** Keeps trying: nothing can be said without them. */
export async function loadTexts() {
  while (loadedLanguage !== wantedLanguage()) {
    const asked = wantedLanguage();
    const loaded = await fetch(`./words-${asked}.json`).then(response => response.json()).catch(() => null);
    if (loaded?.texts)
      [loadedWords, setting, loadedLanguage] = [loaded, loaded.language, asked];
    else
      await new Promise(resolve => setTimeout(resolve, 1000));
  }
}

/** @param {string} tag @returns {tag is Language} */
function isLanguage(tag) {
  return tag === 'en' || tag === 'ja';
}

const browserLanguage = navigator.languages.map(tag => tag.split('-')[0]).find(isLanguage) ?? 'en';

/** The switch on the page beats the setting, which beats the browser. */
function wantedLanguage() {
  return [choice.get(), setting].find(isLanguage) ?? browserLanguage;
}

export function language() {
  return loadedLanguage ?? wantedLanguage();
}

/** @param {Language} chosen */
export function chooseLanguage(chosen) {
  choice.set(chosen);
  return loadTexts();
}

export function words() {
  return loadedWords;
}

/** @typedef {string | number | null | undefined} Value */

/** @param {string} pattern @param {...Value} values For %1, %2 and so on. */
export function fillIn(pattern, ...values) {
  return pattern.replace(/%(\d)/g, (_, digit) => String(values[digit - 1] ?? ''));
}

/** @param {string} key @param {...Value} values */
export function text(key, ...values) {
  return fillIn(loadedWords.texts[key] ?? key, ...values);
}

/** For a failure that came without words in the reader's language. @param {Failure} failure */
export function failureText({ code, field, subject, message }) {
  const key = [`error.${code}.${field}`, `error.${code}`].find(each => each in loadedWords.texts);
  return key ? text(key, subject) : message;
}
