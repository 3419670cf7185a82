// Drives the browser client's Conversation in Node, by the commands and events of ../driver.h.

import { createInterface } from 'node:readline';
import { Conversation } from '../../../uiclient/web/uiclient.js';

const [brainUrl, token, sessionId] = process.argv.slice(2);
const conversation = new Conversation({ brainUrl, token, sessionId, ttlSeconds: 3600 });
const cancellations = new Map();

const report = (on, fields) => console.log(JSON.stringify({ on, ...fields }));

async function ask({ id, message, options }) {
  const tell = (name, text, prompt) => report(name, { id, text, prompt });
  cancellations.set(id, new AbortController());
  const answer = await conversation.ask(message, {
    requestId: id,
    signal: cancellations.get(id).signal,
    agent: options.agent,
    images: options.png && [{ mimeType: 'image/png', data: options.png }],
    responseSchema: options.response_schema,
    maxOutputTokens: options.max_output_tokens,
    think: options.think,
    context: options.context,
    dryRun: options.dry_run,
    interrupts: options.interrupts,
    lingerSeconds: options.linger,
    onText: piece => tell('text', piece),
    onApproval: approval => tell('approval', `${approval.tool} ${approval.description}`, approval.id),
    onQuestion: question => tell('question', `${question.text} ${question.choices.join('/')}`, question.id),
    onConnection: isConnected => tell('connection', isConnected ? 'joined' : 'lost'),
    ...(options.progress && {
      onThinking: piece => tell('thinking', piece),
      onWaiting: what => tell('waiting', what),
      onTool: ({ tool, description, outcome }) =>
        tell('tool', outcome ? `${tool} ${outcome}` : `${tool}: ${description}`),
    }),
  });
  report('finished', {
    id: answer.requestId,
    text: answer.text,
    stop_reason: answer.stopReason,
    agent: answer.agent,
    output_tokens: answer.usage.outputTokens,
    tools: answer.toolCalls.map(({ tool, outcome }) => `${tool} ${outcome}`),
    code: answer.error?.code ?? 'ok',
    subject: answer.error?.subject,
    provider_status: answer.error?.provider?.status,
    tools_that_ran: answer.toolsThatRan,
  });
}

const calls = {
  approve: ({ prompt, value }) => conversation.answerApproval(prompt, value),
  answer: ({ prompt, value }) => conversation.answerQuestion(prompt, value),
  keep_alive: () => conversation.keepAlive(),
  history: () => conversation.readHistory(),
  remove: () => conversation.remove(),
  ready: () => conversation.checkReadiness(),
  warm: ({ value }) => conversation.warm(value),
};

const describe = ({ role, text, stopReason }) => `${role}: ${text}${stopReason ? ` (${stopReason})` : ''}`;

for await (const line of createInterface({ input: process.stdin })) {
  const command = JSON.parse(line);
  if (command.do === 'ask') {
    ask(command);
  } else if (command.do === 'cancel') {
    cancellations.get(command.id).abort();
  } else {
    report('result', await calls[command.do](command)
      .then(messages => ({ code: 'ok', messages: messages?.map(describe) }), ({ code }) => ({ code })));
  }
}
