// The front door, and the live list of games.
import { heroFigure, monsterSprite, portrait } from '../art/sprites.js';
import { send } from '../base/api.js';
import { fill, h, link, setTitle } from '../base/dom.js';
import { storedKey } from '../base/key.js';
import { newestManual } from '../base/manual.js';
import { asApiError } from '../base/notices.js';
import { redraw } from '../base/redraw.js';
import { address, replaceAddress } from '../base/router.js';
import { phrase, STATUSES } from '../base/words.js';
import { replayButton } from '../lists/create.js';
import { keepFresh, troubleLine } from '../lists/live.js';
import { gameRows, isObserved, listGames } from '../lists/rows.js';

const PAGE = 20;
const FILTERS = ['status', 'class', 'origin', 'owner', 'cursor'];
const ORIGINS = ['new', 'sealed', 'fork', 'import'].map((kind) => [kind, phrase(kind)]);
const PITCH =
  'A turn-based dungeon crawl for people and programs. Go down yourself, or watch an agent try.';

/** @param {Manual} manual @param {Child} replay */
function banner({ classes, monsters }, replay) {
  const cast = classes.map(({ kind }) => heroFigure(kind));
  const boss = monsters.findLast((monster) => monster.boss);
  cast.splice(cast.length / 2, 0, monsterSprite(boss?.kind ?? '').figure);
  return h(
    'header',
    { class: 'door panel' },
    h(
      'div',
      {},
      h('h1', {}, 'Twelve floors down, the Lich is waiting'),
      h('p', {}, PITCH),
      h('div', { class: 'go' }, link('#/new', 'Play now', 'button primary'), replay),
    ),
    h('div', { class: 'cast' }, ...cast.map((figure) => portrait(figure, 'large'))),
  );
}

/** @param {Listing} page @param {Query} query @param {Manual} manual */
function listing({ games, next }, query, manual) {
  const advice = Object.values(query).some(Boolean)
    ? ['No game matches. ', link('#/games', 'Show all games', '')]
    : ['No games yet. ', link('#/new', 'Play the first', ''), ', or drop a replay here.'];
  return [
    games.length > 0 ? gameRows(games, manual) : h('p', { class: 'empty panel' }, advice),
    h(
      'div',
      { class: 'paging' },
      query.cursor && link(address('games', { ...query, cursor: null }), 'Newest'),
      next && link(address('games', { ...query, cursor: next }), 'Older'),
    ),
  ];
}

/** @param {Query} query @param {Manual} manual @param {(patch: Query) => void} change */
function filters(query, { classes }, change) {
  /** @param {string} name @param {string[][]} choices */
  const select = (name, choices) =>
    h(
      'select',
      { name, 'aria-label': phrase(name) },
      [['', `Any ${name}`], ...choices].map(([value, text]) =>
        h('option', { value, selected: value === query[name] }, text),
      ),
    );
  return h(
    'div',
    { class: 'filters', onchange: ({ target }) => change({ [target.name]: target.value || null }) },
    h('h2', {}, 'Games'),
    select('status', Object.entries(STATUSES)),
    select(
      'class',
      classes.map(({ kind, name }) => [kind, name]),
    ),
    select('origin', ORIGINS),
    h('input', {
      name: 'owner',
      value: query.owner,
      placeholder: 'Any owner',
      'aria-label': 'Owner',
      hidden: !query.owner,
    }),
  );
}

/** A visitor with no key is led to what is public, if anything is. @param {Visit} visit */
export async function showGames(visit) {
  try {
    await showList(visit);
  } catch (error) {
    if (location.hash || storedKey() || asApiError(error).status !== 401) throw error;
    await send('challenges', { signal: visit.signal });
    location.replace('#/leaderboards');
  }
}

/** @param {Visit} visit */
async function showList(visit) {
  const { root, signal } = visit;
  /** @type {Query} */
  let query = Object.fromEntries(FILTERS.map((name) => [name, visit.query.get(name) || null]));
  const load = (/** @type {AbortSignal} */ until) => listGames({ ...query, limit: PAGE }, until);
  const [manual, first] = await Promise.all([newestManual(signal), load(signal)]);
  const [list, offline, refused] = [h('div'), troubleLine(), troubleLine()];
  let polling = new AbortController();

  /** @param {Listing} page */
  function draw(page) {
    if (page.games.some(isObserved)) bar.querySelector('input')?.removeAttribute('hidden');
    redraw(list, listing(page, query, manual));
    return true;
  }

  /** @param {boolean} isFresh */
  function poll(isFresh) {
    polling.abort();
    polling = new AbortController();
    const until = AbortSignal.any([signal, polling.signal]);
    keepFresh(async () => draw(await load(until)), offline, until, isFresh).catch(
      (error) => until.aborted || visit.fail(error),
    );
  }

  const bar = filters(query, manual, (patch) => {
    query = { ...query, ...patch, cursor: null };
    replaceAddress(address('games', query));
    poll(false);
  });
  setTitle('Games');
  root.className = 'lists';
  fill(root, banner(manual, replayButton(visit, refused, manual)), refused, bar, offline, list);
  draw(first);
  poll(true);
}
