import { stored } from './stored.js';
import { failureText, language, text } from './texts.js';
import { second } from './time.js';

export const token = stored('sessionStorage', 'token');

const patience = 15 * second;

/** @param {string} route @param {RequestInit} init @param {string} bearer */
export function request(route, init, bearer = token.get()) {
  const headers = { Authorization: `Bearer ${bearer}`, ...init.headers };
  return fetch(`api/${route}`, { ...init, headers, cache: 'no-store', redirect: 'error' });
}

/**
 * Never rejects. Whatever is not mimamori-web's own answer, such as a proxy's error page, is `unreachable`.
 * @param {string} route
 * @param {string} field One that every good answer has.
 * @param {RequestInit} init
 * @param {string} [bearer]
 */
async function call(route, field, init, bearer) {
  const exchange = new AbortController();
  const abort = () => exchange.abort();
  const timer = setTimeout(abort, patience);
  init.signal?.addEventListener('abort', abort);
  const answer = await request(route, { ...init, signal: exchange.signal }, bearer)
    .then(response => response.json())
    .catch(() => null);
  init.signal?.removeEventListener('abort', abort);
  clearTimeout(timer);
  if (answer?.[field])
    return { value: answer };
  if (answer?.error?.code)
    return { error: answer.error };
  return { error: { code: 'unreachable', message: '', subject: location.host } };
}

/**
 * @param {{parameters?: Record<string, string>, signal?: AbortSignal, bearer?: string}} options
 * @returns {Promise<Result<PageView>>}
 */
export function readView({ parameters, signal, bearer }) {
  const query = new URLSearchParams({ language: language(), ...parameters });
  return call(`page-view?${query}`, 'verdict', { signal }, bearer);
}

/** @param {string} query @returns {Promise<Result<Events>>} */
export function readTimeline(query) {
  return call(`page-timeline?language=${language()}&${query}`, 'lines', {});
}

/** @param {string} route @param {object} body @param {boolean} dryRun @returns {Promise<ActionReport>} */
export async function sendAction(route, body, dryRun) {
  const { value, error } = await call(`${route}?language=${language()}`, 'report', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...body, dry_run: dryRun }),
  });
  if (value)
    return value.report;
  const mayBeDone = error.code === 'unreachable' && !dryRun;
  const said = mayBeDone ? text('action.outcome_unknown') : failureText(error);
  return { preview: [], look: { tone: 'lost', symbol: 'cross', text: said } };
}
