// What the device remembers, shared by its tabs. Where localStorage is forbidden or full, a value goes into the tab's
// history entry instead, which at least outlives a reload.

// Two installations behind one reverse proxy share an origin.
const prefix = `mimamori.chat:${new URL('.', location.href).pathname}:`;

/** @type {Record<string, unknown>} */
const unstored = { ...history.state };
/** Values are read at every frame, and some hold photos. @type {Map<string, unknown>} */
const parsed = new Map();

/** @template T @param {() => T} action */
function attempt(action) {
  try {
    return { value: action() };
  } catch {
    return null;
  }
}

export const isStorageBlocked = !attempt(() => localStorage.getItem(prefix));

/** @param {string} name */
function read(name) {
  if (!parsed.has(name))
    parsed.set(name, attempt(() => JSON.parse(localStorage.getItem(prefix + name) ?? 'null'))?.value);
  return unstored[name] ?? parsed.get(name);
}

/** @param {string} name @param {unknown} value Null to forget it. */
function write(name, value) {
  parsed.set(name, value);
  const isStored = value !== null && attempt(() => localStorage.setItem(prefix + name, JSON.stringify(value)));
  if (!isStored)
    attempt(() => localStorage.removeItem(prefix + name));
  const needsFallback = !isStored && value !== null;
  if (!needsFallback && !(name in unstored))
    return;
  if (needsFallback)
    unstored[name] = value;
  else
    delete unstored[name];
  attempt(() => history.replaceState(unstored, ''));
}

/** @template T @param {string} name @param {T} initial */
export function remembered(name, initial) {
  return {
    get: () => /** @type {T} */ (read(name) ?? initial),
    /** @param {T} value */
    set: value => write(name, value),
    forget: () => write(name, null),
  };
}

/** Another tab has changed something, or may have while this one slept. @param {() => void} react */
export function whenChangedElsewhere(react) {
  const readAnew = () => {
    parsed.clear();
    react();
  };
  addEventListener('storage', event => (event.key ?? prefix).startsWith(prefix) && readAnew());
  document.addEventListener('visibilitychange', () => document.hidden || readAnew());
}
