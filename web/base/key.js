// The viewer's key. It lasts as long as the tab, unless they ask for it to be remembered.

// One origin may hold several servers, each behind a prefix of its own.
const NAME = `twelvedeep-key ${new URL('../', import.meta.url).pathname}`;

export const storedKey = () => sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME);

export function forgetKey() {
  sessionStorage.removeItem(NAME);
  localStorage.removeItem(NAME);
}

/** @param {string} key @param {boolean} remember */
export function storeKey(key, remember) {
  forgetKey();
  (remember ? localStorage : sessionStorage).setItem(NAME, key);
}
