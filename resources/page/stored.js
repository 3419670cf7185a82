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
  let value = attempt(storage => storage.getItem(key));
  return {
    get: () => value,
    /** @param {string} newValue Empty to forget it. */
    set(newValue) {
      value = newValue;
      attempt(storage => (value ? storage.setItem(key, value) : storage.removeItem(key)));
    },
  };
}
