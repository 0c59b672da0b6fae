// Shows the screen that the address names. Addresses follow the "#", so any prefix will do.
import { ApiError, pause } from './api.js';
import { fill, h, setTitle } from './dom.js';
import { forgetKey, storedKey } from './key.js';
import { asApiError, failure, loading } from './notices.js';

const RETRY_MILLISECONDS = 3000;

/** @param {string} path @param {Query} query Empty values are left out. */
export function address(path, query = {}) {
  const named = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const search = new URLSearchParams(named.map(([name, value]) => [name, String(value)]));
  return `#/${path}${named.length > 0 ? `?${search}` : ''}`;
}

/** Changes the address, with no new screen and no step in the history. @param {string} hash */
export const replaceAddress = (hash) => history.replaceState(null, '', hash);

/** @param {Route[]} routes */
function findRoute(routes) {
  const [path, search] = location.hash.replace(/^#\/?/, '').split('?');
  const route = routes.find((each) => each.path.test(path));
  const part = route?.path.exec(path)?.[1] ?? '';
  return { route, part, query: new URLSearchParams(search) };
}

/** @param {string | undefined} section @param {() => void} showAgain */
function updateMasthead(section, showAgain) {
  for (const link of document.querySelectorAll('.masthead nav a')) {
    link.ariaCurrent = link.getAttribute('href') === `#/${section}` ? 'page' : null;
  }
  const forget = () => (forgetKey(), showAgain());
  document.querySelector('.masthead .forget')?.remove();
  if (storedKey()) {
    const button = h('button', { class: 'forget quiet', onclick: forget }, 'Forget key');
    document.querySelector('.masthead')?.append(button);
  }
}

/** @param {Route[]} routes */
export function startRouter(routes) {
  const root = /** @type {HTMLElement} */ (document.querySelector('main'));
  let visit = new AbortController();

  /** @param {unknown} thrown */
  function fail(thrown) {
    const error = asApiError(thrown);
    visit.abort();
    visit = new AbortController();
    setTitle('Not available');
    root.className = '';
    fill(
      root,
      failure(error, () => show()),
    );
    root.querySelector('input')?.focus();
    if (error.isPassing)
      pause(RETRY_MILLISECONDS, visit.signal).then(
        () => show(true),
        () => {},
      );
  }

  function show(isQuiet = false) {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const { route, part, query } = findRoute(routes);
    updateMasthead(route?.section, () => show());
    if (!route) return fail(new ApiError(404, 'not_found', 'The page has no such address.'));
    root.className = '';
    if (!isQuiet) fill(root, loading());
    const failUnlessLeft = (/** @type {unknown} */ error) => void (signal.aborted || fail(error));
    route.show({ root, part, query, signal, fail: failUnlessLeft }).catch(failUnlessLeft);
  }

  addEventListener('hashchange', () => {
    show();
    root.focus({ preventScroll: true });
  });
  show();
}
