// Makes one call with OpenAI's own SDK, which finds its address and key in the environment.
// Usage: node sdk.js CALL [JSON]. Prints a dot for each piece of a stream, then a line with the result or the error.
import OpenAI from 'openai';

const client = new OpenAI({ maxRetries: 0 });
const calls = {
  models: async () => ({ listed: (await client.models.list()).data, one: await client.models.retrieve('default') }),
  create: body => client.chat.completions.create(body),
  stream: body => client.chat.completions.stream(body)
    .on('content', () => process.stdout.write('.'))
    .finalChatCompletion(),
};

try {
  const result = await calls[process.argv[2]](JSON.parse(process.argv[3] ?? '{}'));
  console.log(`\n${JSON.stringify(result)}`);
} catch ({ status, code, message }) {
  console.log(`\n${JSON.stringify({ error: { status, code, message } })}`);
}
