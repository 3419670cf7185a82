// Makes a browser tab a UI that Mimamori's Brain watches over. One file, no dependencies: copy it into your site.

const protocolVersion = 2;
// A hidden tab's timers may fire only once a minute. This forgives one lost heartbeat at that pace, and still
// finds a killed tab within three minutes.
const expirySeconds = 150;
const replyTimeoutMs = 10_000;
const firstRetryMs = 500;

/**
 * @typedef {object} Options
 * @property {string | URL} brainUrl
 * @property {string} token The conversation token.
 * @property {string} kind
 * @property {string} [target] By default, an id of this tab.
 * @property {string} [policy] "multi" (the default), "host:N" or "limit:N".
 * @property {string} [hostName] By default, the browser and the system: "Firefox on Windows".
 * @property {string} [version]
 * @property {string} [commit]
 * @property {number} [intervalSeconds] 15 by default.
 * @property {number} [shutdownWaitSeconds] How long a stopping Brain waits for this tab.
 *
 * @typedef {'stopped' | 'connecting' | 'connected' | 'disconnected'} State
 * @typedef {{code: string, message: string}} Reason
 *
 * @typedef {object} Reply
 * @property {'running' | 'stopping'} brain_state
 * @property {string} brain_instance_id
 * @property {number} heartbeat_interval_s
 * @property {boolean} exit_requested
 *
 * @typedef {object} Run One life of the tab: what the Brain calls a process.
 * @property {string} id
 * @property {string} startedAt
 * @property {number} intervalSeconds
 * @property {number} failures In a row.
 * @property {boolean} exitRequested
 * @property {string} stoppingBrainId The last Brain whose stop was announced.
 */

/** crypto.randomUUID() is missing on plain-http origins. @param {number} digits */
function randomHex(digits) {
  return Array.from(crypto.getRandomValues(new Uint8Array(digits)), byte => (byte % 16).toString(16)).join('');
}

function randomUuid() {
  const variant = (8 + (parseInt(randomHex(1), 16) % 4)).toString(16);
  return `${randomHex(8)}-${randomHex(4)}-4${randomHex(3)}-${variant}${randomHex(3)}-${randomHex(12)}`;
}

/** Storage may be forbidden or full; an id then lasts as long as the page. @template T @param {() => T} use */
function ifStorageWorks(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const unstoredHostId = randomHex(32);

function hostId() {
  const key = 'mimamori.host_id';
  return ifStorageWorks(() => {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem(key) ?? ''))
      localStorage.setItem(key, unstoredHostId);
    return localStorage.getItem(key);
  }) ?? unstoredHostId;
}

/** @type {Map<string, string>} */
const tabIds = new Map();

/**
 * A reloaded tab and a duplicated one both find the old sessionStorage. The duplicate finds the id still
 * marked as in use, since only a page that is left takes the mark away. A tab that the browser discarded to
 * save memory finds the mark too, but is told why.
 * @param {string} kind
 */
function tabId(kind) {
  const known = tabIds.get(kind);
  if (known)
    return known;
  const key = `mimamori.tab.${kind}`;
  const found = ifStorageWorks(() => JSON.parse(sessionStorage.getItem(key) ?? 'null'));
  const isOwn = typeof found?.id === 'string' && (!found.inUse || Reflect.get(document, 'wasDiscarded'));
  /** @type {string} */
  const id = isOwn ? found.id : `tab-${randomHex(8)}`;
  /** @param {boolean} inUse */
  const mark = inUse => ifStorageWorks(() => sessionStorage.setItem(key, JSON.stringify({ id, inUse })));
  mark(true);
  addEventListener('pagehide', () => mark(false));
  addEventListener('pageshow', () => mark(true));
  tabIds.set(kind, id);
  return id;
}

function describeBrowser() {
  /** Each agent also names those after it. @param {Record<string, RegExp>} patterns */
  const firstMatch = patterns => Object.keys(patterns).find(name => patterns[name].test(navigator.userAgent));
  const browser = firstMatch({ Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ });
  const system = firstMatch(
    { Android: /Android/, iOS: /iPhone|iPad/, Windows: /Windows/, macOS: /Mac/, Linux: /Linux/ });
  return [browser ?? 'Browser', system].filter(Boolean).join(' on ');
}

class BrainStoppingEvent extends Event {
  #work;

  /** @param {Promise<unknown>[]} work */
  constructor(work) {
    super('brainstopping');
    this.#work = work;
  }

  /** Holds back the acknowledgement until the promise settles. @param {Promise<unknown>} promise */
  waitUntil(promise) {
    this.#work.push(promise);
  }
}

/** Dispatches `statechange`, `exitrequested` and `brainstopping`. Only the constructor throws. */
export class UiClient extends EventTarget {
  #options;
  #brainUrl;
  #headers;
  #key;
  /** @type {State} */
  #state = 'stopped';
  /** @type {Reason | null} */
  #reason = null;
  /** Exists from start() to stop(). @type {AbortController | null} */
  #listeners = null;
  /** @type {Run | null} */
  #run = null;
  #request = new AbortController();
  #timer = 0;

  /** @param {Options} options */
  constructor(options) {
    super();
    for (const name of /** @type {const} */ (['brainUrl', 'token', 'kind'])) {
      if (!options?.[name])
        throw new TypeError(`UiClient needs the option "${name}".`);
    }
    if (!((options.intervalSeconds ?? 1) > 0))
      throw new TypeError('The option "intervalSeconds" must be a positive number.');
    this.#options = { ...options };
    this.#brainUrl = new URL(String(options.brainUrl).replace(/\/*$/, '/'), location.href);
    if (!/^https?:$/.test(this.#brainUrl.protocol))
      throw new TypeError('The option "brainUrl" must begin with http:// or https://.');
    this.#headers = new Headers({
      Authorization: `Bearer ${options.token.trim()}`,
      'Content-Type': 'application/json',
    });
    this.#key = { host_id: hostId(), ui_kind: options.kind, target_id: options.target ?? tabId(options.kind) };
  }

  get state() {
    return this.#state;
  }

  /** Why it is disconnected; otherwise null. */
  get reason() {
    return this.#reason;
  }

  get target() {
    return this.#key.target_id;
  }

  start() {
    if (this.#listeners)
      return;
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    addEventListener('pagehide', () => this.#end(), { signal });
    // A page that returns from the back-forward cache has said goodbye, so it is a new process.
    addEventListener('pageshow', () => this.#run || this.#begin(), { signal });
    addEventListener('online', () => this.#beat(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#beat(), { signal });
    this.#begin();
  }

  /** Says goodbye. It can be started again. @param {number} [exitCode] */
  stop(exitCode) {
    this.#listeners?.abort();
    this.#listeners = null;
    this.#end(exitCode);
  }

  #begin() {
    this.#run = {
      id: randomUuid(),
      startedAt: new Date().toISOString(),
      intervalSeconds: this.#options.intervalSeconds ?? 15,
      failures: 0,
      exitRequested: false,
      stoppingBrainId: '',
    };
    this.#beat();
    this.#setState('connecting');
  }

  /** @param {number} [exitCode] */
  #end(exitCode) {
    if (!this.#run)
      return;
    clearTimeout(this.#timer);
    this.#request.abort();
    this.#post('goodbye', { process_instance_id: this.#run.id, exit_code: exitCode }, { keepalive: true });
    this.#run = null;
    this.#setState('stopped');
  }

  /** Exactly one timer is ever armed, and each leads straight to a heartbeat: throttling delays it only once. */
  async #beat({ acknowledgeStop = false } = {}) {
    const run = this.#run;
    if (!run)
      return;
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#after(replyTimeoutMs, () => {
      this.#beat();
      this.#setState('disconnected', this.#unreachable());
    });

    const heartbeat = { ...this.#heartbeatOf(run), shutdown_ack: acknowledgeStop };
    const answer = await this.#post('heartbeat', heartbeat, { signal });
    if (signal.aborted)
      return;
    if (answer?.brain_instance_id && answer.heartbeat_interval_s > 0)
      this.#onReply(run, answer);
    else
      this.#onFailure(run, answer?.error?.code ? answer.error : this.#unreachable());
  }

  /** @param {Run} run */
  #heartbeatOf(run) {
    return {
      protocol_version: protocolVersion,
      ...this.#key,
      process_instance_id: run.id,
      heartbeat_interval_s: run.intervalSeconds,
      expiry_s: expirySeconds,
      instance_policy: this.#options.policy ?? 'multi',
      started_at: run.startedAt,
      commit: this.#options.commit,
      version: this.#options.version,
      host_name: this.#options.hostName ?? describeBrowser(),
      shutdown_wait_s: this.#options.shutdownWaitSeconds,
    };
  }

  /** Any listener may call stop(), so the run is checked after each event. @param {Run} run @param {Reply} reply */
  #onReply(run, reply) {
    run.failures = 0;
    run.intervalSeconds = reply.heartbeat_interval_s;
    this.#after(run.intervalSeconds * 1000, () => this.#beat());
    this.#setState('connected');
    if (this.#run === run && reply.exit_requested && !run.exitRequested) {
      run.exitRequested = true;
      this.dispatchEvent(new Event('exitrequested'));
    }
    if (this.#run === run && reply.brain_state === 'stopping' && run.stoppingBrainId !== reply.brain_instance_id) {
      run.stoppingBrainId = reply.brain_instance_id;
      this.#announceStop(run);
    }
  }

  /** @param {Run} run */
  async #announceStop(run) {
    /** @type {Promise<unknown>[]} */
    const work = [];
    this.dispatchEvent(new BrainStoppingEvent(work));
    await Promise.allSettled(work);
    if (this.#run === run)
      this.#beat({ acknowledgeStop: true });
  }

  /** @param {Run} run @param {Reason} reason */
  #onFailure(run, { code, message }) {
    if (code === 'process_ended' || code === 'identity_conflict')
      run.id = randomUuid();
    const backOffMs = Math.min(firstRetryMs * 2 ** run.failures++, run.intervalSeconds * 1000);
    this.#after(backOffMs * (0.5 + Math.random() / 2), () => this.#beat());
    this.#setState('disconnected', { code, message });
  }

  /** A browser does not tell a page whether a server is away or refuses its origin. */
  #unreachable() {
    return {
      code: 'unreachable',
      message: `No Brain answers at ${this.#brainUrl}. Check that it runs, and that [brain] allowed_origins `
        + `in its config.toml lists ${location.origin}.`,
    };
  }

  /** Null if no JSON came back. @param {string} route @param {object} body @param {RequestInit} init */
  #post(route, body, init) {
    return fetch(new URL(`runtime/${route}`, this.#brainUrl), {
      ...init,
      method: 'POST',
      headers: this.#headers,
      body: JSON.stringify(body),
      redirect: 'error',
    }).then(response => response.json()).catch(() => null);
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {State} state @param {Reason | null} reason */
  #setState(state, reason = null) {
    if (state === this.#state && reason?.code === this.#reason?.code)
      return;
    this.#state = state;
    this.#reason = reason;
    this.dispatchEvent(new Event('statechange'));
  }
}
