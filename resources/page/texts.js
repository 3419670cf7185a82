import { stored } from './stored.js';

/** @typedef {'en' | 'ja'} Language */

/** @type {Record<string, string>} */
let texts = {};
/** Theirs. @type {Language | null} */
let loadedLanguage = null;
/** The server's, which comes with the texts. */
let setting = 'auto';
const choice = stored('localStorage', 'language');

/** Keeps trying: nothing can be said without them. */
export async function loadTexts() {
  while (loadedLanguage !== wantedLanguage()) {
    const asked = wantedLanguage();
    const loaded = await fetch(`./texts-${asked}.json`).then(response => response.json()).catch(() => null);
    if (loaded?.texts)
      [texts, setting, loadedLanguage] = [loaded.texts, loaded.language, asked];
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

/** @param {string} key @param {...(string | number | null | undefined)} values For %1, %2 and so on. */
export function text(key, ...values) {
  const pattern = texts[key] ?? key;
  return pattern.replace(/%(\d)/g, (_, digit) => String(values[digit - 1] ?? ''));
}

/** @param {number} count @param {string} singularKey @param {string} pluralKey */
export function counted(count, singularKey, pluralKey) {
  return text(count === 1 ? singularKey : pluralKey, count.toLocaleString(language()));
}

/** The kind of cause, and its remedy. @param {number | null} exitCode */
export function failureAdvice(exitCode) {
  return exitCode === null ? text('failure.killed') : texts[`exit.${exitCode}`] ?? text('brain.failed_advice');
}

/** @param {Failure} failure */
export function failureText({ code, subject, message }) {
  const keys = subject ? [`error.${code}`] : [`error.${code}.no_subject`, `error.${code}`];
  const key = keys.find(each => each in texts);
  return key ? text(key, subject, message) : message;
}
