// The pad and the bar under the view, and the prompts over it.
import { h, link } from '../base/dom.js';
import { notice } from '../base/notices.js';
import { at, threats } from '../base/places.js';
import { phrase } from '../base/words.js';
import { hasLoot, hasStairs, hint } from './advice.js';
import { dodges, isHunted, isLegal, potions } from './facts.js';
import { rowOf } from './keys.js';
import { appraisal, intentText, terms, topic } from './lore.js';
import { isFeature, powers, quickSlots, SLOT_KEYS } from './powers.js';
import { button, keyCap, p, part } from './table.js';

const PAD = {
  'turn left': '↶',
  'move forward': '↑',
  'turn right': '↷',
  'move left': '←',
  'move back': '↓',
  'move right': '→',
};

/** @param {string} name @param {string} label @param {Child[]} buttons */
const panel = (name, label, ...buttons) =>
  h('div', { class: `play-panel play-${name}`, role: 'group', 'aria-label': label }, buttons);

/** @param {State} state */
function interactionWords({ interaction, items }) {
  if (!interaction) return ['Interact', 'Nothing here'];
  const price = interaction.kind === 'buy' && at(items, interaction)?.price;
  return [`${phrase(interaction.kind)}${price ? ` · ${price} gold` : ''}`, interaction.name];
}

/** @param {Known} known @param {Desk} desk */
export function controls(known, desk) {
  const { state, manual } = known;
  const advice = hint(known, desk);
  const isCalm = !isHunted(state);
  const hasFoe = state.monsters.length > 0;
  const drinks = potions(known);
  const slots = quickSlots(known, desk);
  const can = (/** @type {string} */ wish) => isLegal(state, wish);
  /** One that does not fit now stays in its place, and says why when it is pressed.
   * @param {string} wish @param {Child[]} words @param {boolean} fits */
  const control = (wish, [label, note], fits = can(wish), key = rowOf(wish)[1]) =>
    button(
      wish,
      {
        class: wish === advice.wish && 'primary',
        'aria-disabled': !fits && 'true',
        'aria-label': wish in PAD && rowOf(wish)[2],
        'aria-keyshortcuts': key,
      },
      h('span', {}, label),
      note && h('small', {}, note),
      keyCap(key),
    );
  /** @param {Power | undefined} power @param {string} key */
  const cast = (power, key) =>
    power && control(power.wish, [power.name, power.cost], can(power.wish), key);
  const [, key, words] = rowOf(advice.wish);
  return [
    h(
      'p',
      { class: 'play-hint' },
      h('span', {}, advice.text),
      advice.wish.startsWith('open')
        ? button(advice.wish, { class: 'primary' }, words, keyCap(key))
        : keyCap(key),
    ),
    panel(
      'pad',
      'Moves',
      Object.entries(PAD).map(([wish, sign]) => control(wish, [sign])),
      control('search', ['Search']),
      control('wait', [topic(manual, 'Bracing') && !isCalm ? 'Brace' : 'Wait']),
      control('hold', ['Hold'], true),
    ),
    panel(
      'bar',
      'Actions',
      control('explore', ['Explore'], isCalm || advice.wish === 'explore'),
      control('fight', ['Fight'], hasFoe),
      control('attack', [state.player.range > 1 ? 'Shoot' : 'Attack']),
      control('take', ['Take'], isCalm && hasLoot(state)),
      control('choose rest', ['Rest'], can('rest short') || can('rest long')),
      control(
        'choose potion',
        ['Potion', `${drinks.reduce((sum, { count }) => sum + count, 0)} left`],
        drinks.some(({ item }) => can(`use ${item}`)),
      ),
      control(
        'descend',
        ['Descend'],
        isCalm ? hasStairs(state) : state.interaction?.kind === 'descend',
      ),
      control('interact', interactionWords(state)),
    ),
    panel(
      'powers',
      'Quick slots',
      control('open inventory', ['Inventory'], true),
      control('open map', ['Map'], true),
      slots.map((power, index) => cast(power, SLOT_KEYS[index])),
      powers(known)
        .filter((power) => isFeature(power) && !slots.some((slot) => slot?.wish === power.wish))
        .map((power) => cast(power, 'F')),
    ),
  ];
}

/** The hero's own tile is below the picture, so a threat to it is told in words. @param {Known} known */
export function prompt(known) {
  const { state, manual } = known;
  const coming = threats(state);
  /** @param {string} wish */
  const way = (wish, label = phrase(wish.slice('move '.length))) =>
    button(wish, {}, label, keyCap(rowOf(wish)[1]));
  if (coming.length > 0) {
    return part(
      'threat',
      coming.map((foe) => h('b', {}, `${foe.name} aims at you: ${intentText(manual, foe)}`)),
      h('div', {}, ...dodges(state).map((wish) => way(wish)), way('wait', 'Brace')),
    );
  }
  const piece = state.interaction && at(state.set_pieces, state.interaction);
  const item = state.interaction && !isHunted(state) && at(state.items, state.interaction);
  const [name, ...lines] = piece
    ? [piece.name, ...terms(known, piece)]
    : item && !item.amount
      ? [item.name, appraisal(known, item)]
      : [];
  const spans = lines.map((line) => h('span', {}, line));
  return name && h('div', {}, h('b', {}, name), spans);
}

/** Stands in place of the controls. @param {string} id @param {string} reason */
export const barring = (id, reason) =>
  notice(
    'You can only watch',
    p(reason),
    link(`#/games/${id}`, 'Watch this game', 'button primary'),
    link('#/new', 'Play your own'),
  );
