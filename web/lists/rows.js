// Games as the rows of a list.
import { heroFigure, portrait } from '../art/sprites.js';
import { call } from '../base/api.js';
import { h, link, theirs } from '../base/dom.js';
import { nameOf } from '../base/manual.js';
import { number, phrase, statusName } from '../base/words.js';

const DATES = new Intl.DateTimeFormat('en', {
  dateStyle: 'medium',
  timeStyle: 'short',
  hourCycle: 'h23',
});

/** @param {string} time */
export const when = (time) =>
  h(
    'time',
    { datetime: time },
    DATES.format(new Date(time)).replace(`, ${new Date().getFullYear()}`, ''),
  );

/** @param {string} status */
export const outcome = (status) => h('b', { class: `outcome ${status}` }, statusName(status));

/** Only an observer is told whose a game is. @param {Listed} game */
export const isObserved = (game) => 'owner' in game;

/** @param {Query} query @param {AbortSignal} signal @returns {Promise<Listing>} */
export async function listGames(query, signal) {
  /** @type {Listing} */
  const page = await call('games', { query, signal });
  const doubtful = page.games.filter((game) => game.scorecard && game.status === 'playing');
  if (query.status || doubtful.length === 0) return page;
  // Only this filter tells a game in progress from one whose scorecard has closed.
  const { games } = await listGames({ ...query, status: 'playing' }, signal);
  for (const game of doubtful) {
    if (!games.some(({ id }) => id === game.id)) game.status = 'unfinished';
  }
  return page;
}

/** @param {Listed} game @param {Manual} manual */
function row(game, manual) {
  const { id, status, cause, scorecard, owner, origin } = game;
  const killers = [...manual.monsters, ...manual.traps, ...manual.conditions];
  const cell = (/** @type {string} */ name, /** @type {Child[]} */ ...lines) =>
    h('div', { class: name }, ...lines.map((line) => h('div', {}, line)));
  const depth = h('span', { class: 'depth' });
  depth.style.setProperty('--reached', `${(100 * game.floor) / manual.limits.floors}%`);
  return h(
    'li',
    { 'data-id': id },
    portrait(heroFigure(game.class), 'small'),
    cell('who', link(`#/games/${id}`, theirs(game.name), 'name'), [
      `Level ${game.level} ${nameOf(manual.classes, game.class)}`,
      owner && [' · by ', theirs(owner)],
    ]),
    cell('far', [`Floor ${game.floor}`, depth], `${number(game.score)} points`),
    cell('end', outcome(status), [
      cause && `${nameOf(killers, cause)} · `,
      `Turn ${number(game.turn)}`,
    ]),
    cell(
      'from',
      [
        scorecard ? link(`#/scorecards/${scorecard}`, 'Scorecard', '') : phrase(origin ?? 'stored'),
        ` · rules ${game.rules}`,
      ],
      when(game.created_at),
    ),
    h(
      'div',
      { class: 'go' },
      status === 'playing'
        ? [link(`#/games/${id}`, 'Watch'), !isObserved(game) && link(`#/play/${id}`, 'Continue')]
        : link(`#/games/${id}?turn=0`, 'Replay'),
    ),
  );
}

/** @param {Listed[]} games @param {Manual} manual */
export const gameRows = (games, manual) =>
  h('ul', { class: 'games panel figures' }, ...games.map((game) => row(game, manual)));
