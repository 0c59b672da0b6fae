// The dialogs that list what the hero has: items, spells and talents.
import { itemFigure, portrait } from '../art/sprites.js';
import { h } from '../base/dom.js';
import { lookUp, nameOf } from '../base/manual.js';
import { counted } from '../base/words.js';
import { isLegal, stacks } from './facts.js';
import { comparison, itemText, topic } from './lore.js';
import { isFeature, powers, quickSlots, SLOT_KEYS } from './powers.js';
import { button, keyCap, p, part } from './table.js';

/** @param {Child} title @param {Child} text @param {Child} actions @param {Child} picture */
export const row = (title, text, actions = null, picture = null) =>
  h('li', {}, picture, p(h('b', {}, title), text), actions);

/** Nothing, if it has no rows. @param {string} title @param {Child[]} rows */
export const group = (title, rows) =>
  rows.length > 0 && [h('h3', {}, title), h('ul', { class: 'play-rows' }, rows)];

/** @param {string} title @param {Term[] | undefined} terms @param {Kinded[]} own */
export function glossary(title, terms, own) {
  const rows = own.flatMap(
    (each) => lookUp(terms, typeof each === 'string' ? each : each.kind) ?? [],
  );
  return group(
    title,
    rows.map(({ name, description }) => row(name, description)),
  );
}

/** @param {State} state @param {string} wish @param {string} label @param {string} name @param {string} [key] */
const action = (state, wish, label, name, key) =>
  button(
    wish,
    {
      'data-key': key,
      'aria-label': `${label} ${name}`,
      'aria-disabled': !isLegal(state, wish) && 'true',
    },
    label,
    keyCap(key),
  );

/** @type {Leaf} */
export function inventory(known, _, canPlay) {
  const { state, manual } = known;
  const { equipment, backpack, gold, keys, rations } = state.player;
  const worn = Object.entries(equipment).flatMap(([slot, item]) =>
    item
      ? row(
          item.name,
          itemText(manual, item),
          canPlay && action(state, `unequip ${slot}`, 'Take off', item.name, 'E'),
          portrait(itemFigure(item)),
        )
      : [],
  );
  const packed = (/** @type {string} */ sort) =>
    stacks(state)
      .filter(({ category }) => (/potion|scroll/.test(category) ? category : '') === sort)
      .map((item) =>
        row(
          [item.name, item.count > 1 && ` ×${item.count}`],
          [itemText(manual, item), h('i', {}, comparison(known, item))],
          canPlay &&
            part('actions', [
              sort
                ? action(state, `use ${item.item}`, 'Use', item.name, 'U')
                : action(state, `equip ${item.item}`, 'Equip', item.name, 'E'),
              action(state, `drop ${item.item}`, 'Drop', item.name, 'D'),
            ]),
          portrait(itemFigure(item)),
        ),
      );
  const load = `${backpack.length} of ${manual.limits.backpack_slots} slots`;
  return [
    p(`${load} · ${gold} gold · ${counted(keys, 'key')} · ${counted(rations, 'ration')}`),
    group('Gear', packed('')),
    group('Potions', packed('potion')),
    group('Scrolls', packed('scroll')),
    group('Worn', worn),
  ];
}

/** @type {Leaf} */
export function spells(known, desk, canPlay) {
  const { state, manual } = known;
  const slots = quickSlots(known, desk).map((power) => power?.wish);
  const all = powers(known);
  /** @param {Power} power */
  const powerRow = ({ wish, name, cost, about }) => {
    /** @param {string} key @param {number} index */
    const slot = (key, index) =>
      button(
        `assign ${key} ${wish}`,
        {
          'data-key': key,
          'aria-label': `${name} on key ${key}`,
          'aria-pressed': `${slots[index] === wish}`,
        },
        key,
      );
    const use = action(state, wish, wish.startsWith('cast') ? 'Cast' : 'Use', name);
    return row(
      [name, h('small', {}, cost)],
      about,
      canPlay && [use, part('actions', SLOT_KEYS.map(slot))],
    );
  };
  const mana = state.player.spell_slots.map(
    ({ level, left, max }) => `level ${level}: ${left}/${max}`,
  );
  const passives = state.player.features.filter(({ passive }) => passive);
  return [
    p(
      mana.length > 0 && `Spell slots of ${mana.join(', ')}. `,
      canPlay && 'A number puts its row on that key.',
    ),
    group('Spells', all.filter((power) => !isFeature(power)).map(powerRow)),
    group('Features', all.filter(isFeature).map(powerRow)),
    glossary('Always at work', manual.features, passives),
  ];
}

/** @type {Leaf} */
export function talents({ state, manual }, _, canPlay) {
  const { talents = [], talent_offer = [] } = state.player;
  const offers = talent_offer.map((kind, index) => {
    const name = nameOf(manual.talents, kind);
    const learn = action(state, `learn ${kind}`, 'Learn', name, SLOT_KEYS[index]);
    return row(name, lookUp(manual.talents, kind)?.description, canPlay && learn);
  });
  return [
    p(topic(manual, 'Talents') || `Rules ${state.rules} have no talents.`),
    group('On offer', offers),
    glossary('Learned', manual.talents, talents),
  ];
}
