import { UiClient } from './uiclient.js';

/** @param {string} id */
const element = id => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} message */
function show(message) {
  element('state').textContent = message;
}

/** @param {string} brainUrl @param {string} token */
function connect(brainUrl, token) {
  const client = new UiClient({ brainUrl, token, kind: 'browser-example', intervalSeconds: 2 });
  client.addEventListener('statechange', () => show(client.reason?.message ?? `${client.target}: ${client.state}`));
  client.addEventListener('brainstopping', () => show('The Brain is stopping.'));
  client.addEventListener('exitrequested', () => {
    client.stop(0);
    show('The operator asked this UI to exit. You can close the tab.');
  });
  client.start();
  return client;
}

/** @type {UiClient | undefined} */
let current;

element('connection').addEventListener('submit', event => {
  event.preventDefault();
  current?.stop();
  try {
    current = connect(element('address').value, element('token').value);
  } catch (error) {
    show(String(error));
  }
});
