/**
 * A value kept in the browser. Where storage is forbidden, it lasts as long as the page.
 * @param {'sessionStorage' | 'localStorage'} area
 * @param {string} name
 */
export function stored(area, name) {
  // Two installations behind one reverse proxy share an origin.
  const key = `mimamori.${name}:${new URL('.', location.href).pathname}`;
  /** @param {(storage: Storage) => string | null | void} use */
  const attempt = use => {
    try {
      return use(window[area]) ?? '';
    } catch {
      return '';
    }
  };
  const read = () => attempt(storage => storage.getItem(key));
  let value = read();
  return {
    get: () => value,
    /** @param {string} newValue Empty to forget it. */
    set(newValue) {
      value = newValue;
      attempt(storage => (value ? storage.setItem(key, value) : storage.removeItem(key)));
    },
    /** Whether it would outlast the page. */
    isKept: () => read() === value,
    /** @param {() => void} onChanged Another tab has changed it. */
    watch(onChanged) {
      addEventListener('storage', event => {
        if ((event.key !== key && event.key !== null) || read() === value)
          return;
        value = read();
        onChanged();
      });
    },
  };
}
