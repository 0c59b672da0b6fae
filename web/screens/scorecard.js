// One attempt at a challenge, followed while it is open.
import { call, route } from '../base/api.js';
import { fill, h, link, setTitle, theirs } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { number, phrase } from '../base/words.js';
import { keepFresh, troubleLine } from '../lists/live.js';
import { byClass, termsOf } from '../lists/results.js';
import { outcome, when } from '../lists/rows.js';

/** @param {Schemas['Scorecard']} card @param {string} kind */
function gamesOf({ games = [], closed_at }, kind) {
  const tiles = games
    .filter((game) => game.class === kind)
    .map(({ id, status, score, floor, turn }) =>
      link(
        `#/games/${id}`,
        [
          outcome(closed_at && status === 'playing' ? 'unfinished' : status),
          h('span', {}, `${number(score)} points`),
          h('small', {}, `Floor ${floor} · turn ${number(turn)}`),
        ],
        'panel',
      ),
    );
  return h('section', {}, h('h2', {}, phrase(kind)), h('div', {}, tiles));
}

/** @param {Schemas['Scorecard']} card */
const sheet = (card) => [
  h('h1', { class: 'title' }, theirs(card.agent)),
  h(
    'p',
    { class: 'lead' },
    h('b', { class: `badge ${card.status}` }, phrase(card.status)),
    ` Attempt ${card.attempt} `,
    card.owner && ['by ', theirs(card.owner), ' '],
    'at ',
    link(`#/leaderboards/${card.challenge}`, phrase(card.challenge), ''),
    card.closed_at
      ? [', closed ', when(card.closed_at), '.']
      : [', open until ', when(card.deadline), '. Every game counts as it stands.'],
    h('small', {}, termsOf(card.terms)),
  ),
  byClass(card.result),
  h(
    'div',
    { class: 'tiles figures' },
    card.terms.classes.map((kind) => gamesOf(card, kind)),
  ),
];

/** @param {Visit} visit */
export async function showScorecard({ root, part, signal }) {
  const [box, offline] = [h('div'), troubleLine()];
  async function refresh() {
    /** @type {Schemas['Scorecard']} */
    const card = await call(route`scorecards/${part}`, { signal });
    redraw(box, sheet(card));
    return card.status === 'open';
  }
  const isOpen = await refresh();
  setTitle('Scorecard');
  root.className = 'lists';
  fill(root, offline, box);
  if (isOpen) await keepFresh(refresh, offline, signal);
}
