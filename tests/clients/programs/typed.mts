// A user's program, which must compile strictly against the installed package, and then runs in Node.

import { type Answer, BrainError, Conversation, Device, UiClient } from 'mimamori-uiclient';

declare const process: { argv: string[] };
const [brainUrl, token, kind] = process.argv.slice(2);

const client = new UiClient({ brainUrl, token, kind, intervalSeconds: 0.1 });
client.addEventListener('brainstopping', event => event.waitUntil(Promise.resolve()));
client.addEventListener('exitrequested', () => client.stop(0));
client.start();

const conversation = new Conversation({ brainUrl, token });
const answer: Answer = await conversation.ask('Hello', {
  onText: () => {
    throw new Error('A listener has failed.');
  },
});
console.log(`${answer.agent} says ${answer.text}`);
await Device.join({ brainUrl }).catch(error => console.log(error instanceof BrainError ? error.code : error));

// @ts-expect-error This compiles only if the types are not seen.
export const misuse = () => conversation.ask('Hello', { think: 'hard' });
