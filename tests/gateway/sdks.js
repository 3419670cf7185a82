// Makes the ordinary first calls of four real SDKs, at Ollama or at the Brain alike.
// Usage: node sdks.js list | node sdks.js URL KEY MODELS_JSON CALL... The calls run side by side. It prints a dot for
// each piece of a stream, and then a line with each call's result or error.
import { createOpenAI } from '@ai-sdk/openai';
import Anthropic from '@anthropic-ai/sdk';
import { embed, generateText, jsonSchema, streamText, tool } from 'ai';
import { Ollama } from 'ollama';
import OpenAI from 'openai';

const [url, apiKey, modelsJson, ...chosen] = process.argv.slice(2);
const { chat: model, thinker, caller, embedder } = JSON.parse(modelsJson ?? '{}');
const messages = [{ role: 'user', content: 'Hi' }];
const parameters = { type: 'object', properties: { room: { type: 'string' } } };
const functions = [{ type: 'function', function: { name: 'lights', description: 'Lights', parameters } }];

const openai = () => new OpenAI({ baseURL: `${url}/v1`, apiKey });
const anthropic = () => new Anthropic({ baseURL: url, apiKey });
const ollama = () => new Ollama({ host: url, headers: { Authorization: `Bearer ${apiKey}` } });
const vercel = () => createOpenAI({ baseURL: `${url}/v1`, apiKey });

async function gather(stream, textOf) {
  let text = '';
  for await (const piece of await stream) {
    text += textOf(piece) ?? '';
    process.stdout.write('.');
  }
  return text;
}

const said = ({ choices: [{ message, finish_reason: reason }] }) => ({
  text: message.content ?? '',
  reasoning: message.reasoning,
  calls: message.tool_calls?.map(call => [call.function.name, JSON.parse(call.function.arguments)]),
  reason,
});
const blocksOf = ({ content, stop_reason: reason }) =>
  ({ blocks: content.map(block => block.text ?? block.thinking ?? [block.name, block.input]), reason });
const complete = body => openai().chat.completions.create({ messages, ...body });
const message = body => anthropic().messages.create({ messages, max_tokens: 8000, ...body });

function textOrThrow(part) {
  if (part.type === 'error')
    throw part.error.error ?? part.error;
  return part.type === 'text-delta' ? part.text : '';
}

const calls = {
  'openai chat': () => complete({ model }).then(said),
  'openai chat stream': () => gather(complete({ model, stream: true }), chunk => chunk.choices[0]?.delta.content),
  'openai chat thinking': () => complete({ model: thinker, reasoning_effort: 'low' }).then(said),
  'openai chat without thinking': () => complete({ model, reasoning_effort: 'none' }).then(said),
  'openai chat tools': () => complete({ model: caller, tools: functions }).then(said),
  'openai completion': async () => (await openai().completions.create({ model, prompt: 'Hi' })).choices[0].text,
  'openai responses': async () => (await openai().responses.create({ model, input: 'Hi' })).output_text,
  'openai responses stream': () => gather(openai().responses.create({ model, input: 'Hi', stream: true }),
    event => event.delta),
  'openai embeddings': async () => (await openai().embeddings.create({ model: embedder, input: ['a', 'b'] })).data,
  'vercel text': async () => (await generateText({ model: vercel()(model), prompt: 'Hi', maxRetries: 0 })).text,
  'vercel text stream': () =>
    gather(streamText({ model: vercel()(model), prompt: 'Hi', maxRetries: 0, onError() {} }).fullStream, textOrThrow),
  'vercel tools': async () => {
    const tools = { lights: tool({ description: 'Lights', inputSchema: jsonSchema(parameters) }) };
    const { toolCalls } = await generateText({ model: vercel()(caller), prompt: 'Hi', tools, maxRetries: 0 });
    return toolCalls.map(call => [call.toolName, call.input]);
  },
  'vercel embed': async () =>
    (await embed({ model: vercel().embedding(embedder), value: 'a', maxRetries: 0 })).embedding,
  'anthropic message': () => message({ model }).then(blocksOf),
  'anthropic message stream': () => gather(message({ model, stream: true }), event => event.delta?.text),
  'anthropic thinking': () =>
    message({ model: thinker, thinking: { type: 'enabled', budget_tokens: 1024 } }).then(blocksOf),
  'anthropic tools': () =>
    message({ model: caller, tools: [{ name: 'lights', input_schema: parameters }] }).then(blocksOf),
  'ollama chat': async () => (await ollama().chat({ model, messages, keep_alive: '1h' })).message,
  'ollama chat stream': () => gather(ollama().chat({ model, messages, stream: true }), part => part.message.content),
  'ollama thinking': async () => (await ollama().chat({ model: thinker, messages, think: true })).message,
  'ollama tools': async () =>
    (await ollama().chat({ model: caller, messages, tools: functions })).message.tool_calls.map(call => call.function),
  'ollama generate': async () => (await ollama().generate({ model, prompt: 'Hi' })).response,
  'ollama generate stream': () =>
    gather(ollama().generate({ model, prompt: 'Hi', stream: true }), part => part.response),
  'ollama embed': async () => (await ollama().embed({ model: embedder, input: 'a' })).embeddings,
  'ollama older embeddings': async () => (await ollama().embeddings({ model: embedder, prompt: 'a' })).embedding,
  'listing: ollama show': async () => (await ollama().show({ model })).capabilities,
  'listing: ollama version': () => ollama().version(),
  'listing: ollama list': async () => (await ollama().list()).models.some(each => each.name.split(':')[0] === model),
  'listing: openai model': async () => (await openai().models.retrieve(model)).object,
  'listing: openai models': async () => (await openai().models.list()).data.length > 0,
  'listing: anthropic models': async () => (await anthropic().models.list()).data.length > 0,
};

const outcomeOf = name => calls[name]().then(result => ({ result }),
  error => ({ error: error.message, status: error.status ?? error.status_code ?? error.statusCode }));

if (url === 'list') {
  console.log(Object.keys(calls).join('\n'));
} else {
  const outcomes = await Promise.all(chosen.map(async name => [name, await outcomeOf(name)]));
  console.log(`\n${JSON.stringify(Object.fromEntries(outcomes))}`);
}
