// Ways to take a game elsewhere: its address, its replay, and a fork.
import { call, route, send } from '../base/api.js';
import { h } from '../base/dom.js';
import { storedKey } from '../base/key.js';
import { asApiError } from '../base/notices.js';
import { address, replaceAddress } from '../base/router.js';
import { number } from '../base/words.js';
import { isObserved } from '../lists/rows.js';
import { insist } from './store.js';

// Browsers refuse a page that changes its address much more often.
const ADDRESS_MILLISECONDS = 500;
const OBSERVER = 'This key sees every game and changes none.';
const STRANGER = 'Only its owner plays this game.';
const SEALED = 'This game is sealed until it ends: a replay or a fork would give its seed away.';

/** @param {Store} store */
export function keepAddress({ model, signal }) {
  let written = location.hash;
  const timer = setInterval(() => {
    const { id, motion, wanted, lastTurn, isOver } = model();
    const isAtEnd =
      motion === 'following' || (isOver && wanted === lastTurn && !written.includes('?'));
    const hash = address(`games/${id}`, { turn: isAtEnd ? null : wanted });
    // If the address is another's, the viewer is on their way there.
    if (location.hash === written && hash !== written) replaceAddress((written = hash));
  }, ADDRESS_MILLISECONDS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** @param {Store} store */
export async function copyLink({ model, update }) {
  const { id, shown } = model();
  const { href } = new URL(address(`games/${id}`, { turn: shown.turn }), location.href);
  try {
    await navigator.clipboard.writeText(href);
    update({ message: `Copied the link to turn ${number(shown.turn)}.` });
  } catch {
    // There is no clipboard over plain HTTP, except on localhost.
    update({ message: `Copy this link: ${href}` });
  }
}

/** @param {Store} store */
async function download({ model, signal }) {
  const { id } = model();
  const response = await send(route`games/${id}/replay`, { signal });
  const href = URL.createObjectURL(await response.blob());
  h('a', { href, download: `twelvedeep-${id}.json` }).click();
  URL.revokeObjectURL(href);
}

/** @param {Store} store */
async function fork({ model, update, signal }) {
  const { id, shown } = model();
  if (shown.state.summary)
    return update({ message: 'The game ends here. Go back a turn or more.' });
  const body = { turn: shown.turn };
  /** @type {Reply} */
  const reply = await call(route`games/${id}/forks?fields=`, { body, signal });
  location.hash = address(`play/${reply.id}`);
}

/** Makes one at a time, and says why if it cannot. @param {(store: Store) => Promise<void>} make */
function copying(make) {
  let isBusy = false;
  return async (/** @type {Store} */ store) => {
    if (store.model().latest.seed === null) {
      return store.update({ message: SEALED });
    }
    if (isBusy) return;
    isBusy = true;
    await make(store)
      .finally(() => (isBusy = false))
      .catch((error) => {
        if (store.signal.aborted || asApiError(error).status === 401) store.fail(error);
        else store.update({ message: error.message });
      });
  };
}

export const downloadReplay = copying(download);
export const takeOver = copying(fork);

/**
 * An observer's lists name owners. Anyone else reads only their own games and scorecards', which
 * are sealed, so only for those must the list be searched.
 * @param {Store} store @param {Reply['origin']} origin
 */
export async function learnRights(store, origin) {
  const { id, isOver } = store.model();
  const isDoubtful = origin === 'sealed' && !isOver;
  /** @param {Query} query @returns {Promise<Schemas['GameList']>} */
  const list = (query) => insist(store, () => call('games', { query, signal: store.signal }));
  if (storedKey() && (await list({ limit: 1 })).games.some(isObserved))
    return store.update({ barred: OBSERVER });
  let isOwn = !isDoubtful;
  for (let cursor = null; !isOwn;) {
    /** @type {Schemas['GameList'] | null} */
    const page = await list({ status: 'playing', origin, limit: 1000, cursor }).catch((error) =>
      asApiError(error).status === 401 ? null : Promise.reject(error),
    );
    isOwn = page?.games.some((game) => game.id === id) ?? false;
    if (!(cursor = page?.next)) break;
  }
  store.update({ mayFork: true, ...(!isOwn && { barred: STRANGER }) });
}
