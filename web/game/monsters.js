// The monsters in sight, in words.
import { monsterSprite, portrait } from '../art/sprites.js';
import { h } from '../base/dom.js';
import { at } from '../base/places.js';
import { lookUp, nameOf } from '../base/manual.js';
import { redraw } from '../base/redraw.js';
import { bearing, phrase } from '../base/words.js';
import { keyedRows, titled } from './rows.js';

/** @param {Monster} monster @param {Model} model */
function intentOf({ intent }, { manual, shown }) {
  if (!intent) return '';
  const isAimed = at(intent.tiles, shown.state.player);
  const { name = phrase(intent.kind), description = '' } =
    lookUp(manual.intents, intent.kind) ?? {};
  return `${name} will ${isAimed ? 'strike' : 'miss'} the hero. ${description}`;
}

/** @param {Monster} monster @param {Model} model */
const wordsOf = (monster, model) => ({
  name: monster.name + (monster.id === model.target ? ' (target)' : ''),
  dim: bearing(monster),
  [`health ${monster.health}`]: [
    phrase(monster.health),
    ...(monster.aware ? [] : ['Unaware']),
    ...monster.conditions.map(({ kind }) => nameOf(model.manual.conditions, kind)),
  ].join(' · '),
  'intent danger': intentOf(monster, model),
});

/** @param {Record<string, string>} parts */
const spans = (parts) =>
  Object.entries(parts).map(([part, text]) => h('span', { class: part }, text));

/** @param {(id: number) => void} openCard @returns {Panel} */
export function createMonsters(openCard) {
  const list = h('ul');
  const showRows = keyedRows(list, 'id', (/** @type {Monster} */ { id, kind }) => {
    const words = h('span', { class: 'words' });
    const face = portrait(monsterSprite(kind).figure);
    const element = h('li', {}, h('button', { onclick: () => openCard(id) }, face, words));
    return { element, words };
  });
  return {
    element: titled('monsters', 'In sight', list, 'No monster is in sight.'),
    render(model) {
      const rows = showRows(model.shown.state.monsters);
      for (const [monster, row] of rows) redraw(row.words, spans(wordsOf(monster, model)));
    },
  };
}
