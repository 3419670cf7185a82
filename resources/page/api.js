import { currentToken } from './credentials.js';
import { failureText, language, text } from './texts.js';
import { second } from './time.js';

const patience = 15 * second;

/** @param {string} route @param {RequestInit} init @param {string} bearer */
export function request(route, init, bearer = currentToken()) {
  const headers = { ...(bearer && { Authorization: `Bearer ${bearer}` }), ...init.headers };
  return fetch(route, { ...init, headers, cache: 'no-store', redirect: 'error' });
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
  const query = new URLSearchParams({ language: language(), gpu_cards: String(!document.hidden), ...parameters });
  return call(`api/page-view?${query}`, 'verdict', { signal }, bearer);
}

/** @param {string} query @returns {Promise<Result<Events>>} */
export function readTimeline(query) {
  return call(`api/page-timeline?language=${language()}&${query}`, 'lines', {});
}

/** @returns {Promise<Result<Invitation>>} */
export function readInvitation() {
  return call(`api/page-invitation?language=${language()}`, 'entrances', {});
}

/** @param {object} body */
function posting(body) {
  return { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
}

/** @param {string} name @param {string[]} roles @returns {Promise<Result<{tokens: Record<string, string>}>>} */
export function askToJoin(name, roles) {
  return call('auth/join', 'tokens', posting({ name, roles }), '');
}

/** @param {string} bearer @returns {Promise<Result<{role: string}>>} */
export function readRole(bearer) {
  return call('auth/role', 'role', {}, bearer);
}

/** @param {string} route @param {object} body @param {boolean} dryRun @returns {Promise<ActionReport>} */
export async function sendAction(route, body, dryRun) {
  const { value, error } = await call(`api/${route}?language=${language()}`, 'report',
    posting({ ...body, dry_run: dryRun }));
  if (value)
    return value.report;
  const mayBeDone = error.code === 'unreachable' && !dryRun;
  const said = mayBeDone ? text('action.outcome_unknown') : failureText(error);
  return { preview: [], look: { tone: 'lost', symbol: 'cross', text: said } };
}
