// The monsters in sight, in words.
import { monsterSprite, portrait } from '../art/sprites.js';
import { h } from '../base/dom.js';
import { lookUp, nameOf } from '../base/manual.js';
import { phrase } from '../base/words.js';
import { keyedRows, whenChanged } from './redraw.js';

/** @param {number} steps @param {string} plus @param {string} minus */
const offset = (steps, plus, minus) =>
  steps ? [`${Math.abs(steps)} ${steps > 0 ? plus : minus}`] : [];

/** @param {Monster} monster @param {Model} model */
function intentOf({ intent }, { manual, shown }) {
  if (!intent) return '';
  const { x, y } = shown.state.player;
  const isAimed = intent.tiles.some((tile) => tile.x === x && tile.y === y);
  const aim = isAimed ? 'will strike the hero' : 'will miss the hero';
  return `${nameOf(manual.intents, intent.kind)} ${aim}. ${lookUp(manual.intents, intent.kind)?.description ?? ''}`;
}

/** @param {Monster} monster @param {Model} model */
const wordsOf = (monster, model) => ({
  name: monster.name + (monster.id === model.target ? ' (target)' : ''),
  dim: [
    ...offset(monster.ahead, 'ahead', 'behind'),
    ...offset(monster.right, 'right', 'left'),
  ].join(', '),
  [`health ${monster.health}`]: [
    phrase(monster.health),
    ...(monster.aware ? [] : ['Unaware']),
    ...monster.conditions.map(({ kind }) => nameOf(model.manual.conditions, kind)),
  ].join(' · '),
  'intent danger': intentOf(monster, model),
});

/** @param {(id: number) => void} openCard @returns {Panel} */
export function createMonsters(openCard) {
  const list = h('ul');
  const none = h('p', { class: 'dim' }, 'No monster is in sight.');
  const showRows = keyedRows(
    list,
    (/** @type {Monster} */ { id }) => id,
    ({ id, kind }) => {
      const words = h('span', { class: 'words' });
      const face = portrait(monsterSprite(kind).figure);
      return {
        element: h('li', {}, h('button', { onclick: () => openCard(id) }, face, words)),
        show: whenChanged(words, (/** @type {Record<string, string>} */ parts) =>
          Object.entries(parts).map(
            ([part, text]) => text && [h('span', { class: part }, text), ' '],
          ),
        ),
      };
    },
  );
  const box = h('div', { class: 'game-scroll', tabindex: -1 }, list, none);
  return {
    element: h(
      'section',
      { class: 'game-monsters panel', 'aria-label': 'In sight' },
      h('h2', {}, 'In sight'),
      box,
    ),
    render(model) {
      const { monsters } = model.shown.state;
      showRows(monsters).forEach((row, index) => row.show(wordsOf(monsters[index], model)));
      none.hidden = monsters.length > 0;
    },
  };
}
