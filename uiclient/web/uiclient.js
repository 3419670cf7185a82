// UiClient makes a browser tab a UI that Mimamori's Brain watches over, and Conversation talks with that Brain.
// Device asks it for a token. One file, no dependencies: copy it into your site, or install it with npm.
// It also runs in Node, so what only a page has is reached through globalThis.

const isBrowser = 'location' in globalThis;
const protocolVersion = 2;
// A hidden tab's timers may fire only once a minute. This forgives one lost heartbeat at that pace, and still
// finds a killed tab within three minutes.
const expirySeconds = 150;
const replyTimeoutMs = 10_000;
const firstRetryMs = 500;
const cancelTimeoutMs = 2_000;
const streamSilenceMs = 45_000; // A live Brain sends a comment every 15 s.
const longestRejoinMs = 3_000;
const staleAfterWakingMs = 5_000;
const cancelRetryMs = 1_000;
// A page cannot have a second pool of connections, so streams leave two of the six to heartbeats and the rest.
const maxStreams = isBrowser ? 4 : Infinity;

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
 *
 * @typedef {object} Reason
 * @property {string} code
 * @property {string} message In English.
 * @property {string} [subject] What the code is about, such as the capability that a model lacks.
 * @property {ProviderRefusal} [provider] What the model's server said, if it refused.
 *
 * @typedef {object} ProviderRefusal
 * @property {number} status
 * @property {string | null} type
 * @property {string | null} code
 * @property {string | null} param
 * @property {string | null} retryAfter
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
    return isBrowser ? use() : null;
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
  globalThis.addEventListener?.('pagehide', () => mark(false));
  globalThis.addEventListener?.('pageshow', () => mark(true));
  tabIds.set(kind, id);
  return id;
}

/** Each user agent also names those after it. @param {Record<string, RegExp>} patterns */
const firstMatch = patterns => Object.keys(patterns).find(name => patterns[name].test(navigator.userAgent));

const browserName = () =>
  firstMatch({ Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ }) ?? 'Browser';

const systemName = () =>
  firstMatch({ Android: /Android/, iOS: /iPhone|iPad/, Windows: /Windows/, macOS: /Mac/, Linux: /Linux/ });

function describeBrowser() {
  if (!isBrowser)
    return 'Node.js';
  return [browserName(), systemName()].filter(Boolean).join(' on ');
}

/** In no language, since the operator may read another: "iPhone (Safari)". */
function describeDevice() {
  if (!isBrowser)
    return describeBrowser();
  // An iPad calls itself a Mac.
  const mac = navigator.maxTouchPoints > 1 ? 'iPad' : 'Mac';
  const device = firstMatch({ iPhone: /iPhone/, Chromebook: /CrOS/, [mac]: /Mac/ }) ?? systemName();
  return device ? `${device} (${browserName()})` : browserName();
}

/** The Brain's address, and the token for it. */
class Brain {
  #url;
  #headers;

  /** @param {{brainUrl: string | URL, token?: string}} options */
  constructor({ brainUrl, token }) {
    this.#url = new URL(String(brainUrl).replace(/\/*$/, '/'), globalThis.location?.href ?? 'file:///');
    if (!/^https?:$/.test(this.#url.protocol))
      throw new TypeError('The option "brainUrl" must begin with http:// or https://.');
    this.#headers = new Headers({ 'Content-Type': 'application/json' });
    if (token)
      this.#headers.set('Authorization', `Bearer ${token.trim()}`);
  }

  /** A body makes it a POST. @param {string} route @param {object | undefined} body @param {RequestInit} init */
  send(route, body, init) {
    return fetch(new URL(route, this.#url), {
      method: body ? 'POST' : 'GET',
      ...init,
      headers: this.#headers,
      body: JSON.stringify(body),
      redirect: 'error',
      cache: 'no-store',
    });
  }

  /** The reply of a 200, or a BrainError. @param {string} route @param {object} [body] @param {RequestInit} [init] */
  async call(route, body, init) {
    const response = await this.send(route, body, { signal: AbortSignal.timeout(replyTimeoutMs), ...init })
      .catch(() => null);
    const reply = await response?.json().catch(() => null);
    if (response?.ok && reply)
      return reply;
    throw new BrainError(this.reasonIn(reply));
  }

  /**
   * Why a request failed. A browser does not tell a page whether a server is away or refuses its origin.
   * @param {{error?: Record<string, any>} | null} [reply]
   * @returns {Reason}
   */
  reasonIn(reply) {
    if (reply?.error?.code) {
      const { code, message, subject, provider } = reply.error;
      const { retry_after: retryAfter, ...codes } = provider ?? {};
      return { code, message, ...(subject && { subject }), ...(provider && { provider: { ...codes, retryAfter } }) };
    }
    const origins = isBrowser ? `, and that [brain] allowed_origins in its config.toml lists ${location.origin}` : '';
    return { code: 'unreachable', message: `No Brain answers at ${this.#url}. Check that it runs${origins}.` };
  }
}

/** @param {string} className @param {object} options @param {string[]} names */
function requireOptions(className, options, names) {
  for (const name of names) {
    if (!Reflect.get(options ?? {}, name))
      throw new TypeError(`${className} needs the option "${name}".`);
  }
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
  #brain;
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
    requireOptions('UiClient', options, ['brainUrl', 'token', 'kind']);
    if (!((options.intervalSeconds ?? 1) > 0))
      throw new TypeError('The option "intervalSeconds" must be a positive number.');
    this.#options = { ...options };
    this.#brain = new Brain(options);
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

  /**
   * Only so that a type checker knows of waitUntil().
   * @template {string} Type
   * @param {Type} type
   * @param {((event: Type extends 'brainstopping' ? BrainStoppingEvent : Event) => void)
   *   | {handleEvent(event: Event): void} | null} listener
   * @param {Parameters<EventTarget['addEventListener']>[2]} [options]
   */
  addEventListener(type, listener, options) {
    super.addEventListener(type, /** @type {EventListener} */ (listener), options);
  }

  start() {
    if (this.#listeners)
      return;
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    globalThis.addEventListener?.('pagehide', () => this.#end(), { signal });
    // A page that returns from the back-forward cache has said goodbye, so it is a new process.
    globalThis.addEventListener?.('pageshow', () => this.#run || this.#begin(), { signal });
    globalThis.addEventListener?.('online', () => this.#beat(), { signal });
    globalThis.document?.addEventListener('visibilitychange', () => document.hidden || this.#beat(), { signal });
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
    const { id, exitRequested } = this.#run;
    const goodbye = { process_instance_id: id, exit_code: exitCode, asked_to_stop: exitRequested || undefined };
    this.#post('goodbye', goodbye, { keepalive: true });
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
      this.#setState('disconnected', this.#brain.reasonIn());
    });

    const heartbeat = { ...this.#heartbeatOf(run), shutdown_ack: acknowledgeStop };
    const answer = await this.#post('heartbeat', heartbeat, { signal });
    if (signal.aborted)
      return;
    if (answer?.brain_instance_id && answer.heartbeat_interval_s > 0)
      this.#onReply(run, answer);
    else
      this.#onFailure(run, this.#brain.reasonIn(answer));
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

  /** Null if no JSON came back. @param {string} route @param {object} body @param {RequestInit} init */
  #post(route, body, init) {
    return this.#brain.send(`runtime/${route}`, body, init).then(response => response.json()).catch(() => null);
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

/**
 * @typedef {object} QuestionOptions
 * @property {string} [agent]
 * @property {{mimeType: string, data: string}[]} [images] Each in bare base64.
 * @property {object} [responseSchema] The answer is then JSON that follows this JSON Schema.
 * @property {number} [maxOutputTokens]
 * @property {boolean} [dryRun] Tools report what they would have done, and do nothing.
 * @property {boolean} [interrupts] Cancels the session's answer in progress, instead of waiting for it.
 * @property {string} [requestId] With that of a former answer, the Brain repeats it and runs nothing.
 * @property {boolean | 'low' | 'medium' | 'high'} [think] In place of the agent's setting.
 * @property {string} [context] What the model is told of the situation, up to 4 KiB.
 * @property {number} [lingerSeconds] Up to 600. The answer outlives a lost connection for so long, and is joined again.
 * @property {AbortSignal} [signal] Cancels the answer.
 * @property {(piece: string) => void} [onText]
 * @property {(approval: Approval) => void} [onApproval] The answer waits for answerApproval().
 * @property {(question: Question) => void} [onQuestion] The answer waits for answerQuestion().
 * @property {(what: 'queue' | 'model') => void} [onWaiting]
 * @property {(piece: string) => void} [onThinking]
 * @property {(progress: ToolProgress) => void} [onTool]
 * @property {(isConnected: boolean) => void} [onConnection] While it lingers: lost, and joined again.
 *
 * @typedef {object} Approval
 * @property {string} id
 * @property {string} tool
 * @property {object} input Numbers of more than 15 digits are rounded here.
 * @property {string} description The input for a person to approve: exact, and with nothing hidden.
 * @property {string} toolDescription What the tool does, in the operator's words.
 * @property {Date} expiresAt By the Brain's clock.
 * @property {number} secondsLeft As it arrived.
 *
 * @typedef {{id: string, text: string, choices: string[], expiresAt: Date, secondsLeft: number}} Question
 * @typedef {{tool: string, description: string, state: 'started' | 'ended', outcome?: ToolOutcome}} ToolProgress
 *
 * @typedef {object} Agent
 * @property {string} name
 * @property {boolean} acts It has a tool that acts or needs approval.
 * @property {Record<string, string>} tools Their descriptions by name; empty for the built-in ones.
 *
 * @typedef {'end' | 'tool_use' | 'max_tokens' | 'aborted' | 'refusal'} StopReason
 * @typedef {'done' | 'failed' | 'denied' | 'refused' | 'cancelled' | 'dry_run'} ToolOutcome
 * @typedef {{tool: string, input: unknown, outcome: ToolOutcome}} ToolCall
 *
 * @typedef {object} Answer
 * @property {string} requestId
 * @property {string} text
 * @property {StopReason} stopReason Only "end" is a whole answer. After an error, it is "aborted".
 * @property {string | null} agent The one that answered, which may be a fallback. Null unless the Brain has told.
 * @property {Reason | null} error
 * @property {ToolCall[]} toolCalls
 * @property {string[]} toolsThatRan Before the error, if the Brain told. Asking again may repeat their effects.
 * @property {{inputTokens: number | null, outputTokens: number | null}} usage
 *
 * @typedef {object} Message
 * @property {'user' | 'assistant' | 'tool'} role
 * @property {string} text
 * @property {object[]} blocks All of it, with images and tool calls, as the Brain stores it.
 * @property {string} requestId
 * @property {Date} createdAt
 * @property {StopReason | null} stopReason On the last message of an answer.
 * @property {string | null} errorCode In its place, if the answer failed.
 * @property {ToolCall[]} toolCalls Of the whole answer, on its last message.
 * @property {boolean} isCut
 * @property {string} agent
 */

export class BrainError extends Error {
  /** @param {Reason} reason */
  constructor({ code, message, subject, provider }) {
    super(message);
    this.name = 'BrainError';
    this.code = code;
    this.subject = subject;
    this.provider = provider;
  }
}

/** Every stream that is open, or waits for a place; the oldest first. @type {Set<() => void>} */
const streams = new Set();

/** Waits for one of the page's places for a stream. Aborting the signal gives it up. @param {AbortSignal} signal */
function takeStreamPlace(signal) {
  return new Promise(resolve => {
    const admit = () => resolve(undefined);
    const admitOldest = () => [...streams].slice(0, maxStreams).forEach(each => each());
    signal.addEventListener('abort', () => {
      admit();
      streams.delete(admit);
      admitOldest();
    });
    streams.add(admit);
    admitOldest();
  });
}

/** The server-sent events of a response. @param {Response} response @param {() => void} onBytes */
async function* eventsOf(response, onBytes) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let [unread, name, data] = ['', '', ''];
  for (let chunk = await reader?.read(); chunk?.done === false; chunk = await reader?.read()) {
    onBytes();
    const lines = (unread + chunk.value).split(/\r?\n/);
    unread = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('event:')) {
        name = line.slice('event:'.length).trim();
      } else if (line.startsWith('data:')) {
        data += line.slice('data:'.length);
      } else if (line === '') {
        if (data)
          yield { name, data: JSON.parse(data) };
        [name, data] = ['', ''];
      }
    }
  }
}

/** A fault in the page's own code is reported as such, and does not end the answer. @param {() => void} action */
function notify(action) {
  try {
    action();
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}

/** @param {string} text */
function spellOutInvisible(text) {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, character =>
    character.split('').map(unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join(''));
}

/** Ends early if the signal is aborted. @param {number} milliseconds @param {AbortSignal} [signal] */
function pause(milliseconds, signal) {
  return new Promise(resolve => {
    setTimeout(resolve, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', resolve);
  });
}

/** A turn that is joined again begins again. This lets through only what no earlier connection has brought. */
class Novelty {
  #known = 0;
  #position = 0;

  rewind() {
    this.#position = 0;
  }

  /** @template {string | unknown[]} T @param {T} piece */
  of(piece) {
    const unknown = /** @type {T} */ (piece.slice(this.#known - this.#position));
    this.#position += piece.length;
    this.#known = Math.max(this.#known, this.#position);
    return unknown;
  }
}

/** One streamed answer, from the request to its only ending, over as many connections as that takes. */
class Turn {
  #brain;
  #options;
  #hangUp = new AbortController();
  #connection = new AbortController();
  #silence = 0;
  #heardAt = 0;
  /** In a row. */
  #failures = 0;
  #unseen = { text: new Novelty(), thinking: new Novelty(), tools: new Novelty() };
  #promptId = '';
  /** Aborted until the Brain says otherwise. @type {Answer} */
  #answer;

  /** @param {Brain} brain @param {QuestionOptions} options */
  constructor(brain, options) {
    this.#brain = brain;
    this.#options = options;
    this.#answer = {
      requestId: options.requestId || randomUuid(),
      text: '',
      stopReason: 'aborted',
      agent: null,
      error: null,
      toolCalls: [],
      toolsThatRan: [],
      usage: { inputTokens: null, outputTokens: null },
    };
  }

  /** @param {{session_id: string, message: string, ttl_s?: number}} question @param {AbortSignal} removal */
  async run(question, removal) {
    const { signal, lingerSeconds } = this.#options;
    if (signal?.aborted)
      return this.#answer;
    const untilTheEnd = { signal: this.#hangUp.signal };
    signal?.addEventListener('abort', () => this.#cancel(question.session_id), untilTheEnd);
    this.#hangUp.signal.addEventListener('abort', () => this.#connection.abort());
    if (lingerSeconds) {
      globalThis.document?.addEventListener('visibilitychange', () => this.#dropIfStale(), untilTheEnd);
      removal.addEventListener('abort', () => this.#abandon(question.session_id), untilTheEnd);
    }
    await takeStreamPlace(this.#hangUp.signal);
    const error = await this.#follow(this.#requestFor(question));
    this.#answer.error = this.#hangUp.signal.reason === 'cancelled' ? null : error;
    clearTimeout(this.#silence);
    this.#hangUp.abort();
    return this.#answer;
  }

  /** @param {object} question */
  #requestFor(question) {
    const options = this.#options;
    return {
      ...question,
      request_id: this.#answer.requestId,
      stream: true,
      agent: options.agent,
      images: options.images?.map(({ mimeType, data }) => ({ mime_type: mimeType, data })),
      response_schema: options.responseSchema,
      max_output_tokens: options.maxOutputTokens,
      on_busy: options.interrupts ? 'interrupt' : 'queue',
      dry_run: options.dryRun ?? false,
      think: options.think,
      context: options.context,
      progress: Boolean(options.onWaiting ?? options.onThinking ?? options.onTool),
      linger_s: options.lingerSeconds,
    };
  }

  /** Null if the Brain ended the answer in order. @param {object} request */
  async #follow(request) {
    // Only the pauses count, so that a phone which has slept for an hour still fetches the ending.
    let pausedMs = 0;
    while (!this.#hangUp.signal.aborted) {
      const error = await this.#stream(request).catch(() => this.#brain.reasonIn());
      if (this.#failures === 0)
        pausedMs = 0;
      const isLost = error?.code === 'unreachable' && !this.#hangUp.signal.aborted;
      if (!isLost || pausedMs >= (this.#options.lingerSeconds ?? 0) * 1000)
        return error;
      if (this.#failures === 0)
        notify(() => this.#options.onConnection?.(false));
      const backOffMs = Math.min(firstRetryMs * 2 ** this.#failures++, longestRejoinMs);
      pausedMs += backOffMs;
      await pause(backOffMs, this.#hangUp.signal);
    }
    return null;
  }

  /** @param {object} request @returns {Promise<Reason | null>} */
  async #stream(request) {
    this.#connection.abort();
    this.#connection = new AbortController();
    Object.values(this.#unseen).forEach(each => each.rewind());
    this.#expectBytes();
    const response = await this.#brain.send('ask', request, { signal: this.#connection.signal });
    // A proxy's own refusal of a large body is no lost connection, and would only be repeated.
    if (response.status === 413)
      return { code: 'body_too_large', message: 'The question is too large for the Brain, or for a proxy before it.' };
    if (!response.ok)
      return this.#reasonIn(await response.json());
    if (this.#failures > 0)
      notify(() => this.#options.onConnection?.(true));
    this.#failures = 0;

    for await (const { name, data } of eventsOf(response, () => this.#expectBytes())) {
      if (name === 'done')
        return this.#conclude(data);
      if (name === 'error')
        return this.#reasonIn(data);
      notify(() => this.#hear(name, data));
    }
    return { code: 'unreachable', message: 'The connection to the Brain was lost before the answer had ended.' };
  }

  /** @param {string} name @param {any} data */
  #hear(name, data) {
    const { onWaiting, onThinking, onTool } = this.#options;
    if (name === 'delta') {
      this.#append(this.#unseen.text.of(data.text));
    } else if (name === 'thinking') {
      const piece = this.#unseen.thinking.of(data.text);
      if (piece)
        onThinking?.(piece);
    } else if (name === 'tool') {
      this.#unseen.tools.of([data]).forEach(progress => onTool?.(progress));
    } else if (name === 'waiting') {
      onWaiting?.(data.for);
    } else if (name === 'approval' || name === 'question') {
      this.#prompt(name, data);
    }
  }

  /** @param {'approval' | 'question'} name @param {any} data */
  #prompt(name, data) {
    const id = data[`${name}_id`];
    if (id === this.#promptId)
      return;
    this.#promptId = id;
    const common = { id, expiresAt: new Date(data.expires_at), secondsLeft: data.expires_in_s };
    if (name === 'question') {
      this.#options.onQuestion?.({ ...common, text: data.question, choices: data.choices ?? [] });
    } else {
      const description = spellOutInvisible(data.input_text);
      const { tool, input, description: toolDescription = '' } = data;
      this.#options.onApproval?.({ ...common, tool, input, description, toolDescription });
    }
  }

  /** @param {any} reply */
  #conclude({ answer: text, stop_reason: stopReason, agent = null, tool_calls: toolCalls, usage }) {
    if (text.startsWith(this.#answer.text))
      this.#append(text.slice(this.#answer.text.length));
    // A Brain that has crashed meanwhile knows less than was heard.
    const keepsOwnText = stopReason === 'aborted' && this.#answer.text.startsWith(text);
    Object.assign(this.#answer, { text: keepsOwnText ? this.#answer.text : text, stopReason, agent, toolCalls });
    this.#answer.usage = { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens };
    return null;
  }

  /** @param {any} refusal */
  #reasonIn(refusal) {
    if (refusal?.error?.field === 'tool_calls')
      this.#answer.toolsThatRan = refusal.error.subject.split(',');
    return this.#brain.reasonIn(refusal);
  }

  /** @param {string} piece */
  #append(piece) {
    if (!piece)
      return;
    this.#answer.text += piece;
    notify(() => this.#options.onText?.(piece));
  }

  #expectBytes() {
    this.#heardAt = Date.now();
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#connection.abort(), streamSilenceMs);
  }

  /** A phone that wakes is not told that its connection has died meanwhile. */
  #dropIfStale() {
    if (!document.hidden && Date.now() - this.#heardAt > staleAfterWakingMs)
      this.#connection.abort();
  }

  /** Before its session is deleted, where asking again would run it anew. @param {string} sessionId */
  #abandon(sessionId) {
    this.#hangUp.abort('cancelled');
    this.#cancel(sessionId);
  }

  /**
   * Hanging up cancels too, and needs no free connection. But only the Brain's own last event tells what became
   * of the tool calls.
   * @param {string} sessionId
   */
  async #cancel(sessionId) {
    /** Null if the Brain was not reached. @returns {Promise<number | null>} */
    const request = () => this.#brain.call(`session/${sessionId}/cancel`, { request_id: this.#answer.requestId },
      { signal: AbortSignal.timeout(cancelTimeoutMs) })
      .then(reply => reply.cancelled, error => (error.code === 'unreachable' ? null : 0));
    if (await request())
      return;
    this.#hangUp.abort('cancelled');
    // That does not end a turn that lingers, and the question may even have been overtaken by its cancellation.
    for (let leftMs = (this.#options.lingerSeconds ?? 0) * 1000; leftMs > 0; leftMs -= cancelRetryMs) {
      await pause(cancelRetryMs);
      if (await request() !== null)
        return;
    }
  }
}

/** One session with the Brain. But for ask(), what fails rejects with a BrainError. All its text is plain text. */
export class Conversation {
  #brain;
  #sessionId;
  #ttlSeconds;
  #removal = new AbortController();

  /** @param {{brainUrl: string | URL, token: string, sessionId?: string | null, ttlSeconds?: number}} options */
  constructor(options) {
    requireOptions('Conversation', options, ['brainUrl', 'token']);
    this.#brain = new Brain(options);
    this.#sessionId = options.sessionId || randomUuid();
    this.#ttlSeconds = options.ttlSeconds;
    if (!/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(this.#sessionId))
      throw new TypeError('The option "sessionId" must be a UUID.');
  }

  get sessionId() {
    return this.#sessionId;
  }

  /**
   * Never rejects: a failure may come after some text, so the answer has both.
   * @param {string} message
   * @param {QuestionOptions} [options]
   * @returns {Promise<Answer>}
   */
  ask(message, options = {}) {
    const question = { session_id: this.#sessionId, message, ttl_s: this.#ttlSeconds };
    return new Turn(this.#brain, options).run(question, this.#removal.signal);
  }

  /** @param {string} approvalId @param {boolean} approves */
  async answerApproval(approvalId, approves) {
    await this.#call(`/approvals/${encodeURIComponent(approvalId)}`, { approve: approves });
  }

  /** Rejects with "unknown_question" if it is too late. @param {string} questionId @param {string} answer */
  async answerQuestion(questionId, answer) {
    await this.#call(`/questions/${encodeURIComponent(questionId)}`, { answer });
  }

  async keepAlive() {
    await this.#call('/keepalive', { ttl_s: this.#ttlSeconds });
  }

  /** @param {{last?: number}} [options] Only the last so many messages. @returns {Promise<Message[]>} */
  async readHistory({ last } = {}) {
    const { messages } = await this.#call(last ? `/history?last=${last}` : '/history');
    return messages.map((/** @type {Record<string, any>} */ message) => ({
      role: message.role,
      text: message.content,
      blocks: message.blocks,
      requestId: message.request_id,
      createdAt: new Date(message.created_at),
      stopReason: message.stop_reason ?? null,
      errorCode: message.error ?? null,
      toolCalls: message.tool_calls ?? [],
      isCut: message.cut ?? false,
      agent: message.agent,
    }));
  }

  /** Deletes the session and all its text. The next question begins an empty one. */
  async remove() {
    this.#removal.abort();
    this.#removal = new AbortController();
    await this.#call('', undefined, { method: 'DELETE' });
  }

  /** Rejects if the Brain would not take a question now: "halted", "no_model" and so on. */
  async checkReadiness() {
    await this.#brain.call('health/ready');
  }

  /** @returns {Promise<Agent[]>} */
  async listAgents() {
    return (await this.#brain.call('agents')).agents;
  }

  /** Has the agent's model begin to load, so that a question soon after need not wait. @param {string} [agent] */
  async warm(agent) {
    await this.#brain.call('warm', { agent });
  }

  /** For a session or a request whose id is stored before it is used. */
  static newId() {
    return randomUuid();
  }

  /** A tool's input on one line, with whatever could hide or reorder text spelt out. @param {unknown} input */
  static describeInput(input) {
    return spellOutInvisible(JSON.stringify(input ?? null));
  }

  /** @param {string} route @param {object} [body] @param {RequestInit} [init] */
  #call(route, body, init) {
    return this.#brain.call(`session/${this.#sessionId}${route}`, body, init);
  }
}

/** A browser with a token of its own, which the operator allows. What fails rejects with a BrainError. */
export class Device {
  /**
   * Rejects with "pairing_closed" until the operator adds a device. Keep the token, and show the code.
   * @param {{brainUrl: string | URL, name?: string}} options The name is like "iPhone (Safari)" by default.
   * @returns {Promise<{token: string, code: string, expiresAt: Date}>}
   */
  static async join(options) {
    requireOptions('Device.join', options, ['brainUrl']);
    const request = { name: options.name ?? describeDevice(), roles: ['conversation'] };
    const ticket = await new Brain({ brainUrl: options.brainUrl }).call('auth/join', request);
    return { token: ticket.tokens.conversation, code: ticket.code, expiresAt: new Date(ticket.expires_at) };
  }

  /**
   * Rejects with "pairing_pending", whose subject is the code, until the device is allowed; and with "unauthorized"
   * once it is refused or revoked, or has waited too long. A shared token has no name.
   * @param {{brainUrl: string | URL, token: string}} options
   * @returns {Promise<{role: string, name: string | null, id: string | null}>}
   */
  static async identify(options) {
    requireOptions('Device.identify', options, ['brainUrl', 'token']);
    const identity = await new Brain(options).call('auth/role');
    return { role: identity.role, name: identity.device ?? null, id: identity.device_id ?? null };
  }
}
