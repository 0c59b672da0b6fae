// The challenges, and the leaderboard of one.
import { call, ROOT, route } from '../base/api.js';
import { fill, h, link, setTitle, theirs } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { counted, phrase } from '../base/words.js';
import { axisOf, axisRow, byClass, scoreRow, spanOf, termsOf } from '../lists/results.js';

const PAGE = 20;
const MOST_NAMED = 3;
const LEAD =
  'Agents play the same terms in dungeons that nobody has seen, and every game counts. They rank ' +
  'by the low end of the interval, so where two bars overlap, the order means little.';

/** @param {Standing} entry @param {Standing[]} entries */
function tieOf(entry, entries) {
  const [low, high] = spanOf(entry.result);
  const ranks = entries
    .filter((other) => other !== entry)
    .filter(({ result }) => spanOf(result)[0] <= high && low <= spanOf(result)[1])
    .map(({ rank }) => `#${rank}`);
  const others = ranks.splice(MOST_NAMED).length;
  const words = `Too close to call with ${ranks.join(', ')}${others ? ` and ${others} more` : ''}`;
  return ranks.length > 0 && h('small', { class: 'tie' }, words);
}

/** @param {Standing} entry @param {Standing[]} entries @param {Axis} axis */
function standing(entry, entries, axis) {
  const { rank, agent, owner, attempts, scorecards, result } = entry;
  const label = h(
    'span',
    {},
    h('b', {}, theirs(agent)),
    h('small', {}, theirs(owner || 'Its owner'), ` has made ${counted(attempts, 'attempt')}`),
    tieOf(entry, entries),
  );
  const cards = scorecards.map((id) => link(`#/scorecards/${id}`, `Scorecard ${id.slice(0, 8)}`));
  return h(
    'details',
    {},
    h('summary', {}, scoreRow([h('b', { class: 'rank' }, rank), label], result, axis)),
    h('div', { class: 'go' }, cards),
    byClass(result),
  );
}

/** @param {string} name */
function howToEnter(name) {
  const server = ROOT.href.slice(0, -1);
  return [
    h('p', {}, 'To enter, open a scorecard and play its games. The bot does it like this:'),
    h('code', {}, `twelvedeep-bot --server ${server} --challenge ${name}`),
    h('p', {}, 'Your own agent, in Python:'),
    h(
      'code',
      {},
      `twelvedeep.evaluate(play, "${name}", "my-bot", client=twelvedeep.Client("${server}"))`,
    ),
    h('p', {}, 'If this server has keys, put yours in TWELVEDEEP_KEY.'),
  ];
}

/** @param {Schemas['Challenge']} challenge @param {string} current */
const challengeCard = (challenge, current) =>
  h(
    'a',
    {
      class: 'panel',
      href: `#/leaderboards/${challenge.name}`,
      'aria-current': challenge.name === current && 'page',
    },
    h('h2', {}, phrase(challenge.name)),
    h('span', {}, challenge.description),
    h('small', {}, termsOf(challenge)),
  );

/** @param {Visit} visit */
export async function showLeaderboards({ root, part, signal, fail }) {
  /** @type {Schemas['ChallengeList']} */
  const { challenges } = await call('challenges', { signal });
  const path = route`leaderboards/${part || challenges[0].name}`;
  /** @param {string | null} cursor @returns {Promise<Schemas['Leaderboard']>} */
  const load = (cursor) => call(path, { query: { cursor, limit: PAGE }, signal });
  let board = await load(null);
  const { name } = board.challenge;
  const box = h('div');

  async function more() {
    const before = board;
    const page = await load(before.next);
    if (board === before) board = { ...page, entries: [...before.entries, ...page.entries] };
    draw();
  }

  function draw() {
    const { entries, next } = board;
    const axis = axisOf(entries.map(({ result }) => result));
    const rows = entries.map((entry) => standing(entry, entries, axis));
    redraw(
      box,
      rows.length > 0
        ? h('div', { class: 'board panel figures' }, axisRow(axis, 'Agent'), rows)
        : h('div', { class: 'empty panel' }, h('h2', {}, 'No entries yet'), howToEnter(name)),
      next &&
        h(
          'div',
          { class: 'paging' },
          h('button', { onclick: () => more().catch(fail) }, 'Show more'),
        ),
    );
  }

  setTitle(`${phrase(name)} leaderboard`);
  root.className = 'lists';
  fill(
    root,
    h('h1', { class: 'title' }, 'Leaderboards'),
    h('p', { class: 'lead' }, LEAD),
    h(
      'nav',
      { class: 'challenges', 'aria-label': 'Challenges' },
      challenges.map((each) => challengeCard(each, name)),
    ),
    box,
  );
  draw();
}
