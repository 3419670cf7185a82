// UiClient makes a browser tab a UI that Mimamori's Brain watches over, and Conversation talks with that Brain.
// One file, no dependencies: copy it into your site.

const protocolVersion = 2;
// A hidden tab's timers may fire only once a minute. This forgives one lost heartbeat at that pace, and still
// finds a killed tab within three minutes.
const expirySeconds = 150;
const replyTimeoutMs = 10_000;
const firstRetryMs = 500;
const cancelTimeoutMs = 2_000;
const streamSilenceMs = 45_000; // A live Brain sends a comment every 15 s.
// A page cannot have a second pool of connections, so streams leave two of the six to heartbeats and the rest.
const maxStreams = 4;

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

/** The Brain's address, and the token for it. */
class Brain {
  #url;
  #headers;

  /** @param {{brainUrl: string | URL, token: string}} options */
  constructor({ brainUrl, token }) {
    this.#url = new URL(String(brainUrl).replace(/\/*$/, '/'), location.href);
    if (!/^https?:$/.test(this.#url.protocol))
      throw new TypeError('The option "brainUrl" must begin with http:// or https://.');
    this.#headers = new Headers({ Authorization: `Bearer ${token.trim()}`, 'Content-Type': 'application/json' });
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
   * @param {{error?: Reason} | null} [reply]
   * @returns {Reason}
   */
  reasonIn(reply) {
    return reply?.error?.code ? { code: reply.error.code, message: reply.error.message } : {
      code: 'unreachable',
      message: `No Brain answers at ${this.#url}. Check that it runs, and that [brain] allowed_origins `
        + `in its config.toml lists ${location.origin}.`,
    };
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
 * @property {AbortSignal} [signal] Cancels the answer.
 * @property {(piece: string) => void} [onText]
 * @property {(approval: Approval) => void} [onApproval] The answer waits for answerApproval().
 *
 * @typedef {object} Approval
 * @property {string} id
 * @property {string} tool
 * @property {object} input Numbers of more than 15 digits are rounded here.
 * @property {string} description The input for a person to approve: exact, and with nothing hidden.
 * @property {Date} expiresAt
 *
 * @typedef {'end' | 'tool_use' | 'max_tokens' | 'aborted' | 'refusal'} StopReason
 * @typedef {'done' | 'failed' | 'denied' | 'refused' | 'cancelled' | 'dry_run'} ToolOutcome
 * @typedef {{tool: string, input: unknown, outcome: ToolOutcome}} ToolCall
 *
 * @typedef {object} Answer
 * @property {string} requestId
 * @property {string} text
 * @property {StopReason} stopReason Only "end" is a whole answer. After an error, it is "aborted".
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
 */

export class BrainError extends Error {
  /** @param {Reason} reason */
  constructor({ code, message }) {
    super(message);
    this.name = 'BrainError';
    this.code = code;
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
    reportError(error);
  }
}

/** @param {string} text */
function spellOutInvisible(text) {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, character =>
    character.split('').map(unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join(''));
}

/** One streamed answer, from the request to its only ending. */
class Turn {
  #brain;
  #options;
  #hangUp = new AbortController();
  #silence = 0;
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
      error: null,
      toolCalls: [],
      toolsThatRan: [],
      usage: { inputTokens: null, outputTokens: null },
    };
  }

  /** @param {{session_id: string, message: string, ttl_s?: number}} question */
  async run(question) {
    const { signal } = this.#options;
    if (signal?.aborted)
      return this.#answer;
    signal?.addEventListener('abort', () => this.#cancel(question.session_id), { signal: this.#hangUp.signal });
    await takeStreamPlace(this.#hangUp.signal);
    const error = await this.#stream(question).catch(() => this.#brain.reasonIn());
    this.#answer.error = this.#hangUp.signal.reason === 'cancelled' ? null : error;
    clearTimeout(this.#silence);
    this.#hangUp.abort();
    return this.#answer;
  }

  /** Null if the Brain ended the answer in order. @param {object} question @returns {Promise<Reason | null>} */
  async #stream(question) {
    const { agent, images, responseSchema, maxOutputTokens, dryRun, interrupts, onApproval } = this.#options;
    this.#expectBytes();
    const response = await this.#brain.send('ask', {
      ...question,
      request_id: this.#answer.requestId,
      stream: true,
      agent,
      images: images?.map(({ mimeType, data }) => ({ mime_type: mimeType, data })),
      response_schema: responseSchema,
      max_output_tokens: maxOutputTokens,
      on_busy: interrupts ? 'interrupt' : 'queue',
      dry_run: dryRun ?? false,
    }, { signal: this.#hangUp.signal });
    if (!response.ok)
      return this.#reasonIn(await response.json());

    for await (const { name, data } of eventsOf(response, () => this.#expectBytes())) {
      if (name === 'delta') {
        this.#append(data.text);
      } else if (name === 'approval') {
        const { approval_id: id, tool, input } = data;
        const description = spellOutInvisible(data.input_text);
        notify(() => onApproval?.({ id, tool, input, description, expiresAt: new Date(data.expires_at) }));
      } else if (name === 'done') {
        if (data.answer.startsWith(this.#answer.text))
          this.#append(data.answer.slice(this.#answer.text.length));
        const usage = { inputTokens: data.usage.input_tokens, outputTokens: data.usage.output_tokens };
        const toolCalls = data.tool_calls;
        Object.assign(this.#answer, { text: data.answer, stopReason: data.stop_reason, toolCalls, usage });
        return null;
      } else if (name === 'error') {
        return this.#reasonIn(data);
      }
    }
    return { code: 'unreachable', message: 'The connection to the Brain was lost before the answer had ended.' };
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
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#hangUp.abort(), streamSilenceMs);
  }

  /**
   * Hanging up cancels too, and needs no free connection. But only the Brain's own last event tells what became
   * of the tool calls.
   * @param {string} sessionId
   */
  async #cancel(sessionId) {
    const reply = await this.#brain.call(`session/${sessionId}/cancel`, { request_id: this.#answer.requestId },
      { signal: AbortSignal.timeout(cancelTimeoutMs) }).catch(() => null);
    if (!reply?.cancelled)
      this.#hangUp.abort('cancelled');
  }
}

/** One session with the Brain. But for ask(), what fails rejects with a BrainError. All its text is plain text. */
export class Conversation {
  #brain;
  #sessionId;
  #ttlSeconds;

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
    return new Turn(this.#brain, options).run({ session_id: this.#sessionId, message, ttl_s: this.#ttlSeconds });
  }

  /** @param {string} approvalId @param {boolean} approves */
  async answerApproval(approvalId, approves) {
    await this.#call(`/approvals/${encodeURIComponent(approvalId)}`, { approve: approves });
  }

  async keepAlive() {
    await this.#call('/keepalive', { ttl_s: this.#ttlSeconds });
  }

  /** @returns {Promise<Message[]>} */
  async readHistory() {
    const { messages } = await this.#call('/history');
    return messages.map((/** @type {Record<string, any>} */ message) => ({
      role: message.role,
      text: message.content,
      blocks: message.blocks,
      requestId: message.request_id,
      createdAt: new Date(message.created_at),
      stopReason: message.stop_reason ?? null,
    }));
  }

  /** Deletes the session and all its text. The next question begins an empty one. */
  async remove() {
    await this.#call('', undefined, { method: 'DELETE' });
  }

  /** Rejects if the Brain would not take a question now: "halted", "no_model" and so on. */
  async checkReadiness() {
    await this.#brain.call('health/ready');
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
