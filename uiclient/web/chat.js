// A whole chat that the Brain watches over. Text reaches the page only through textContent and append().

import { language, tr } from './chattexts.js';
import { Conversation, UiClient } from './uiclient.js';

/**
 * @typedef {import('./uiclient.js').Approval} Approval
 * @typedef {import('./uiclient.js').Reason} Reason
 */

const storageKey = 'mimamori.chat';
const pollSeconds = 3;
/** The Brain may have it, and under the same id never runs it twice. @type {{message: string, id: string} | null} */
let lostQuestion = null;

/** @param {string} id */
const element = id => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {Element} parent @param {string} tag @param {string} className */
function add(parent, tag, className, text = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** @param {string} className @param {string} [text] */
const say = (className, text) => add(element('transcript'), 'p', className, text);

/** @param {Reason} reason */
const explain = reason => tr(`error.${reason.code}`) || reason.message;

/** @param {string} text */
function showBanner(text) {
  if (element('banner').textContent !== text)
    element('banner').textContent = text;
}

/** @param {string | null} stopReason */
function markIfCutShort(stopReason) {
  if (stopReason && stopReason !== 'end')
    say('warning', tr(`stop.${stopReason}`) || tr('stop.aborted'));
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  element('send').hidden = element('clear').disabled = isBusy;
  element('stop').hidden = !isBusy;
  element('transcript').ariaBusy = String(isBusy);
}

/** @param {Element} choices @param {string} text */
function settle(choices, text) {
  choices.className = 'note';
  choices.textContent = text;
}

const expireApprovals = () => document.querySelectorAll('.choices').forEach(choices => settle(choices, tr('expired')));

/** @param {Conversation} conversation @param {Approval} approval */
function showApproval(conversation, { id, tool, description }) {
  expireApprovals();
  const card = add(element('transcript'), 'section', 'approval');
  add(card, 'strong', '', tr('approval', tool));
  add(card, 'code', '', description);
  const choices = add(card, 'div', 'choices');
  /** @param {boolean} approves */
  const decide = approves => {
    settle(choices, '…');
    conversation.answerApproval(id, approves).then(
      () => settle(choices, tr(approves ? 'approved' : 'refused')),
      error => settle(choices, error.code === 'unknown_approval' ? tr('expired') : explain(error)));
  };
  add(choices, 'button', '', tr('refuse')).onclick = () => decide(false);
  add(choices, 'button', 'primary', tr('approve')).onclick = () => decide(true);
  element('transcript').ariaBusy = 'false';
  card.scrollIntoView();
}

/** @param {Conversation} conversation @param {string} message */
async function ask(conversation, message) {
  const cancellation = new AbortController();
  element('stop').onclick = () => cancellation.abort();
  setBusy(true);
  say('question', message);
  /** @type {Element | null} */
  let bubble = say('answer');
  bubble.scrollIntoView();
  const closeBubble = () => {
    if (!bubble?.textContent)
      bubble?.remove();
    bubble = null;
  };

  const answer = await conversation.ask(message, {
    dryRun: element('dry-run').checked,
    requestId: lostQuestion?.message === message ? lostQuestion.id : undefined,
    signal: cancellation.signal,
    onText: piece => {
      bubble ??= say('answer');
      // The text after a tool call begins with a blank line.
      const text = bubble.firstChild ? piece : piece.replace(/^\n+/, '');
      if (text)
        bubble.append(text);
    },
    onApproval: approval => {
      closeBubble();
      showApproval(conversation, approval);
    },
  });

  closeBubble();
  expireApprovals();
  for (const { tool, outcome } of answer.toolCalls)
    say('note', tr(`tool.${outcome}`, tool));
  if (answer.error)
    say('warning', tr(answer.text ? 'cutShort' : 'unanswered', explain(answer.error)));
  else if (!answer.text.trim() && tr(`empty.${answer.stopReason}`))
    say('warning', tr(`empty.${answer.stopReason}`));
  else
    markIfCutShort(answer.stopReason);
  lostQuestion = answer.error?.code === 'unreachable' ? { message, id: answer.requestId } : null;
  if (answer.toolsThatRan.length > 0)
    say('warning', tr('toolsRan', answer.toolsThatRan.join(', ')));
  else if (answer.error && !answer.text)
    element('message').value ||= message;
  setBusy(false);
}

/** Keeps the tab on the dashboards, and the banner true. @param {UiClient} client @param {Conversation} conversation */
function watch(client, conversation) {
  client.addEventListener('exitrequested', () => {
    client.stop(0);
    element('stop').click();
    element('composer').hidden = true;
    showBanner(tr('exited'));
  });
  client.addEventListener('brainstopping', () => showBanner(tr('error.brain_stopping')));
  client.start();

  // Heartbeats do not tell of a halt, or of a model that is missing.
  const poll = async () => {
    const obstacle = await conversation.checkReadiness().then(() => client.reason, error => error);
    if (client.state !== 'stopped')
      showBanner(obstacle && obstacle.code !== 'readiness_unknown' ? explain(obstacle) : '');
    setTimeout(poll, pollSeconds * 1000);
  };
  poll();
}

/** @param {{brainUrl: string, token: string, sessionId?: string}} access */
async function connect(access) {
  const conversation = new Conversation(access);
  const history = await conversation.readHistory()
    .catch(error => error.code === 'unknown_session' ? [] : Promise.reject(error));
  sessionStorage.setItem(storageKey, JSON.stringify({ ...access, sessionId: conversation.sessionId }));
  for (const { role, text, stopReason } of history) {
    if (role !== 'tool' && text)
      say(role === 'user' ? 'question' : 'answer', text);
    markIfCutShort(stopReason);
  }

  element('composer').onsubmit = event => {
    event.preventDefault();
    const message = element('message').value.trim();
    if (message && !element('send').hidden) {
      element('message').value = '';
      ask(conversation, message);
    }
  };
  element('clear').onclick = () => conversation.remove()
    .then(() => element('transcript').replaceChildren(), error => say('warning', explain(error)));
  showBanner('');
  document.body.classList.add('connected');
  element('message').focus();
  watch(new UiClient({ ...access, kind: 'web-chat', intervalSeconds: pollSeconds }), conversation);
}

/** @param {string} [sessionId] */
async function signIn(sessionId) {
  element('connection').inert = true;
  await connect({ brainUrl: element('address').value.trim(), token: element('token').value, sessionId })
    .catch(error => {
      const hint = error.code === 'unreachable' ? ` ${tr('originHint', location.origin)}` : '';
      showBanner(error instanceof TypeError ? tr('badConnection', error.message) : explain(error) + hint);
    });
  element('connection').inert = false;
}

document.documentElement.lang = language;
for (const each of document.querySelectorAll('[data-text]'))
  each.textContent = tr(each.getAttribute('data-text') ?? '');
element('message').placeholder = element('message').ariaLabel = tr('message');
element('transcript').dataset.empty = tr('empty');
element('dry-run').title = tr('dryRunHint');

element('message').addEventListener('keydown', event => {
  // The Enter that ends an input method's conversion sends nothing. Safari marks it only by its key code.
  if (event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.keyCode !== 229) {
    event.preventDefault();
    element('send').click();
  }
});

const stored = JSON.parse(sessionStorage.getItem(storageKey) ?? 'null');
element('connection').onsubmit = event => {
  event.preventDefault();
  signIn(stored?.sessionId);
};
if (stored) {
  element('address').value = stored.brainUrl;
  element('token').value = stored.token;
  signIn(stored.sessionId);
}
