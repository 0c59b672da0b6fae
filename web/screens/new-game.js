// Starts a game, or goes back to one.
import { heroFigure, portrait } from '../art/sprites.js';
import { fill, h, link, setTitle } from '../base/dom.js';
import { manualOf, nameOf, newestManual } from '../base/manual.js';
import { notice } from '../base/notices.js';
import { redraw } from '../base/redraw.js';
import { creator } from '../lists/create.js';
import { troubleLine } from '../lists/live.js';
import { gameRows, isObserved, listGames } from '../lists/rows.js';

const OBSERVER = 'This key sees every game and changes none. To play, forget it and enter another.';
const SEEDS =
  'A seed gives the same dungeon only under the same rules, so keep the two together. One that ' +
  'came with no rules is for rules 1. A hero who starts deeper is equipped for it.';

/** @param {Manual} manual */
const classCards = ({ classes, items }) =>
  classes.map(({ kind, name, description, hit_die, equipment }, index) =>
    h(
      'label',
      { class: 'panel' },
      h('input', { type: 'radio', name: 'class', value: kind, checked: index === 0 }),
      portrait(heroFigure(kind), 'large'),
      h('b', {}, name),
      h('span', {}, description),
      h(
        'small',
        {},
        [`d${hit_die} hit die`, ...equipment.map((item) => nameOf(items, item))].join(' · '),
      ),
    ),
  );

/** A choice from 1 to `most`. @param {number} most @param {number} chosen */
const upTo = (most, chosen) =>
  h(
    'select',
    {},
    Array.from({ length: most }, (_, i) => h('option', { selected: i + 1 === chosen }, i + 1)),
  );

/** @param {Visit} visit @param {Manual} newest */
function form(visit, newest) {
  const { floors } = newest.limits;
  const cards = h('div', { class: 'classes', role: 'radiogroup', 'aria-label': 'Class' });
  const name = h('input', { placeholder: 'Adventurer', autocomplete: 'off' });
  const seed = h('input', { placeholder: 'Random', inputmode: 'numeric', autocomplete: 'off' });
  const [rules, first, last] = [
    upTo(newest.rules, newest.rules),
    upTo(floors, 1),
    upTo(floors, floors),
  ];
  const trouble = troubleLine();
  const create = creator(visit, trouble, (id) => `#/play/${id}`);

  function adjust() {
    rules.disabled = !seed.value.trim();
    if (rules.disabled) rules.value = String(newest.rules);
    first.disabled = last.disabled = rules.value === '1';
    const draw = (/** @type {Manual} */ manual) =>
      manual.rules === Number(rules.value) && redraw(cards, classCards(manual));
    manualOf(Number(rules.value), visit.signal).then(draw, visit.fail);
  }

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    const options = {
      class: new FormData(element).get('class'),
      name: name.value.trim() || null,
      seed: seed.value.trim() || null,
      rules: Number(rules.value),
      ...(!first.disabled && { first_floor: Number(first.value), last_floor: Number(last.value) }),
    };
    create(options, 'The game did not start.');
  }

  const more = { Seed: seed, 'Its rules': rules, 'First floor': first, 'Last floor': last };
  const element = h(
    'form',
    { class: 'muster', onsubmit: start },
    cards,
    h(
      'div',
      { class: 'start' },
      h('label', {}, 'Name', name),
      h('button', { class: 'primary' }, 'Enter the dungeon'),
    ),
    trouble,
    h(
      'details',
      { oninput: adjust },
      h('summary', {}, 'More: a seed, or a shorter game'),
      h('div', {}, ...Object.entries(more).map((parts) => h('label', {}, parts))),
      h('p', {}, SEEDS),
    ),
  );
  fill(cards, classCards(newest));
  adjust();
  return element;
}

/** @param {Visit} visit */
export async function showNewGame(visit) {
  const { root, signal } = visit;
  const [manual, { games, next }, any] = await Promise.all([
    newestManual(signal),
    listGames({ status: 'playing', limit: 5 }, signal),
    listGames({ limit: 1 }, signal),
  ]);
  setTitle('Play');
  if (any.games.some(isObserved)) {
    return fill(
      root,
      notice('An observer cannot play', h('p', {}, OBSERVER), link('#/games', 'Watch a game')),
    );
  }
  root.className = 'lists';
  fill(
    root,
    h('h1', { class: 'title' }, 'Choose your hero'),
    form(visit, manual),
    games.length > 0 && [
      h('h2', { class: 'title' }, 'Or continue a game'),
      gameRows(games, manual),
    ],
    next && h('div', { class: 'paging' }, link('#/games?status=playing', 'All games in progress')),
  );
}
